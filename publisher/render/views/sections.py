"""A scenario's sections as blocks, for the booklet and, set more closely, for the handout."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from publisher.model.base import Node
from publisher.model.sections import Section
from publisher.render.views.blocks import NOTHING, Block, Cell, Grid, Passage, Subheading, showing
from publisher.render.views.citing import GRIDS, hosts_of, procedures_of
from publisher.render.views.game_text import GameText, capital
from publisher.render.views.parts import rules
from publisher.render.views.parts.day import day_figures, day_grids, day_section
from publisher.render.views.parts.forces import force_passages, roster_passage
from publisher.render.views.parts.glance import strip_of
from publisher.render.views.parts.orders import in_colour
from publisher.render.views.parts.pictures import PictureArea, in_rows, page_maps, picture_illustration
from publisher.render.views.parts.pools import deck_grid, pool_block
from publisher.render.views.parts.tables import table_blocks
from publisher.render.views.parts.timeline import timeline_grid
from publisher.render.views.parts.units import StatLines
from publisher.render.views.parts.victory import Victory

_MAP = 92
"""Its greatest height, in millimetres."""


def section_title(words: GameText, section: str) -> Markup:
    word, section = words.word, words.scenario.headed_by(section)
    if (own := words.scenario.sections.get(section)) and own.name:
        return words.line(own.name)
    match section:
        case "briefing":
            return word("section.briefing", "Briefing")
        case "forces":
            return word("section.forces", "Forces")
        case "setup":
            return word("section.setup", "Set-up")
        case "play":
            return word("section.play", "Playing the game")
        case "rules":
            return word("section.rules", "Special rules")
        case "tables":
            return word("section.tables", "Tables")
        case "tasks":
            return word("section.tasks", "Tasks")
        case "victory":
            return word("section.victory", "Victory")
        case "schedule":
            return word("pack.schedule", "Timetable")
        case "campaign":
            return word("pack.campaign", "The campaign")
        case "ranking":
            return word("pack.ranking", "Standings")
    return word("section.rulings", "Rulings")


class Sections:
    """Set `closely`, they have no map, diagram or long odds. Set `apart`, no list has the entries of two files."""

    def __init__(self, words: GameText, area: PictureArea, *, closely: bool = False, apart: bool = False) -> None:
        self.apart = apart
        self.words, self.scenario, self.area, self.closely = words, words.scenario, area, closely
        self._stat_lines = StatLines(words)
        self._with_units = self._stat_lines.rules()
        self._unplaced = {
            (kind, id): thing.section for kind in GRIDS for id, thing in getattr(self.scenario, f"{kind}s").items()
        }
        self._hosts = procedures_of(self.scenario) | hosts_of(self.scenario, anywhere=closely)

    def all(self) -> dict[str, list[Block]]:
        sections: dict[str, list[Block]] = {}
        for name in self.scenario.section_order():
            sections.setdefault(self.scenario.headed_by(name), []).extend(self._section(name))
        return {name: [self._under(name, block) for block in blocks] for name, blocks in sections.items()}

    def _under(self, section: str, block: Block) -> Block:
        """A sequence or a table does not repeat the heading above it, nor the title in the opening words."""
        is_named = isinstance(block, Subheading | Grid) and any(place.path[-1:] == ("name",) for place in block.source)
        if not is_named or block.mark:
            return block
        above = [section_title(self.words, section), *[self.words.line(self.scenario.title)] * (section == "briefing")]
        return replace(block, title=NOTHING) if block.title in above else block

    def _section(self, section: Section) -> Iterator[Block]:
        words, scenario = self.words, self.scenario
        if own := scenario.sections.get(section):
            yield from showing((Passage(body=p, style="preface") for p in words.prose(own.text).split()), own.text)
        if section == "victory":
            yield from (replace(block, fixed=True) for block in self._victory())
            return
        if section == day_section(words):
            yield from showing(day_grids(words), *day_figures(words).values())
        if section == "briefing":
            yield from self._briefing()
        elif section == "forces":
            for id, force in scenario.forces.items():
                yield from showing(force_passages(words, id), force)
            with_units = (scenario.rules[id] for id in self._with_units)
            yield from showing(self._stat_lines.blocks(), *scenario.units.values(), *with_units)
            for id in self._with_units:
                yield from self._after_rule(id)
        elif section == "setup":
            if scenario.map and not self.closely:
                yield from page_maps(words, self.area, min(_MAP, 0.6 * self.area.height))
            if scenario.terrain:
                terrain = roster_passage(words, scenario.terrain, words.word("terrain", "Terrain"))
                yield from showing([terrain], scenario.terrain)
        elif section == "play":
            yield from showing(timeline_grid(words), *scenario.timeline.values())
        yield from self._placed_in(section)
        if any(reward.section == section for reward in scenario.rewards.values()):
            yield from Victory(words, listed=self.closely).rewards(section)
        if section == "briefing":
            yield from self._terms()
        elif section == "tasks":
            for id, tasks in scenario.tasks.items():
                yield from showing(rules.task_blocks(words, id), tasks)
                yield from self._cited_by(tasks)

    def _briefing(self) -> Iterator[Block]:
        words = self.words
        if briefing := self.scenario.briefing:
            # A block a paragraph, so that facing pages in two languages can break anywhere between them.
            yield from showing((Passage(body=p, style="briefing") for p in words.prose(briefing).split()), briefing)
        if not self.closely and (strip := strip_of(words)).items:
            yield strip
        for id, side in self.scenario.sides.items():
            if side.text or side.ruling:
                name = in_colour(words.line(side.name), words.colour(id))
                passage = Passage(title=name, mark=words.mark(side), body=words.prose(side.text), named=False)
                yield from showing([passage], side)

    def _placed_in(self, section: Section) -> Iterator[Block]:
        words, scenario = self.words, self.scenario
        pictures = {id: it for id, it in scenario.pictures.items() if it.section == section and not it.cover}
        yield from showing(in_rows(picture_illustration(words, self.area, id) for id in pictures), *pictures.values())
        for id, sequence in scenario.sequences.items():
            if sequence.section == section and ("sequence", id) not in self._hosts:
                yield from self._sequence(id)
        for id, rule in scenario.rules.items():
            if rule.section == section and id not in self._with_units:
                has_table = any(host is rule and kind in GRIDS for (kind, _), host in self._hosts.items())
                yield from showing([replace(rules.rule_passage(words, id), leads=self.closely and has_table)], rule)
                yield from self._after_rule(id)
        for grid in [grid for grid, home in self._unplaced.items() if home == section and grid not in self._hosts]:
            yield from self._grid(*grid)

    def _after_rule(self, id: str) -> Iterator[Block]:
        yield from self._cited_by(self.scenario.rules[id])
        yield from rules.example_passages(self.words, id)

    def _cited_by(self, thing: Node) -> Iterator[Block]:
        for kind, id in [item for item, host in self._hosts.items() if host is thing]:
            yield from self._sequence(id) if kind == "sequence" else self._grid(kind, id)

    def _sequence(self, id: str) -> Iterator[Block]:
        sequence = self.scenario.sequences[id]
        yield from showing(rules.sequence_blocks(self.words, id, diagram=not self.closely), sequence)
        yield from self._cited_by(sequence)

    def _grid(self, kind: str, id: str) -> Iterator[Block]:
        """Once."""
        if self._unplaced.pop((kind, id), None) is None:
            return
        if kind == "table":
            yield from showing(table_blocks(self.words, id, brief=self.closely), self.scenario.tables[id])
        elif kind == "deck":
            yield from showing([deck_grid(self.words, id)], self.scenario.decks[id])
        else:
            pool = self.scenario.pools[id]
            only_odds = not (pool.text or pool.hits or pool.each or pool.cap or (kind, id) in self._hosts)
            if not (self.closely and only_odds):
                yield from showing([pool_block(self.words, id, brief=self.closely)], pool)
            yield from self._cited_by(pool)

    def _terms(self) -> Iterator[Block]:
        words = self.words
        entries = tuple(
            (Cell(words.line(term.text), lead=capital(words.line(term.name)) + words.mark(term)),)
            for term in self.scenario.terms.values()
            if term.text
        )
        if entries:
            defined = (term for term in self.scenario.terms.values() if term.text)
            yield from showing([Passage(title=words.word("terms", "Terms"), entries=entries)], *defined)

    def _victory(self) -> Iterator[Block]:
        scenario, victory = self.scenario, Victory(self.words, listed=self.closely, apart=self.apart)
        if victory.terms_first:
            yield from victory.terms()
        is_bare = scenario.length and scenario.length.model_fields_set == {"turns"} and not scenario.endings
        if not (is_bare and "length" in scenario.sections and scenario.sections["length"].text):
            yield from showing(victory.length(), scenario.length, *scenario.endings.values())
        yield from self._placed_in("victory")
        if not victory.terms_first:
            yield from victory.terms()
        yield from victory.scoring()
        yield from victory.terms(late=True)
        yield from showing(victory.outcomes(), *scenario.outcomes.values())
        yield from victory.closing()
        yield from victory.rewards("victory")
        yield from rules.example_passages(self.words, None)
