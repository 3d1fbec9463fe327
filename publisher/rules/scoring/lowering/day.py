"""Answers that a fact's own box allows, and that its dice or the day's game do not."""

from collections.abc import Iterator

from publisher.model.facts import Fact
from publisher.problems import Phrase, say
from publisher.rules.expressions.day import numbers_in
from publisher.rules.odds.dice import results_of
from publisher.rules.scoring.lowering.clock import Clock
from publisher.rules.scoring.lowering.terms import Scope
from publisher.rules.scoring.program import Contradiction, Question

_MOST_CHOICES = 12


class Day(Clock):
    def choices(self, id: str) -> list[int]:
        """All that an agreed figure can be, if those are few enough to tick."""
        stretches = self.figures.agreed[id] if id in self.agreed else []
        few = sum((high or low) - low + 1 for low, high in stretches) <= _MOST_CHOICES
        return numbers_in(stretches) if few else []

    def misfit_answers(self) -> dict[str, tuple[int, Contradiction]]:
        build, found = self.build, dict[str, tuple[int, Contradiction]]()
        for question in list(self.questions.values()):
            if fact := self.facts.get(question.source):
                for step, reason in self._misfits(question, fact):
                    name, step = f"facts.{question.source}", build.every([question.asked, step])
                    step = build.some([found[name][0], step]) if name in found else step
                    found[name] = step, Contradiction(fact.at(), reason, question.source)
        return found

    def _misfits(self, question: Question, fact: Fact) -> Iterator[tuple[int, Phrase]]:
        build, answer, id = self.build, question.answer, question.source
        if id in self.agreed and (stretches := self.figures.agreed[id])[1:]:
            inside = (
                build.every(
                    [
                        build.compare(">=", answer, build.whole(low)),
                        build.compare("<=", answer, build.whole(high or low)),
                    ]
                )
                for low, high in stretches
            )
            names = ", ".join(str(low) if low == high else f"{low}-{high}" for low, high in stretches)
            yield build.negate(build.some(inside)), say("use one of: {names}", names=names)
        if fact.roll and len(results := results_of(fact.roll)) <= results[-1] - results[0]:
            rolled = build.some(build.apply("equal", answer, build.whole(result)) for result in results)
            yield build.negate(rolled), say("`{name}` is no result of {roll}", name=id, roll=fact.roll.typed)
        for sign, end in self.varying_ends(fact).items():
            reason = say("`{name}` is outside its range, which depends on `{figure}`", name=id, figure=end.source)
            yield build.compare(sign, answer, self.number(end, Scope())), reason
        for side in self.occasional if fact.kind == "side" else ():
            named = build.apply("equal", answer, build.constant(side))
            yield (
                build.every([named, build.negate(self.plays(side))]),
                say("`{name}` names a side that does not play", name=id),
            )
