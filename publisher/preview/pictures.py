"""A PDF's pages as pictures, and the places of their characters."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from itertools import chain
from threading import Lock

import pypdfium2
from PIL.Image import Image
from pypdfium2.raw import FPDFText_GetUnicode

NARROWEST, WIDEST = 100, 3200
"""Pixels."""
_MILLIMETRES_A_POINT = 25.4 / 72
_PDFIUM = Lock()
"""The library may be used by one thread at a time, even for different documents."""

Box = tuple[float, ...]
"""Its left, top, width and height, in per cent of the page."""


@dataclass(frozen=True)
class PageImage:
    image: Image

    @property
    def digest(self) -> str:
        """Of the pixels, so that it stays the same when only other pages change."""
        return sha256(self.image.tobytes()).hexdigest()[:24]

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=1)  # it never leaves the machine
        return file.getvalue()


class Pages:
    def __init__(self, pdf: bytes, indexes: Sequence[int] = ()) -> None:
        self.pdf, self.digest = pdf, sha256(pdf).hexdigest()[:24]
        with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
            points = [document.get_page_size(index) for index in range(len(document))]
        self.sizes = [[round(side * _MILLIMETRES_A_POINT, 2) for side in size] for size in points]
        """Each page's width and height in millimetres."""
        self.indexes = [*indexes] or [*range(len(points))]
        """Which pages of its document it holds."""

    def picture(self, index: int, width: int) -> PageImage:
        index = self.indexes.index(index)
        with _PDFIUM, closing(pypdfium2.PdfDocument(self.pdf)) as document, closing(document[index]) as page:
            scale = min(max(width, NARROWEST), WIDEST) / page.get_width()
            with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
                return PageImage(bitmap.to_pil().copy())

    def texts(self) -> list[str]:
        """With a character for each that `boxes` counts."""
        with _PDFIUM, closing(pypdfium2.PdfDocument(self.pdf)) as document:
            pages = [page.get_textpage() for page in document]
            return ["".join(chr(FPDFText_GetUnicode(page, at)) for at in range(page.count_chars())) for page in pages]

    def boxes(self, index: int, groups: Iterable[Sequence[int]]) -> list[list[Box]]:
        """For each group of characters, a box for each line that it stands on."""
        with _PDFIUM, closing(pypdfium2.PdfDocument(self.pdf)) as document:
            text, (left, foot, right, top) = document[index].get_textpage(), document[index].get_cropbox()
            found = [_by_line([text.get_charbox(at, loose=True) for at in group]) for group in groups]
        width, height = (right - left) / 100, (top - foot) / 100
        shares = (
            ((a - left) / width, (top - d) / height, (c - a) / width, (d - b) / height) for a, b, c, d in chain(*found)
        )
        return [[tuple(round(side, 2) for side in next(shares)) for _ in lines] for lines in found]


def _by_line(boxes: list[Box]) -> list[Box]:
    """Each as left, foot, right and top."""
    lines = boxes[:1]
    for left, foot, right, top in boxes[1:]:
        a, b, c, d = lines[-1]
        if b < (foot + top) / 2 < d and a - 1 < left < c + 6 * (d - b):
            lines[-1] = a, min(b, foot), max(c, right), max(d, top)
        else:
            lines.append((left, foot, right, top))
    return lines
