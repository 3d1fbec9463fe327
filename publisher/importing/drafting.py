"""An outline as a scenario's keys, with its pictures' files."""

import re
from collections.abc import Callable, Container

from publisher.importing.manuscript import Picture
from publisher.importing.outline import Grid, Rule, Section, Steps, Thing
from publisher.importing.prose import literal, prose
from publisher.importing.tables import Keys, dice_of, table_keys
from publisher.load.ids import fresh_id
from publisher.model.sections import USUAL_SECTIONS
from publisher.rules.checks.sections import RESERVED

_KINDS = {Picture: "pictures", Steps: "sequences", Rule: "rules", Grid: "tables"}


class Draft:
    """The tables whose ids are `plain` keep their first column as words. `caption` words a picture that has none."""

    def __init__(self, id: str, sections: list[Section], plain: Container[str], caption: Callable[[int], str]) -> None:
        self._id, self._plain, self._caption = id, plain, caption
        self.parts: dict[str, Keys] = {name: {} for name in ("sections", "sequences", "rules", "tables", "pictures")}
        self.briefing, self.files = "", dict[str, bytes]()
        self.kinds: dict[str, str] = {}
        """The id of the first section of each usual kind."""
        last = "briefing"
        for number, section in enumerate(sections):
            last = self._section(section, last, is_first=not number)
            for thing in section.things:
                entries = self.parts[_KINDS[type(thing)]]
                key = fresh_id("picture" if isinstance(thing, Picture) else thing.name, entries)
                entries[key] = self._keys(thing, key, last)

    def _section(self, section: Section, last: str, *, is_first: bool) -> str:
        own, text = self.parts["sections"], prose(section.text)
        is_opening = is_first or (section.kind == "briefing" and not (self.briefing or any(self.parts.values())))
        if is_opening:
            self.briefing = text
            own |= {"briefing": {"name": literal(section.name)}} if section.name else {}
            return "briefing"
        if section.kind and section.kind not in (*self.kinds, "briefing"):
            id = self.kinds[section.kind] = section.kind
        else:
            id = fresh_id(
                section.name or re.sub(r"_\d+$", "", last), (*own, *USUAL_SECTIONS, *RESERVED, "length", "objectives")
            )
        keys = {"name": literal(section.name), "after": last, "text": text}
        own[id] = {key: value for key, value in keys.items() if value}
        return id

    def _keys(self, thing: Thing, id: str, section: str) -> Keys:
        if isinstance(thing, Rule):
            return {"name": literal(thing.name), "section": section, "text": prose(thing.text)}
        if isinstance(thing, Steps):
            steps = {f"step_{number}": {"text": prose(step)} for number, step in enumerate(thing.steps, 1)}
            return {"name": literal(thing.name), "section": section, "steps": steps}
        if isinstance(thing, Grid):
            keys = table_keys(thing, None if id in self._plain else dice_of(thing))
            return {"name": keys["name"], "section": section} | keys
        number = len(self.files) + 1
        self.files[file := f"{self._id}-pictures/{number}{thing.ending.lower()}"] = thing.data
        return {"file": file, "caption": literal(thing.caption.strip()) or self._caption(number), "section": section}
