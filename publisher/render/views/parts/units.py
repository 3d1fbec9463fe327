"""Stat lines, with each unit's equipment and rules directly under them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup, escape

from publisher.model.prose import Named, Rule
from publisher.render.views.blocks import NOTHING, Block, Cell, Passage, Row
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts import rules
from publisher.render.views.parts.orders import TroopGrid, model_count, points_heading, remarks, stat_of
from publisher.render.views.parts.unit_symbols import unit_symbol, with_symbol
from publisher.rules.forces.units import Units

_REPEATED = 400
"""Characters that may be spent on printing a rule again under each further unit that has it."""
_PAGE, _CARD, _NAME = 84, 36, 16
"""Letters across a page and across a card, and the fewest that a unit's name needs."""
_KEPT_TOGETHER = 700
"""Characters under a stat line that stay on its page."""
_NARROWEST = 7
"""Letters across a box of one unit's stat line, whose brief values are set large."""
_DASH = Markup("–")

Column = tuple[Markup, list[Markup]]
"""A heading, and a value for each unit."""


class StatLines:
    def __init__(self, words: GameText, *, card: bool = False) -> None:
        self.words, self.card, self.units = words, card, Units(words.game)
        self._anchored: set[str] = set()

    def rules(self) -> list[str]:
        """The scenario's rules that stand with the stat lines, as no `section` puts them elsewhere."""
        own = self.words.scenario.rules
        return [id for id, rule in own.items() if id in self.units.holders and "section" not in rule.model_fields_set]

    def blocks(self) -> Iterator[Block]:
        """A table for each profile, and then the rules that could not be printed under their units."""
        by_profile: dict[str | None, list[str]] = {id: [] for id in self.units.profiles}
        for id in self.units.described:
            by_profile.setdefault(self.units.profile_of(id), []).append(id)
        for profile, ids in by_profile.items():
            yield from self._table(profile, ids) if ids else ()
        placed = self.rules()
        for id in (id for id in self.units.holders if not self._stands_under_units(id)):
            if id in placed:
                yield rules.rule_passage(self.words, id)
            elif isinstance(rule := self.units.rules[id], Named) and rule.text:
                yield Passage(title=self.words.line(rule.name), body=self.words.prose(rule.text))

    def name(self, id: str) -> Markup:
        """After its symbol."""
        words, unit = self.words, self.units.known[id]
        return (unit_symbol(words, unit.symbol) if unit.symbol else NOTHING) + capital(words.line(unit.name))

    def unit(self, id: str) -> TroopGrid:
        """One unit by itself, its columns cut into as many rows as the width calls for."""
        words, unit, profile = self.words, self.units.known[id], self.units.profile_of(id)
        runs = _cut(self._columns(profile, [id]), _CARD if self.card else _PAGE)
        width, rows = max(map(len, runs), default=1), list[Row]()
        for run in runs:
            padded = [*run, *[(NOTHING, [NOTHING])] * (width - len(run))]
            rows.append(tuple(Cell(name, scope="col" * bool(name), style="stat label-row leads") for name, _ in padded))
            rows.append(tuple(_box(values[0]) for _, values in padded))
        if self.card and (price := self._price(id)):
            rows.append((Cell(price, span=width, style="price"),))
        rows += self._under(id, width)
        return TroopGrid(
            anchor=words.anchor("unit", id),
            title=self.name(id),
            mark=words.mark(unit),
            rows=tuple(rows),
            notes=self._key(profile) if self.card else (),
            style="stats one-unit",
        )

    def _table(self, profile_id: str | None, ids: list[str]) -> Iterator[Block]:
        words, profile = self.words, self.units.profiles.get(profile_id or "")
        columns = self._columns(profile_id, ids)
        key = self._key(profile_id)
        if sum(map(_width, columns)) > _PAGE - _NAME:
            *grids, last = map(self.unit, ids)
            yield from (*grids, replace(last, notes=key))
            return
        title = words.line(profile.name if profile else None) or words.word("units.title", "Units")
        head = [Cell(words.word("units.unit", "Unit"), scope="col")]
        head += [Cell(name, scope="col", style="stat") for name, _ in columns]
        rows, symbols = list[Row](), any(self.units.known[id].symbol for id in ids)
        for number, id in enumerate(ids):
            unit, under = self.units.known[id], self._under(id, len(head))
            name = _anchored(words.anchor("unit", id), capital(words.line(unit.name))) + words.mark(unit)
            name = with_symbol(unit_symbol(words, unit.symbol), name) if symbols else name
            first = Cell(name, scope="row", style="creature" + " leads" * bool(under))
            rows += [(first, *(Cell(values[number], style="stat") for _, values in columns)), *under]
        mark = words.mark(profile) if profile else NOTHING
        yield TroopGrid(title=title, mark=mark, head=(tuple(head),), rows=tuple(rows), notes=key, style="stats")

    def _key(self, profile: str | None) -> tuple[Markup, ...]:
        """What the short headings stand for."""
        words, stats = self.words, self.units.profiles[profile].stats.values() if profile else ()
        notes = [
            words.labelled(Markup("<b>{}</b>").format(words.line(s.name)), words.line(s.text)) for s in stats if s.text
        ]
        return (joined((note.replace(": ", ":\u00a0", 1) for note in notes), "\u00a0· "),) if notes else ()

    def _columns(self, profile: str | None, ids: list[str]) -> list[Column]:
        words, units = self.words, [self.units.known[id] for id in ids]
        lines = [self.units.stat_line(id) for id in ids]
        columns = [
            (words.line(stat.name) + words.mark(stat), [stat_of(words, line.get(key, "")) for line in lines])
            for key, stat in (self.units.profiles[profile].stats.items() if profile else ())
        ]
        if self.card:  # a card's boxes are the same for every unit of a profile
            return columns
        if any(unit.models for unit in units):
            models = [words.amount(unit.models) if unit.models else stat_of(words, "1") for unit in units]
            columns.append((words.word("order.models", "Models"), models))
        if any(unit.cost for unit in units):
            columns.append((points_heading(words), [words.amount(unit.cost) if unit.cost else _DASH for unit in units]))
        return columns

    def _price(self, id: str) -> Markup:
        words, unit = self.words, self.units.known[id]
        models = model_count(words, words.figures.quantity(unit.models)) if unit.models else NOTHING
        return joined([models, words.points(unit.cost) if unit.cost else NOTHING], " · ")

    def _under(self, id: str, width: int) -> list[Row]:
        """A row for what it is and carries, and one for each rule that is spelt out."""
        words, unit = self.words, self.units.known[id]
        notes = [words.line(unit.text)]
        if unit.equipment:
            kit = joined(map(words.line, unit.equipment), ", ")
            notes.append(words.labelled(Markup("<b>{}</b>").format(words.word("units.equipment", "Equipment")), kit))
        spelt = [rule for rule in dict.fromkeys(unit.rules) if self._stands_under_units(rule)]
        if named := [self._rule_name(rule) for rule in dict.fromkeys(unit.rules) if rule not in spelt]:
            label = Markup("<b>{}</b>").format(words.word("units.rules", "Rules"))
            notes.append(words.labelled(label, joined(named, ", ")))
        texts = [*([remarks(notes)] if any(notes) else ()), *map(self._rule, spelt)]
        kept = sum(len(text.striptags()) for text in texts) <= _KEPT_TOGETHER
        return [
            (Cell(text, span=width, style="under" + " leads" * (kept and number < len(texts))),)
            for number, text in enumerate(texts, 1)
        ]

    def _stands_under_units(self, id: str) -> bool:
        rule = self.units.rules[id]
        if rule.text is None or self.card:
            return rule.text is not None
        if isinstance(rule, Rule) and (
            "section" in rule.model_fields_set or rule.side or rule.optional or rule.suspends
        ):
            return False
        return (len(self.units.holders[id]) - 1) * len(rule.text.source) <= _REPEATED

    def _rule_name(self, id: str) -> Markup:
        rule, name = self.units.rules[id], self.words.translator.name(self.units.rules[id].name)
        if isinstance(rule, Rule) and (anchor := self.words.anchor("rule", id)):
            return Markup('<a class="ref ref-rule" href="#{}">{}</a>').format(anchor, name)
        return name if rule.text else Markup('<span class="rulebook">{}</span>').format(name)

    def _rule(self, id: str) -> Markup:
        words, rule = self.words, self.units.rules[id]
        name, body = words.line(rule.name) + words.mark(rule), words.prose(rule.text)
        if isinstance(rule, Rule):
            passage = rules.rule_passage(words, id, card=self.card)
            name, body = joined([name, *(Markup("({})").format(tag) for tag in passage.tags)]), passage.body
            name = _anchored("" if id in self._anchored else passage.anchor, name)
            self._anchored.add(id)
        opening, rest = body.run_in
        return words.labelled(Markup('<b class="ability">{}</b>').format(name), opening) + escape(rest)


def _anchored(anchor: str, text: Markup) -> Markup:
    return Markup('<span id="{}">{}</span>').format(anchor, text) if anchor else text


def _box(value: Markup) -> Cell:
    return Cell(value, style="stat leads" + " brief" * (len(value.striptags()) < _NARROWEST - 1))


def _width(column: Column) -> int:
    return 2 + max(len(word) for text in (column[0], *column[1]) for word in text.striptags().split(" "))


def _cut(columns: Sequence[Column], letters: int) -> list[Sequence[Column]]:
    """Into the fewest runs of equal length that each fit, with columns of one width."""
    for count in range(1, len(columns) + 1):
        size = -(-len(columns) // count)
        runs = [columns[start : start + size] for start in range(0, len(columns), size)]
        if size * max(_NARROWEST, *map(_width, columns)) <= letters or size == 1:
            return runs
    return []
