"""Each kind of file, read by a library of its own. Nothing is fetched or run."""

from importlib import import_module
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from publisher.importing.manuscript import Manuscript
from publisher.load.text import MEGABYTE, read_bytes
from publisher.problems import Position, ProblemError, error, say

LARGEST, LARGEST_TEXT = 100 * MEGABYTE, 10 * MEGABYTE
"""Unpacked: a whole file, and its text with its markup."""
_READERS = {
    "word": (".docx",),
    "opendocument": (".odt",),
    "web": (".html", ".htm", ".xhtml"),
    "markdown": (".md", ".markdown"),
    "plain": (".txt", ".text", ""),
    "pdf": (".pdf",),
}


def read_manuscript(path: Path, language: str) -> Manuscript:
    """`language` chooses the old Windows encoding of a text that is not Unicode."""
    position = Position(str(path))
    reader = next((name for name, endings in _READERS.items() if path.suffix.lower() in endings), None)
    if reader is None:
        message = say("files of the kind `{ending}` cannot be imported", ending=path.suffix)
        raise ProblemError(error("cannot-import", position, message, say("open it, and save it as .docx or .odt")))
    data = read_bytes(path, str(path), LARGEST_TEXT if reader in ("web", "markdown", "plain") else LARGEST)
    try:
        _refuse_if_too_large(data, position)
        manuscript: Manuscript = import_module(f"{__name__}.{reader}").read(data, path, language)
    except (ProblemError, ImportError):
        raise
    except Exception as failure:  # each library has many ways to say that a file is damaged
        message = say("this file cannot be read: {reason}", reason=str(failure)[:200] or type(failure).__name__)
        hint = say("open it, remove any password, and save it again as .docx or .odt")
        raise ProblemError(error("cannot-import", position, message, hint)) from failure
    return manuscript


def _refuse_if_too_large(data: bytes, position: Position) -> None:
    """By the sizes that its parts declare, past which zipfile does not unpack."""
    parts = ZipFile(BytesIO(data)).infolist() if is_zipfile(BytesIO(data)) else []
    markup = [part for part in parts if part.filename.lower().endswith((".xml", ".rels"))]
    for counted, limit in ((parts, LARGEST), (markup, LARGEST_TEXT)):
        if sum(part.file_size for part in counted) > limit:
            message = say("this file is past the limit of {size} MB", size=limit // MEGABYTE)
            raise ProblemError(error("limit", position, message, say("shorten it, or split it in two")))
