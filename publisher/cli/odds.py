"""`publisher odds`: the exact chances of a scenario's rolls."""

import json
from dataclasses import asdict
from fractions import Fraction

import click

from publisher.cli.listing import echo_columns, open_scenario
from publisher.cli.report import worded
from publisher.model.quantity import DIFFER
from publisher.problems import say
from publisher.rules.odds.chances import Chance, LengthOdds, PoolOdds, TableOdds
from publisher.rules.odds.summary import all_odds


@click.command("odds")
@click.argument("id")
@click.option("--format", type=click.Choice(["text", "json"]), default="text", help="The form of the output.")
def command(id: str, format: str) -> None:
    """Show the exact chances of a scenario's rolls."""
    game, translator = open_scenario(id)
    odds = all_odds(game)
    if format == "json":
        click.echo(json.dumps(asdict(odds), default=str, ensure_ascii=False, indent=2))
        return
    for key, table in odds.tables.items():
        written = game.scenario.tables[key]
        differing = [id for id, row in written.rows.items() if row.range == DIFFER]
        _section(f"{translator.plain(written.name)} ({key})", _rows(table, differing), _turns(table))
    for key, pool in odds.pools.items():
        _section(f"{translator.plain(game.scenario.pools[key].name)} ({key})", _pool(pool))
    if odds.length:
        _section(worded(say("Length of the game")), _length(odds.length))
    if not (odds.tables or odds.pools or odds.length):
        click.echo(worded(say("This scenario has no rolls.")))


def _section(heading: str, *blocks: list[list[str]]) -> None:
    echo_columns([[heading]], indent=0)
    for rows in filter(None, blocks):
        echo_columns(rows)
        click.echo()


def _chance(chance: Fraction) -> str:
    tenths = round(chance * 1000)
    return str(chance) if chance.denominator == 1 else f"{chance} ({tenths // 10}.{tenths % 10}%)"


def _faces(faces: tuple[int, ...]) -> str:
    return f"{faces[0]}…{faces[-1]}" if len(faces) > 1 else "".join(map(str, faces)) or "-"


def _test(test: Chance) -> list[str]:
    tries = (worded(say("in {count} tries: {chance}", count=n, chance=_chance(p))) for n, p in test.tries.items())
    return [_faces(test.faces), _chance(test.chance), *tries]


def _rows(table: TableOdds, differing: list[str]) -> list[list[str]]:
    rows = []
    for key, row in table.rows.items():
        if row.first_roll is not None and row.chance is not None:
            rerolled = worded(say("after re-rolls: {chance}", chance=_chance(row.chance)))
            faces = "≠0" if key in differing else _faces(row.faces)
            rows.append([key, faces, _chance(row.first_roll), rerolled * (row.chance != row.first_roll)])
        if row.needs:
            rows.append([key, *_test(row.needs)])
        rows += [[f"{key}, {column}", *_test(test)] for column, test in row.cells.items()]
    return rows


def _turns(table: TableOdds) -> list[list[str]]:
    if table.eventually is None:
        return []
    rows = [[worded(say("by turn")), *table.eventually, worded(say("still waiting"))]]
    rows += [[str(turn.turn), *map(_chance, turn.so_far.values()), _chance(turn.waiting)] for turn in table.turns]
    return [*rows, [worded(say("in the end")), *map(_chance, table.eventually.values()), "0"]]


def _pool(pool: PoolOdds) -> list[list[str]]:
    rows = [["", worded(say("dice")), "", worded(say("at least one")), worded(say("mean")), "0, 1, 2…"]]
    for line in pool.lines:
        start = [f"{line.situation or ''} ×{line.count}".strip(), str(line.dice)]
        for name, tally in [(worded(say("hits")), line.hits), *line.results.items()]:
            rows.append(
                [*start, name, _chance(tally.at_least_one), str(tally.mean), ", ".join(map(str, tally.exactly))]
            )
            start = ["", ""]
    return rows


def _length(length: LengthOdds) -> list[list[str]]:
    rows = [
        [worded(say("ends after turn {turn}", turn=turn)), _chance(chance)] for turn, chance in length.turns.items()
    ]
    return [*rows, [worded(say("mean")), str(length.mean)]]
