"""What is settled on the day: the number of players, agreed figures, and all that a figure can then be."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from publisher.model.figures import PLAYERS, Figure
from publisher.model.quantity import Length, Number, Quantity, Span
from publisher.model.scenario import Game, Scenario
from publisher.problems import Position
from publisher.rules.expressions.amounts import Amount, alike
from publisher.rules.expressions.parser import names_in

MOST_PLAYERS, MOST_SETTINGS = 24, 500
Setting = Mapping[str, Quantity]
"""A value for the number of players and for agreed figures."""
Stretch = tuple[int, int | None]
"""A first and a last whole number."""


def owns_the_name_players(scenario: Scenario) -> bool:
    groups = scenario.figures, scenario.sides, scenario.facts, scenario.values, scenario.tasks
    return any(PLAYERS in things for things in groups) or any(PLAYERS in v.takes for v in scenario.values.values())


def defined_figures(game: Game) -> dict[str, Figure]:
    """With the number of players."""
    s = game.scenario
    if not s.players or owns_the_name_players(s):
        return s.figures
    return {PLAYERS: Figure.of_players(s.players, s.at("players")), **s.figures}


def named_ends(spans: Iterable[Span]) -> set[str]:
    return {end for span in spans for end in (span.low, span.high) if isinstance(end, str)}


def names_used(figure: Figure) -> set[str]:
    return named_ends(figure.agreed).union(*map(names_in, figure.formulas), [PLAYERS] if figure.by_players else [])


def setting_of(numbers: Mapping[str, int]) -> Setting:
    return {name: Number(Fraction(number)) for name, number in numbers.items()}


def merged(stretches: Iterable[Stretch]) -> list[Stretch]:
    """In order, with those that overlap as one."""
    found = list[Stretch]()
    for low, high in sorted(stretches, key=lambda stretch: stretch[0]):
        if found and ((last := found[-1][1]) is None or low <= last):
            found[-1] = found[-1][0], None if last is None or high is None else max(last, high)
        else:
            found.append((low, high))
    return found


def numbers_in(stretches: Iterable[Stretch]) -> list[int]:
    return [number for low, high in stretches for number in range(low, (high or low) + 1)]


def stretches_of(numbers: Iterable[int]) -> list[Stretch]:
    given = set(numbers)
    firsts, lasts = (sorted(n for n in given if n + step not in given) for step in (-1, 1))
    return list(zip(firsts, lasts, strict=True))


def stretch_as_quantity(stretch: Stretch) -> Quantity:
    low, high = stretch
    return Number(Fraction(low)) if low == high else Span(Fraction(low), None if high is None else Fraction(high))


def _ends(value: Quantity) -> list[Amount]:
    """None for a roll, a size or an open range."""
    if isinstance(value, Span) and isinstance(value.low, Fraction) and isinstance(value.high, Fraction):
        return [Length(end, value.unit) if value.unit else Number(end) for end in (value.low, value.high)]
    return [value] if isinstance(value, Number | Length) else []


def envelope(values: Sequence[Quantity]) -> Quantity:
    """The range that holds them all. Rolls and sizes have none, and the last stands for them."""
    if len(set(values)) == 1 or not all(map(_ends, values)):
        return values[-1]
    pattern, ends = alike([end for value in values for end in _ends(value)])
    return Span(min(ends), max(ends), unit=pattern.unit if isinstance(pattern, Length) else None)


def may_vary(position: Position, values: Sequence[Quantity]) -> bool:
    """Whether a formula that stands here is checked and printed for each of its values. A text has no position."""
    path = position.path
    if path[:1] in ((), ("figures",)) or (path[0] == "units" and "stats" in path[2:]):
        return True
    in_lists = path[0] in ("forces", "terrain", "units", "markers") and path[-2:] != ("arrives", "turn")
    in_lists |= path[0] == "map" and path[-1] == "count"
    sizes_a_grid = path == ("length", "turns") or (path[0] == "facts" and path[2:] == ("rows",))
    return (in_lists or sizes_a_grid) and all(map(_ends, values))
