"""Words on paper. The engine compares the ids of options and sides, but a player compares their labels."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from publisher.model.base import Text
from publisher.model.facts import Fact
from publisher.model.scenario import Scenario
from publisher.rules.scoring.forms import NO, YES, Form
from publisher.rules.scoring.program import NOBODY
from publisher.rules.worksheet.algebra import every, some

SIDES, UNANSWERED = "side", "no answer"


class Vocabularies(dict[str, dict[str, Text | None]]):
    """The labels of the sides, and of the options of each choice, set of tasks and table."""

    def __init__(self, scenario: Scenario, facts: Mapping[str, Fact]) -> None:
        self[SIDES] = {**{id: side.name for id, side in scenario.sides.items()}, NOBODY: None}
        self[UNANSWERED] = {"": None}
        for id, fact in facts.items():
            self[id] = dict(fact.options)
        for id, tasks in scenario.tasks.items():
            self[id] = {option: task.name for option, task in tasks.options.items()}
        for id, table in scenario.tables.items():
            self[f"{id} 0"] = {key: row.name for key, row in table.rows.items()}
            self[f"{id} 1"] = {key: column.name for key, column in table.columns.items()}

    def word(self, word: str, beside: Sequence[str] = ()) -> Form:
        """With the label that it has in these vocabularies, if they have it."""
        return Form(
            "word", value=word, kind="word", vocabularies=(next(v for v in (*beside, *self) if word in self[v]),)
        )

    def of_options(self, options: Sequence[str]) -> tuple[str, ...]:
        whole = [name for name, words in self.items() if list(words) == list(options)]
        return tuple(dict.fromkeys(self.word(option, whole).vocabularies[0] for option in options))

    def dressed(self, form: Form, beside: Sequence[str]) -> Form:
        return self.word(form.value, [*beside, *form.vocabularies]) if form.operator == "word" else form

    def agree(self, names: Sequence[str]) -> bool:
        """Each id has one label in them, and each label one id."""
        pairs = {(word, label.source if label else word) for name in names for word, label in self[name].items()}
        return len(pairs) == len({word for word, _ in pairs}) == len({label for _, label in pairs})

    def sameness(self, left: Form, right: Form) -> Form:
        if left.operator == right.operator == "word":
            return YES if left.value == right.value else NO
        if left == right:
            return YES
        if left.operator == "word" or (left.operator in ("own", "enemy") and right.operator != "word"):
            left, right = right, left
        words = dict.fromkeys(word for name in left.vocabularies for word in self[name])
        if left.operator in ("own", "enemy") and right.value == NOBODY:
            return NO
        if right.operator == "word":
            return (
                Form("is", (left, self.dressed(right, left.vocabularies)), kind="flag") if right.value in words else NO
            )
        if self.agree([*left.vocabularies, *right.vocabularies]):
            return Form("is", (left, right), kind="flag")
        return some([every([self.sameness(each, self.word(word)) for each in (left, right)]) for word in words])

    def of_sides(self, form: Form) -> Form:
        return replace(form, vocabularies=(SIDES,))
