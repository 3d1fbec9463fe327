"""The site's folder, which may also hold a club's own files. A record tells them from what was written here."""

import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from publisher.load.folders import is_inside
from publisher.load.saving import write_whole
from publisher.pipeline.cache.store import require_inside
from publisher.problems import Position, Problem, ProblemError, error, say, warning

RECORD = ".publisher-site.json"
Record = dict[str, list[str]]
"""For each file, the digests of what was written there."""


def update_folder(folder: Path, files: Mapping[str, bytes]) -> list[Problem]:
    """Raises ProblemError, with nothing changed, if that would overwrite someone else's file."""
    for name in (RECORD, *files):
        require_inside(folder / name, folder)
    earlier = _read_record(folder)
    now = {name: [sha256(data).hexdigest()] for name, data in files.items()}
    both = {name: sorted({*earlier.get(name, ()), *now.get(name, ())}) for name in {*earlier, *now}}
    foreign = {name for name, digests in both.items() if _is_foreign(folder / name, digests)}
    if in_the_way := sorted(foreign & now.keys()):
        message = say("the site needs this name, but the file was changed or was not made by `publisher site`")
        hint = say("move the file away, or use `--out`")
        raise ProblemError(
            *(error("site-file-in-the-way", Position(str(folder / n)), message, hint) for n in in_the_way)
        )
    # Recorded first, so that a run which is cut short leaves nothing that the next one takes for a stranger's.
    _write_record(folder, both)
    for name in earlier.keys() - now.keys() - foreign:
        _remove(folder, name)
    for name, data in files.items():
        write_whole(folder / name, data)
    _write_record(folder, now | {name: earlier[name] for name in foreign})
    message = say("this file is no longer part of the site, but it was changed, so it is left in place")
    return [
        warning("site-file-left", Position(str(folder / name)), message, say("remove it before you upload the site"))
        for name in sorted(foreign)
    ]


def _is_foreign(path: Path, digests: list[str]) -> bool:
    return path.exists() and not (path.is_file() and sha256(path.read_bytes()).hexdigest() in digests)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def _read_record(folder: Path) -> Record:
    try:
        record = json.loads((folder / RECORD).read_bytes())
        return {name: list(map(str, digests)) for name, digests in record.items() if is_inside(folder / name, folder)}
    except (FileNotFoundError, ValueError, TypeError, AttributeError):
        return {}


def _write_record(folder: Path, record: Record) -> None:
    write_whole(folder / RECORD, json.dumps(record, indent=1, sort_keys=True).encode("ascii"))
