"""Exact chances for tables, pools and the length of the game."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import log10

from publisher.model.base import BadValueError
from publisher.model.dice import MOST_DICE
from publisher.model.length import GameLength
from publisher.model.quantity import Dice, Span
from publisher.model.scenario import Game
from publisher.model.tables import Cell, Pool, Table
from publisher.problems import Position, ProblemError, error, say
from publisher.rules.counts import tries_of
from publisher.rules.expressions.figures import Figures, located
from publisher.rules.odds.dice import chances_of, covers, successes

TURNS_WITHOUT_LENGTH, MOST_TURNS = 10, 100
LONGEST_GAME = 1000
MOST_POOL_ODDS, MOST_DIGITS = 50_000, 1000
"""How many chances a pool may call for, and how long the denominator of one may be."""
ZERO, ONE = Fraction(0), Fraction(1)


@dataclass(frozen=True)
class Chance:
    """Some results of a roll."""

    faces: tuple[int, ...]
    chance: Fraction
    tries: dict[int, Fraction]
    """The chance of at least one success, for each of the table's `tries`."""


@dataclass(frozen=True)
class RowOdds:
    faces: tuple[int, ...]
    """The results that choose the row; none where the table has no roll."""
    first_roll: Fraction | None
    chance: Fraction | None
    """After re-rolls, so 0 for a row that is rolled again at once."""
    needs: Chance | None
    """The row's own test."""
    cells: dict[str, Chance]
    """The tests of its cells, by column."""


@dataclass(frozen=True)
class TurnOdds:
    """One turn of a roll that is repeated until it settles."""

    turn: int
    now: dict[str, Fraction]
    """For each row that settles it: the chance that it does so in this very turn."""
    so_far: dict[str, Fraction]
    waiting: Fraction


@dataclass(frozen=True)
class TableOdds:
    rows: dict[str, RowOdds]
    turns: tuple[TurnOdds, ...] = ()
    """Up to the game's last possible turn; none unless a row is marked `again`."""
    eventually: dict[str, Fraction] | None = None
    """What `so_far` would reach in a game without end."""
    mean_turn: Fraction | None = None
    """The mean turn in which it would settle."""


@dataclass(frozen=True)
class Tally:
    """How many dice of a pool give something."""

    per_die: Fraction
    exactly: tuple[Fraction, ...]
    """The chance of none, of one, and so on up to all the dice."""
    at_least_one: Fraction
    mean: Fraction


@dataclass(frozen=True)
class PoolLine:
    situation: str | None
    """A key of the pool's `hits`."""
    count: int
    """How many of what brings the dice."""
    dice: int
    hits: Tally
    results: dict[str, Tally]
    """By row of the follow-up table."""


@dataclass(frozen=True)
class PoolOdds:
    needs: dict[str, Chance]
    """One die's chance to hit, by situation."""
    lines: tuple[PoolLine, ...]


@dataclass(frozen=True)
class LengthOdds:
    turns: dict[int, Fraction]
    """The chance that each turn is the last, unless the game ends in another way."""
    mean: Fraction
    extra: dict[str, Chance]


def _chance(figures: Figures, dice: Dice, span: Span, at: Position, opposed: bool = False) -> Chance:
    span = figures.span(span, at)
    span = span if opposed else span.on(dice)
    with located(at):
        chances = {result: chance for result, chance in chances_of(dice, opposed).items() if covers(span, result)}
    return Chance(tuple(chances), sum(chances.values(), ZERO), {})


def _test(figures: Figures, table: Table, cell: Cell) -> Chance | None:
    if table.test is None or cell.needs is None:
        return None
    once = _chance(figures, table.test, cell.needs, cell.at("needs"))
    return replace(once, tries={tries: 1 - successes(tries, once.chance)[0] for tries in tries_of(table, figures)})


def table_odds(game: Game, id: str) -> TableOdds:
    figures, table = Figures(game), game.scenario.tables[id]
    rolled = {
        key: _chance(figures, table.roll, row.range, row.at("range"), table.opposed)
        for key, row in table.rows.items()
        if table.roll and row.range
    }
    kept = 1 - sum((roll.chance for key, roll in rolled.items() if table.rows[key].reroll), ZERO)
    rows = {}
    for key, row in table.rows.items():
        cells = {column: test for column, cell in row.cells.items() if (test := _test(figures, table, cell))}
        rows[key] = RowOdds((), None, None, _test(figures, table, row), cells)
        if roll := rolled.get(key):
            chance = ZERO if row.reroll or kept <= 0 else roll.chance / kept
            rows[key] = replace(rows[key], faces=roll.faces, first_roll=roll.chance, chance=chance)
    if not rolled or not any(row.again for row in table.rows.values()):
        return TableOdds(rows)
    first = figures.whole(table.from_turn, 1) if table.from_turn else 1
    last = last_turn(game, figures) or max(first, TURNS_WITHOUT_LENGTH)
    return _repeated(table, rows, range(first, min(last, first + MOST_TURNS) + 1))


def _repeated(table: Table, rows: dict[str, RowOdds], turns: range) -> TableOdds:
    settling = {key: rows[key].chance or ZERO for key, row in table.rows.items() if not (row.again or row.reroll)}
    settles = sum(settling.values(), ZERO)
    if not settles:
        return TableOdds(rows)
    eventually = {key: chance / settles for key, chance in settling.items()}
    by_turn, waiting = [], ONE
    for turn in turns:
        now = {key: waiting * chance for key, chance in settling.items()}
        waiting *= 1 - settles
        by_turn.append(TurnOdds(turn, now, {key: (1 - waiting) * end for key, end in eventually.items()}, waiting))
    return TableOdds(rows, tuple(by_turn), eventually, turns.start - 1 + 1 / settles)


def _tally(dice: int, per_die: Fraction) -> Tally:
    exactly = successes(dice, per_die)
    return Tally(per_die, exactly, 1 - exactly[0], dice * per_die)


def pool_sizes(pool: Pool, figures: Figures) -> dict[int, int]:
    """The dice for each count of what brings them. A range without end stops where the cap is reached."""
    span = figures.span(pool.by.range, pool.by.at("range"))
    each = figures.whole(pool.each, 1) if pool.each else 1
    cap = figures.whole(pool.cap, 1) if pool.cap else None
    sizes = {}
    with located(pool.by.at("range")):
        for count in (count for count in range(MOST_DICE + 2) if covers(span, count)):
            sizes[count] = min(count * each, cap) if cap else count * each
            if span.high is None and sizes[count] == cap:
                break
        if not sizes or max(*sizes, *sizes.values()) > MOST_DICE:
            message = say("a pool may have up to {dice} dice", dice=MOST_DICE)
            raise BadValueError("limit", message, say("give the range an upper end, or the pool a `cap`"))
    return sizes


def check_pool_budget(game: Game, pool: Pool, sizes: dict[int, int]) -> None:
    follow = game.scenario.tables.get(pool.then or "")
    chances = (len(pool.hits) or 1) * (len(follow.rows if follow else ()) + 1) * sum(sizes.values())
    rolls = [pool.die, *([follow.roll] * (1 + follow.opposed) if follow and follow.roll else ())]
    digits = max(sizes.values()) * sum(roll.count * log10(roll.faces) for roll in rolls)
    if chances > MOST_POOL_ODDS or digits > MOST_DIGITS:
        message = say("these odds are too large to work out exactly")
        raise ProblemError(
            error("limit", pool.at(), message, say("narrow the `range` under `by`, or give the pool a lower `cap`"))
        )


def pool_odds(game: Game, id: str) -> PoolOdds:
    figures, pool = Figures(game), game.scenario.pools[id]
    needs = {key: _chance(figures, pool.die, hit.needs, hit.at("needs")) for key, hit in pool.hits.items()}
    follow = table_odds(game, pool.then).rows if pool.then else {}
    situations: list[tuple[str | None, Fraction]] = [(key, hit.chance) for key, hit in needs.items()] or [(None, ONE)]
    sizes = pool_sizes(pool, figures)
    check_pool_budget(game, pool, sizes)
    lines = []
    for situation, hit in situations:
        for count, dice in sizes.items():
            results = {key: _tally(dice, hit * row.chance) for key, row in follow.items() if row.chance}
            lines.append(PoolLine(situation, count, dice, _tally(dice, hit), results))
    return PoolOdds(needs, tuple(lines))


def last_turn(game: Game, figures: Figures) -> int | None:
    """The last turn that can be played, extra turns included."""
    length = game.scenario.length
    if length is None or length.turns is None:
        return None
    if (last := figures.most(length.turns, 1) + len(length.extra)) > LONGEST_GAME:
        message = say("a game may have up to {turns} turns", turns=LONGEST_GAME)
        raise ProblemError(error("limit", length.turns.position, message, say("use smaller numbers")))
    return last


def extra_turn_odds(length: GameLength, figures: Figures) -> dict[str, Chance]:
    """Of the turns that are rolled for."""
    return {
        key: _chance(figures, turn.roll, turn.needs, turn.at("needs"))
        for key, turn in length.extra.items()
        if turn.roll and turn.needs
    }


def length_odds(game: Game) -> LengthOdds | None:
    """None when the scenario gives no number of turns, or more than dice decides it."""
    figures, length = Figures(game), game.scenario.length
    if length is None or length.turns is None or len(extra := extra_turn_odds(length, figures)) < len(length.extra):
        return None
    if figures.varies(length.turns):
        return None
    turns, going_on = {}, ONE
    for turn, more in enumerate([*(roll.chance for roll in extra.values()), ZERO], figures.whole(length.turns, 1)):
        if ends := going_on * (1 - more):
            turns[turn] = ends
        going_on *= more
    return LengthOdds(turns, sum((turn * chance for turn, chance in turns.items()), ZERO), extra)
