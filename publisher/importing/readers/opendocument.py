"""OpenDocument's .odt."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any

from lxml import etree
from odfdo import Document

from publisher.importing.manuscript import (
    TITLE,
    Block,
    Manuscript,
    Paragraph,
    Picture,
    Run,
    lines_of,
    numbered,
    table_of,
)
from publisher.problems import say

_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n"}
_NOT_SHOWN = ("tracked-changes", "sequence-decls", "forms", "table-of-content-source")
_PLAIN = Paragraph(())


def read(data: bytes, _path: Path, _language: str) -> Manuscript:
    return _Reader(Document(BytesIO(data))).read()


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _get(element: Any, name: str, usual: str = "") -> str:
    return next((str(value) for key, value in element.attrib.items() if key.endswith(f"}}{name}")), usual)


def _words(element: Any) -> str:
    return " ".join("".join(it.itertext()) for it in element.iter("{*}p", "{*}h"))


class _Reader:
    def __init__(self, document: Any) -> None:
        self.document, self.manuscript = document, Manuscript()
        self.shared, self.content = (
            etree.fromstring(document.get_part(it).serialize()) for it in ("styles", "content")
        )
        named = (it for part in (self.shared, self.content) for it in part.iter("{*}style", "{*}list-style"))
        self.styles = {(_name(style), _get(style, "name")): style for style in named}
        self.counts: dict[tuple[str, int], int] = {}
        self.notes: list[str] = []

    def read(self) -> Manuscript:
        manuscript = self.manuscript
        manuscript.blocks += self._blocks(self.content.find("{*}body/{*}text"), _PLAIN)
        for number, words in enumerate(self.notes, 1):
            manuscript.blocks += lines_of([Run(f"[{number}] {words}")], _PLAIN)
            manuscript.lose(say("a footnote now stands at the end of the text"), words)
        for words in filter(
            lambda it: it.strip(" 0123456789"), map(_words, self.shared.iter("{*}header", "{*}footer"))
        ):
            manuscript.lose(say("a page's header or footer is left out"), words)
        languages = (
            _get(it, "language") for it in self.shared.iterfind("{*}styles/{*}default-style/{*}text-properties")
        )
        manuscript.language = self.document.meta.language or next(filter(None, languages), "")
        return manuscript

    def _inherited(self, element: Any) -> list[Any]:
        found, name = list[Any](), _get(element, "style-name")
        while (style := self.styles.get(("style", name))) is not None and style not in found:
            found.append(style)
            name = _get(style, "parent-style-name")
        return found

    def _blocks(self, parent: Any, like: Paragraph, list_style: str = "") -> list[Block]:
        found: list[Block] = []
        for child in (it for it in parent if _name(it) not in _NOT_SHOWN):
            later = replace(like, marker="", depth=like.depth + 1) if like.marker and found else like
            if _name(child) in ("p", "h"):
                found += self._paragraph(child, later)
            elif _name(child) == "list":
                found += self._list(child, like.depth + bool(like.marker), _get(child, "style-name", list_style))
            elif _name(child) == "table":
                found += self._table(child)
            elif child.prefix == "draw":
                found += self._drawn(child)
            else:
                found += self._blocks(child, later, list_style)
        return found

    def _list(self, element: Any, depth: int, style: str) -> list[Block]:
        levels = self.styles.get(("list-style", style), ())
        level = next((it for it in levels if _get(it, "level") == str(depth + 1)), element)
        if not (_get(element, "continue-numbering") == "true" or _get(element, "continue-list")):
            self.counts[style, depth] = int(_get(level, "start-value", "1")) - 1
        found: list[Block] = []
        for item in element:
            has_words = _name(item) == "list-item" and len(item) and _name(item[0]) != "list"
            count = int(_get(item, "start-value", str(self.counts.get((style, depth), 0) + bool(has_words))))
            self.counts[style, depth] = count
            marker = numbered(count, kind) if (kind := _get(level, "num-format")) else "-"
            found += self._blocks(item, Paragraph((), marker=marker, depth=depth), style)
        return found

    def _table(self, table: Any) -> list[Block]:
        rows = []
        for line in (row for row in table.iter("{*}table-row") if next(row.iterancestors("{*}table")) is table):
            repeats = (min(int(_get(cell, "number-columns-repeated", "1")), 50) for cell in line)
            rows.append(
                [self._blocks(cell, _PLAIN) for cell, count in zip(line, repeats, strict=True) for _ in range(count)]
            )
        return table_of(rows, True if table.find("{*}table-header-rows") is not None else None)

    def _paragraph(self, element: Any, like: Paragraph) -> list[Block]:
        styles, beside = self._inherited(element), list[Block]()
        level = _get(element, "outline-level", "1") if _name(element) == "h" else ""
        level = level or next(filter(None, (_get(style, "default-outline-level") for style in styles)), "0")
        is_title = next((_get(it, "name") for it in styles if _name(it.getparent()) == "styles"), "") == "Title"
        heading = Paragraph((), TITLE if is_title else int(level))
        runs = list(self._runs(element, Run("") if heading.level else self._styled(element, Run("")), beside))
        return [*lines_of(runs, heading if heading.level else like), *beside]

    def _styled(self, element: Any, style: Run) -> Run:
        owners = [it for named in self._inherited(element) for it in named.iterfind("{*}text-properties")]

        def has(key: str, before: bool) -> bool:
            value = next(filter(None, (_get(owner, key) for owner in owners)), "")
            return value not in ("normal", "none", "400", "true") if value else before

        link = _get(element, "href") if _name(element) == "a" else style.link
        is_underlined = has("text-underline-style", False) and not link
        em, struck = has("font-style", style.em) or is_underlined, has("text-line-through-style", style.struck)
        return Run("", em, has("font-weight", style.strong), link, struck)

    def _runs(self, element: Any, style: Run, beside: list[Block]) -> Iterator[Run]:
        yield replace(style, text=(element.text or "").replace("\n", " "))
        for child in element:
            if (name := _name(child)) in _SIGNS:
                yield replace(style, text=_SIGNS[name])
            elif name == "note":
                self.notes.append(_words(child))
                yield Run(f"[{len(self.notes)}]")
            elif name == "annotation":
                self.manuscript.lose(say("a comment is left out"), _words(child))
            elif child.prefix == "draw":
                beside += self._drawn(child)
            else:
                yield from self._runs(child, self._styled(child, style), beside)
            yield replace(style, text=(child.tail or "").replace("\n", " "))

    def _drawn(self, element: Any) -> list[Block]:
        """A picture, or the words of a text box or a shape."""
        if _name(element) in ("a", "g"):
            return [block for child in element if child.prefix == "draw" for block in self._drawn(child)]
        caption = " ".join(filter(None, (it.text for it in element if _name(it) in ("title", "desc"))))
        image, box = element.find("{*}image"), element.find("{*}text-box")
        if (
            image is not None
            and element.find("{*}object") is None
            and (name := _get(image, "href")) in self.document.get_parts()
        ):
            return [Picture(self.document.get_part(name), PurePosixPath(name).suffix, caption)]
        found = (
            self._blocks(box, _PLAIN)
            if box is not None
            else [it for p in element.iterfind("{*}p") for it in self._paragraph(p, _PLAIN)]
        )
        if not found:
            self.manuscript.lose(
                say("a drawing, a formula or another object is left out"), caption or _get(element, "name")
            )
        elif any(isinstance(block, Picture) for block in found):  # with its caption
            found.sort(key=lambda block: not isinstance(block, Picture))
        else:
            self.manuscript.lose(say("the words of a text box now stand in the text"), _words(element))
        return found
