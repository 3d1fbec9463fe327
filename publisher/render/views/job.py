"""The job sheet that goes to the copy shop with the press files."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup, escape

from publisher.render.views.blocks import Cell, Grid
from publisher.render.views.parts.tables import column_head
from publisher.translate.text.translator import Translator

_MOST_STAPLED = 64


@dataclass(frozen=True)
class JobFile:
    name: str
    kind: str
    width_mm: float
    height_mm: float
    bleed_mm: float
    pages: int
    crop_marks: bool
    output_condition: str
    standard: str


def job_grid(translator: Translator, files: Sequence[JobFile]) -> Grid:
    word = translator.word

    def millimetres(*lengths: float) -> Markup:
        numbers = (translator.number(Fraction(round(length * 10), 10)) for length in lengths)
        return word("job.millimetres", "{size} mm", size="\u00a0×\u00a0".join(numbers))

    head = (
        column_head(word("job.file", "File")),
        column_head(word("job.size", "Trimmed size"), "key"),
        column_head(word("job.pages", "Pages"), "number"),
        column_head(word("job.finishing", "Printing and finishing")),
    )
    rows = tuple(
        (
            Cell(escape(file.name), scope="row", style="file"),
            Cell(millimetres(file.width_mm, file.height_mm), style="key"),
            Cell(escape(translator.number(file.pages)), style="number"),
            Cell(_finishing(translator, file)),
        )
        for file in files
    )
    notes = [
        word(
            "job.colour",
            "Files: {standard}, CMYK, for {condition}. Black text is in black ink alone. Bleed: {bleed} on every side. "
            "Print at 100%, without scaling.",
            standard=file.standard,
            condition=file.output_condition,
            bleed=millimetres(file.bleed_mm),
        )
        + " "
        + (
            word("job.marks", "Crop marks are included.")
            if file.crop_marks
            else word("job.no_marks", "There are no crop marks.")
        )
        for file in files
    ]
    body = Markup().join(Markup("<p>{}</p>").format(note) for note in dict.fromkeys(notes))
    return Grid(body=body, head=(head,), rows=rows)


def _finishing(translator: Translator, file: JobFile) -> Markup:
    if file.kind == "cards":
        return translator.word(
            "job.cards",
            "Colour on both sides (4/4), on card. Each front is followed by its back. "
            "Cut into {count, plural, one {# card} other {# cards}}.",
            count=file.pages // 2,
        )
    if file.kind == "sheet":
        return translator.word(
            "job.sheet", "Colour on one side (4/0), on uncoated paper that takes a pen. Loose sheets."
        )
    if file.pages > _MOST_STAPLED:
        return translator.word(
            "job.bound", "Colour on both sides (4/4). Single pages, cover included. Perfect or wire binding."
        )
    return translator.word(
        "job.stapled", "Colour on both sides (4/4). Single pages, cover included. Fold and saddle-stitch."
    )
