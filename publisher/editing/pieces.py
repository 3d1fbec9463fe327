"""Ready-made parts of a scenario, in its own language: deployments, things for the map, and ways to score."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from publisher.editing.splicing import YamlText
from publisher.load.ids import fresh_id
from publisher.load.yaml.writing import Value
from publisher.model.quantity import Size, find_size
from publisher.model.scenario import Game
from publisher.problems import Phrase, say
from publisher.rules.expressions.figures import Figures
from publisher.rules.geometry.ruler import Ruler
from publisher.translate.text.translator import Translator

_TABLE_FIGURE, _OBJECTIVES = "table_size", 3


class Builder:
    """Adds to a scenario's own file. Whatever a piece needs and the scenario lacks, such as sides, comes with it."""

    def __init__(self, text: YamlText, game: Game, translator: Translator) -> None:
        self.text, self.game, self.scenario, self.word = text, game, game.scenario, translator.plain_word

    def _add(self, *path: str, value: Value) -> str:
        """Under an id like the last of `path` that nothing has yet."""
        s, (*holder, id) = self.scenario, path
        places = (*s.map.zones, *s.map.features) if s.map else ()
        theirs = places if holder[0] == "map" else (*s.sides, *s.figures, *s.facts, *s.values, *s.tasks, *s.scoring)
        id = fresh_id(id, {*self.text.keys(tuple(holder)), *theirs, *s.impossible, *s.tables, *s.sequences})
        self.text.add((*holder, id), value)
        return id

    def sides(self) -> list[str]:
        usual = {"red": self.word("piece.red", "Red"), "blue": self.word("piece.blue", "Blue")}
        known = [*dict.fromkeys([*self.scenario.sides, *self.text.keys(("sides",))])]
        lacking = [id for id in usual if id not in known][: max(2 - len(known), 0)]
        return known + [self._add("sides", id, value=usual[id]) for id in lacking]

    def table(self) -> Size:
        """The map's; or else the size that the text gives, the game's own, or a usual one."""
        if self.scenario.map:
            return Ruler(self.game).table
        stated, system = Figures(self.game).values.get(_TABLE_FIGURE), self.game.system
        in_inches = (system.unit or ("in" if self.scenario.language == "en" else "cm")) in ("in", "ft")
        size = (
            stated
            if isinstance(stated, Size)
            else system.table or find_size("72 x 48 in" if in_inches else "180 x 120 cm")
        )
        assert size
        size = Size(size.width, size.depth, size.unit or system.unit or "in").on_the_table()
        written = f"{float(size.width):g} x {float(size.depth):g} {size.unit}"
        if not self.text.keys(("map",)):
            self.text.add(("map", "size"), _TABLE_FIGURE if isinstance(stated, Size) else written)
        return size

    def _length(self, share: Fraction, of: Fraction | None = None) -> str:
        table = self.table()
        return f"{max(round((of or min(table.width, table.depth)) * share), 1)} {table.unit}"

    def deploy(self, first: dict[str, str], second: dict[str, str]) -> None:
        """In place of the deployment zones that it has."""
        zones, sides = self.scenario.map.zones if self.scenario.map else {}, self.sides()
        old = [id for id, zone in zones.items() if zone.kind == "deployment"]
        self.table()
        for side, shape in zip(sides, (first, second), strict=False):
            if own := next((id for id in old if zones[id].side == side), None):
                old.remove(own)
                self.text.set(("map", "zones", own), {"side": side, **shape})
            else:
                self._add("map", "zones", f"{side}_zone", value={"side": side, **shape})
        for id in old:
            self.text.remove(("map", "zones", id))

    def long_edges(self) -> None:
        depth = self._length(Fraction(1, 4), self.table().depth)
        self.deploy({"edge": "south", "depth": depth}, {"edge": "north", "depth": depth})

    def short_edges(self) -> None:
        depth = self._length(Fraction(1, 4), self.table().width)
        self.deploy({"edge": "west", "depth": depth}, {"edge": "east", "depth": depth})

    def _opposite(self, key: str) -> None:
        offset = self._length(Fraction(1, 5))
        self.deploy({key: "south-west", "offset": offset}, {key: "north-east", "offset": offset})

    def quarters(self) -> None:
        self._opposite("quadrant")

    def diagonal(self) -> None:
        self._opposite("diagonal")

    def _point(self, x: Fraction, y: Fraction) -> list[str]:
        table = self.table()
        return [str(round(table.width * x)), str(round(table.depth * y))]

    def feature(self, kind: str) -> None:
        """Each in a spot of its own, clear of the middle line, to be dragged into place."""
        count = len(self.scenario.map.features) if self.scenario.map else 0
        at = self._point(Fraction((3, 5, 7, 1)[count % 4], 8), Fraction((5, 3)[(count + count // 4) % 2], 8))
        extent = (
            {"size": self._length(Fraction(1, 9))} if kind == "building" else {"radius": self._length(Fraction(1, 10))}
        )
        self._add("map", "features", kind, value={"kind": kind, "at": at, **({} if kind == "objective" else extent)})

    def way(self, kind: str) -> None:
        """A river runs from west to east, a road from south to north, and a hedge only a little way."""
        eighths = {
            "water": ((0, 5), (3, 4), (5, 4), (8, 3)),
            "road": ((5, 0), (4, 3), (3, 8)),
            "hedge": ((6, 5), (8, 5)),
        }
        path = [self._point(Fraction(x, 8), Fraction(y, 8)) for x, y in eighths[kind]]
        width = {} if kind == "hedge" else {"width": self._length(Fraction(1, 16))}
        self._add("map", "features", kind, value={"kind": kind, "path": path, **width})

    def _scored(self, id: str, label: str, most: str | None, points: int) -> str:
        self.sides()
        asked = {"kind": "count", "per": "side", **({"range": f"0-{most}"} if most else {}), "label": label}
        fact, worth = self._add("facts", id, value=asked), self._add("figures", f"{id}_points", value=str(points))
        self._add("scoring", id, value={"label": label, "points": f"{worth} * side.{fact}"})
        return fact

    def objectives(self) -> None:
        """Those of the map. One that has none gets three."""
        plan = self.scenario.map
        count = sum(len(it.places) or 1 for it in plan.features.values() if it.kind == "objective") if plan else 0
        if plan and not plan.grid and not count:
            places = [self._point(Fraction(n, _OBJECTIVES + 1), Fraction(1, 2)) for n in range(1, _OBJECTIVES + 1)]
            self._add("map", "features", "objectives", value={"kind": "objective", "places": places})
        most = self._add("figures", "objectives", value=str(count or _OBJECTIVES))
        held = self._scored("held", self.word("piece.held", "Objectives held"), most, 2)
        self._add(
            "impossible", "too_many", value={"when": f"{' + '.join(f'{it}.{held}' for it in self.sides())} > {most}"}
        )

    def destroyed(self) -> None:
        self._scored("destroyed", self.word("piece.destroyed", "Enemy units destroyed"), None, 1)

    def other_points(self) -> None:
        self._scored("counted", self.word("piece.counted", "Write here what is counted"), None, 1)

    def higher_total(self) -> None:
        first, second, *others = self.sides()
        wins = {"label": self.word("piece.higher", "Victory")}
        self._add(
            "outcomes",
            "higher",
            value=wins | ({} if others else {"when": f"{first}.score != {second}.score"}) | {"best": "side.score"},
        )
        if not others:
            self._add(
                "outcomes",
                "draw",
                value={"label": self.word("piece.draw", "Draw"), "when": f"{first}.score == {second}.score"},
            )

    def steps(self) -> None:
        steps = {"first": {"text": self.word("piece.step", "Write the first step here.")}}
        self._add("sequences", "steps", value={"name": self.word("piece.steps", "In order"), "steps": steps})

    def dice_table(self) -> None:
        text = self.word("piece.row", "Write what happens here.")
        rows = {f"r{low}": {"range": f"{low}-{low + 1}", "text": text} for low in (1, 3, 5)}
        self._add("tables", "events", value={"name": self.word("piece.table", "Events"), "roll": "d6", "rows": rows})

    def turns(self) -> None:
        self.text.add(
            ("length",), "turns" if "turns" in self.scenario.figures else self._add("figures", "turns", value="6")
        )


@dataclass(frozen=True)
class Piece:
    group: Phrase
    label: Phrase
    add: Callable[[Builder], None]
    suits: Callable[[Game], bool]


def _is_open_table(game: Game) -> bool:
    plan = game.scenario.map
    return not (plan and (plan.grid or plan.schematic or plan.variants or plan.picture))


def _may_deploy(game: Game) -> bool:
    s = game.scenario
    own_zones = not s.map or all(zone.at().file == s.at().file for zone in s.map.zones.values())
    return _is_open_table(game) and own_zones and len(s.sides) <= 2


def _lacks_line(id: str) -> Callable[[Game], bool]:
    return lambda game: id not in game.scenario.scoring


_DEPLOYMENT, _MAP, _VICTORY, _RULES = say("Deployment"), say("On the map"), say("Victory"), say("Rules")
PIECES = {
    "long_edges": Piece(_DEPLOYMENT, say("Along the north and south edges"), Builder.long_edges, _may_deploy),
    "short_edges": Piece(_DEPLOYMENT, say("Along the west and east edges"), Builder.short_edges, _may_deploy),
    "quarters": Piece(_DEPLOYMENT, say("In opposite quarters"), Builder.quarters, _may_deploy),
    "diagonal": Piece(_DEPLOYMENT, say("Across a diagonal"), Builder.diagonal, _may_deploy),
    "objective": Piece(_MAP, say("An objective"), lambda it: it.feature("objective"), _is_open_table),
    "woods": Piece(_MAP, say("A wood"), lambda it: it.feature("woods"), _is_open_table),
    "hill": Piece(_MAP, say("A hill"), lambda it: it.feature("hill"), _is_open_table),
    "building": Piece(_MAP, say("A building"), lambda it: it.feature("building"), _is_open_table),
    "river": Piece(_MAP, say("A river"), lambda it: it.way("water"), _is_open_table),
    "road": Piece(_MAP, say("A road"), lambda it: it.way("road"), _is_open_table),
    "hedge": Piece(_MAP, say("A hedge"), lambda it: it.way("hedge"), _is_open_table),
    "held": Piece(_VICTORY, say("Points for objectives held"), Builder.objectives, _lacks_line("held")),
    "destroyed": Piece(_VICTORY, say("Points for units destroyed"), Builder.destroyed, _lacks_line("destroyed")),
    "counted": Piece(_VICTORY, say("Points for something else"), Builder.other_points, lambda _: True),
    "higher": Piece(_VICTORY, say("The higher total wins"), Builder.higher_total, lambda it: not it.scenario.outcomes),
    "turns": Piece(_VICTORY, say("A number of turns"), Builder.turns, lambda game: not game.scenario.length),
    "steps": Piece(_RULES, say("Numbered steps"), Builder.steps, lambda _: True),
    "table": Piece(_RULES, say("A dice table"), Builder.dice_table, lambda _: True),
}
