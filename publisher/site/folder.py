"""The site's folder, which may also hold a club's own files."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from publisher.load.saving import (
    ABSENT,
    FileChangedError,
    WriteRefusedError,
    remove_unfinished,
    require_inside,
    write_whole,
)
from publisher.pipeline.output.manifest import Manifest, Written
from publisher.problems import Position, Problem, ProblemError, error, say, warning

RECORD = ".publisher-site.json"


def update_folder(folder: Path, files: Mapping[str, bytes]) -> list[Problem]:
    """Raises ProblemError, with nothing changed, if that would overwrite someone else's file."""
    for name in (RECORD, *files):
        require_inside(folder / name, folder)
    manifest = Manifest(folder / RECORD)
    earlier, now = dict(manifest.entries), {name: Written((sha256(data).hexdigest(),)) for name, data in files.items()}
    for name, entry in now.items():
        manifest.entries[name] = Written(tuple(sorted({*entry.digests, *earlier.get(name, entry).digests})))
    found = {name: manifest.digest_of(name) or ABSENT for name in now}
    foreign = {name for name in manifest.entries if manifest.digest_of(name) and not manifest.is_ours(name)}
    if in_the_way := sorted(foreign & now.keys()):
        message = say("the site needs this name, but the file was changed or was not made by `publisher site`")
        hint = say("move the file away, or use `--out`")
        raise ProblemError(
            *(error("site-file-in-the-way", Position(str(folder / n)), message, hint) for n in in_the_way)
        )
    # Saved first, so that a run which is cut short leaves nothing that the next one takes for a stranger's.
    manifest.save()
    remove_unfinished(folder)
    now |= {name: earlier[name] for name in sorted(earlier.keys() - now.keys() - foreign) if not manifest.remove(name)}
    problems: list[Problem] = []
    for name, data in files.items():
        try:
            write_whole(folder / name, data, as_read=found[name])
        except (FileChangedError, WriteRefusedError) as refusal:
            problems += refusal.problems
            now[name] = manifest.entries[name]
    manifest.entries = now | {name: earlier[name] for name in foreign}
    manifest.save()
    message = say("this file is no longer part of the site, but it was changed, so it is left in place")
    return problems + [
        warning("site-file-left", Position(str(folder / name)), message, say("remove it before you upload the site"))
        for name in sorted(foreign)
    ]
