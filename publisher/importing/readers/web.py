"""A saved web page: its article, without what surrounds that."""

import mimetypes
import re
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag, UnicodeDammit
from bs4.dammit import EncodingDetector
from bs4.element import NavigableString

from publisher.importing.manuscript import Block, Manuscript, Paragraph, Picture, Run, lines_of, numbered, table_of
from publisher.importing.readers.plain import encodings_for
from publisher.load.folders import is_inside
from publisher.load.images.copies import is_picture
from publisher.load.text import MEGABYTE, read_bytes
from publisher.problems import say

_ARTICLES = (".post-body, .entry-content, .postbody .content, .message-body, [itemprop=articleBody]", "article", "main")
_NEVER_SHOWN = "script, style, template, noscript, title, [hidden]"
_AROUND = "nav, aside, button, select, textarea, body > footer"
_EMBEDDED = ("iframe", "video", "audio", "object", "embed", "canvas", "svg", "math")
_BLOCKS = re.compile(
    "p|div|h[1-6]|ul|ol|li|d[ltd]|table|blockquote|pre|figure|figcaption|caption|section|article|main|header|footer"
    "|center|address|details|summary|hr|form|fieldset|body|html"
)
_PLAIN, _UPRIGHT = Paragraph(()), Run("")
_SMALLEST = 33
"""Pixels. Smaller pictures are smileys and bullets."""


def read(data: bytes, path: Path, language: str) -> Manuscript:
    declared = EncodingDetector.find_declared_encoding(data, is_html=True)
    encodings = [*filter(None, [declared]), *encodings_for(language)]
    soup = BeautifulSoup(UnicodeDammit(data, user_encodings=encodings).unicode_markup or "", "lxml")
    manuscript = Manuscript(language=str(soup.html.get("lang") or "") if soup.html else "")
    for tag in soup.select(_NEVER_SHOWN):
        tag.extract()
    around = [tag.extract() for tag in soup.select(_AROUND)]
    if found := next(filter(None, map(soup.select, _ARTICLES)), None):
        article = max(found, key=lambda tag: len(tag.get_text()))
        heading = None if article.h1 else article.find_previous(re.compile("^h[1-3]$"))
        if isinstance(heading, Tag):
            heading.name = "h1"
            article.insert(0, heading.extract())
        around.append(soup)
        article.extract()
    for words in filter(None, (tag.get_text(" ", strip=True) for tag in around)):
        manuscript.lose(say("text outside the page's article is left out"), words)
    manuscript.blocks += Page(manuscript, path.parent).blocks(article if found else soup)
    return manuscript


class Page:
    def __init__(self, manuscript: Manuscript, folder: Path) -> None:
        self.manuscript, self.folder = manuscript, folder

    def blocks(self, tag: Tag, like: Paragraph = _PLAIN, style: Run = _UPRIGHT) -> list[Block]:
        """`like` is how its first paragraph begins."""
        found, runs, pictures = list[Block](), list[Run](), list[Block]()

        def later() -> Paragraph:
            return replace(like, marker="", depth=like.depth + 1) if like.marker and found else like

        def close() -> None:
            found.extend([*lines_of(runs, later()), *pictures])
            runs.clear()
            pictures.clear()

        for part, its_style in self._parts(tag, style):
            if isinstance(part, Tag):
                close()
                found += self._block(part, later(), its_style)
            elif isinstance(part, Picture):
                pictures.append(part)
            else:
                runs.append(replace(its_style, text=part))
        close()
        return found

    def _parts(self, tag: Tag, style: Run) -> Iterator[tuple[str | Picture | Tag, Run]]:
        for child in tag.children:
            if type(child) is NavigableString:
                is_typed = tag.name == "pre" or tag.find_parent("pre") is not None
                yield str(child) if is_typed else re.sub(r"[ \t\r\n]+", " ", child), style
            elif not isinstance(child, Tag):
                continue
            elif child.name == "br":
                yield "\n", style
            elif child.name == "img":
                yield self._picture(child), style
            elif child.name in _EMBEDDED:
                self.manuscript.lose(
                    say("a drawing, a formula or another object is left out"), child.get_text() or child.name
                )
            elif _BLOCKS.fullmatch(child.name):
                yield child, _styled(child, style)
            else:
                yield from self._parts(child, _styled(child, style))

    def _block(self, tag: Tag, like: Paragraph, style: Run) -> list[Block]:
        if tag.name == "table":
            return self._table(tag, style)
        if tag.name in ("ul", "ol"):
            return self._list(tag, like.depth, style)
        if tag.name == "figure" and tag.figcaption and tag.img:
            tag.img["alt"] = tag.figcaption.extract().get_text(" ", strip=True)
        return self.blocks(tag, Paragraph((), int(tag.name[1])) if re.fullmatch("h[1-6]", tag.name) else like, style)

    def _list(self, tag: Tag, depth: int, style: Run) -> list[Block]:
        found, count = list[Block](), _number(tag, "start", 1) - 1
        for item in list(tag.children):
            if isinstance(item, Tag) and item.name == "li":
                count = _number(item, "value", count + 1)
                marker = numbered(count, str(tag.get("type", "1"))) if tag.name == "ol" else "-"
                found += self.blocks(item, Paragraph((), marker=marker, depth=depth), style)
            else:
                found += self.blocks(item.wrap(Tag(name="div")), Paragraph((), depth=depth + 1), style)
        return found

    def _table(self, tag: Tag, style: Run) -> list[Block]:
        rows, below = list[list[list[Block]]](), dict[int, int]()
        for line in (row for row in tag.find_all("tr") if row.find_parent("table") is tag):
            row: list[list[Block]] = []
            for cell in line.find_all(("td", "th"), recursive=False):
                while below.get(len(row), 0) > len(rows):
                    row.append([])
                across, down = (min(_number(cell, key, 1), 50) for key in ("colspan", "rowspan"))
                below |= dict.fromkeys(range(len(row), len(row) + across), len(rows) + down)
                row += [self.blocks(cell, style=style), *([] for _ in range(across - 1))]
            rows.append(row)
        caption = self.blocks(tag.caption, style=replace(style, strong=True)) if tag.caption else []
        return [*caption, *table_of(rows, True if tag.tr and tag.tr.th and not tag.tr.td else None)]

    def _picture(self, tag: Tag) -> Picture | str:
        """Only from the page itself, or from its own folder."""
        address, words = str(tag.get("src", "")), str(tag.get("alt") or tag.get("title") or "")
        if _number(tag, "width", _SMALLEST) < _SMALLEST or re.search("smil|emoji", str(tag.get("class"))):
            return words
        if found := re.match(r"(?s)data:([\w/+-]+);base64,(.*)", address):
            return Picture(b64decode(found[2] + "=="), mimetypes.guess_extension(found[1]) or "", words)
        path = self.folder / unquote(urlsplit(address).path)
        if (
            not (urlsplit(address).netloc or ":" in address)
            and is_inside(path, self.folder)
            and is_picture(path)
            and path.is_file()
        ):
            return Picture(read_bytes(path, address, 100 * MEGABYTE), path.suffix, words)
        self.manuscript.lose(say("a picture that was not saved with the page is left out"), address)
        return f" {words} "


def _number(tag: Tag, key: str, usual: int) -> int:
    return int(value) if re.fullmatch("[0-9]{1,6}", value := str(tag.get(key, ""))) else usual


def _styled(tag: Tag, style: Run) -> Run:
    css, address = str(tag.get("style", "")).lower(), str(tag.get("href", "")) if tag.name == "a" else ""
    weight = re.search(r"font-weight\s*:\s*(\w+)", css)
    return Run(
        "",
        style.em or tag.name in ("i", "em", "cite", "u") or "italic" in css,
        weight[1] in ("bold", "600", "700", "800", "900")
        if weight
        else style.strong or tag.name in ("b", "strong", "dt"),
        address or style.link,
        style.struck or tag.name in ("s", "del", "strike") or "line-through" in css,
    )
