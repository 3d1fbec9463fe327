"""Which turns are played, and when the game is over."""

from publisher.model.base import Expr
from publisher.model.length import ExtraTurn
from publisher.model.scenario import Game
from publisher.problems import ProblemError, error, say
from publisher.rules.expressions.parser import names_in
from publisher.rules.scoring.lowering.terms import Scope
from publisher.rules.scoring.lowering.turns import Turns
from publisher.rules.scoring.program import Contradiction


class Clock(Turns):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        length = self.scenario.length
        self.races = {id: ending for id, ending in self.scenario.endings.items() if ending.each_turn}
        self.extras = list(length.extra.values()) if length and length.turns else []
        self.agreed_length = length.turns if length and length.turns and self.figures.varies(length.turns) else None
        self.can_stop = bool(self.races or self.agreed_length) or any(extra.when for extra in self.extras)
        """The facts decide which turns are played."""

    def for_any_side(self, when: Expr, turn: int | None, *, running: bool = False) -> int:
        sides = self.sides if self.sides and names_in(when) & {"side", "enemy"} else [None]
        holds = ([self.plays(side), self.condition(when, Scope(side, turn, running=running))] for side in sides)
        return self.build.some(map(self.build.every, holds))

    def played(self, turn: int | None) -> int:
        if turn is None:
            return self.build.true
        counted = self.turns_played()
        reached = self.build.true if counted is None else self.build.compare("<=", self.build.whole(turn), counted)
        return self.build.every([reached, self._due(turn)]) if self.can_stop else reached

    def _due(self, turn: int) -> int:
        """Nothing has stopped the game before this turn."""

        def make() -> int:
            stopped = self.build.some(self.ends(id, turn - 1) for id in self.races)
            return self.build.every([self.played(turn - 1), self.build.negate(stopped), self._granted(turn)])

        return self.define(f"turn {turn}", None, self.scenario.at("endings"), make) if turn > 1 else self.build.true

    def _granted(self, turn: int) -> int:
        """A condition on facts of the game's end cannot say how things stood before, any more than a roll can."""
        if self.agreed_length:
            return self.build.compare("<=", self.build.whole(turn), self.number(self.agreed_length, Scope()))
        extra = self.extra_for(turn)
        if extra is None or extra.when is None:
            return self.build.true
        goes_on, form = self.goes_on(turn - 1), self.form_of(extra.when)
        if form and form.timed:
            return goes_on
        if self.clock is None:
            hint = say("give `length` its `turns`, and with extra turns also a `fact`")
            raise self.unknown_turns(extra.when.position, hint)
        return self.build.true

    def extra_for(self, turn: int) -> ExtraTurn | None:
        place = turn - self.usual_turns() - 1 if self.extras else -1
        return self.extras[place] if 0 <= place < len(self.extras) else None

    def usual_turns(self) -> int:
        length = self.scenario.length
        return self.figures.most(length.turns, 1) if length and length.turns else 0

    def goes_on(self, turn: int) -> int:
        """At the end of this turn, the condition for one more holds."""
        extra = self.extra_for(turn + 1)
        if extra is None or (when := extra.when) is None:
            return self.build.false
        running = self.scores_each_turn
        return self.define(
            f"length.extra ({turn})", None, when.position, lambda: self.for_any_side(when, turn, running=running)
        )

    def ends(self, id: str, turn: int) -> int:
        when = self.races[id].when

        def make() -> int:
            holds, form = self.for_any_side(when, turn, running=True), self.form_of(when)
            if form and not form.timed:
                message = say("this reads nothing that changes from turn to turn")
                hint = say("add `each_turn: true` to the facts that it reads, or remove it here")
                raise ProblemError(error("no-turn", when.position, message, hint))
            return self.build.every([self.played(turn), holds])

        return self.define(f"endings.{id} ({turn})", None, when.position, make)

    def ending(self, id: str) -> int:
        ending = self.scenario.endings[id]
        if not ending.each_turn:
            return self.for_any_side(ending.when, None)
        return self.build.some(self.ends(id, turn) for turn in self.turns(ending.at("each_turn")))

    def out_of_time(self) -> int | None:
        """None if the facts do not say whether the last turn has been played."""
        build, counted, usual = self.build, self.turns_played(), self.usual_turns()
        if counted is None or not usual:
            return None
        prolonged = [
            build.every([build.apply("equal", counted, build.whole(turn)), self.goes_on(turn)])
            for turn, extra in enumerate(self.extras, usual)
            if extra.when
        ]
        last = self.number(self.agreed_length, Scope()) if self.agreed_length else build.whole(usual)
        return build.every([build.compare(">=", counted, last), build.negate(build.some(prolonged))])

    def overrun(self, turns: range) -> tuple[int, Contradiction] | None:
        """More turns are counted than can have been played."""
        build, counted = self.build, self.turns_played()
        turns = range(1, self.usual_turns() + 1) if self.agreed_length else turns
        if counted is None or not self.can_stop or not turns or self.scenario.length is None:
            return None
        late = (build.every([build.compare("<=", build.whole(t), counted), build.negate(self._due(t))]) for t in turns)
        reason = say("the game ended before that turn")
        return build.some(late), Contradiction(self.scenario.length.at("fact"), reason)
