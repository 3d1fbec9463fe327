"""Finished pages as artwork that can be placed, never scaled, on the sheets of a new PDF."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple

from pikepdf import Dictionary, Name, Object, ObjectStreamMode, Page, Pdf, Stream, StreamDecodeLevel

from publisher.press.settings import MM, TOLERANCE
from publisher.problems import Position, ProblemError, error, say


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def of(cls, corners: Any) -> Box:
        x0, y0, x1, y1 = map(float, corners)
        return cls(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))

    @classmethod
    def at(cls, left: float, bottom: float, width: float, height: float) -> Box:
        return cls(left, bottom, left + width, bottom + height)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def size_mm(self) -> tuple[float, float]:
        return round(self.width / MM, 1), round(self.height / MM, 1)

    def grown(self, by: float) -> Box:
        return Box(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def margin_around(self, inner: Box) -> float:
        """The narrowest gap between `inner` and this box; negative if it sticks out."""
        return min(inner.left - self.left, inner.bottom - self.bottom, self.right - inner.right, self.top - inner.top)


@dataclass(frozen=True)
class Artwork:
    """One page, bleed included, as a form XObject of the PDF that is being made."""

    form: Object
    trim: Box


def numbers(*values: float) -> str:
    return " ".join(f"{value:.3f}" for value in values)


def describe_size(box: Box) -> str:
    return "{:g} × {:g}".format(*box.size_mm)


def require_fit(artwork: Iterable[Artwork], room: Box) -> None:
    """Refuse pages that could only be printed by scaling them."""
    for page in artwork:
        if page.trim.width > room.width + TOLERANCE or page.trim.height > room.height + TOLERANCE:
            raise too_large(page.trim, room)


def too_large(page: Box, room: Box) -> ProblemError:
    message = say(
        "a page of {size} mm does not fit the {room} mm that the paper leaves for it",
        size=describe_size(page),
        room=describe_size(room),
    )
    hint = say("pages are never scaled: mend the page size in your templates, or choose other paper")
    return ProblemError(error("page-too-large", Position(), message, hint))


class Side:
    """One side of a sheet of paper, drawn from its lower left corner."""

    def __init__(self, width: float, height: float) -> None:
        self.box = Box(0, 0, width, height)
        self.forms: dict[str, Object] = {}
        self.drawing: list[str] = []

    def place(self, artwork: Artwork, left: float, bottom: float, clip: Box | None = None) -> None:
        """Put the corner of the artwork's trim at a point, showing only what lies in `clip`."""
        name = f"/Art{len(self.forms)}"
        self.forms[name] = artwork.form
        window = f"{numbers(clip.left, clip.bottom, clip.width, clip.height)} re W n " if clip else ""
        shift = numbers(left - artwork.trim.left, bottom - artwork.trim.bottom)
        self.drawing.append(f"q {window}1 0 0 1 {shift} cm {name} Do Q")

    def turn_upside_down(self) -> None:
        self.drawing = [f"q -1 0 0 -1 {numbers(self.box.width, self.box.height)} cm", *self.drawing, "Q"]


class Imposition:
    """A new PDF made of other PDFs' pages. Their tags, links and fields stay behind."""

    def __init__(self, master: bytes) -> None:
        self.pdf = Pdf.new()
        self.documents: list[bytes] = []
        self._sources: list[Pdf] = []  # copied streams are read from their source only on saving
        self.pages = self.take(master)
        source = self._sources[0]
        for key in ("/Title", "/Author", "/Subject"):
            if key in source.docinfo:
                self.pdf.docinfo[key] = str(source.docinfo[key])
        if "/Lang" in source.Root:
            self.pdf.Root.Lang = str(source.Root.Lang)

    def take(self, document: bytes) -> list[Artwork]:
        source = Pdf.open(BytesIO(document))
        self.documents.append(document)
        self._sources.append(source)
        return [Artwork(self.pdf.copy_foreign(_as_form(source, page)), Box.of(page.trimbox)) for page in source.pages]

    def add(self, side: Side) -> Page:
        page = Dictionary(
            Type=Name.Page,
            MediaBox=list(side.box),
            Resources=Dictionary(XObject=Dictionary(side.forms)),
            Contents=self.pdf.make_stream("\n".join(side.drawing).encode("ascii")),
        )
        self.pdf.pages.append(Page(self.pdf.make_indirect(page)))
        return self.pdf.pages[-1]


def _as_form(source: Pdf, page: Page) -> Object:
    """Unlike pikepdf's own conversion, this keeps the bleed and does not compress the content again."""
    contents = page.obj.get("/Contents")
    if not isinstance(contents, Stream):
        return _with_whole_page(page.as_form_xobject(), page)
    form = source.make_stream(contents.read_raw_bytes(), Type=Name.XObject, Subtype=Name.Form)
    for holder, key in ((contents, "/Filter"), (contents, "/DecodeParms"), (page.obj, "/Resources")):
        if key in holder:
            form[key] = holder[key]
    return _with_whole_page(form, page)


def _with_whole_page(form: Object, page: Page) -> Object:
    form.BBox = list(Box.of(page.mediabox))
    return form


def saved(pdf: Pdf, version: str = "1.7") -> bytes:
    """The same bytes for the same content."""
    output = BytesIO()
    pdf.save(
        output,
        force_version=version,
        deterministic_id=True,
        fix_metadata_version=False,
        object_stream_mode=ObjectStreamMode.generate,
        stream_decode_level=StreamDecodeLevel.none,
    )
    return output.getvalue()
