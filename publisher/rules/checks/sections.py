"""An author's own sections have a name, a place and something in them."""

from collections.abc import Iterator

from publisher.model.base import Node
from publisher.model.pack import PackGame
from publisher.model.scenario import Game
from publisher.model.sections import PACK_SECTIONS, USUAL_SECTIONS
from publisher.problems import Problem, error, say, warning
from publisher.rules.checks.keys import excludes, missing

RESERVED = ("cover", "rulings")


def check(game: Game) -> Iterator[Problem]:
    if not (own := game.scenario.sections):
        return
    used = {getattr(node, "section", None) for node in game.scenario.walk() if isinstance(node, Node)}
    usual = (*USUAL_SECTIONS, *(PACK_SECTIONS if isinstance(game, PackGame) else ()))
    for id, section in own.items():
        yield from excludes(section, "after", "before")
        if id in RESERVED:
            hint = say("choose another, such as `{name}`", name=f"our_{id}")
            yield error("reserved-id", section.at(), say("the name `{name}` is reserved", name=id), hint)
        elif id not in usual and not (section.name or section.after):
            yield missing(section, "name", id)
        elif id not in (*usual, *used) and not section.text and not game.unread:
            hint = say("give it a `text`, or add `section: {name}` to a rule, a table or a picture", name=id)
            yield warning("empty-section", section.at(), say("nothing stands in the section `{name}`", name=id), hint)
    placed = set(game.scenario.section_order())
    if (lost := [id for id in own if id not in placed]) and not game.unread:
        message = say("these sections are placed only by each other: {names}", names=", ".join(lost))
        section = own[lost[0]]
        position = section.at("before" if section.before else "after")
        yield error("circular-definition", position, message, say("remove `after` or `before` from one of them"))
