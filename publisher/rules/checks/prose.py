"""Prose: its markup is whole, and what it names exists."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from publisher.model.base import Expr, Text
from publisher.model.message import messages_in, references_in, unread_links
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, ProblemError, error, nearest, say, warning
from publisher.rules.expressions.figures import Figures
from publisher.rules.references import referable

_TABLE = re.compile(r"\| ?:?-{3,}:? ?\||-{3}:? ?\| ?:?-{3}")
_PICTURE = re.compile(r"!\[([^\[\]]*)\]\(([^()\s]+\.\w+)\)")


def check(game: Game) -> Iterable[Problem]:
    names, figures = referable(game), Figures(game)
    for node in (game.scenario, game.system):
        for text in node.texts():
            own = {"n": None} if text.key == "turn_name.count" else {}
            if own and node.turn_name and "count" not in node.turn_name.model_fields_set:
                continue  # it was made from the name
            language = game.language_of(text) if node is game.scenario else node.language
            yield from check_text(text, language, figures.defined | own, names, game.unread)
            yield from _parts_of_figures(text, figures)
    yield from _circles(names)


def check_text(
    text: Text,
    language: str,
    figures: Mapping[str, object],
    names: Mapping[str, Mapping[str, Text]],
    unread: frozenset[str] = frozenset(),
) -> Iterator[Problem]:
    yield from _unread_markdown(text)
    if "{" not in text.source and "*" not in text.source:
        return
    found = []
    for message in messages_in(text.source):
        found += [error("broken-markup", text.position, fault.message, fault.hint) for fault in message.faults]
        for name in sorted({name.partition(".")[0] for name in message.placeholders} - figures.keys() - unread):
            complaint = say("there is no figure `{name}`", name=name)
            found.append(error("unknown-figure", text.position, complaint, nearest(name, figures)))
        for kind, id in sorted(message.references):
            if id not in (known := names.get(kind, {})) and id not in unread:
                complaint = say("`{reference}` refers to nothing", reference=f"{{{kind}:{id}}}")
                found.append(error("unknown-reference", text.position, complaint, nearest(id, known)))
        for plural in () if message.faults else message.plurals:
            if fault := plural.lacking(language):
                found.append(error("missing-plural", text.position, fault.message, fault.hint))
    yield from dict.fromkeys(found)


def _unread_markdown(text: Text) -> Iterator[Problem]:
    """What other tools would turn into a table, a picture or a link, and would be printed here as raw signs."""
    if "|" in text.source and _TABLE.search(text.source):
        message, hint = say("a table in a text is printed as typed"), say("move it under `tables`, with `columns`")
        yield warning("unread-markup", text.position, message, hint)
    if "]" not in text.source:
        return
    for picture in _PICTURE.finditer(text.source):
        id = re.sub(r"\W+", "_", PurePosixPath(picture[2]).stem) or "first"
        hint = say(
            "write `{use}` here, and add `{entry}`; a large picture goes under `pictures`",
            use=f"{{icon:{id}}}",
            entry=f"icons: {{{id}: {{file: {picture[2]}, name: {picture[1] or id}}}}}",
        )
        yield warning("unread-markup", text.position, say("`{text}` is printed as typed", text=picture[0]), hint)
    yield from (warning("unread-markup", text.position, it.message, it.hint) for it in unread_links(text.source))


def _parts_of_figures(text: Text, figures: Figures) -> Iterator[Problem]:
    for name in sorted({name for message in messages_in(text.source) for name in message.placeholders}):
        figure, _, part = name.partition(".")
        if part and figure in figures.values:
            try:
                figures.quantity(Expr(name, Position()))
            except ProblemError:
                message = say("the figure `{name}` has no part `{part}`", name=figure, part=part)
                hint = say("a range has `min` and `max`, and a size has `width` and `depth`")
                yield error("unknown-figure", text.position, message, hint)


def _circles(names: Mapping[str, Mapping[str, Text]]) -> Iterator[Problem]:
    """A name that prints itself, however indirectly, would never end."""
    inner = {
        (kind, id): {reference for reference in references_in(name.source) if reference[0] != "ruling"}
        for kind, named in names.items()
        for id, name in named.items()
        if "{" in name.source
    }
    for (kind, id), references in inner.items():
        reached, fresh = set(references), references
        while fresh := {further for reference in fresh for further in inner.get(reference, ())} - reached:
            reached |= fresh
        if (kind, id) in reached:
            hint = say("write the words out in place of the reference")
            yield error("circular-reference", names[kind][id].position, say("this name refers to itself"), hint)
