"""Rules, steps, tasks, examples and rulings as passages."""

from collections.abc import Iterator

from markupsafe import Markup

from publisher.model.base import Text
from publisher.model.message import references_in
from publisher.render.views.blocks import NOTHING, Block, Diagram, Passage, Pointer, Stage, Subheading, showing
from publisher.render.views.citing import GRIDS
from publisher.render.views.game_text import GameText, paragraph
from publisher.translate.text.marks import ruling_numbers
from publisher.translate.text.prose import Prose


def cited_grids(words: GameText, text: Text) -> tuple[Pointer, ...]:
    cited = ((kind, id) for kind, id in sorted(references_in(text.source)) if kind in GRIDS)
    things = ((words.anchor(kind, id), getattr(words.scenario, f"{kind}s").get(id)) for kind, id in cited)
    return tuple(Pointer(anchor, words.translator.name(thing.name)) for anchor, thing in things if thing and anchor)


def rule_passage(words: GameText, id: str, *, card: bool = False) -> Passage:
    rule, tags = words.scenario.rules[id], list[Markup]()
    if rule.side:
        tags.append(words.sides(rule.side))
    if rule.optional:
        tags.append(words.word("rule.optional", "optional rule"))
    body = words.prose(text := (card and rule.card) or rule.text)
    unnamed = [other for other in rule.suspends if ("rulebook", other) not in references_in(text.source)]
    if unnamed:
        names = words.translator.listing(
            [words.line(words.game.system.rulebook[other].name) for other in unnamed], "and"
        )
        body += paragraph(words.word("rule.suspends", "Not in force: {rules}.", rules=names))
    return Passage(
        anchor=words.anchor("rule", id),
        title=words.line(rule.name),
        mark=words.mark(rule),
        tags=tuple(tags),
        body=body,
        cites=cited_grids(words, rule.text),
    )


def example_passages(words: GameText, rule: str | None) -> Iterator[Passage]:
    for example in words.scenario.examples.values():
        if example.text and example.rule == rule:
            title, body = words.word("example", "Example"), words.prose(example.text)
            passage = Passage(title=title, mark=words.mark(example), body=body, style="example", named=False)
            yield from showing([passage], example)


def step_stages(words: GameText, id: str, *, brief: bool = False) -> tuple[Stage, ...]:
    stages = []
    for number, step in enumerate(words.scenario.sequences[id].steps.values(), 1):
        text = NOTHING if brief and step.name else words.line((brief and step.card) or step.text) + words.mark(step)
        stages.append(Stage(words.line(step.name), text, words.translator.number(number)))
    return tuple(stages)


def sequence_blocks(words: GameText, id: str, *, diagram: bool = True) -> Iterator[Block]:
    sequence = words.scenario.sequences[id]
    anchor, title, mark = words.anchor("sequence", id), words.line(sequence.name), words.mark(sequence)
    body = words.prose(sequence.text)
    if sequence.diagram and diagram:
        yield Diagram(anchor=anchor, title=title, mark=mark, body=body, stages=step_stages(words, id), style="flow")
        return
    yield Subheading(anchor=anchor, title=title, mark=mark, body=body)
    yield from step_passages(words, id)


def step_passages(words: GameText, id: str, *, card: bool = False) -> Iterator[Passage]:
    sequence = words.scenario.sequences[id]
    stand_alone = card and any(step.card for step in sequence.steps.values())
    for number, step in enumerate(sequence.steps.values(), 1):
        yield Passage(
            number=words.translator.number(number),
            title=NOTHING if stand_alone else words.line(step.name),
            mark=words.mark(step),
            body=words.prose((step.card or step.text) if card else step.text),
            cites=cited_grids(words, step.text),
            style="step",
            leads=not card and number == len(sequence.steps) - 1,
            named=False,
        )


def task_blocks(words: GameText, id: str) -> Iterator[Block]:
    tasks = words.scenario.tasks[id]
    title, body = words.line(tasks.name), words.prose(tasks.text)
    yield Subheading(anchor=words.anchor("task", id), title=title, mark=words.mark(tasks), body=body)
    for key, task in tasks.options.items():
        yield Passage(
            anchor=words.anchor("task", key),
            title=words.line(task.name),
            mark=words.mark(task),
            tags=(words.word("task.secret", "secret task"),) if tasks.secret else (),
            body=words.prose(task.text),
            cites=cited_grids(words, task.text),
            named=False,
        )


def ruling_blocks(words: GameText) -> Iterator[Block]:
    """Those that are marked, by their numbers, and then the readings."""
    rulings, numbers = words.scenario.rulings, ruling_numbers(words.scenario.rulings)
    for id, number in numbers.items():
        yield from showing([_ruling(words, id, f"†{number}")], rulings[id])
    if readings := [id for id in rulings if id not in numbers]:
        note = words.word("rulings.readings.note", "How this edition reads the original. The text does not mark these.")
        heading = Subheading(title=words.word("rulings.readings", "Readings"), body=paragraph(note))
        yield from showing([heading, *(_ruling(words, id, "") for id in readings)], *map(rulings.get, readings))


def _ruling(words: GameText, id: str, number: str) -> Passage:
    def led(label: Markup, text: Text | None) -> Prose:
        return paragraph(Markup('<b class="label">{}</b> {}').format(label, words.line(text)))

    ruling = words.scenario.rulings[id]
    body = words.prose(ruling.text)
    if ruling.original:
        body = led(words.word("ruling.original", "Original"), ruling.original)
        body += led(words.word("ruling.decision", "This edition"), ruling.text)
    anchor, title = words.anchor("ruling", id), words.line(ruling.name)
    style = "ruling" if number else "ruling reading"
    return Passage(anchor=anchor, number=number, title=title, body=body, style=style, named=False)
