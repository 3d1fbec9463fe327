"""Values and tasks: formulas that have a name."""

from dataclasses import replace

from publisher.model.scenario import Game
from publisher.problems import ProblemError, error, say
from publisher.rules.expressions.figures import located
from publisher.rules.expressions.operators import wrong_arguments, wrong_type
from publisher.rules.expressions.parser import names_in
from publisher.rules.scoring.forms import YES, Key
from publisher.rules.scoring.lowering.names import Names, qualified
from publisher.rules.scoring.lowering.terms import Operand, Scope


class Values(Names):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.like: dict[str, Operand] = {}
        """Has the type of a value that is worked out each turn."""
        self.scores_each_turn = any(line.each_turn for line in self.scenario.scoring.values())
        self.uses = {
            id: names_in(value.value) | (names_in(value.when) if value.when else set())
            for id, value in self.scenario.values.items()
        }

    def users_of(self, *names: str) -> set[str]:
        """The values that use one of these names, directly or through other values."""
        found = set[str]()
        while more := {id for id, used in self.uses.items() if id not in found and used & {*names, *found}}:
            found |= more
        return found

    def value_in_turn(self, id: str, side: str | None, turn: int) -> Operand:
        value, scope = self.scenario.values[id], Scope(side, turn, running=self.scores_each_turn)

        def make() -> Operand:
            matters = self.build.every([self.plays(side), self.played(turn), self.condition(value.when, scope)])
            term = self.term(value.value, self.under(matters, scope))
            start = self.term(value.start, Scope(side)) if value.start else term
            with located(value.at("start")):
                if (start.kind, start.unit) != (term.kind, term.unit):
                    raise wrong_type(term.described, start.described)
            self.like[id] = term
            return self.build.only_if(matters, term)

        return self.define(qualified(id, side, turn), None, value.value.position, make)

    def value_at_start(self, id: str, side: str | None) -> Operand:
        value = self.scenario.values[id]
        if start := value.start:
            return self.define(
                f"{qualified(id, side)}.start", None, start.position, lambda: self.term(start, Scope(side))
            )
        if id in self.users_of(id):
            message = say(
                "`{name}` is worked out from its own past, so it needs a value before the first turn", name=id
            )
            raise ProblemError(
                error("missing-key", value.at(), message, say("add `start: 0`, `start: false` or `start: nobody`"))
            )
        return self.build.blank(self.value_in_turn(id, side, 1))

    def value(self, id: str, side: str | None, scope: Scope, arguments: list[Operand] | None) -> Operand:
        value = self.scenario.values[id]
        if len(arguments or ()) != len(value.takes):
            raise wrong_arguments(f"{id}({', '.join(value.takes)})")
        inner = Scope(side, scope.turn, running=scope.running)
        if arguments:
            given = tuple(zip(value.takes, arguments, strict=True))
            inner = replace(inner, side=side or scope.side, arguments=given, ruled_out=scope.ruled_out)

        def make() -> Operand:
            matters = self.build.every([self.plays(None if arguments else side), self.condition(value.when, inner)])
            when = self.form_of(value.when) or YES
            term = self.term(value.value, self.under(matters, inner))
            return self.build.only_if(matters, term).formed("only if", when, term.form)

        term = self.define(qualified(id, side), inner, value.value.position, make)
        if arguments:
            return term.formed("call", *(argument.form for argument in arguments), value=id, body=term.form)
        timed = term.form.timed
        return term.formed("read", value=Key("value", id, timed), turn="this" if timed else None, body=term.form)

    def task_done(self, id: str, option: str) -> int:
        tasks = self.scenario.tasks[id]
        if (done := tasks.options[option].done) is None:
            message = say("the task `{name}` does not say when it is done", name=option)
            with_place = say("add the key `{key}`", key="done")
            raise ProblemError(error("missing-key", tasks.options[option].at(), message, with_place))
        return self.condition(done, Scope(tasks.side if tasks.side in self.sides else None))

    def done(self, id: str) -> Operand:
        def make() -> Operand:
            build, chosen = self.build, self.fact(id, None).step
            cases = [
                (build.apply("equal", chosen, build.constant(str(option))), self.task_done(id, option))
                for option in self.scenario.tasks[id].options
            ]
            return Operand(build.first(cases, build.false), "flag")

        return self.define(f"{id}.done", None, self.scenario.tasks[id].at(), make)
