"""Tasks on the scoring sheet: each with the facts that are asked only when it is in play."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from publisher.model.facts import Fact
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import capital, joined
from publisher.render.views.sheet.form import Field, Fields, FormRow
from publisher.render.views.working.sentences import Working
from publisher.rules.scoring.forms import Form, Key
from publisher.rules.worksheet.entries import Entry, Worksheet


@dataclass(frozen=True)
class TaskRow:
    chosen: Field
    questions: tuple[FormRow, ...]
    working: Markup
    done: Field | None


@dataclass(frozen=True)
class TaskForm:
    title: Markup
    rows: tuple[TaskRow, ...]
    judged: bool
    """Some of its tasks are fulfilled or not, so it has a column for that."""


def options_of(working: Working, entry: Entry) -> dict[str, Markup]:
    """The labels of all that a choice can be."""
    names = {
        word: name for name in reversed(entry.like.vocabularies) for word in working.sheet.vocabularies[name] if word
    }
    return {word: capital(working.option(name, word, marked=True)) for word, name in names.items()}


def _tasks_in(test: Form) -> list[tuple[str, str]]:
    """The tasks, by set and id, if the test is just that one of them is in play."""
    if test.operator == "any":
        found = [_tasks_in(part) for part in test.parts]
        return [task for tasks in found for task in tasks] if all(found) else []
    if test.operator != "is" or test.parts[0].operator != "read" or test.parts[0].value.kind != "tasks":
        return []
    chosen, *options = test.parts
    return [(chosen.value.id, option.value) for option in options] if all(o.operator == "word" for o in options) else []


def tasks_asking(entry: Entry) -> dict[tuple[str, str], Form | None]:
    """The tasks under which a fact is asked, each with the rest of its condition."""
    if entry.when is None or entry.key.kind != "fact" or entry.key.timed or entry.letter:
        return {}
    if entry.when.operator == "all" and len(entry.when.parts) == 2:
        return dict.fromkeys(_tasks_in(entry.when.parts[0]), entry.when.parts[1])
    return dict.fromkeys(_tasks_in(entry.when))


def in_task_forms(sheet: Worksheet) -> set[Key]:
    """What the forms at the top of the sheet hold. Nothing, if a task needs what is noted further down."""
    inside: set[Key] = set()
    for tasks in sheet.of_kind("tasks"):
        facts = [row for row in sheet.rows if any(id == tasks.key.id for id, _ in tasks_asking(row))]
        inside.add(tasks.key)
        for entry in (*facts, *(row for row in sheet.rows if row.key == Key("done", tasks.key.id))):
            read = {*entry.cited, *(form.value for form in entry.unseen if form.operator == "read")}
            if any(key not in inside and not (key.kind == "tasks" and entry in facts) for key in read):
                return set()
            inside.add(entry.key)
    return inside


def task_forms(working: Working, fields: Fields, leg: Markup, boxed: list[Entry]) -> Iterator[TaskForm]:
    words = working.words
    for set_id, tasks in words.scenario.tasks.items():
        rows, group, judged = [], fields.group(), working.sheet.entries.get(Key("done", set_id))
        cases = iter(judged.cases if judged else ())
        for id, task in tasks.options.items():
            name = words.line(task.name)
            chosen = fields.new("tick", leg, words.line(tasks.name), label=name + words.mark(task), group=group)
            questions = tuple(_questions(working, fields, boxed, (set_id, id), name))
            done, text = None, words.line(task.explain)
            if task.done:
                done, test = (
                    fields.new("tick", leg, name, words.word("task.fulfilled", "Fulfilled")),
                    next(cases).result,
                )
                text = working.holds(test) if test else text
            rows.append(TaskRow(chosen, questions, text, done))
        yield TaskForm(joined([leg, words.line(tasks.name)], " · "), tuple(rows), any(row.done for row in rows))


def _questions(
    working: Working, fields: Fields, boxed: list[Entry], task: tuple[str, str], name: Markup
) -> Iterator[FormRow]:
    words, stated = working.words, None
    for entry in boxed:
        if task not in (asking := tasks_asking(entry)):
            continue
        assert isinstance(entry.source, Fact)
        if (rest := asking[task]) != stated:
            yield FormRow(NOTHING, working.only_if(rest) if rest else words.word("work.anyway", "In any case:"))
        stated, label, boxes = rest, working.title(entry), []
        for side in [words.side(side) for side in entry.sides] or [NOTHING]:
            if entry.like.kind == "word":
                group, options = fields.group(), options_of(working, entry).values()
                boxes += [fields.new("tick", name, label, label=joined([side, o], ": "), group=group) for o in options]
            else:
                boxes.append(fields.new("tick" if entry.like.kind == "flag" else "number", name, label, label=side))
        yield FormRow(label, words.line(entry.source.text), choices=tuple(boxes))
