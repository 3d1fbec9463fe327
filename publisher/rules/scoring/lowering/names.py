"""What the names in a formula stand for."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import replace
from typing import TypeVar, cast

from publisher.model.base import BadValueError
from publisher.model.facts import Fact
from publisher.model.figures import PLAYERS
from publisher.model.scenario import Game
from publisher.model.scoring import Value
from publisher.problems import Position, ProblemError, nearest, say
from publisher.rules.expressions.figures import Figures, circular, located
from publisher.rules.expressions.parser import DEEPEST, FUNCTIONS
from publisher.rules.expressions.tree import Call, Name
from publisher.rules.players import occasional_sides
from publisher.rules.scoring.forms import Key
from publisher.rules.scoring.lowering.formulas import Formulas
from publisher.rules.scoring.lowering.lookups import look_up
from publisher.rules.scoring.lowering.settled import settled
from publisher.rules.scoring.lowering.terms import Operand, Scope
from publisher.rules.scoring.program import NOBODY
from publisher.rules.scoring.steps import too_intricate

T = TypeVar("T")


class Names(Formulas):
    """Finds what a name means. Working that out is left to the subclasses."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.figures = game, Figures(game)
        self.scenario = settled(game, self.figures)
        self.agreed = [id for id in self.scenario.facts if id not in game.scenario.facts]
        """The facts that are settled before the game."""
        self.occasional = occasional_sides(game, self.figures) if PLAYERS in self.agreed else {}
        self._varying = {*self.agreed, *(self.scenario.values.keys() - game.scenario.values.keys())}
        self.facts = dict(self.scenario.facts)
        """With each column of a roster as `roster.column`."""
        for id, fact in self.scenario.facts.items():
            self.facts |= {f"{id}.{column}": fact.column(column) for column in fact.columns}
        self.sides = tuple(map(str, self.scenario.sides))
        self.anybody = (*self.sides, NOBODY)
        self.scores_read: set[str] = set()
        self._defined: dict[Hashable, tuple[object, set[str]]] = {}
        self._under_way: list[str] = []

    @abstractmethod
    def fact(self, id: str, side: str | None) -> Operand: ...

    @abstractmethod
    def value(self, id: str, side: str | None, scope: Scope, arguments: list[Operand] | None) -> Operand: ...

    @abstractmethod
    def done(self, id: str) -> Operand: ...

    @abstractmethod
    def by_turn(self, id: str, side: str | None, turn: str | None, scope: Scope) -> Operand:
        """A fact or a value that each turn has. `turn` follows its id in the name."""

    @abstractmethod
    def played(self, turn: int | None) -> int: ...

    @abstractmethod
    def score(self, side: str, scope: Scope) -> Operand: ...

    @abstractmethod
    def cell(self, id: str, side: str | None, parts: Sequence[str]) -> Operand:
        """`parts` follow the roster's id in a name."""

    @abstractmethod
    def standing(self, side: str, word: str, scope: Scope) -> Operand | None:
        """`won` or `plays`, unless the scenario has a thing of that name."""

    def plays(self, side: str | None) -> int:
        """True, for what belongs to no side."""
        if side not in self.occasional:
            return self.build.true
        players = self.fact(PLAYERS, None).step
        return self.build.some(self.build.apply("equal", players, self.build.whole(n)) for n in self.occasional[side])

    def define(self, name: str, detail: Hashable, position: Position, make: Callable[[], T]) -> T:
        """Work a thing out once, and notice if it needs itself."""
        if (name, detail) not in self._defined:
            if name in self._under_way:
                chain = self._under_way[self._under_way.index(name) :]
                self._defined[name, detail] = ProblemError(circular([*chain, name], position)), set()
            elif len(self._under_way) > DEEPEST:
                with located(position):
                    raise too_intricate()
            else:
                self._work_out(name, detail, make)
        result, scores = self._defined[name, detail]
        self.scores_read |= scores
        if isinstance(result, ProblemError):
            raise result
        return cast(T, result)

    def _work_out(self, name: str, detail: Hashable, make: Callable[[], object]) -> None:
        outer, self.scores_read = self.scores_read, set()
        self._under_way.append(name)
        try:
            self._defined[name, detail] = make(), self.scores_read
        except ProblemError as fault:
            self._defined[name, detail] = fault, set()
        finally:
            self._under_way.pop()
            self.scores_read = outer

    def sides_of(self, thing: Fact | Value) -> Sequence[str | None]:
        """The sides that have it, or just None if it belongs to no side."""
        return [side for side in self.sides if side in thing.per or "side" in thing.per] if thing.per else [None]

    def bare_names(self, scope: Scope) -> Sequence[Collection[str]]:
        s = self.scenario
        groups = self.figures.defined, s.facts, s.values, s.tasks, self.anybody, self.game.unread, dict(scope.arguments)
        return ("side", "enemy", "this_turn", "score"), *groups

    def named(self, name: Name, scope: Scope) -> Operand:
        return self._resolve(name, scope, None)

    def is_function(self, name: Name) -> bool:
        return name.dotted not in FUNCTIONS and name.dotted not in self.scenario.tables

    def called(self, call: Call, scope: Scope) -> Operand:
        if call.name.dotted in self.scenario.tables:
            return look_up(self, self.figures, self.scenario.tables[call.name.dotted], call, scope)
        functions = [id for id, value in self.scenario.values.items() if value.takes]
        if call.name.parts[-1] not in functions:
            self.hush_if_unread(call.name.parts[-1])
            hint = nearest(call.name.dotted, [*self.scenario.tables, *functions, *FUNCTIONS])
            raise BadValueError("unknown-table", say("there is no table `{name}`", name=call.name.dotted), hint)
        return self._resolve(call.name, scope, [self.lower(argument, scope) for argument in call.arguments])

    def _resolve(self, name: Name, scope: Scope, arguments: list[Operand] | None) -> Operand:
        first, *rest = name.parts
        is_fixed = first in self.figures.defined and (rest or first not in self._varying)
        if is_fixed and first not in dict(scope.arguments):
            term = self.build.literal(self.figures.named(name))
            return replace(term, form=replace(term.form, figures=(name.dotted,)))
        if (
            not rest
            or rest[0].isdigit()
            or self._names_a_turn(first, rest)
            or self.is_roster(first)
            or first in self.scenario.tasks
        ):
            return self._member(None, name.parts, scope, arguments)
        if not self.means_something(first, scope):
            self.hush_if_unread(first)
            holders = [id for id, fact in self.scenario.facts.items() if fact.kind == "side"]
            raise self._unknown(
                first,
                [
                    *(["side", "enemy"] if scope.side else []),
                    *self.sides,
                    *holders,
                    *self.scenario.figures,
                    *self.scenario.tasks,
                ],
            )
        owner = self._member(None, [first], scope, None)
        if NOBODY not in owner.options:
            raise self._unknown(name.dotted, [first])
        term = self._owned(owner, rest, scope, arguments)
        if term.form.operator in ("read", "call"):
            return replace(term, form=replace(term.form, owner=owner.form))
        return replace(term, form=replace(term.form, parts=(owner.form,)))

    def is_roster(self, id: str) -> bool:
        return id in self.facts and self.facts[id].kind == "roster"

    def _owned(self, owner: Operand, rest: list[str], scope: Scope, arguments: list[Operand] | None) -> Operand:
        if (side := self.build.known(owner.step)) in self.sides:
            return self._member(str(side), rest, scope, arguments)
        terms = [self._member(side, rest, replace(scope, ruled_out=True), arguments) for side in self.sides]
        shared, steps = self.build.alike(terms)
        whose = [self.build.apply("equal", owner.step, self.build.constant(side)) for side in self.sides]
        step = self.build.first(list(zip(whose, steps, strict=True)), self.build.blank(shared).step)
        return replace(shared, step=step, form=terms[0].form)

    def _member(self, side: str | None, parts: Sequence[str], scope: Scope, arguments: list[Operand] | None) -> Operand:
        id, *rest = parts
        thing = self.scenario.facts.get(id) or self.scenario.values.get(id)
        if side is None and not rest and (term := self._word_of_scope(id, scope)):
            return term
        if side is None and id in self.scenario.tasks and rest in ([], ["done"]):
            term = self.done(id) if rest else self.fact(id, None)
            return term.formed("read", value=Key("done" if rest else "tasks", id))
        if side and id == "score" and not rest:
            self.scores_read.add(side)
            return self.score(side, scope)
        if side and thing is None and not rest and (term := self.standing(side, id, scope)):
            return term
        if thing is None or (rest and not self._names_a_turn(id, rest) and not self.is_roster(id)):
            return self._loose_option(side, parts, scope)
        owner = self.owner_of(id, thing, side, scope)
        if self.is_roster(id):
            term = self.cell(id, owner, rest)
        elif thing.each_turn:
            term = self.by_turn(id, owner, rest[0] if rest else None, scope)
        elif isinstance(thing, Fact):
            term = self.fact(id, owner).formed("read", value=Key("fact", id))
        else:
            term = self.value(id, owner, scope, arguments)
        return term if owner == side else self.build.blank(term)

    def _names_a_turn(self, id: str, rest: Sequence[str]) -> bool:
        thing = self.scenario.facts.get(id) or self.scenario.values.get(id)
        last = list(rest) == ["last"] and self.is_free("last")
        return bool(thing and thing.each_turn) and (last or (len(rest) == 1 and rest[0].isdigit() and int(rest[0]) > 0))

    def is_free(self, word: str) -> bool:
        """The scenario has nothing of its own by this name, which a later word of formulas would hide."""
        s = self.scenario
        return not any(word in things for things in (s.facts, s.values, s.tables, self.game.unread))

    def owner_of(self, id: str, thing: Fact | Value, side: str | None, scope: Scope) -> str | None:
        """`side`; or, where it need not have the thing, a side that has."""
        owners = self.sides_of(thing)
        if side not in owners and not (side and thing.per and owners and scope.ruled_out):
            raise self._wrong_owner(id, side, owners, scope)
        return side if side in owners else owners[0]

    def _word_of_scope(self, name: str, scope: Scope) -> Operand | None:
        if argument := dict(scope.arguments).get(name):
            return argument.formed("argument", value=name)
        if name in self.anybody:
            return self.build.word(name, self.anybody)
        if name == "this_turn":
            if scope.turn is None:
                raise BadValueError("no-turn", say("`this_turn` means nothing here"), say("add `each_turn: true`"))
            return Operand(self.build.whole(scope.turn), "number").formed("turn")
        if name not in ("side", "enemy"):
            return None
        if scope.side is None:
            hint = say("name a side, or give this the key `per` or `side` where it has one")
            raise BadValueError("no-side", say("`{name}` means nothing here", name=name), hint)
        term = self.build.word(scope.side if name == "side" else self.enemy(scope.side, scope), self.anybody)
        return term.formed("own" if name == "side" else "enemy")

    def enemy(self, side: str, scope: Scope) -> str:
        declared = self.scenario.sides[side].enemy
        others = [other for other in self.sides if other != side]
        if declared in others or len(others) == 1 or scope.ruled_out:
            return str(declared) if declared in others else (others or [side])[0]
        hint = say("give that side the key `enemy`, or name the other side")
        raise BadValueError("no-side", say("`{name}` has no single enemy", name=side), hint)

    def _loose_option(self, side: str | None, parts: Sequence[str], scope: Scope) -> Operand:
        """An option that is compared with nothing yet, such as an argument."""
        s, name = self.scenario, ".".join(parts)
        groups = [list(thing.options) for things in (s.facts, s.tasks) for thing in things.values()]
        groups += [list(axis) for table in s.tables.values() for axis in (table.rows, table.columns)]
        if side is None and (options := [str(option) for group in groups if name in group for option in group]):
            return self.build.word(name, list(dict.fromkeys(options)))
        self.hush_if_unread(parts[0])
        if name == "score":
            raise self._wrong_owner(name, None, self.sides, scope)
        own = ["score"] if side else [*self.figures.defined, *s.tasks, *self.sides, *(f"{id}.done" for id in s.tasks)]
        raise self._unknown(name, [*own, *s.facts, *s.values])

    def hush_if_unread(self, name: str) -> None:
        if name in self.game.unread:
            raise ProblemError

    def _unknown(self, name: str, known: list[str]) -> BadValueError:
        return BadValueError("unknown-name", say("nothing is called `{name}`", name=name), nearest(name, known))

    def _wrong_owner(self, id: str, side: str | None, owners: Sequence[str | None], scope: Scope) -> BadValueError:
        named = ["side", *owners] if side is None and scope.side and all(owners) else owners
        forms = ", ".join(f"{owner}.{id}" if owner else id for owner in named)
        message = say("`{name}` belongs to a side", name=id)
        if side:
            message = say("`{side}` has no `{name}`", side=side, name=id)
        return BadValueError("no-side", message, say("use one of: {names}", names=forms or f"side.{id}"))


def qualified(id: str, side: str | None, *details: int | str | None) -> str:
    return ".".join(str(part) for part in (side, id, *details) if part)
