"""The PDFs that the site offers: where each lies, how big it is and what it is for."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from markupsafe import Markup

from publisher.kinds import KINDS
from publisher.kinds.planning import Target
from publisher.model.pack import PackGame
from publisher.pipeline.request import Published
from publisher.translate.text.translator import Translator

_ENDINGS = {"screen": ".pdf", "home": "-print.pdf"}
_UNIX = 3


@dataclass(frozen=True)
class Download:
    path: str
    """From the site's root."""
    data: bytes
    edition: str
    title: Markup
    purpose: Markup
    kind: str = ""
    """Empty for a ZIP."""


@dataclass(frozen=True)
class Offer:
    """A download, in words."""

    path: str
    label: Markup
    purpose: Markup
    size: Markup


def downloads_of(translator: Translator, files: Iterable[Published], scenario: str | None) -> list[Download]:
    """A scenario's documents or, with None, the whole collection's."""
    language, downloads = translator.language, []
    finished = {(file.target, file.edition): file.path for file in files if not file.draft}
    for kind in KINDS.values():
        target, folder = Target(kind.name, language, scenario), f"{language}/{scenario}" if scenario else language
        for number, (edition, ending) in enumerate(_ENDINGS.items(), 1):
            if (path := finished.get((target, edition))) and (offer := kind.offer(translator)):
                name = f"{folder}/{kind.file_stem(target)}{ending}"
                downloads.append(Download(name, path.read_bytes(), edition, offer[0], offer[number], kind.name))
    return downloads


def game_night(translator: Translator, downloads: Iterable[Download]) -> list[Download]:
    language, title = translator.language, translator.word("site.game_night", "For a game night")
    purpose = translator.word("site.game_night.home", "All the booklets, cards and scoring sheets, ready to print.")
    return _zipped(f"{language}/game-night-{language}.zip", downloads, title, purpose)


def for_the_day(translator: Translator, files: Sequence[Published], pack: PackGame) -> list[Download]:
    """The pack's own documents, and what it does not hold of its missions'."""
    theirs = (it for id in pack.missions for it in downloads_of(translator, files, id) if it.kind in ("cards", "sheet"))
    language, title = translator.language, translator.word("site.pack.zip", "For the day")
    purpose = translator.word("site.pack.zip.home", "The pack, its forms, and each mission's cards and scoring sheet.")
    own = downloads_of(translator, files, pack.id)
    return _zipped(f"{language}/{pack.id}/{pack.id}-{language}.zip", [*own, *theirs] if own else [], title, purpose)


def _zipped(path: str, downloads: Iterable[Download], title: Markup, purpose: Markup) -> list[Download]:
    """One ZIP of all that is printed at home, if there is any."""
    if not (printed := [download for download in downloads if download.edition == "home" and download.kind]):
        return []
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for download in printed:
            # Undated and not compressed again, so that it is the same on every machine.
            entry = ZipInfo(download.path.partition("/")[2])
            entry.create_system, entry.external_attr = _UNIX, 0o100644 << 16
            archive.writestr(entry, download.data)
    return [Download(path, packed.getvalue(), "home", title, purpose)]


def offers_of(translator: Translator, downloads: Iterable[Download]) -> Mapping[Markup, list[Offer]]:
    """Under the name of each document, its editions."""
    offers: dict[Markup, list[Offer]] = {}
    for download in downloads:
        word, on_screen = translator.word, download.edition == "screen"
        label = word("site.to_read", "For the screen") if on_screen else word("site.to_print", "To print")
        offer = Offer(download.path, label, download.purpose, _size(translator, download))
        offers.setdefault(download.title, []).append(offer)
    return offers


def _size(translator: Translator, download: Download) -> Markup:
    kilobytes, format = max(1, round(len(download.data) / 1000)), download.path.rpartition(".")[2].upper()
    if kilobytes < 1000:
        return translator.word(
            "site.kilobytes", "{format}, {size} kB", format=format, size=translator.number(kilobytes)
        )
    size = translator.number(Fraction(round(kilobytes / 100), 10))
    return translator.word("site.megabytes", "{format}, {size} MB", format=format, size=size)
