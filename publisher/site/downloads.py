"""The PDFs that the site offers: where each lies, how big it is and what it is for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from markupsafe import Markup

from publisher.pipeline.records import BOOK, KINDS
from publisher.pipeline.request import Published
from publisher.translate.text.translator import Translator

_ENDINGS = {"screen": ".pdf", "home": "-print.pdf"}
_UNIX = 3


@dataclass(frozen=True)
class Download:
    path: str
    """From the site's root."""
    data: bytes
    kind: str
    edition: str


@dataclass(frozen=True)
class Offer:
    """A download, in words."""

    path: str
    label: Markup
    purpose: Markup
    size: Markup


def downloads_of(files: Iterable[Published], id: str, language: str) -> list[Download]:
    folder = language if id == BOOK else f"{language}/{id}"
    finished = {(f.kind, f.edition): f.path for f in files if (f.id, f.language) == (id, language) and not f.draft}
    return [
        Download(f"{folder}/{id}-{kind}-{language}{ending}", finished[kind, edition].read_bytes(), kind, edition)
        for kind in KINDS
        for edition, ending in _ENDINGS.items()
        if (kind, edition) in finished
    ]


def game_night(language: str, downloads: Iterable[Download]) -> list[Download]:
    """One ZIP of all that is printed at home, if there is any."""
    if not (printed := [download for download in downloads if download.edition == "home"]):
        return []
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for download in printed:
            # Undated and not compressed again, so that it is the same on every machine.
            entry = ZipInfo(download.path.partition("/")[2])
            entry.create_system, entry.external_attr = _UNIX, 0o100644 << 16
            archive.writestr(entry, download.data)
    return [Download(f"{language}/game-night-{language}.zip", packed.getvalue(), "all", "home")]


def offers_of(
    translator: Translator, downloads: Iterable[Download], *, book: bool = False
) -> Mapping[Markup, list[Offer]]:
    """Under the name of each document, its editions."""
    offers: dict[Markup, list[Offer]] = {}
    for download in downloads:
        kind, on_screen = "book" if book and download.kind == "booklet" else download.kind, download.edition == "screen"
        label = (
            translator.word("site.to_read", "For the screen")
            if on_screen
            else translator.word("site.to_print", "To print")
        )
        purpose = _screen_purpose(translator, kind) if on_screen else _print_purpose(translator, kind)
        offers.setdefault(_name(translator, kind), []).append(
            Offer(download.path, label, purpose, _size(translator, download))
        )
    return offers


def _name(translator: Translator, kind: str) -> Markup:
    match kind:
        case "booklet":
            return translator.word("site.booklet", "Booklet")
        case "cards":
            return translator.word("site.cards", "Reference cards")
        case "sheet":
            return translator.word("sheet", "Scoring sheet")
        case "book":
            return translator.word("book.kind", "Scenario book")
    return translator.word("site.game_night", "For a game night")


def _screen_purpose(translator: Translator, kind: str) -> Markup:
    match kind:
        case "cards":
            return translator.word("site.cards.screen", "One card a page, to look things up during the game.")
        case "sheet":
            return translator.word("site.sheet.screen", "A form to fill in on a tablet or a computer.")
    return translator.word("site.booklet.screen", "The full rules, page by page, with links.")


def _print_purpose(translator: Translator, kind: str) -> Markup:
    match kind:
        case "cards":
            return translator.word("site.cards.home", "Several cards a sheet. Print at actual size, then cut them out.")
        case "sheet":
            return translator.word("site.sheet.home", "Print one for each game, and bring a pen.")
        case "all":
            return translator.word(
                "site.game_night.home", "All the booklets, cards and scoring sheets, ready to print."
            )
    return translator.word("site.booklet.home", "Print on both sides at actual size, then fold and staple.")


def _size(translator: Translator, download: Download) -> Markup:
    kilobytes, format = max(1, round(len(download.data) / 1000)), download.path.rpartition(".")[2].upper()
    if kilobytes < 1000:
        return translator.word(
            "site.kilobytes", "{format}, {size} kB", format=format, size=translator.number(kilobytes)
        )
    size = translator.number(Fraction(round(kilobytes / 100), 10))
    return translator.word("site.megabytes", "{format}, {size} MB", format=format, size=size)
