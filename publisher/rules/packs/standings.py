"""What a game adds to a player's standing."""

import re
from collections.abc import Container, Iterator

from publisher.model.base import BadValueError, Expr
from publisher.model.pack import PackGame
from publisher.model.scenario import Game
from publisher.problems import Problem, ProblemError, error, say
from publisher.rules.expressions.figures import located
from publisher.rules.scoring.lowering.terms import Operand, Scope
from publisher.rules.scoring.lowering.whole import Lowering
from publisher.rules.scoring.results import program_of

SCORE, TOURNAMENT = "side.score", "side.tournament"


class Standings(Lowering):
    """A pack's formulas know a side's tournament points and rewards too."""

    rewards: Container[str] = ()
    """Those of all the missions. One that lacks a reward gives none of it."""

    def standing(self, side: str, word: str, scope: Scope) -> Operand | None:
        if word in self.rewards:
            earned = (it.amount for it in self.program.rewards if (it.id, it.side) == (word, side))
            return Operand(self.build.total(earned), "number").formed("won")
        if word != "tournament":
            return super().standing(side, word, scope)
        if not self.scenario.conversion:
            hint = say("add a `conversion`, or count `side.score`")
            raise BadValueError("unknown-name", say("there are no tournament points"), hint)
        return Operand(self.program.tournament[side], "number").formed("won")

    def measure(self, formula: Expr) -> None:
        """Raises ProblemError unless it gives each side a number. A condition counts as 1 or 0."""
        for side in self.sides or [None]:
            with located(formula.position):
                if (term := self.term(formula, Scope(side, decided=True))).kind != "flag":
                    self.build.number(term)


def read_by(formula: Expr) -> tuple[str, str] | None:
    """Whose number and which, if it is just one: `side.routed`."""
    found = re.fullmatch(r"(side|enemy)\.(\w+)", formula.source)
    return (found[1], found[2]) if found else None


def scored_games(pack: PackGame) -> dict[str, Game]:
    """Those of its games that can be scored, by id. The pack's own stands for the missions of the rulebook."""
    games = pack.missions | ({pack.id: pack} if pack.scenario.scores_itself else {})
    return {id: game for id, game in games.items() if _can_be_scored(game)}


def _can_be_scored(game: Game) -> bool:
    try:
        program_of(game)
    except ProblemError:
        return False
    return True


def unmeasurable(pack: PackGame) -> Iterator[Problem]:
    """Each fault of a tie-break or a total once, with all the missions that have it."""
    own = pack.scenario
    formulas = [formula for it in own.ranking.values() if (formula := it.formula)]
    formulas += [total.add for total in own.totals.values() if total.add]
    faults: dict[tuple[Expr, str], tuple[Problem, list[str]]] = {}
    games = scored_games(pack) if formulas else {}
    for id, game in games.items():
        free = {name: figure for name, figure in own.figures.items() if name not in game.scenario.figures}
        standings = Standings(game.with_figures(free))
        standings.rewards = {reward for each in games.values() for reward in each.scenario.rewards}
        for formula in formulas:
            try:
                standings.measure(formula)
            except ProblemError as stop:
                for fault in stop.problems:
                    faults.setdefault((formula, str(fault.message)), (fault, []))[1].append(id)
    for (formula, _), (fault, ids) in faults.items():
        message = say("in {names}: {problem}", names=", ".join(f"`{id}`" for id in ids), problem=fault.message)
        hint = fault.hint
        if len(ids) < len(games):
            hint = say("every mission must have what this reads: put it in a module that they all use")
        yield error("bad-ranking", formula.position, message, hint)
