"""A pack's timetable runs forward, its tie-breaks can be worked out, and its campaign leads to an end."""

from collections.abc import Iterator

from publisher.model.pack import Pack, PackGame
from publisher.model.scenario import Game
from publisher.model.timetable import Slot
from publisher.problems import Problem, ProblemError, error, say
from publisher.rules.expressions.figures import Figures
from publisher.rules.packs.campaign import campaign_problems
from publisher.rules.packs.standings import read_by, unmeasurable


def check(game: Game) -> Iterator[Problem]:
    if not isinstance(game, PackGame):
        return
    pack = game.scenario
    if not (pack.schedule or pack.campaign or pack.missions or game.unread):
        message = say("the key `{key}` is missing", key="schedule / campaign / missions")
        yield error("missing-key", pack.at(), message, say("add `{key}: {value}`", key="missions", value="[…]"))
    yield from _out_of_order(pack)
    yield from _amounts(game)
    for total in pack.totals.values():
        if total.add and not total.text and (read_by(total.add) or ("",))[0] != "side":
            hint = say("say in words what a game adds, under `text`")
            yield error("missing-key", total.at("add"), say("the key `{key}` is missing", key="text"), hint)
    yield from unmeasurable(game)
    yield from campaign_problems(game)


def _out_of_order(pack: Pack) -> Iterator[Problem]:
    """Something else may begin together with a round, or during it, but no other round."""
    last: Slot | None = None
    free, busy = 0, pack.at()
    for slot in pack.schedule.values():
        if slot.day:
            last, free = None, 0
        if (time := slot.time) is None:
            continue
        hint = say("correct the time, move the line, or begin a new day with `day`")
        if time.end is not None and time.end <= time.start:
            yield error("out-of-order", slot.at("time"), say("this ends before it starts"), say("correct the time"))
        elif last and last.time and time.start < last.time.start:
            message = say("this starts before what stands above it, on line {line}", line=last.at("time").line)
            yield error("out-of-order", slot.at("time"), message, hint)
            free = 0
        elif slot.is_game and time.start < free:
            message = say("this round starts before the one on line {line} is over", line=busy.line)
            yield error("out-of-order", slot.at("time"), message, hint)
        if slot.is_game:
            free, busy = time.end or time.start + 1, slot.at("time")
        last = slot


def _amounts(game: PackGame) -> Iterator[Problem]:
    pack, figures = game.scenario, Figures(game)
    amounts = [it.points for it in (*pack.bonuses.values(), *pack.penalties.values())]
    for amount in filter(None, [*amounts, *(total.start for total in pack.totals.values())]):
        try:
            figures.quantity(amount)
        except ProblemError as stop:
            yield from stop.problems
