"""The job sheet: it lists a language's press files for the copy shop, whichever build made them."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING

from publisher.kinds.base import Job, Kind
from publisher.kinds.planning import Reads, Selection, Target
from publisher.translate.domains import COLLECTION, WORDS

if TYPE_CHECKING:
    from markupsafe import Markup

    from publisher.press.figures import PressFigures
    from publisher.render.document import Document
    from publisher.translate.text.translator import Translator


class JobSheet(Kind):
    name, styles, editions, lists_press_files = "job", ("sheet",), ("press",), True

    def file_stem(self, target: Target) -> str:
        return f"print-job-{target.language}"

    def wanted(self, selection: Selection) -> Iterable[Target]:
        languages = {target.language for target in selection.wanted if "press" in selection.editions}
        return [Target(self.name, language) for language in sorted(languages)]

    def reads(self, target: Target, selection: Selection) -> Reads:
        return Reads((), tuple((domain, target.language.partition("+")[0]) for domain in (COLLECTION, WORDS)))

    def is_gone(self, target: Target, selection: Selection) -> bool:
        return not selection.outline.settings_are_sound

    def is_reviewed(self, target: Target, selection: Selection) -> bool:
        return True

    def waits_for(self, target: Target, selection: Selection, planned: Iterable[Target]) -> list[Target]:
        return [other for other in planned if other.language == target.language and other != target]

    def compose(self, job: Job) -> Document | None:
        from markupsafe import escape

        from publisher.render.views.blocks import NO_PROSE, Cell, Grid
        from publisher.render.views.game_text import paragraph
        from publisher.render.views.parts.tables import column_head

        if not (files := job.given.press_files):
            return None
        builder = self.builder(job, language=job.target.language.partition("+")[0])
        translator, word = builder.translator, builder.translator.word
        head = (
            column_head(word("job.file", "File")),
            column_head(word("job.size", "Trimmed size"), "key"),
            column_head(word("job.pages", "Pages"), "number"),
            column_head(word("job.finishing", "Printing and finishing")),
        )
        rows = tuple(
            (
                Cell(escape(f"{job.kinds[target.kind].file_stem(target)}.pdf"), scope="row", style="file"),
                Cell(_millimetres(translator, figures.width_mm, figures.height_mm), style="key"),
                Cell(escape(translator.number(figures.pages)), style="number"),
                Cell(job.kinds[target.kind].finishing(translator, figures.pages)),
            )
            for target, figures in files
        )
        notes = dict.fromkeys(_note(translator, figures) for _, figures in files)
        grid = Grid(body=sum(map(paragraph, notes), NO_PROSE), head=(head,), rows=rows)
        return builder.document(
            "job.html.j2", (), translator.plain_word("job", "Job sheet for the printer"), block=grid
        )


def _millimetres(translator: Translator, *lengths: float) -> Markup:
    numbers = (translator.number(Fraction(round(length * 10), 10)) for length in lengths)
    return translator.word("job.millimetres", "{size} mm", size="\u00a0×\u00a0".join(numbers))


def _note(translator: Translator, figures: PressFigures) -> Markup:
    colour = translator.word(
        "job.colour",
        "Files: {standard}, CMYK, for {condition}. Black text is in black ink alone. Bleed: {bleed} on every side. "
        "Print at 100%, without scaling.",
        standard=figures.standard,
        condition=figures.output_condition,
        bleed=_millimetres(translator, figures.bleed_mm),
    )
    if figures.crop_marks:
        return colour + " " + translator.word("job.marks", "Crop marks are included.")
    return colour + " " + translator.word("job.no_marks", "There are no crop marks.")
