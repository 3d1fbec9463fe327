"""A PDF's pages as pictures."""

from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from threading import Lock

import pypdfium2
from PIL.Image import Image

NARROWEST, WIDEST = 100, 3200
"""Pixels."""
_MILLIMETRES_A_POINT = 25.4 / 72
_PDFIUM = Lock()
"""The library may be used by one thread at a time, even for different documents."""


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
    def __init__(self, pdf: bytes) -> None:
        self.pdf, self.digest = pdf, sha256(pdf).hexdigest()[:24]
        with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
            points = [document.get_page_size(index) for index in range(len(document))]
        self.sizes = [[round(side * _MILLIMETRES_A_POINT, 2) for side in size] for size in points]
        """Each page's width and height in millimetres."""

    def picture(self, index: int, width: int) -> PageImage:
        with _PDFIUM, closing(pypdfium2.PdfDocument(self.pdf)) as document, closing(document[index]) as page:
            scale = min(max(width, NARROWEST), WIDEST) / page.get_width()
            with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
                return PageImage(bitmap.to_pil().copy())
