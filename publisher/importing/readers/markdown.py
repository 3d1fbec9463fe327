"""Markdown, by way of HTML."""

from pathlib import Path

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from publisher.importing.manuscript import Manuscript
from publisher.importing.readers.plain import text_of
from publisher.importing.readers.web import Page


def read(data: bytes, path: Path, language: str) -> Manuscript:
    """What looks like a tag stays text, as `<enemy>` must."""
    manuscript, parser = Manuscript(), MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    html = parser.render(text_of(data, language, manuscript)).replace("&lt;br&gt;", "<br>")
    manuscript.blocks += Page(manuscript, path.parent).blocks(BeautifulSoup(html, "lxml"))
    return manuscript
