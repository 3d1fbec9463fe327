"""What each turn has a value of, and how a formula reads another turn's."""

from dataclasses import replace
from typing import Literal, cast

from publisher.model.base import BadValueError
from publisher.model.scenario import Game
from publisher.problems import say
from publisher.rules.expressions import tree as t
from publisher.rules.expressions.operators import wrong_arguments, wrong_type
from publisher.rules.scoring.forms import RUNNING, Key
from publisher.rules.scoring.lowering.names import qualified
from publisher.rules.scoring.lowering.points import Points
from publisher.rules.scoring.lowering.terms import Operand, Scope

LOOKING_BACK = ("previous", "so_far")


class Turns(Points):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._totals: dict[tuple[str, str | None], list[int]] = {}

    def by_turn(self, id: str, side: str | None, turn: str | None, scope: Scope) -> Operand:
        thing = self.scenario.facts.get(id) or self.scenario.values[id]
        turns, key = self.turns(thing.at("each_turn")), Key("fact" if id in self.facts else "value", id, True)
        if scope.turn == 0 and turn is None:
            return self.build.only_if(self.plays(side), self._at_start(id, side)).formed("read", value=key, turn="this")
        is_carried = id in self.uses and id in self.users_of(id)  # adding up its turns would count each many times
        if turn == "last" or (is_carried and not (turn or scope.turn)):
            terms = [self._in(id, side, each) for each in reversed(turns)]
            cases = [(self.played(each), term.step) for each, term in zip(reversed(turns), terms, strict=True)]
            last = replace(terms[0], step=self.build.first(cases, self.build.blank(terms[0]).step))
            return last.formed("read", value=key, turn="last")
        if turn and int(turn) not in turns:
            message = say("the game has no turn {turn}", turn=int(turn))
            raise BadValueError("no-turn", message, say("use one of: {names}", names=f"1-{turns[-1]}"))
        if turn or scope.turn:
            term = self._in(id, side, int(turn) if turn else scope.turn or 0)
            return term.formed("read", value=key, turn=int(turn) if turn else "this")
        return self._added_up(id, side, turns[-1]).formed("read", value=key, turn="all")

    def _in(self, id: str, side: str | None, turn: int) -> Operand:
        return self.question(id, side, turn) if id in self.facts else self.value_in_turn(id, side, turn)

    def _at_start(self, id: str, side: str | None) -> Operand:
        if id not in self.facts:
            return self.value_at_start(id, side)
        first = self.question(id, side, 1)
        default = self.questions[qualified(id, side, 1)].default
        return replace(first, step=default) if self.facts[id].lasts and default is not None else self.build.blank(first)

    def _added_up(self, id: str, side: str | None, last: int) -> Operand:
        first = self._in(id, side, 1)
        if first.kind == "word":
            message = say("`{name}` has an answer for each turn, and they cannot be added up", name=id)
            hint = say(
                "name one turn, as in `{example}`, or use it in a scoring line that has `each_turn: true`",
                example=f"{id}.last" if self.is_free("last") else f"{id}.{last}",
            )
            raise BadValueError("type-mismatch", message, hint)
        totals = self._totals.setdefault((id, side), [self.build.zero])
        while (turn := len(totals)) <= last:
            totals[turn:] = [
                self.build.apply("add", totals[turn - 1], self.build.amount(self._in(id, side, turn)).step)
            ]
        return Operand(totals[last], "number", first.unit)

    def called(self, call: t.Call, scope: Scope) -> Operand:
        function = call.name.dotted
        if function not in LOOKING_BACK or function in self.scenario.tables or function in self.scenario.values:
            return super().called(call, scope)
        if call.arguments[1:]:
            raise wrong_arguments(f"{function}(x)")
        if not scope.turn:
            raise BadValueError(
                "no-turn", say("`{name}` means nothing here", name=function), say("add `each_turn: true`")
            )
        back: Literal["before", "so far"] = "before" if function == "previous" else "so far"
        inside = replace(scope, turn=scope.turn - (back == "before"), running=True, parts=None)
        term = self._timed(call.arguments[0], inside, function)
        if back == "so far" and term.form.value != RUNNING:
            if term.kind == "word":
                raise wrong_type(say("a number"), term.described)
            name = cast(t.Name, call.arguments[0])
            side = self.named(t.Name(name.parts[:1]), scope) if term.form.owner else None
            term = self._so_far_of(term, side, scope.turn)
        elif back == "so far":
            return term
        return replace(term, form=replace(term.form, turn=back))

    def _timed(self, tree: t.Tree, scope: Scope, function: str) -> Operand:
        *whose, id = tree.parts if isinstance(tree, t.Name) else ("",)
        thing = self.scenario.facts.get(id) or self.scenario.values.get(id)
        is_timed = id == "score" or (
            thing.each_turn if thing else id.isidentifier() and not self.means_something(id, scope)
        )
        if not is_timed or whose[1:] or not {*whose} <= {"side", "enemy", *self.sides}:
            message = say(
                "`{name}` takes a score, or the name of a fact or a value that has `each_turn`", name=function
            )
            raise BadValueError(
                "type-mismatch", message, say("put the formula in a value with `each_turn: true`, and name that")
            )
        if (term := self.lower(tree, scope)).form.operator != "read":
            raise wrong_arguments(f"{function}(x)")
        return term

    def _so_far_of(self, term: Operand, owner: Operand | None, turn: int) -> Operand:
        id, side = term.form.value.id, str(self.build.known(owner.step)) if owner else None
        thing = self.scenario.facts.get(id) or self.scenario.values[id]
        step = self._added_up(id, side, turn).step if side in self.sides_of(thing) else self.build.zero
        return Operand(step, "number", term.unit, form=replace(term.form, kind="number"))
