"""Joins masters into one book: page numbers, links, bookmarks and tags follow, and nothing is laid out again."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from io import BytesIO
from typing import Any, NamedTuple

from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf, String

from publisher.press.folios import Digits, folio_fonts, move_folios
from publisher.press.pages import saved

_ACROSS_PARTS = "book:"


class BookPart(NamedTuple):
    master: bytes
    pages: int
    """How many of its pages are bound in, from the first."""


def bind(parts: Iterable[BookPart], specimen: bytes) -> bytes:
    """A master, with the title and language of the first part. `specimen` shows 0123456789 in the Folio font.

    A link to `book:name` leads to the anchor of that name, whichever part has it.
    """
    with Pdf.open(BytesIO(specimen)) as sample:
        book = _Book(Digits.of(sample))
        for part in parts:
            with Pdf.open(BytesIO(part.master)) as source:
                book.add(source, part.pages)
        return book.finished()


class _Book:
    def __init__(self, digits: Digits) -> None:
        self.pdf, self.digits = Pdf.new(), digits
        self.folio_font = self.pdf.copy_foreign(digits.font)
        self.tree = self.pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self.document = self.pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=self.tree, K=[]))
        self.parents: list[Object] = []
        """The tags behind each page and link, by their number in the book."""
        self.places: dict[str, Object] = {}
        self.bookmarks: list[OutlineItem] = []
        self.links_across: list[Object] = []

    def add(self, source: Pdf, count: int) -> None:
        start = len(self.pdf.pages)
        if not start:
            self._take_description(source)
        move_folios(source, start, self.digits)
        _rename_subsets(source, start)
        folios = list(folio_fonts(source))
        for name in folios:
            del source.pages[0].Resources.Font[name]
        for page in source.pages[:count]:
            self.pdf.pages.append(page)
        pages: dict[Any, Object] = {
            source.pages[index].objgen: self.pdf.pages[start + index].obj for index in range(count)
        }
        for name in folios:
            self.pdf.pages[start].Resources.Font[name] = self.folio_font
        self._take_links(source, pages, start)
        self._take_tags(source, pages, start)
        with source.open_outline() as outline:
            self.bookmarks += _bookmarks(outline.root, pages)

    def finished(self) -> bytes:
        for link in self.links_across:
            name = str(link.A.URI).removeprefix(_ACROSS_PARTS)
            del link.A
            link.Contents, link.Dest = String(name), self.places[name]
        names = sorted(self.places, key=lambda name: bytes(String(name)))
        listed = [item for name in names for item in (String(name), self.places[name])]
        self.pdf.Root.Names = Dictionary(Dests=Dictionary(Names=listed))
        numbered = [item for pair in enumerate(self.parents) for item in pair]
        self.tree.K, self.tree.ParentTree = Array([self.document]), self.pdf.make_indirect(Dictionary(Nums=numbered))
        self.tree.ParentTreeNextKey = len(self.parents)
        self.pdf.Root.StructTreeRoot = self.tree
        with self.pdf.open_outline() as outline:
            outline.root.extend(self.bookmarks)
        return saved(self.pdf)

    def _take_description(self, source: Pdf) -> None:
        self.pdf.Root.Lang = str(source.Root.Lang)
        for key in ("/Metadata", "/MarkInfo", "/ViewerPreferences"):
            self.pdf.Root[key] = self._copy(source, source.Root[key])
        self.pdf.trailer.Info = self._copy(source, source.docinfo)

    def _take_links(self, source: Pdf, pages: dict[Any, Object], start: int) -> None:
        """Within a part, links are made direct. One to a page that was left out leads to the part's last page."""
        listed = list(source.Root.Names.Dests.Names) if "/Dests" in source.Root.get("/Names", {}) else []
        last = Array([self.pdf.pages[-1].obj, Name.Fit])
        own = {str(name): _place(to, pages) or last for name, to in zip(listed[::2], listed[1::2], strict=True)}
        self.places = own | self.places
        for page in self.pdf.pages[start:]:
            for link in page.obj.get("/Annots", ()):
                if "/Dest" in link:
                    link.Dest = own[str(link.Dest)]
                elif "/A" in link and str(link.A.get("/URI")).startswith(_ACROSS_PARTS):
                    self.links_across.append(link)

    def _take_tags(self, source: Pdf, pages: dict[Any, Object], start: int) -> None:
        """The part's Document becomes a Part of the book's. Every tag belongs to one page."""
        part = source.Root.StructTreeRoot.K[0]
        part.K = Array([tag for tag in part.K if tag.Pg.objgen in pages])
        part.S = Name.Part
        del part.P
        _rename_headers(source, start)
        copied = self.pdf.copy_foreign(part)
        copied.P = self.document
        self.document.K.append(copied)
        numbered = list(source.Root.StructTreeRoot.ParentTree.Nums)
        parents = dict(zip(map(int, numbered[::2]), numbered[1::2], strict=True))
        for page in pages.values():
            for holder, key in [
                (page, "/StructParents"),
                *((link, "/StructParent") for link in page.get("/Annots", ())),
            ]:
                if key in holder:
                    self.parents.append(self._copy(source, parents[int(holder[key])]))
                    holder[key] = len(self.parents) - 1

    def _copy(self, source: Pdf, thing: Object) -> Object:
        return self.pdf.copy_foreign(thing if thing.is_indirect else source.make_indirect(thing))


def _place(destination: Object, pages: dict[Any, Object]) -> Array | None:
    page, kind, *view = list(destination.as_list())
    # Even a name belongs to the file that it was read from.
    return Array([pages[page.objgen], Name(str(kind)), *view]) if page.objgen in pages else None


def _bookmarks(items: Iterable[OutlineItem], pages: dict[Any, Object]) -> Iterator[OutlineItem]:
    for item in items:
        if isinstance(item.destination, Array) and (place := _place(item.destination, pages)):
            mark = OutlineItem(item.title, place)
            mark.children.extend(_bookmarks(item.children, pages))
            mark.is_closed = bool(mark.children)
            yield mark


def _rename_subsets(source: Pdf, start: int) -> None:
    """Different subsets of a font must have different names, or a printer may use one for all."""
    for _, font in source.pages[0].Resources.Font.items():
        old = str(font.BaseFont)
        tag = "".join(chr(65 + byte % 26) for byte in sha256(f"{old}{start}".encode()).digest()[:6])
        font.BaseFont = name = Name(f"/{tag}{old[7:]}")
        for descendant in font.get("/DescendantFonts", ()):
            descendant.BaseFont = descendant.FontDescriptor.FontName = name


def _rename_headers(source: Pdf, start: int) -> None:
    """Table cells name their headers by ids, which must be unique in the book."""
    for tag in source.objects:
        if isinstance(tag, Dictionary) and "/A" in tag and tag.get("/S") in (Name.TH, Name.TD):
            if "/ID" in tag:
                tag.ID = String(f"{start}-{tag.ID}")
            if "/Headers" in tag.A:
                tag.A.Headers = Array([String(f"{start}-{header}") for header in tag.A.Headers])
