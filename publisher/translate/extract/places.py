"""Tells a translator where a text is printed, and how much room it has."""

from functools import cache

from publisher.model.base import Node, Text
from publisher.model.collection import Collection
from publisher.model.prose import Sequence
from publisher.model.scenario import Module, Scenario
from publisher.model.tables import Deck, Pool, Table

CARD_ROOM, SECRET_CARD_ROOM = 750, 260
"""Characters, in the widest language."""

ROOM = "Room: "
_PRINTED = {
    "title": "the cover, running heads, cards and the scoring sheet",
    "name": "a pack, over the rules that its missions share",
    "summary": "the cover",
    "briefing": "the booklet's briefing",
    "figures": "the booklet, a card and the scoring sheet",
    "length": "the booklet and the cards",
    "turn_name": "sentences of every document, which never inflect it",
    "timeline": "the booklet, a card and the scoring sheet's turn track",
    "sides": "the booklet, the map, cards and the scoring sheet",
    "terms": "wherever the text refers to it",
    "forces": "the booklet, under Forces",
    "profiles": "the headings of stat lines, where there is little room",
    "units": "the booklet under Forces, and the unit's card",
    "terrain": "the booklet, under Set-up",
    "map": "the map or its legend, in the booklet and on cards",
    "facts": "the scoring sheet",
    "impossible": "the score calculator",
    "values": "the scoring sheet",
    "examples": "the booklet, as a worked example",
    "cards": "a card",
    "icons": "no document, but read aloud by screen readers and used in bookmarks and on maps",
    "sections": "the booklet, its contents and running heads, the handout and the cards",
    "slips": "a slip to cut out",
    "markers": "counters to cut out",
    "rulings": "the booklet, under Rulings",
    "credits": "the booklet's back cover",
    "tasks": "the booklet, the task's card and the scoring sheet",
    "schedule": "the timetable, the player's record and the result slips",
    "campaign": "the pack, its tree of battles and the player's record",
    "ranking": "the pack, and the headings of the player's record, where there is little room",
    **dict.fromkeys(("bonuses", "penalties", "totals", "carry_over"), "the pack and the player's record"),
} | dict.fromkeys(
    ("endings", "scoring", "total", "outcomes", "conversion", "rewards", "match"),
    "the booklet under Victory, the victory card and the scoring sheet",
)


def place_notes(root: Node, node: Node, field: str, text: Text) -> tuple[str, ...]:
    what = _description(Module, "name") if text.key == "name" and field == "title" else _description(type(node), field)
    if not isinstance(root, Scenario):
        shown = "the whole book and the site" if isinstance(root, Collection) else "every scenario of this game"
        forms = ("If it inflects irregularly, list its forms in a comment: forms: a, b, c",)
        return (what, f"Printed in: {shown}.", *(forms if text.key.startswith("terms.") and field == "name" else ()))
    part, *path = text.position.path or ("",)
    things = getattr(root, part, None)
    owner = things.get(path[0]) if isinstance(things, dict) and path else None
    if field == "card" or (part == "tasks" and len(path) > 2 and field == "text" and not getattr(node, "card", None)):
        room = SECRET_CARD_ROOM if getattr(owner, "secret", False) else CARD_ROOM
        return what, "Printed on: a card." if field == "card" else f"Printed in: {_PRINTED[part]}.", _room(text, room)
    if _is_on_card(owner, node, field):
        return what, "Printed in: the booklet, and on a card.", _room(text, CARD_ROOM)
    return what, f"Printed in: {_PRINTED.get(part, 'the booklet')}."


@cache
def _description(kind: type[Node], field: str) -> str:
    return kind.model_fields[field].description or ""


def _is_on_card(owner: Node | None, node: Node, field: str) -> bool:
    if not isinstance(owner, Sequence | Table | Pool | Deck):
        return field == "name" and bool(getattr(node, "card", None))
    if field == "text" and (node is owner or hasattr(node, "card")):
        return owner.on_card and node is not owner and not getattr(node, "card", None)
    return owner.on_card


def _room(text: Text, room: int) -> str:
    """Its own share is a third more than the source takes, in round figures."""
    share = min(room, max(20, -(-len(text.source) * 4 // 30) * 10))
    return f"{ROOM}aim for {share} characters at most; the whole card holds about {room}."
