"""An event's timetable."""

import re
from dataclasses import dataclass
from typing import Self

from pydantic import GetCoreSchemaHandler, model_validator
from pydantic_core import CoreSchema

from publisher.model.base import BadValueError, Node, Text, from_scalar
from publisher.problems import say

_CLOCK = r"(\d{1,2})(?:\s*[:.h]\s*([0-5]\d)|\s*h)?(?:\s*([ap])\.?\s?m\.?)?"
_TIME = re.compile(rf"{_CLOCK}(?:\s*(?:[-–—]|to)\s*{_CLOCK})?", re.IGNORECASE)
_NOON = 12 * 60


@dataclass(frozen=True)
class Time:
    """In minutes from midnight."""

    start: int
    end: int | None = None
    by_halves: bool = False
    """It was written with am or pm."""

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: type, _handler: GetCoreSchemaHandler) -> CoreSchema:
        return from_scalar(lambda value, _info: parse_time(value))


def parse_time(text: str) -> Time:
    found = _TIME.fullmatch(text.strip())
    ends = [end for end in (found.group(1, 2, 3), found.group(4, 5, 6)) if end[0]] if found else []
    if not ends or any(int(hours) > (12 if half else 24) for hours, _, half in ends):
        hint = say("write it like {example}", example="9:30, 14h15, 2:15 pm, 9:30-12:00")
        raise BadValueError("bad-value", say("`{text}` is not a time of day", text=text), hint)
    start, *end = (
        (int(hours) % 12 + 12 * (half.lower() == "p") if half else int(hours)) * 60 + int(minutes or 0)
        for hours, minutes, half in ends
    )
    if end and ends[1][2] and not ends[0][2] and start + _NOON < end[0]:
        start += _NOON  # 1-3 pm
    return Time(start, end[0] if end else None, any(half for *_, half in ends))


class Fixture(Node):
    """Something at which a mission may be played."""

    play: str | None = None
    """The id of the scenario that is played."""
    mission: Text | None = None
    """In place of `play`: the name of a mission in the rulebook."""

    @property
    def is_game(self) -> bool:
        return bool(self.play or self.mission)

    @model_validator(mode="after")
    def _has_one_mission(self) -> Self:
        if self.play and self.mission:
            message = say("`{key}` cannot go with `{other}`", key="mission", other="play")
            raise BadValueError("conflicting-keys", message, say("remove one of them"), "mission")
        return self


class Slot(Fixture):
    """A line of the timetable: a round, or anything else."""

    day: Text | None = None
    """The day that begins with this line."""
    time: Time | None = None
    """When it starts, or when it starts and ends."""
    text: Text | None = None
    """What happens; or, for a round, anything more about it."""

    @model_validator(mode="after")
    def _says_what_happens(self) -> Self:
        if not (self.is_game or self.text):
            hint = say("add `{key}: {value}`", key="play", value="…")
            raise BadValueError("missing-key", say("the key `{key}` is missing", key="play / mission / text"), hint)
        return self
