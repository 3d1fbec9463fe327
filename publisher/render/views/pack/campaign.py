"""A campaign's tree of battles, and what follows from each result."""

from collections.abc import Iterator

from markupsafe import Markup

from publisher.model.pack import END, OTHERWISE, Battle
from publisher.render.maps.canvas import picture
from publisher.render.views.blocks import NOTHING, Block, Branch, Cell, Exit, Passage, Row, Tier
from publisher.render.views.game_text import joined
from publisher.render.views.pack.event import PackText
from publisher.render.views.pack.tiers import Level, depths_of, levels_of
from publisher.render.views.parts.pictures import PictureArea

_DROP, _ARROW = 10, 2.2
"""Millimetres between two rows, and of an arrow's head."""


class Campaign:
    def __init__(self, text: PackText) -> None:
        self.text, self.pack, self.words, self.word = text, text.pack, text.words, text.word

    def name(self, battle: Battle) -> Markup:
        return self.words.line(battle.name) or self.text.title(battle)

    def result(self, id: str, key: str) -> Markup:
        words = self.text.played(self.pack.campaign[id])
        if key == OTHERWISE:
            is_alone = len(self.pack.ways_from(id)) == 1
            return (
                self.word("pack.any_result", "Any result")
                if is_alone
                else self.word("pack.otherwise", "Any other result")
            )
        if outcome := words.scenario.outcomes.get(key):
            return words.translator.name(outcome.label)
        return words.labelled(
            self.word("match.winner", "Winner"), words.translator.name(words.scenario.sides[key].name)
        )

    def leads_to(self, to: str) -> Markup:
        return self.word("pack.end", "The campaign ends") if to == END else self.text.battle(to)

    def tree(self, area: PictureArea) -> Iterator[Tier]:
        depths = depths_of(self.text.targets)
        for level in levels_of(self.text.targets):
            branches, right = [], 0.0
            for spot in level.spots:
                battle, room = self.pack.campaign[spot.id], (round(spot.left - right, 2), round(spot.width, 2))
                anchor, right = self.text.anchor_of(battle), spot.left + spot.width
                name = joined([self.text.link(self.name(battle), anchor), self.text.page_of(anchor)])
                exits = tuple(self._exit(spot.id, to, depths) for to in self.text.targets[spot.id])
                branches.append(
                    Branch(*room)
                    if spot.passing
                    else Branch(*room, str(self.text.battle_numbers[spot.id]), name, exits)
                )
            yield Tier(lines=self._lines(level, area), branches=tuple(branches))

    def _exit(self, id: str, to: str, depths: dict[str, int]) -> Exit:
        results = joined((self.result(id, key) for key, way in self.pack.ways_from(id).items() if way.to == to), " / ")
        if len(self.text.targets[id]) == 1:
            results = self.word("pack.any_result", "Any result")
        target = self.word("pack.end.short", "End") if to == END else self.leads_to(to)
        if to != END and depths[to] <= depths[id]:
            target = self.word("pack.again", "Back to battle {number}", number=self.text.battle_numbers[to])
        return Exit(results, target, to == END)

    def _lines(self, level: Level, area: PictureArea) -> Markup:
        if not level.lines:
            return NOTHING
        shapes, unit, colour = [], area.width / 100, area.style.accent
        for start, spot in level.lines:
            x, to, foot = start * unit, spot.middle * unit, _DROP - _ARROW
            curve = f"M{x:.2f} 0C{x:.2f} {foot * 0.7:.2f} {to:.2f} {foot * 0.3:.2f} {to:.2f} {foot:.2f}"
            curve += f"V{_DROP}" * spot.passing
            shapes.append(f'<path d="{curve}" fill="none" stroke="{colour}" stroke-width="0.35"/>')
            if not spot.passing:
                shapes.append(f'<path d="M{to - 1.2:.2f} {foot:.2f}h2.4l-1.2 {_ARROW}z" fill="{colour}"/>')
        title = self.words.translator.plain_word("pack.lines", "Lines to the next battles")
        return picture(area.width, _DROP, title, "".join(dict.fromkeys(shapes)), "ways")

    def ways(self, id: str) -> tuple[Row, ...]:
        """Results with the same sequel share a row."""
        results: dict[Markup, list[Markup]] = {}
        for key, way in self.pack.ways_from(id).items():
            target = self.leads_to(way.to)
            if battle := self.pack.campaign.get(way.to):
                anchor = self.text.anchor_of(battle)
                named = joined([target, self.text.link(self.name(battle), anchor)], " · ")
                target = named + self.text.page_of(anchor, ", ")
            sequel = joined(["→\u00a0" + target, self.words.line(way.text)], Markup("<br>"))
            results.setdefault(sequel, []).append(self.result(id, key))
        return tuple((Cell(sequel, lead=joined(labels, " / ")),) for sequel, labels in results.items())

    def named_battles(self) -> Iterator[Block]:
        """Those of the rulebook, which have no chapter for what is said of them."""
        for id, battle in self.text.battles:
            if battle.mission and (battle.text or battle.name or any(way.text for way in battle.next.values())):
                tags = (self.name(battle), *[self.text.title(battle)] * bool(battle.name))
                yield Passage(
                    title=self.text.battle(id), tags=tags, body=self.words.prose(battle.text), entries=self.ways(id)
                )
