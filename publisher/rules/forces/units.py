"""The kinds of troops that a scenario can field: its own and its system's."""

from collections.abc import Iterator
from functools import cached_property

from publisher.model.base import Expr, Node, Text
from publisher.model.forces import Member, Troop
from publisher.model.message import references_in
from publisher.model.prose import Named, Rule
from publisher.model.scenario import Game
from publisher.model.units import Profile, UnitType


def unit_named_by(id: str, member: Member) -> str | None:
    """A troop that has neither a name nor members stands for the unit of its own id."""
    is_group = isinstance(member, Troop) and member.troops
    return member.unit or (None if member.name or is_group else id)


class Units:
    """A scenario's unit, profile or rule replaces its system's of the same id."""

    def __init__(self, game: Game) -> None:
        self._scenario, self._system = game.scenario, (system := game.system)
        self.known: dict[str, UnitType] = system.units | game.scenario.units
        self.profiles: dict[str, Profile] = system.profiles | game.scenario.profiles
        self.rules: dict[str, Rule | Named] = {**system.rulebook, **game.scenario.rules}

    def profile_of(self, id: str) -> str | None:
        """The profile that a unit names, or else the only one that it can mean."""
        unit = self.known[id]
        choices = self.profiles if id in self._scenario.units else self._system.profiles
        return unit.profile or (next(iter(choices)) if unit.stats and len(choices) == 1 else None)

    def stat_line(self, id: str) -> dict[str, str | Expr | Text]:
        """By column, in the profile's order."""
        stats, profile = self.known[id].stats, self.profiles.get(self.profile_of(id) or "")
        columns = profile.stats if profile else {}
        if isinstance(stats, dict):
            return {column: stats[column] for column in columns if column in stats}
        return dict(zip(columns, stats, strict=False))

    @cached_property
    def fielded(self) -> frozenset[str]:
        """Those that a force lists."""
        return frozenset(self._fielded()) & self.known.keys()

    def _fielded(self) -> Iterator[str]:
        for force in self._scenario.forces.values():
            for part in force.walk():
                if isinstance(part, Member) and (id := unit_named_by(part.at().path[-1], part)):
                    yield id

    @cached_property
    def in_play(self) -> dict[str, UnitType]:
        """The scenario's own, and those of the system that it lists, cites or puts on a card."""
        if not self.known:
            return {}
        shown = {item[5:] for card in self._scenario.cards.values() for item in card.show if item.startswith("unit:")}
        wanted = self.fielded | self._cited | shown | self._scenario.units.keys()
        return {id: unit for id, unit in self.known.items() if id in wanted}

    @cached_property
    def _cited(self) -> set[str]:
        texts = [*self._scenario.texts(), *self._system.texts()]
        return {id for text in texts if "{" in text.source for kind, id in references_in(text.source) if kind == "unit"}

    @cached_property
    def described(self) -> dict[str, UnitType]:
        """Those that get an entry of their own: a force's list says all there is to say about the rest."""
        return {
            id: unit
            for id, unit in self.in_play.items()
            if unit.stats or unit.rules or unit.text or id in self._cited or id not in self.fielded
        }

    @cached_property
    def holders(self) -> dict[str, list[str]]:
        """For each rule, the units in play that have it."""
        found: dict[str, list[str]] = {}
        for id, unit in self.in_play.items():
            for rule in dict.fromkeys(unit.rules):
                found.setdefault(rule, []).append(id)
        return found

    def symbols(self) -> set[str]:
        """Of the units in play, and of troops that have their own."""
        parts = [*(part for force in self._scenario.forces.values() for part in force.walk()), *self.in_play.values()]
        return {part.symbol for part in parts if isinstance(part, Member | UnitType) and part.symbol}

    def borrowed(self) -> Iterator[Node]:
        """The system's units, profiles and rules that the scenario's stat lines print."""
        system, own = self._system, self._scenario
        yield from (unit for id, unit in self.in_play.items() if id not in own.units)
        profiles = {self.profile_of(id) for id in self.in_play} - own.profiles.keys()
        yield from (profile for id, profile in system.profiles.items() if id in profiles)
        yield from (rule for id, rule in system.rulebook.items() if id in self.holders and id not in own.rules)
