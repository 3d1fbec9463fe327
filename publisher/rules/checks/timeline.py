"""Each event happens in a turn that the game has, and a race is tested in time."""

from collections.abc import Iterator

from publisher.model.scenario import Game
from publisher.problems import Problem, error, note, say
from publisher.rules.checks.formulas import noting
from publisher.rules.checks.keys import missing
from publisher.rules.expressions.parser import names_in
from publisher.rules.odds.chances import last_turn
from publisher.rules.scoring.lowering import lowered
from publisher.rules.timeline import tracked_turns, turns_of


def check(game: Game) -> list[Problem]:
    figures, last, problems = lowered(game).figures, None, list[Problem]()
    with noting(problems):
        tracked_turns(game, figures)
        last = last_turn(game, figures)
    for id, event in game.scenario.timeline.items():
        if not event.turns:
            problems.append(missing(event, "turns", id))
        with noting(problems):
            turn = max((high or low for low, high in turns_of(event, figures)), default=0)
            if last and turn > last:
                message = say("this happens in turn {turn}, and the last turn is {last}", turn=turn, last=last)
                hint = say("name an earlier turn, or lengthen the game")
                problems.append(error("late-event", event.at("turns"), message, hint))
    return [*problems, *_races(game), *_early_stops(game)]


def _races(game: Game) -> Iterator[Problem]:
    """Tested on the final scores, a race can be lost by the side that got there first."""
    lowering = lowered(game)
    scores = {"score", *lowering.users_of("score")}
    for id, ending in game.scenario.endings.items() if lowering.scores_each_turn else ():
        if not ending.each_turn and names_in(ending.when) & scores:
            message = say("`{name}` is tested only once, with the final scores", name=id)
            hint = say("to stop the game in the first turn in which it holds, add `each_turn: true`")
            yield note("tested-once", ending.at(), message, hint)


def _early_stops(game: Game) -> Iterator[Problem]:
    """What lasts from turn to turn would go on scoring in the turns that were never played."""
    s = game.scenario
    lasting = any(fact.lasts for fact in s.facts.values()) or any(value.each_turn for value in s.values.values())
    scores = {"score", *lowered(game).users_of("score")}
    early = next((end for end in s.endings.values() if not (end.each_turn or names_in(end.when) & scores)), None)
    if lasting and early and s.length and not s.length.fact and not game.unread:
        message = say("this can stop the game early, and nothing says in which turn")
        hint = say(
            "give `length` a `fact` that counts the turns played; or note what ends the game each turn, "
            "and add `each_turn: true` here"
        )
        yield error("no-turn", early.at(), message, hint)
