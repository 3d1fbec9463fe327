"""How much each round can count."""

from collections.abc import Iterator

from publisher.model.pack import PackGame
from publisher.problems import Phrase, Problem, ProblemError, note, say
from publisher.rules.packs.standings import scored_games
from publisher.rules.proving.score_ranges import ScoreRange, ends_of, score_ranges


def round_notes(pack: PackGame) -> Iterator[Problem]:
    """For each, the fewest and the most tournament points; or, without a `conversion`, points."""
    said: dict[str, Phrase] = {}
    for id, game in scored_games(pack).items():
        try:
            ranges = score_ranges(game, tournament=bool(game.scenario.conversion)).values()
        except ProblemError as stop:
            yield from stop.problems
            continue
        if not (ranges and (game.scenario.conversion or game.scenario.scoring)):
            continue
        lows, highs = [it.lowest for it in ranges], [it.highest for it in ranges]
        low = None if None in lows else min(end for end in lows if end is not None)
        high = None if None in highs else max(end for end in highs if end is not None)
        said[id] = say("points: lowest {low}, highest {high}", **ends_of(ScoreRange(low, high)))
        if game.scenario.conversion:
            said[id] = say("tournament points: lowest {low}, highest {high}", **ends_of(ScoreRange(low, high)))
    own = pack.scenario
    rounds = [
        (id, it.play or pack.id, it.at()) for id, it in (*own.schedule.items(), *own.campaign.items()) if it.is_game
    ]
    for name, id, position in (*rounds, *((id, id, own.at("missions")) for id in own.missions)):
        if id in said:
            yield note(
                "round-range", position, say("`{name}` ({game}) gives {points}", name=name, game=id, points=said[id])
            )
