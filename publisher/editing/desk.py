"""The files that may be edited, and the way back from each edit."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from publisher.editing.splicing import YamlText
from publisher.load.folders import is_inside, outside_project
from publisher.load.project import Project
from publisher.load.saving import ABSENT, FileChangedError, digest_of, write_whole
from publisher.load.text import MEGABYTE, decode, encoding_of, read_bytes
from publisher.problems import Position, ProblemError, error, say

_KEPT_EDITS, _LARGEST = 100, 20 * MEGABYTE
_BYTE_ORDER_MARK = "\ufeff"


@dataclass(frozen=True)
class _Edit:
    file: str
    before: bytes | None
    after: bytes | None
    """None stands for no file."""


@dataclass(frozen=True)
class Opened:
    """A file's text, with its own line ends and accents."""

    file: str
    text: str
    digest: str
    encoding: str
    mark: str

    def encoded(self, text: str) -> bytes:
        return (self.mark + text).encode(self.encoding)


def changed_meanwhile(file: str) -> FileChangedError:
    message = say("this file has been changed since you opened it, so nothing was saved")
    return FileChangedError(error("file-changed", Position(file), message, say("what you typed is still here")))


class Desk:
    """For one thread at a time."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.done: list[_Edit] = []
        self.undone: list[_Edit] = []

    def path(self, file: str) -> Path:
        """Only the project's own YAML under `content/`, and its catalogues."""
        project, path = Project(self.root), self.root / file
        sources = [*project.game_files.values(), *project.module_files.values(), *project.system_files.values()]
        is_source = path in (*sources, project.collection_file) and is_inside(path, self.root / "content")
        is_source |= path.parent == self.root / "content/systems" and path.suffix == ".yaml" and not path.exists()
        is_catalogue = path.match("locales/*/LC_MESSAGES/*.po") and is_inside(path, self.root / "locales")
        if not (is_source or is_catalogue) or not is_inside(path, self.root) or path.resolve().suffix != path.suffix:
            raise ProblemError(outside_project(file, Position()))
        return path

    def open(self, file: str) -> Opened:
        data = read_bytes(self.path(file), file, _LARGEST)
        decode(data, file)
        encoding = encoding_of(data)
        if encoding in ("utf-16", "utf-32"):
            encoding += "-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be"
        text = data.decode(encoding)
        mark = _BYTE_ORDER_MARK * text.startswith(_BYTE_ORDER_MARK)
        return Opened(file, text.removeprefix(mark), sha256(data).hexdigest(), encoding, mark)

    @contextmanager
    def editing(self, file: str, digest: str | None) -> Iterator[YamlText]:
        """All that is done to it is saved together. `digest` is of the file as the user saw it."""
        opened = self.open(file)
        if digest not in (None, opened.digest):
            raise changed_meanwhile(file)
        yield (text := YamlText(opened.text, file))
        self.save(file, opened.encoded(text.text), opened.digest)

    def save(self, file: str, data: bytes, digest: str) -> None:
        path = self.path(file)
        if (edit := _Edit(file, path.read_bytes() if path.is_file() else None, data)).before != data:
            self._write(file, data, digest)
            self.done, self.undone = [*self.done[1 - _KEPT_EDITS :], edit], []

    def create(self, file: str, text: str) -> None:
        self.save(file, text.encode("utf-8"), ABSENT)

    def undo(self, *, again: bool = False) -> str | None:
        """Or do `again` what was undone. Not if the file has been changed in another way since. Gives its name."""
        source, target = (self.undone, self.done) if again else (self.done, self.undone)
        if not source:
            return None
        edit = source[-1]
        if digest_of(self.path(edit.file)) != (
            digest := ABSENT if edit.after is None else sha256(edit.after).hexdigest()
        ):
            message = say("this file has been changed elsewhere since, and going back would lose that")
            raise FileChangedError(error("file-changed", Position(edit.file), message))
        self._write(edit.file, edit.before, digest)
        target.append(_Edit(source.pop().file, edit.after, edit.before))
        return edit.file

    def _write(self, file: str, data: bytes | None, digest: str) -> None:
        path = self.path(file).resolve()
        if digest_of(path) != digest:
            raise changed_meanwhile(file)
        if data is None:
            path.unlink()
        else:
            write_whole(path, data, as_read=digest)
