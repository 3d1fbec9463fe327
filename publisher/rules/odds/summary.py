"""Every chance in a scenario at once."""

from dataclasses import dataclass

from publisher.model.scenario import Game
from publisher.problems import ProblemError
from publisher.rules.checks import dice, references, tables
from publisher.rules.odds.chances import LengthOdds, PoolOdds, TableOdds, length_odds, pool_odds, table_odds


@dataclass(frozen=True)
class Odds:
    tables: dict[str, TableOdds]
    """Those with a `roll` or a `test`."""
    pools: dict[str, PoolOdds]
    length: LengthOdds | None


def all_odds(game: Game) -> Odds:
    """Raises ProblemError for a faulty table, whose chances would not add up."""
    problems = [problem for module in (references, dice, tables) for problem in module.check(game)]
    if errors := [problem for problem in dict.fromkeys(problems) if problem.severity == "error"]:
        raise ProblemError(*errors)
    scenario = game.scenario
    return Odds(
        {str(id): table_odds(game, id) for id, table in scenario.tables.items() if table.roll or table.test},
        {str(id): pool_odds(game, id) for id in scenario.pools},
        length_odds(game),
    )
