"""The turn track: a box to tick for each turn, over what happens in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from markupsafe import Markup, escape

from publisher.render.views.game_text import GameText, joined
from publisher.render.views.parts.timeline import happenings
from publisher.render.views.sheet.form import Field, Fields
from publisher.rules.timeline import tracked_turns

_LINE, _BUSY_TURN = 15, 2
"""The width of the page, and the least that a turn with an event takes, in empty turns."""
_OPEN_TRACK = 8
"""The fewest boxes, where the game has no last turn."""

TrackLine = tuple[tuple[Field, tuple[Markup, ...]], ...]


@dataclass(frozen=True)
class Track:
    label: Markup
    choices: tuple[Field, ...]
    hint: Markup
    """The events in one run, for clubs' copies of the template."""
    lines: tuple[TrackLine, ...]
    """The turns with their events, if there are any."""


def tracks_of(words: GameText, fields: Fields) -> Iterator[Track]:
    """A game without a last turn gets one past its last event, whose last box stands for all later turns."""
    label, listed = words.word("sheet.turn", "Turn"), happenings(words)
    known = tracked_turns(words.game, words.figures)
    last = known or max((max((each.last or each.first) + 1, _OPEN_TRACK) for each in listed), default=0)
    numbers = [escape(turn) + "+" * (turn == last and not known) for turn in range(1, last + 1)]
    events = [tuple(each.brief for each in listed if each.is_in(turn)) for turn in range(1, last + 1)]
    hint = joined((words.labelled(escape(turn), joined(own, "; ")) for turn, own in enumerate(events, 1) if own), " · ")
    for leg in words.legs() if last else ():
        ticks = tuple(fields.new("tick", leg, label, label=number) for number in numbers)
        yield Track(joined([leg, label], " · "), ticks, hint, tuple(_lines(ticks, events)) if hint else ())


def _lines(ticks: tuple[Field, ...], events: list[tuple[Markup, ...]]) -> Iterator[TrackLine]:
    """As few as will hold them, and of about one length."""
    widths = [_BUSY_TURN if own else 1 for own in events]
    count = -(-sum(widths) // _LINE)
    lines: list[list[tuple[Field, tuple[Markup, ...]]]] = [[] for _ in range(count)]
    for tick, own, start in zip(ticks, events, accumulate(widths, initial=0), strict=False):
        lines[start * count // sum(widths)].append((tick, own))
    return (tuple(line) for line in lines)
