"""Several missions in one publication: an event, a campaign, or just a set."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from publisher.model.base import BadValueError, Expr, Ids, Node, Text, short_for
from publisher.model.prose import ShortNamed
from publisher.model.scenario import Game, Scenario, UsedModule
from publisher.model.sections import PACK_SECTIONS, USUAL_SECTIONS, section_order
from publisher.model.timetable import Fixture, Slot
from publisher.problems import Position, say

END, OTHERWISE = "end", "otherwise"


class Criterion(Node):
    """One thing by which players are ranked, added up over their games."""

    label: Text
    """What it is called, in a few words."""
    most: Expr | None = None
    """What a game adds, if the highest total ranks first."""
    fewest: Expr | None = None
    """The same, if the lowest does."""
    text: Text | None = None
    """How it is worked out."""

    @model_validator(mode="after")
    def _has_one_direction(self) -> Self:
        if self.most and self.fewest:
            message = say("`{key}` cannot go with `{other}`", key="fewest", other="most")
            raise BadValueError("conflicting-keys", message, say("remove one of them"), "fewest")
        return self

    @property
    def formula(self) -> Expr | None:
        return self.most or self.fewest


class Adjustment(Node):
    """Points that are given, or taken away, beside those of the games."""

    label: Text
    """What they are for."""
    points: Expr | None = None
    """How many, or the range within which a judge gives them."""
    text: Text | None = None
    """Anything more about it."""
    each_game: bool = False
    """It can come in every game, and not just once for the day."""


class Way(Node):
    """Where a result leads."""

    to: str
    """The next battle's id, or `end`."""
    text: Text | None = None
    """What follows from this result."""


ShortWay = Annotated[Way, BeforeValidator(short_for("to"), json_schema_input_type=str | Way)]


class Battle(Fixture):
    """A battle of a campaign."""

    name: Text | None = None
    """What the campaign calls it. Its scenario's title, if left out."""
    text: Text | None = None
    """Its place in the story, and what is different about it here."""
    next: Annotated[
        dict[str, ShortWay], BeforeValidator(short_for(OTHERWISE), json_schema_input_type=str | dict[str, ShortWay])
    ] = {}
    """The battle that follows, or `end`; or one for each outcome or winning side. The one below, if left out."""

    @model_validator(mode="after")
    def _has_a_mission(self) -> Self:
        if not self.is_game:
            hint = say("add `{key}: {value}`", key="play", value="…")
            raise BadValueError("missing-key", say("the key `{key}` is missing", key="play / mission"), hint)
        return self


class RunningTotal(Node):
    """A number that each player keeps from game to game."""

    label: Text
    """What it is called."""
    add: Expr | None = None
    """What a game adds to it. If it is more than one name, `text` must say the same in words."""
    start: Expr | None = None
    """Its value before the first game."""
    text: Text | None = None
    """How it is gained, and what it is good for."""


class Pack(Scenario):
    """An event or a campaign. Its own pages take any key of a scenario."""

    schedule: dict[str, Slot] = {}
    """The timetable, in order."""
    campaign: dict[str, Battle] = {}
    """Battles that are linked by their results. It starts with the first."""
    missions: Ids = ()
    """Scenarios to print besides those of the timetable and the campaign."""
    ranking: dict[str, Criterion] = {}
    """What decides the standings, and then the tie-breaks in order."""
    bonuses: dict[str, Adjustment] = {}
    """Points that are added to a player's total."""
    penalties: dict[str, Adjustment] = {}
    """Points that are taken from it."""
    totals: dict[str, RunningTotal] = {}
    """Running totals that do not rank the players."""
    carry_over: dict[str, ShortNamed] = {}
    """What else goes on from one battle to the next."""
    table_numbers: Annotated[int, Field(ge=0, le=200)] = 8
    """How many to print for an event."""

    def section_order(self) -> list[str]:
        """What an organiser has to say comes before the rules of play."""
        briefing, *of_play = USUAL_SECTIONS
        return section_order(self.sections, (briefing, "schedule", "campaign"), ("ranking", *of_play))

    def has_heading(self, section: str) -> bool:
        return section in PACK_SECTIONS or super().has_heading(section)

    @property
    def fixtures(self) -> list[Fixture]:
        """Its rounds and battles."""
        return [fixture for fixture in (*self.schedule.values(), *self.campaign.values()) if fixture.is_game]

    @property
    def from_rulebook(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.mission]

    @property
    def scores_itself(self) -> bool:
        """It says how its missions of the rulebook are scored."""
        return bool(self.from_rulebook and (self.scoring or self.outcomes))

    def played(self) -> list[tuple[str, Position]]:
        """Each scenario that it names, and where."""
        named = [(fixture.play, fixture.at("play")) for fixture in self.fixtures if fixture.play]
        return named + [(id, self.at("missions")) for id in self.missions]

    def ways_from(self, id: str) -> dict[str, Way]:
        following = [*self.campaign, END][list(self.campaign).index(id) + 1]
        return self.campaign[id].next or {OTHERWISE: Way.model_construct(to=following)}


@dataclass(frozen=True)
class PackGame(Game):
    """A pack with its missions. Its own pages are checked, translated and set as a scenario's are."""

    scenario: Pack
    missions: dict[str, Game] = field(default_factory=dict)
    """Those that can be read, in the order in which they are first played."""

    @property
    def games(self) -> tuple[Game, ...]:
        return self, *self.missions.values()

    @property
    def lent(self) -> set[str]:
        """The files of the missions' modules, which are checked and printed with them."""
        return {module.file for game in self.missions.values() for module in game.modules}

    @property
    def shared(self) -> dict[UsedModule, tuple[str, ...]]:
        """The missions' modules that are printed once, each with the missions that use it."""
        users: dict[UsedModule, tuple[str, ...]] = {}
        for id, game in self.missions.items():
            users |= {module: (*users.get(module, ()), id) for module in game.modules}
        return {module: ids for module, ids in users.items() if len(ids) > 1 or module in self.modules}

    def game_of(self, fixture: Fixture) -> Game | None:
        """A mission of the rulebook is scored as the pack itself says."""
        return self.missions.get(fixture.play) if fixture.play else self
