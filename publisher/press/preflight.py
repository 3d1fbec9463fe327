"""Reads any finished PDF as a print shop would, and reports what would go wrong on the press."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from pikepdf import Name, Page, PasswordError, Pdf, PdfError, Stream
from pikepdf.exceptions import DependencyError, UnsupportedImageTypeError
from PIL.Image import DecompressionBombError

from publisher.press.pages import Box
from publisher.press.profiles import check_profile, describe_profile
from publisher.press.settings import BLEED, MM, TOLERANCE
from publisher.press.survey import Survey
from publisher.problems import Phrase, Position, Problem, ProblemError, error, has_errors, say, warning

MOST_INK = 330
"""Per cent of one ink's full cover, all inks together: the limit for coated paper."""
LEAST_RESOLUTION = 150
GOOD_RESOLUTION = 300
_PRESS_SPACES = ("CMYK", "Gray", "Registration")
_PDFX_VERSION = re.compile(rb"""GTS_PDFXVersion\s*(?:>|=\s*["'])\s*(PDF/X-[\w:]+)""")
# A damaged file can lack any key, or hold a value of any type.
_DAMAGE = (PdfError, PasswordError, AttributeError, LookupError, TypeError, ValueError, RuntimeError, OSError)
_UNREADABLE_PICTURE = (DependencyError, UnsupportedImageTypeError, DecompressionBombError)


@dataclass(frozen=True)
class Font:
    name: str
    embedded: bool


@dataclass(frozen=True)
class PageBoxes:
    """Widths and heights in millimetres; None for a box that is not set."""

    media: tuple[float, float]
    bleed: tuple[float, float] | None
    trim: tuple[float, float] | None


@dataclass(frozen=True)
class Report:
    file: str
    pages: int
    boxes: tuple[PageBoxes, ...]
    """Each different set of boxes, once."""
    bleed_mm: float
    fonts: tuple[Font, ...]
    colour_spaces: tuple[str, ...]
    most_ink_per_cent: int
    least_picture_ppi: int | None
    output_intent: str | None
    standard: str | None
    problems: tuple[Problem, ...]

    @property
    def passed(self) -> bool:
        return not has_errors(self.problems)


def preflight(pdf: bytes, name: str, *, booklet: bool = False) -> Report:
    """Check a file. One that opens in spreads is taken for a booklet even if `booklet` is false."""
    try:
        with Pdf.open(BytesIO(pdf)) as document:
            if len(document.pages):
                return _report(document, Position(name), booklet)
    except (*_DAMAGE, *_UNREADABLE_PICTURE):
        pass
    message = say("this is not a PDF that can be read: it is damaged, locked by a password, or something else")
    raise ProblemError(error("pdf-unreadable", Position(name), message, _rebuild()))


def preflight_file(path: Path, *, booklet: bool = False) -> Report:
    try:
        pdf = path.read_bytes()
    except OSError:
        hint = say("give the name of a PDF file, such as one in `build/press/`")
        raise ProblemError(
            error("pdf-unreadable", Position(str(path)), say("the file cannot be opened"), hint)
        ) from None
    return preflight(pdf, str(path), booklet=booklet)


def _report(pdf: Pdf, file: Position, booklet: bool) -> Report:
    survey = Survey()
    for number, page in enumerate(pdf.pages, 1):
        survey.add_page(number, page)
    intent, standard = _output_intent(pdf), _standard(pdf)
    problems = (
        *_check_boxes(pdf, file),
        *_check_document(pdf, file, booklet),
        *_check_labels(intent, standard, file),
        *_check_fonts(survey, file),
        *_check_colours(survey, file),
        *_check_pictures(survey, file),
    )
    return Report(
        file=file.file,
        pages=len(pdf.pages),
        boxes=tuple(dict.fromkeys(map(_boxes, pdf.pages))),
        bleed_mm=round(max(0, min(map(_bleed, pdf.pages))) / MM, 1),
        fonts=tuple(Font(*font) for font in sorted(survey.fonts)),
        colour_spaces=tuple(sorted(survey.colour_spaces)),
        most_ink_per_cent=round(max(survey.most_ink.values(), default=0)),
        least_picture_ppi=min(map(round, survey.least_resolution.values()), default=None),
        output_intent=intent,
        standard=standard,
        problems=problems,
    )


def _boxes(page: Page) -> PageBoxes:
    bleed, trim = (Box.of(page.obj[key]).size_mm if key in page.obj else None for key in ("/BleedBox", "/TrimBox"))
    return PageBoxes(Box.of(page.mediabox).size_mm, bleed, trim)


def _bleed(page: Page) -> float:
    return Box.of(page.bleedbox).margin_around(Box.of(page.trimbox))


def _has_nested_boxes(page: Page) -> bool:
    if "/TrimBox" not in page.obj or "/BleedBox" not in page.obj:
        return False
    around_bleed = (Box.of(box).margin_around(Box.of(page.bleedbox)) for box in (page.mediabox, page.cropbox))
    return min(_bleed(page), *around_bleed) > -TOLERANCE


def _output_intent(pdf: Pdf) -> str | None:
    for intent in pdf.Root.OutputIntents.as_list() if "/OutputIntents" in pdf.Root else ():
        profile = intent.get("/DestOutputProfile")
        is_embedded = intent.get("/S") == Name.GTS_PDFX and isinstance(profile, Stream)
        if is_embedded and not check_profile(data := intent.DestOutputProfile.read_bytes(), Position()):
            return describe_profile(data)
    return None


def _standard(pdf: Pdf) -> str | None:
    metadata = pdf.Root.get("/Metadata")
    found = _PDFX_VERSION.search(metadata.read_bytes()) if isinstance(metadata, Stream) else None
    return found[1].decode("ascii") if found else None


def _check_boxes(pdf: Pdf, file: Position) -> Iterator[Problem]:
    pages = list(enumerate(pdf.pages, 1))
    if wrong := [number for number, page in pages if not _has_nested_boxes(page)]:
        message = say("the trim box or bleed box is missing or out of place (pages: {pages})", pages=_runs(wrong))
        yield error("preflight-boxes", file, message, _rebuild())
    if short := [number for number, page in pages if _bleed(page) < BLEED - TOLERANCE]:
        message = say("the bleed is less than 3 mm (pages: {pages})", pages=_runs(short))
        yield error("preflight-bleed", file, message, _rebuild())
    sizes = {number: sorted(Box.of(page.trimbox).size_mm) for number, page in pages}
    if odd := [number for number, size in sizes.items() if size != sizes[1]]:
        message = say("the trim size differs from the first page's (pages: {pages})", pages=_runs(odd))
        yield error("preflight-page-size", file, message, _rebuild())


def _check_document(pdf: Pdf, file: Position, booklet: bool) -> Iterator[Problem]:
    if (booklet or pdf.Root.get("/PageLayout") == Name.TwoPageRight) and len(pdf.pages) % 4:
        message = say("a booklet's page count must be a multiple of four, not {count}", count=len(pdf.pages))
        yield error("preflight-page-count", file, message, _rebuild())
    if interactive := [number for number, page in enumerate(pdf.pages, 1) if len(page.obj.get("/Annots", []))]:
        message = say("there are links, comments or form fields (pages: {pages})", pages=_runs(interactive))
        yield error("preflight-annotations", file, message, _rebuild())
    if pdf.is_encrypted:
        yield error("preflight-encrypted", file, say("the file is encrypted"), _rebuild())


def _check_labels(intent: str | None, standard: str | None, file: Position) -> Iterator[Problem]:
    if intent is None:
        yield error("preflight-output-intent", file, say("there is no output intent with a CMYK profile"), _rebuild())
    if standard != "PDF/X-4":
        yield error("preflight-standard", file, say("the file is not labelled as PDF/X-4"), _rebuild())


def _check_fonts(survey: Survey, file: Position) -> Iterator[Problem]:
    for (name, embedded), pages in sorted(survey.fonts.items()):
        if not embedded:
            message = say("the font {name} is not embedded (pages: {pages})", name=name, pages=_runs(pages))
            yield error("preflight-font", file, message, _rebuild())


def _check_colours(survey: Survey, file: Position) -> Iterator[Problem]:
    for space, pages in sorted(survey.colour_spaces.items()):
        if space not in _PRESS_SPACES:
            message = say("there is colour in {space}, not CMYK (pages: {pages})", space=space, pages=_runs(pages))
            yield error("preflight-colour-space", file, message, _rebuild())
    hint = say("give the colour or picture in RGB, and the build will choose the inks")
    if survey.rich_black_text:
        message = say("black text uses more than black ink (pages: {pages})", pages=_runs(survey.rich_black_text))
        yield error("preflight-black-text", file, message, hint)
    if wet := {page: round(ink) for page, ink in survey.most_ink.items() if round(ink) > MOST_INK}:
        message = say(
            "ink coverage reaches {ink}%, over the limit of {limit}% (pages: {pages})",
            ink=max(wet.values()),
            limit=MOST_INK,
            pages=_runs(wet),
        )
        yield error("preflight-ink", file, message, hint)


def _check_pictures(survey: Survey, file: Position) -> Iterator[Problem]:
    if coarse := {page: round(ppi) for page, ppi in survey.least_resolution.items() if round(ppi) < GOOD_RESOLUTION}:
        least = min(coarse.values())
        message = say("a picture has only {ppi} pixels an inch (pages: {pages})", ppi=least, pages=_runs(coarse))
        hint = say("use an SVG drawing, or a copy with {ppi} pixels an inch at its printed size", ppi=GOOD_RESOLUTION)
        yield (error if least < LEAST_RESOLUTION else warning)("preflight-resolution", file, message, hint)


def _rebuild() -> Phrase:
    return say("send the shop the file that `publisher build --edition press` makes, unchanged")


def _runs(pages: Iterable[int]) -> str:
    """Page numbers in short: 1–4, 7."""
    numbers = set(pages)
    starts = sorted(number for number in numbers if number - 1 not in numbers)
    ends = sorted(number for number in numbers if number + 1 not in numbers)
    return ", ".join(str(start) if start == end else f"{start}–{end}" for start, end in zip(starts, ends, strict=True))
