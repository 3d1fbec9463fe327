"""Plain text."""

from pathlib import Path

from bs4 import UnicodeDammit

from publisher.importing.manuscript import Manuscript, Paragraph, Run, lines_of
from publisher.load.text import cleaned
from publisher.problems import say

_WINDOWS = {"pl": "windows-1250", "ru": "windows-1251", "uk": "windows-1251"}


def encodings_for(language: str) -> list[str]:
    return ["utf-8", _WINDOWS.get(language, "windows-1252")]


def text_of(data: bytes, language: str, manuscript: Manuscript) -> str:
    read = UnicodeDammit(data, user_encodings=encodings_for(language))
    if not (encoding := read.original_encoding or "utf").startswith("utf"):
        manuscript.lose(
            say("the text is not Unicode, and was read as {encoding}: look at its letters", encoding=encoding)
        )
    return cleaned(read.unicode_markup or "")


def read(data: bytes, _path: Path, language: str) -> Manuscript:
    manuscript = Manuscript()
    manuscript.blocks += lines_of([Run(text_of(data, language, manuscript))], Paragraph(()))
    return manuscript
