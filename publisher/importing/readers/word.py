"""Word's .docx."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import qn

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

_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_SHOWN = ("del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "instrText")
_STYLES = {"lowerLetter": "a", "upperLetter": "a", "russianLower": "a", "lowerRoman": "i", "upperRoman": "i"}
_DRAWN = ("drawing", "pict", "object", "oMath", "oMathPara")


def read(data: bytes, _path: Path, _language: str) -> Manuscript:
    return _Reader(docx.Document(BytesIO(data))).read()


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _value(element: Any, path: str) -> str | None:
    """Empty, of an element that is there and has none."""
    found = None if element is None else element.find("/".join(qn(f"w:{name}") for name in path.split("/")))
    return None if found is None else str(found.get(qn("w:val"), ""))


def _words(element: Any) -> str:
    return " ".join("".join(t.text or "" for t in it.iter("{*}t")) for it in [*element.iter("{*}p")] or [element])


class _Reader:
    def __init__(self, document: Any) -> None:
        self.document, self.manuscript = document, Manuscript()
        self.styles = {style.get(qn("w:styleId")): style for style in document.styles.element.iter("{*}style")}
        related = [it for it in document.part.rels.values() if not it.is_external]
        self.parts = [(it.reltype.rpartition("/")[2], it.target_part) for it in related]
        self.numbering = next((parse_xml(part.blob) for kind, part in self.parts if kind == "numbering"), None)
        self.counts: dict[str, dict[int, int]] = {}
        self.notes: list[tuple[str, str]] = []
        self.languages: Counter[str] = Counter()

    def read(self) -> Manuscript:
        manuscript = self.manuscript
        manuscript.blocks += self._blocks(self.document.element.body)
        for number, (kind, id) in enumerate(list(self.notes), 1):
            (part,) = (part for name, part in self.parts if name == f"{kind}s")
            words = "".join(_words(note) for note in parse_xml(part.blob) if note.get(qn("w:id")) == id)
            manuscript.blocks += lines_of([Run(f"[{number}] {words}")], Paragraph(()))
            manuscript.lose(say("a footnote now stands at the end of the text"), words)
        for kind, part in self.parts:
            if kind in ("header", "footer") and (words := _words(parse_xml(part.blob))).strip(" 0123456789"):
                manuscript.lose(say("a page's header or footer is left out"), words)
            for comment in parse_xml(part.blob) if kind == "comments" else ():
                manuscript.lose(say("a comment is left out"), _words(comment))
        usual = _value(self.document.styles.element, "docDefaults/rPrDefault/rPr/lang") or ""
        manuscript.language = next((code or usual for code, _ in self.languages.most_common(1)), usual)
        return manuscript

    def _inherited(self, id: str | None) -> Iterator[Any]:
        seen = set()
        while id in self.styles and id not in seen:
            seen.add(id)
            yield self.styles[id]
            id = _value(self.styles[id], "basedOn")

    def _blocks(self, parent: Any) -> list[Block]:
        found: list[Block] = []
        for child in parent:
            if _name(child) == "p":
                found += self._paragraph(child)
            elif _name(child) == "tbl":
                found += self._table(child)
            elif _name(child) == "altChunk":
                self.manuscript.lose(say("a drawing, a formula or another object is left out"))
            elif _name(child) not in _NOT_SHOWN:
                found += self._blocks(child)
        return found

    def _table(self, table: Any) -> list[Block]:
        rows = []
        for line in (row for row in table.iter("{*}tr") if next(row.iterancestors("{*}tbl")) is table):
            row: list[list[Block]] = [[] for _ in range(min(int(_value(line, "trPr/gridBefore") or 0), 50))]
            for cell in (it for it in line.iter("{*}tc") if next(it.iterancestors("{*}tr")) is line):
                row += [self._blocks(cell), *([] for _ in range(min(int(_value(cell, "tcPr/gridSpan") or 1), 50) - 1))]
            rows.append(row)
        return table_of(rows, True if _value(table, "tr/trPr/tblHeader") in ("", "1", "true") else None)

    def _paragraph(self, element: Any) -> list[Block]:
        owners = [element, *self._inherited(_value(element, "pPr/pStyle"))]
        names, beside = [(_value(style, "name") or "").lower() for style in owners[1:]], list[Block]()
        outline = next(filter(None, (_value(owner, "pPr/outlineLvl") for owner in owners)), "9")
        named = next((int(found[1]) for name in names if (found := re.fullmatch(r"heading (\d)", name))), 0)
        level = TITLE if names[:1] == ["title"] else named or (int(outline) + 1) % 10
        runs = list(self._runs(element, owners[1:] * (not level), "", beside))
        marker, depth = self._marker(owners)
        if level and marker not in ("", "-"):
            runs.insert(0, Run(f"{marker} "))
        return [*lines_of(runs, Paragraph((), level) if level else Paragraph((), 0, marker, depth)), *beside]

    def _marker(self, owners: list[Any]) -> tuple[str, int]:
        id, typed = (
            next(filter(None, (_value(it, f"pPr/numPr/{key}") for it in owners)), "0") for key in ("numId", "ilvl")
        )
        if (
            self.numbering is None
            or (own := self.numbering.find(f"{qn('w:num')}[@{qn('w:numId')}='{int(id)}']")) is None
        ):
            return "", 0
        depth, kind = int(typed), int(_value(own, "abstractNumId") or 0)
        at_depth = f"[@{qn('w:ilvl')}='{depth}']"
        level = self.numbering.find(f"{qn('w:abstractNum')}[@{qn('w:abstractNumId')}='{kind}']/{qn('w:lvl')}{at_depth}")
        if (style := _value(level, "numFmt") or "bullet") in ("bullet", "none"):
            return "-" * (style == "bullet"), depth
        restart = _value(own.find(f"{qn('w:lvlOverride')}{at_depth}"), "startOverride")
        counts = {above: count for above, count in self.counts.get(id, {}).items() if above <= depth}
        counts[depth] = counts[depth] + 1 if depth in counts else int(restart or _value(level, "start") or 1)
        self.counts[id] = counts
        return numbered(counts[depth], _STYLES.get(style, "1")), depth

    def _runs(self, parent: Any, styles: list[Any], link: str, beside: list[Block]) -> Iterator[Run]:
        for child in (it for it in parent if _name(it) not in _NOT_SHOWN):
            if _name(child) == "r":
                yield from self._run(child, styles, link, beside)
            elif _name(child) in _DRAWN:
                beside += self._drawn(child)
            else:
                target = self.document.part.rels.get(child.get(qn("r:id")))
                yield from self._runs(child, styles, target.target_ref if target else link, beside)

    def _run(self, run: Any, styles: list[Any], link: str, beside: list[Block]) -> Iterator[Run]:
        owners = [run, *self._inherited(_value(run, "rPr/rStyle")), *styles]

        def has(key: str) -> bool:
            values = (_value(owner, f"rPr/{key}") for owner in owners)
            return next((it for it in values if it is not None), "0") not in ("0", "false", "off", "none")

        if has("vanish"):
            self.manuscript.lose(say("hidden text is left out"), _words(run))
            return
        style = Run("", has("i") or (has("u") and not link), has("b"), link, has("strike") or has("dstrike"))
        for child in run:
            if (name := _name(child)) == "t":
                self.languages[_value(run, "rPr/lang") or ""] += len(child.text or "")
                yield replace(style, text=child.text or "")
            elif name in _SIGNS or name == "sym":
                yield replace(style, text=_SIGNS.get(name) or chr(int(child.get(qn("w:char")), 16)))
            elif name in ("footnoteReference", "endnoteReference"):
                self.notes.append((name.removesuffix("Reference"), child.get(qn("w:id"))))
                yield Run(f"[{len(self.notes)}]")
            elif name in _DRAWN or name == "AlternateContent":
                beside += self._drawn(child[0] if name == "AlternateContent" else child)

    def _drawn(self, element: Any) -> list[Block]:
        """Pictures, and the words of text boxes."""
        found, boxes = list[Block](), list(element.iter("{*}txbxContent"))
        for box in (it for it in boxes if not any(other in boxes for other in it.iterancestors())):
            inside = self._blocks(box)
            if inside and not any(isinstance(block, Picture) for block in inside):  # else it is a picture's caption
                self.manuscript.lose(say("the words of a text box now stand in the text"), _words(box))
            found += inside
        caption = next((it.get("descr") or it.get("title") or "" for it in element.iter("{*}docPr")), "")
        for image in (
            it for it in element.iter("{*}blip", "{*}imagedata") if not any(o in boxes for o in it.iterancestors())
        ):
            part = self.document.part.related_parts.get(image.get(qn("r:embed")) or image.get(qn("r:id")))
            found += [Picture(part.blob, f".{part.partname.ext}", caption)] if part else []
        if not found:
            self.manuscript.lose(
                say("a drawing, a formula or another object is left out"), _words(element).strip() or caption
            )
        return found
