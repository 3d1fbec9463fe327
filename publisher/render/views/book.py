"""What the whole book adds to its chapters: contents, a table to choose from, a glossary, an index and credits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, groupby, islice

from markupsafe import Markup, escape

from publisher.model.base import Text
from publisher.model.collection import Collection
from publisher.model.scenario import Game
from publisher.render.views.blocks import NOTHING, Cell, Grid, Row
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts.glance import Glance, credit_lines, glance_labels, glance_of
from publisher.render.views.parts.pictures import PictureArea, map_art, map_illustration
from publisher.render.views.parts.tables import DASH, column_head
from publisher.translate.text.translator import Translator

_CHOICE = Markup('<div class="choice" style="{}"><p class="name">{}</p><p class="game">{}</p><p>{}</p>{}</div>')
_FACT = Markup('<span class="fact"><span class="label">{}</span> {}</span>')
_SMALL_MAP = 46, 36
"""Millimetres."""
_COVER_ART, _MOSAICS = (154, 134), ((1,), (1, 1), (1, 2), (2, 2), (2, 1, 2), (2, 2, 2))
"""The maps' room on the cover, and how many stand in each row."""


@dataclass(frozen=True)
class IndexLine:
    """A line of the contents or the index."""

    anchor: str
    name: Markup
    detail: Markup
    page: int = 0


@dataclass(frozen=True)
class Chapter:
    entry: IndexLine
    glance: Glance
    colours: str
    credits: tuple[tuple[Markup, Markup], ...]
    map: Markup


def chapter_of(words: GameText, colours: str, area_of: Callable[[Game, float, float], PictureArea]) -> Chapter:
    glance = glance_of(words)
    entry = IndexLine(words.anchor("section", "cover"), glance.title, glance.game)
    area = area_of(words.game, *_SMALL_MAP)
    small_map = map_illustration(words, area, "cover", area.height).svg if words.scenario.map else NOTHING
    return Chapter(entry, glance, colours, credit_lines(words), small_map)


def cover_tiles(
    texts: Sequence[GameText], area_of: Callable[[Game, float, float], PictureArea], height: float = _COVER_ART[1]
) -> list[list[tuple[Markup, Markup]]]:
    """Rows of the first maps, each with its scenario's title."""
    mapped = [words for words in texts if words.scenario.map][: len(_MOSAICS)]
    rows, tiles = _MOSAICS[len(mapped) - 1] if mapped else (), iter(mapped)
    found = []
    for count in rows:
        room = (_COVER_ART[0] / count, height / len(rows))
        arts = (
            (words, map_art(words, area_of(words.game, *room), room, whole=False)) for words in islice(tiles, count)
        )
        found.append([(words.line(words.scenario.title), art.svg) for words, art in arts])
    return found


def book_title(translator: Translator, settings: Collection) -> Markup:
    return translator.line(settings.title) if settings.title else translator.word("book.title", "Scenarios")


def choosing_grid(translator: Translator, chapters: Sequence[Chapter]) -> Grid:
    rows: list[Row] = []
    for chapter in chapters:
        glance = chapter.glance
        pairs = zip(
            glance_labels(translator), (glance.players, glance.forces, glance.table, glance.length), strict=True
        )
        facts = joined(_FACT.format(label, value) for label, value in pairs if value)
        text = _CHOICE.format(chapter.colours, glance.title, glance.game, glance.summary, facts)
        rows.append((Cell(text), Cell(chapter.map, style="art")) if chapter.map else (Cell(text, span=2),))
    notes: tuple[Markup, ...] = ()
    if any(chapter.glance.marked for chapter in chapters):
        notes = (translator.word("glance.key", "† Supplied by this edition: see that scenario's rulings."),)
    return Grid(rows=tuple(rows), notes=notes, style="choosing")


def glossary_grid(
    chapters: Sequence[GameText], languages: Sequence[str], translator_for: Callable[[str, Game], Translator]
) -> Grid | None:
    """A term that another language lacks is left blank there: it does not hold back this language's book."""

    def elsewhere(language: str, game: Game, name: Text) -> Cell:
        translator = translator_for(language, game)
        words = translator.line(name)
        return Cell(DASH if translator.gaps else Markup('<span lang="{}">{}</span>').format(language, words))

    groups: dict[Markup, dict[str, Row]] = {}
    for words in chapters:
        game, group = words.game, groups.setdefault(words.line(words.game.system.name), {})
        for term in (*game.system.terms.values(), *game.scenario.terms.values()):
            others = (elsewhere(language, game, term.name) for language in languages[1:])
            group[words.translator.plain(term.name)] = (Cell(words.line(term.name), scope="row"), *others)
    rows: list[Row] = []
    for name, group in groups.items():
        if group:
            rows.append((Cell(name, span=len(languages), style="group"),))
            rows += [group[key] for key in sorted(group, key=chapters[0].translator.sort_key)]
    if not rows:
        return None
    head = tuple(column_head(capital(escape(chapters[0].translator.language_name(code)))) for code in languages)
    return Grid(head=(head,), rows=tuple(rows), style="glossary")


def indexed_in(words: GameText) -> list[tuple[str, IndexLine]]:
    """A chapter's rules, tables, sequences and tasks, each after its plain name."""
    scenario, title = words.scenario, words.line(words.scenario.title)
    names: dict[str, Text] = {}
    for kind in ("rule", "table", "pool", "deck", "sequence"):
        names |= {words.anchor(kind, id): thing.name for id, thing in getattr(scenario, f"{kind}s").items()}
    for tasks in scenario.tasks.values():
        names |= {words.anchor("task", id): task.name for id, task in tasks.options.items()}
    return [(words.translator.plain(name), IndexLine(id, words.line(name), title)) for id, name in names.items()]


def index_of(
    translator: Translator, indexed: Sequence[tuple[str, IndexLine]], pages: Mapping[str, int]
) -> tuple[tuple[str, tuple[IndexLine, ...]], ...]:
    """With their pages, under their initials."""
    found: dict[tuple[str, Markup, int], IndexLine] = {}
    for name, line in indexed:
        page = pages.get(line.anchor, 0)
        found.setdefault((name, line.detail, page), replace(line, page=page))
    in_order = sorted(found, key=lambda key: (translator.sort_key(_from_first_letter(key[0])), key[2]))
    by_initial = groupby(in_order, lambda key: _initial(translator, key[0]))
    return tuple((initial, tuple(found[key] for key in keys)) for initial, keys in by_initial)


def _from_first_letter(name: str) -> str:
    return "".join(dropwhile(lambda character: not character.isalnum(), name)) or name


def _initial(translator: Translator, name: str) -> str:
    """An accented letter has a heading of its own only where the alphabet counts it as a letter."""
    letter = _from_first_letter(name)[0]
    base, rank = translator.sort_key(letter)[0][0]
    return (letter if rank >= 0 else base).upper()
