"""A translation beside its original, in one HTML file that a reviewer can read or print with no tools."""

import re
from base64 import b64encode
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup, escape

from publisher.languages import with_language_tags
from publisher.model.base import Text
from publisher.model.scenario import Game
from publisher.problems import Position
from publisher.shipped import SHIPPED
from publisher.translate.catalogues import Catalogues, State
from publisher.translate.checks.catalogues import problems_of
from publisher.translate.checks.glossary import Glossary
from publisher.translate.domains import PRODUCT_LANGUAGE, SYSTEM_PREFIX
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.extract.sources import game_domain, originals_of
from publisher.translate.messages import phrase_translator
from publisher.translate.text.translator import Translator

FACES = {
    ("Text", 400, "normal"): "source-serif-4/SourceSerif4-Regular.ttf",
    ("Text", 400, "italic"): "source-serif-4/SourceSerif4-It.ttf",
    ("Text", 600, "normal"): "source-serif-4/SourceSerif4-Semibold.ttf",
    ("Heading", 400, "normal"): "ibm-plex-sans-condensed/IBMPlexSansCondensed-Regular.woff",
    ("Heading", 600, "normal"): "ibm-plex-sans-condensed/IBMPlexSansCondensed-SemiBold.woff",
}


@dataclass(frozen=True)
class ProofRow:
    number: int
    key: str
    state: State
    source: Markup
    source_language: str
    translation: Markup
    english: Markup
    """A bridge, where neither side is English."""
    previous: str
    """The source that a fuzzy translation was made for."""
    problems: tuple[Markup, ...]

    @property
    def is_heading(self) -> bool:
        return self.key in ("title", "name") or (self.key.endswith(".name") and self.key.count(".") == 2)


class Proof:
    def __init__(self, game: Game, language: str, catalogues: Catalogues) -> None:
        self.game, self.language, self.catalogues = game, language, catalogues
        self._glossary = Glossary(game, catalogues, language)
        system = Domain(SYSTEM_PREFIX + game.scenario.system, game.system.language, originals_of(game.system))
        self.scenario_rows = self._rows(game_domain(game), 1)
        for used in game.modules:
            if (module := catalogues.project.load_module(used.id)[0]) and used.module.language != language:
                self.scenario_rows += self._rows(game_domain(module), len(self.scenario_rows) + 1)
        self.system_rows = self._rows(system, len(self.scenario_rows) + 1) if system.language != language else []

    def html(self) -> str:
        templates = SandboxedEnvironment(
            loader=FileSystemLoader(SHIPPED / "templates" / "proof"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        translator, rows = self._translator(self.language), self.scenario_rows + self.system_rows
        parts = groupby(self.scenario_rows, key=lambda row: row.key.partition(".")[0] if "." in row.key else "")
        html = templates.get_template("proof.html.j2").render(
            word=translator.word,
            language=self.language,
            title=translator.plain(self.game.scenario.title),
            system=translator.plain(self.game.system.name),
            accent=self.game.system.accent,
            source_name=translator.language_name(self.game.scenario.language),
            language_name=translator.language_name(self.language),
            translators=translator.listing(translator.credits().translators),
            parts=[list(part) for _, part in parts],
            system_rows=self.system_rows,
            counts=Counter(row.state for row in rows),
            marked=[row for row in rows if row.problems and row.state != "missing"],
            faces=[(*face, _embedded(file)) for face, file in FACES.items()],
        )
        return with_language_tags(html)

    def _translator(self, language: str) -> Translator:
        return Translator(language, self.catalogues, self.game)

    def _rows(self, domain: Domain, first: int) -> list[ProofRow]:
        return [self._row(number, domain, original) for number, original in enumerate(domain.originals, first)]

    def _row(self, number: int, domain: Domain, original: Original) -> ProofRow:
        key = original.key or ""
        text = Text(original.source, Position(path=(key,)), domain.name)
        found, english = (
            self.catalogues.find(domain.name, key, original.source, domain.language, language)
            for language in (self.language, PRODUCT_LANGUAGE)
        )
        entry, previous = found.entry, found.former_source(original.source)
        bridged = english.state == "translated" and PRODUCT_LANGUAGE not in (domain.language, self.language)
        # What cannot be printed is shown as it was typed, braces and all.
        typed = escape(entry.translation if entry else "")
        problems = problems_of(found, self._glossary if domain.game else None)
        return ProofRow(
            number,
            key,
            found.state,
            escape(original.source)
            if found.state != "translated" and typed
            else self._translator(domain.language).line(text),
            domain.language,
            self._translator(self.language).line(text) if found.state == "translated" else typed,
            self._translator(PRODUCT_LANGUAGE).line(text) if bridged else Markup(),
            previous,
            tuple(_with_code(problem.message.worded(phrase_translator(self.language))) for problem in problems),
        )


def _with_code(message: str) -> Markup:
    return Markup(re.sub("`([^`]*)`", r"<code>\1</code>", str(escape(message))))


def _embedded(file: str) -> str:
    data = b64encode((SHIPPED / "templates" / "fonts" / file).read_bytes()).decode("ascii")
    return f"data:font/{file.rpartition('.')[2]};base64,{data}"
