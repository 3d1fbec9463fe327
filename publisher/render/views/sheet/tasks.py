"""Tasks on the scoring sheet: each with the facts that are asked only when it is in play."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from publisher.model.scoring import Fact
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts.explain import only_if
from publisher.render.views.parts.victory import task_working
from publisher.render.views.sheet.form import Field, Fields, FormRow
from publisher.rules.expressions.parser import parse
from publisher.rules.expressions.tree import Among, Comparison, Logic, Name, Tree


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


def options_of(words: GameText, fact: Fact) -> list[Markup]:
    if fact.kind == "side":
        return [*(words.side(side) for side in words.scenario.sides), capital(words.word("nobody", "nobody"))]
    return [words.line(option) for option in fact.options.values()]


def tasks_asking(words: GameText, fact: Fact) -> dict[tuple[str, str], tuple[Tree, ...]]:
    """The tasks, by set and id, under which the fact is asked, each with the rest of its condition."""
    if fact.when is None or fact.each_turn:
        return {}
    found: dict[tuple[str, str], tuple[Tree, ...]] = {}
    for alternative in _split(parse(fact.when), "or"):
        first, *rest = _split(alternative, "and")
        match first:
            case Comparison("==", Name((set_id,)), option) if set_id in words.scenario.tasks:
                options: tuple[Tree, ...] = (option,)
            case Among(Name((set_id,)), options) if set_id in words.scenario.tasks:
                pass
            case _:
                return {}
        found |= {(set_id, option.dotted): tuple(rest) for option in options if isinstance(option, Name)}
    return found


def _split(tree: Tree, operator: str) -> tuple[Tree, ...]:
    return tree.operands if isinstance(tree, Logic) and tree.operator == operator else (tree,)


def task_forms(words: GameText, fields: Fields, leg: Markup) -> Iterator[TaskForm]:
    for set_id, tasks in words.scenario.tasks.items():
        rows = []
        for id, task in tasks.options.items():
            name = words.line(task.name)
            chosen = fields.new("tick", leg, words.line(tasks.name), label=name + words.mark(task))
            questions = tuple(_questions(words, fields, (set_id, id), name))
            done = fields.new("tick", leg, name, words.word("task.fulfilled", "Fulfilled")) if task.done else None
            rows.append(TaskRow(chosen, questions, task_working(words, task), done))
        yield TaskForm(joined([leg, words.line(tasks.name)], " · "), tuple(rows), any(row.done for row in rows))


def _questions(words: GameText, fields: Fields, task: tuple[str, str], name: Markup) -> Iterator[FormRow]:
    stated: tuple[Tree, ...] = ()
    for fact in words.scenario.facts.values():
        if fact.when is None or (rest := tasks_asking(words, fact).get(task)) is None:
            continue
        if rest and rest != stated:
            yield FormRow(NOTHING, only_if(words, fact.when, Logic("and", rest) if rest[1:] else rest[0]))
        stated, label = rest, words.line(fact.label) + words.mark(fact)
        sides = [words.side(side) for side in words.sides_of(fact.per)] if fact.per else [NOTHING]
        if fact.kind in ("flag", "count"):
            boxes = [fields.new("tick" if fact.kind == "flag" else "number", name, label, label=side) for side in sides]
        else:
            options = [joined([side, option], ": ") for side in sides for option in options_of(words, fact)]
            boxes = [fields.new("tick", name, label, label=option) for option in options]
        yield FormRow(label, words.line(fact.text), choices=tuple(boxes))
