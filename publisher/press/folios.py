"""Page numbers that can be changed after layout: they, and nothing else, are set in a font named Folio."""

import re
from dataclasses import dataclass

from pikepdf import Name, Object, Pdf

_FOLIO_FONT = re.compile(r"/[A-Z]{6}\+Folio(-.*)?")
_SHOWN = re.compile(rb"\[([^\]]*)\] TJ")


@dataclass(frozen=True)
class Digits:
    """The Folio font with all ten digits, which are equally wide."""

    font: Object
    glyphs: dict[str, bytes]
    width: float

    @classmethod
    def of(cls, specimen: Pdf) -> "Digits":
        [font] = folio_fonts(specimen).values()
        pairs = re.findall(rb"<([0-9a-f]{4})> <003(\d)>", font.ToUnicode.read_bytes())
        return cls(font, {digit.decode(): glyph for glyph, digit in pairs}, float(font.DescendantFonts[0].W[1][0]))


def folio_fonts(pdf: Pdf) -> dict[str, Object]:
    """All the pages of a master share one set of fonts."""
    fonts = pdf.pages[0].Resources.Font
    return {name: font for name, font in fonts.items() if _FOLIO_FONT.fullmatch(str(font.BaseFont))}


def move_folios(pdf: Pdf, offset: int, digits: Digits) -> None:
    """Add `offset` to every page number, and keep each centred where it stood."""
    if not offset or not (names := folio_fonts(pdf)):
        return
    chosen = b"|".join(re.escape(name.encode("ascii")) for name in names)
    run = re.compile(rb"(?:%b) [\d.]+ Tf\n(?:(?!ET\b|/\w+ [\d.]+ Tf)[^\n]*\n)*" % chosen)
    forms = [form for _, form in pdf.pages[0].Resources.XObject.items() if form.get("/Subtype") == Name.Form]
    for stream in [*(page.Contents for page in pdf.pages), *forms]:
        before = stream.read_bytes()
        after = run.sub(lambda found: _SHOWN.sub(lambda shown: _moved(shown[1], offset, digits), found[0]), before)
        if after != before:
            stream.write(after)


def _moved(shown: bytes, offset: int, digits: Digits) -> bytes:
    values = {glyph: digit for digit, glyph in digits.glyphs.items()}
    old = "".join(values[glyph] for glyph in re.findall(rb"[0-9a-f]{4}", b"".join(re.findall(rb"<(\w*)>", shown))))
    new = str(int(old) + offset)
    leftward = (len(new) - len(old)) * digits.width / 2
    return b"[%g<%b>] TJ" % (leftward, b"".join(digits.glyphs[digit] for digit in new))
