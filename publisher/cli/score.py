"""`publisher score`: the result of a game or a match."""

import json
import re
from dataclasses import asdict
from fractions import Fraction

import click

from publisher.cli.listing import echo_columns, open_scenario
from publisher.cli.report import tell, worded
from publisher.model.scenario import Game
from publisher.problems import say
from publisher.rules.expressions.operators import written
from publisher.rules.scoring.listed import ListedRow
from publisher.rules.scoring.lowering import lowered
from publisher.rules.scoring.program import Question
from publisher.rules.scoring.results import MatchResult, Result, program_of, score, score_match
from publisher.rules.scoring.states import allowed, spelt
from publisher.translate.text.translator import Translator


def _settings(_context: click.Context, _option: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    facts: dict[str, str] = {}
    for name, equals, value in (map(str.strip, setting.partition("=")) for setting in typed):
        if not equals or not name:
            raise click.BadParameter(worded(say("write it like {example}", example="--set red.kills=3")))
        if facts.setdefault(name, value) != value:
            raise click.BadParameter(worded(say("`{name}` is given twice", name=name)))
    return facts


@click.command("score")
@click.argument("id")
@click.option(
    "--set",
    "facts",
    multiple=True,
    metavar="FACT=VALUE",
    callback=_settings,
    help="One fact of the end state. In a match, begin it with the leg: leg1.FACT=VALUE.",
)
@click.option("--format", type=click.Choice(["text", "json"]), default="text", help="The form of the output.")
def command(id: str, facts: dict[str, str], format: str) -> None:
    """Work out the result of a game. With no facts, list them."""
    game, translator = open_scenario(id)
    questions = program_of(game).questions
    if not facts and questions:
        _list_facts(game, translator, format)
        return
    legs = _legs(facts) if game.scenario.match else []
    result = score_match(game, legs) if legs else score(game, facts)
    if format == "json":
        click.echo(json.dumps(_as_data(result), default=_json_number, ensure_ascii=False, indent=2))
    elif isinstance(result, MatchResult):
        _show_match(game, translator, result)
    else:
        _show(game, translator, result)


def _legs(facts: dict[str, str]) -> list[dict[str, str]]:
    found = {name: re.fullmatch(r"leg([1-9])\.(.+)", name) for name in facts}
    if not any(found.values()):
        return []
    legs: list[dict[str, str]] = [{} for _ in range(max(int(parts[1]) for parts in found.values() if parts))]
    for name, parts in found.items():
        if parts is None:
            raise click.UsageError(worded(say("write it like {example}", example=f"--set leg1.{name}={facts[name]}")))
        legs[int(parts[1]) - 1][parts[2]] = facts[name]
    return legs


def _as_data(result: Result | MatchResult) -> dict[str, object]:
    """A match has the keys of a single game too, with the players in place of the sides."""
    if isinstance(result, Result):
        return asdict(result)
    lines = [{"leg": number, **asdict(line)} for number, leg in enumerate(result.legs, 1) for line in leg.lines]
    return {"scores": result.totals, "outcome": None, "lines": lines, **asdict(result)}


def _json_number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def _tells_something(game: Game, cell: Question) -> bool:
    """Blank rows are all alike, and what the order of battle gives need not be entered."""
    if listed := lowered(game).listed(cell.fact, cell.side):
        return not cell.fixed if cell.column else listed[(cell.row or 0) - 1].optional
    return cell.row == 1 and bool(cell.column)


def _row_name(translator: Translator, row: ListedRow) -> str:
    parts = row.name and translator.plain(row.name), row.number, row.group and f"({translator.plain(row.group)})"
    return " ".join(str(part) for part in parts if part)


def _list_facts(game: Game, translator: Translator, format: str) -> None:
    program, facts, rows = program_of(game), lowered(game).facts, []
    for question in program.questions.values():
        fact, owner = facts.get(question.source), facts.get(question.fact)
        if format != "json" and question.row and not _tells_something(game, question):
            continue
        step = None if question.default is None else program.steps[question.default]
        default = step.value if step else None  # for a fact that lasts, the name of the turn before
        rows.append(
            {
                "name": question.name,
                "kind": question.kind,
                "values": ", ".join(map(str, lowered(game).choices(question.fact))) or allowed(question),
                "default": spelt(default) if isinstance(default, Fraction | bool | str) else None,
                "when": owner.when.source if owner and owner.when else None,
                "label": translator.plain(fact.label if fact else game.scenario.tasks[question.fact].name),
            }
        )
    if format == "json":
        click.echo(json.dumps({"facts": rows}, ensure_ascii=False, indent=2))
        return
    tell(say("Give each fact as --set FACT=VALUE:"))
    for row in rows:
        notes, question = [row["values"]], program.questions[str(row["name"])]
        notes += [worded(say("{value} if left out", value=row["default"]))] if row["default"] else []
        notes += [worded(say("asked when {condition}", condition=row["when"]))] if row["when"] else []
        if counts := lowered(game).occasional.get(question.side or ""):
            notes.append(worded(say("asked when {condition}", condition=f"players={'/'.join(map(str, counts))}")))
        if question.row and (listed := lowered(game).listed(question.fact, question.side)):
            notes.insert(0, _row_name(translator, listed[question.row - 1]))
        elif question.row:
            last = len(lowered(game).rows(question.fact, question.side))
            notes.append(worded(say("likewise for each row in use, up to {last}", last=last)))
        echo_columns([[f"{row['name']}: {row['label']}"], ["    " + "; ".join(map(str, notes))]])
    if game.scenario.match:
        tell(
            say(
                "For the whole match, begin each fact with its leg: {example}",
                example=f"--set leg1.{rows[0]['name']}=…",
            )
        )


def _show(game: Game, translator: Translator, result: Result) -> None:
    s = game.scenario
    echo_columns([[name, spelt(value)] for name, value in result.values.items()], indent=0)
    for side, points in result.scores.items() if s.scoring else ():
        if side in result.absent:
            continue
        echo_columns([[translator.plain(s.sides[side].name)]], indent=0)
        lines, rows = [line for line in result.lines if line.side == side], []
        for line in lines:
            working = "" if line.working == written(line.points) else f"{line.working} ="
            rows.append(
                [translator.plain(s.scoring[line.id].label), working if line.applies else "-", written(line.points)]
            )
        added = sum((line.points for line in lines), Fraction(0))
        rows.append([worded(say("Total")), "" if added == points else f"{written(added)} →", written(points)])
        if s.conversion and result.tournament:
            rows.append([translator.plain(s.conversion.label), "", written(result.tournament[side])])
        echo_columns(rows)
    for ending in result.endings:
        tell(say("Ended by: {ending}", ending=translator.plain(s.endings[ending].label)))
    if not (s.scoring or s.outcomes):
        tell(say("This scenario has no scoring and no outcomes."))
    elif not result.over:
        tell(say("The game goes on."))
    elif result.outcome:
        tell(
            say("Result: {outcome}", outcome=f"{translator.plain(s.outcomes[result.outcome].label)} ({result.outcome})")
        )
    if result.everyone_loses:
        tell(say("Everyone loses."))
    if result.winners:
        names = ", ".join(translator.plain(s.sides[side].name) for side in result.winners)
        tell(say("A tie between: {names}", names=names) if result.tie else say("Won by: {names}", names=names))
    for id, reward in s.rewards.items() if result.rewards else ():
        names_of_it = [earned.name for earned in program_of(game).rewards if earned.id == id]
        echo_columns([[translator.plain(reward.label)]], indent=0)
        echo_columns([[name, written(result.rewards[name])] for name in names_of_it if name in result.rewards])


def _show_match(game: Game, translator: Translator, match: MatchResult) -> None:
    for number, leg in enumerate(match.legs, 1):
        tell(say("Leg {number}", number=number))
        _show(game, translator, leg)
        click.echo()
    tell(say("Match"))
    rows = []
    for player, total in match.totals.items():
        legs = zip(match.counted[player], match.sides[player], strict=True)
        rows.append([player, " + ".join(f"{written(points)} ({side})" for points, side in legs), f"= {written(total)}"])
    echo_columns(rows)
    if len(match.winners) == len(match.totals):
        tell(say("The match is drawn."))
    else:
        tell(say("Won by: {names}", names=", ".join(match.winners)) if match.winners else say("The match goes on."))
