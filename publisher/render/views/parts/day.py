"""What the players settle before the game: how many they are, and what they agree."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup, escape

from publisher.model.base import Expr
from publisher.model.figures import PLAYERS, Figure
from publisher.problems import Position
from publisher.render.views.blocks import NOTHING, Cell, Grid, Row
from publisher.render.views.game_text import GameText, capital, joined
from publisher.rules.expressions.day import setting_of, stretch_as_quantity, stretches_of
from publisher.rules.players import occasional_sides

_MOST_COLUMNS = 6


def only_with(words: GameText, sides: Sequence[str]) -> Markup:
    """`(3–4 players)`, if these sides are not in every game."""
    occasional = occasional_sides(words.game, words.figures)
    if not {*sides} <= occasional.keys():
        return NOTHING
    return Markup("({})").format(words.translator.day.players(n for side in sides for n in occasional[side]))


def who_plays(words: GameText) -> Iterator[Markup]:
    groups: dict[tuple[int, ...], list[str]] = {}
    for side, counts in occasional_sides(words.game, words.figures).items():
        groups.setdefault(counts, []).append(side)
    for counts, sides in groups.items():
        players, names = words.translator.day.players(counts), joined(map(words.side, sides), ", ")
        yield words.word("day.only_with", "Only with {players}: {sides}.", players=players, sides=names)


def sitting_out(words: GameText) -> Markup:
    return words.word("day.sits_out", "A side that does not play notes nothing, scores nothing and cannot win.")


def agree_on(words: GameText, id: str) -> Markup:
    return words.word("day.agree", "Agree on a number: {numbers}.", numbers=words.amount(Expr(id, Position())))


def day_section(words: GameText) -> str:
    """Before anything is chosen or laid out."""
    return "forces" if words.scenario.forces else "setup"


def day_figures(words: GameText) -> dict[str, Figure]:
    """Those that are printed before the game, and so need no working under the scoring."""
    return {id: f for id, f in words.scenario.figures.items() if f.label and words.figures.varies(Expr(id, Position()))}


def day_grids(words: GameText) -> Iterator[Grid]:
    figures, labelled = words.figures, day_figures(words)
    grids, tabled = list[Grid](), list[str]()
    for choice in figures.agreed:
        ids = [id for id in labelled if id != choice and figures.agreed_in(Expr(id, Position())) == [choice]]
        is_listed = choice == PLAYERS or all(low == high for low, high in figures.agreed[choice])
        if ids and is_listed and len(columns := _columns(words, choice, ids)) <= _MOST_COLUMNS:
            grids.append(_by_choice(words, choice, ids, columns))
            tabled += ids
    title, sides = words.word("day.title", "Before the game"), joined(who_plays(words))
    rows: list[Row] = (
        [(Cell(joined([sides, sitting_out(words)]), lead=words.word("glance.players", "Players")),)] if sides else []
    )
    for id, figure in labelled.items():
        if id not in tabled:
            text = agree_on(words, id) if figure.agreed else capital(words.amount(Expr(id, Position()))) + "."
            rows.append((Cell(text, lead=words.line(figure.label)),))
    if rows:
        yield Grid(title=title, rows=tuple(rows), style="listed", fixed=True)
    yield from grids


def _columns(words: GameText, choice: str, ids: list[str]) -> list[list[int]]:
    """Numbers of players, or agreed values, that change nothing share one."""
    groups: dict[object, list[int]] = {}
    for count in words.figures.tried(choice):
        figures = words.figures.at(setting_of({choice: count}))
        groups.setdefault(tuple(figures.quantity(Expr(id, Position())) for id in ids), []).append(count)
    return list(groups.values())


def _by_choice(words: GameText, choice: str, ids: list[str], columns: list[list[int]]) -> Grid:
    def written(id: str, count: int) -> Markup:
        value = words.figures.at(setting_of({choice: count})).quantity(Expr(id, Position()))
        return escape(words.translator.quantity(value))

    heads = (
        joined((words.translator.quantity(stretch_as_quantity(s)) for s in stretches_of(c)), ", ") for c in columns
    )
    figure = words.scenario.figures.get(choice)
    head = (
        Cell(words.line(figure.label) if figure else words.word("glance.players", "Players"), scope="col"),
        *(Cell(h, scope="col", style="number") for h in heads),
    )
    rows = tuple(
        (
            Cell(
                words.line(words.scenario.figures[id].label) + words.figure_marks(Expr(id, Position())),
                scope="row",
                style="name",
            ),
            *(Cell(written(id, counts[0]), style="number") for counts in columns),
        )
        for id in ids
    )
    title = words.line(figure.label) if figure else words.word("day.by_players", "By the number of players")
    return Grid(title=title, head=(head,), rows=rows, fixed=True)
