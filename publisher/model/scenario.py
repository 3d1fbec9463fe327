"""A scenario as its author writes it: format 1."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from publisher.model.base import Ids, Node, Text
from publisher.model.colours import side_colours
from publisher.model.facts import Fact
from publisher.model.figures import Figure, ShortFigure
from publisher.model.forces import Force, Roster, ShortSide
from publisher.model.icons import Icon, icon_files
from publisher.model.language import Language
from publisher.model.length import Event, ShortLength, ShortTurnName, TurnName
from publisher.model.map import Map
from publisher.model.prose import Card, Credits, Marker, Picture, Rule, Ruling, Sequence, Slip
from publisher.model.quantity import Counts
from publisher.model.rewards import Reward
from publisher.model.scoring import (
    Conversion,
    Ending,
    Example,
    Impossible,
    Match,
    Outcome,
    ScoringLine,
    TaskSet,
    Total,
    Value,
)
from publisher.model.sections import USUAL_SECTIONS, ShortSection, section_order
from publisher.model.system import Format, ShortTerm, System
from publisher.model.tables import Deck, Pool, Table
from publisher.model.units import Profile, UnitType
from publisher.model.versions import files_of
from publisher.problems import Position

MODULE_PREFIX = "module-"
"""Before a module's id, it names the module's catalogue."""


class Acceptance(Node):
    """A warning that the author has read and accepts, at one place."""

    code: str
    """The warning's code."""
    place: str
    """The keys that lead to it, joined by dots: `figures.spare`."""
    reason: str
    """Why it is right as it stands."""


class _File(Node):
    format: Format
    """The version of the file format."""
    language: Language
    """The language that this file is written in."""
    system: str = "generic"
    """The game system's id."""
    use: Ids = ()
    """The modules whose parts it takes."""


class _Titled(_File):
    title: Text
    """The scenario's name."""
    summary: Text | None = None
    """One sentence for the cover."""


class _Named(_File):
    name: Text
    """What its rules are called together: their heading in a pack."""


class Parts(_File):
    """What a scenario may hold itself, or take from a module."""

    briefing: Text | None = None
    """The story, and what the game is about."""
    players: Counts = ()
    """How many play: a number, a range, or a list of them. One a side, if left out."""
    figures: dict[str, ShortFigure] = {}
    """The scenario's numbers, by name."""
    length: ShortLength | None = None
    """The number of turns, or more about the game's length."""
    turn_name: ShortTurnName | None = None
    """The game's own word for a turn. The system's, if left out."""
    timeline: dict[str, Event] = {}
    """What happens in certain turns."""
    sides: dict[str, ShortSide] = {}
    """The sides."""
    terms: dict[str, ShortTerm] = {}
    """Words of this scenario's own, beside the system's."""
    profiles: dict[str, Profile] = {}
    """The columns of stat lines, beside the system's."""
    units: dict[str, UnitType] = {}
    """Kinds of troops, beside the system's."""
    forces: dict[str, Force] = {}
    """What the sides field."""
    terrain: Roster | None = None
    """The terrain that the table needs."""
    map: Map | None = None
    """The deployment map."""
    sequences: dict[str, Sequence] = {}
    """Ordered steps."""
    rules: dict[str, Rule] = {}
    """Named rules."""
    tables: dict[str, Table] = {}
    """Tables to roll on or look up."""
    pools: dict[str, Pool] = {}
    """Rolls of many dice."""
    decks: dict[str, Deck] = {}
    """Decks of cards."""
    tasks: dict[str, TaskSet] = {}
    """Sets of secret, chosen or drawn tasks."""
    facts: dict[str, Fact] = {}
    """What players note at the end."""
    impossible: dict[str, Impossible] = {}
    """Combinations of facts that cannot occur."""
    values: dict[str, Value] = {}
    """Named intermediate results."""
    endings: dict[str, Ending] = {}
    """Ways for the game to end, other than by its last turn."""
    scoring: dict[str, ScoringLine] = {}
    """The sources of points."""
    total: Total | None = None
    """Bounds on a side's score."""
    outcomes: dict[str, Outcome] = {}
    """The ways the game can turn out."""
    no_winner: bool = False
    """The game is played for its own sake, or for a score that is compared with nobody's."""
    conversion: Conversion | None = None
    """Tournament points."""
    rewards: dict[str, Reward] = {}
    """Experience, loot and the like."""
    match: Match | None = None
    """Several legs, with the sides changed."""
    examples: dict[str, Example] = {}
    """Worked cases."""
    cards: dict[str, Card] = {}
    """Cards that group things of the author's choice. The rest is dealt onto cards by itself."""
    unit_cards: bool = False
    """Give each unit a card of its own."""
    slips: dict[str, Slip] = {}
    """Slips for secrets. Each secret set of tasks gets one by itself."""
    markers: dict[str, Marker] = {}
    """Counters to cut out."""
    pictures: dict[str, Picture] = {}
    """Pictures of the author's own."""
    icons: dict[str, Icon] = {}
    """Icons, beside the system's and the club's."""
    sections: dict[str, ShortSection] = {}
    """Sections of the author's own, and new names or places for the usual ones."""
    rulings: dict[str, Ruling] = {}
    """What this edition decided."""
    credits: Credits = Credits.model_construct()
    """Where the scenario comes from."""
    accept: tuple[Acceptance, ...] = ()
    """Warnings that the author accepts."""

    def section_order(self) -> list[str]:
        return section_order(self.sections, USUAL_SECTIONS)

    def headed_by(self, section: str) -> str:
        """The section under whose heading it stands."""
        order = self.section_order()
        earlier = reversed(order[: order.index(section) + 1]) if section in order else ()
        return next((id for id in earlier if id not in self.sections or self.has_heading(id)), section)

    def has_heading(self, section: str) -> bool:
        return section in USUAL_SECTIONS or bool(self.sections[section].name)

    def names_winner(self, outcome: Outcome) -> bool:
        """Its `winner` is a fact or a value."""
        id = outcome.winner[0].partition(".")[0] if len(outcome.winner) == 1 else None
        return id not in self.sides and (id in self.facts or id in self.values)

    def files(self) -> list[tuple[str, Position]]:
        """The pictures and icons that it names, and where."""
        own = [file for it in self.pictures.values() for file in files_of((it.file, it.at("file")), it.by_language)]
        return own + (self.map.files() if self.map else []) + icon_files(self.icons)


class Scenario(Parts, _Titled):
    """A wargame scenario."""


class Module(Parts, _Named):
    """Parts that several scenarios share."""

    def as_scenario(self) -> Scenario:
        scenario = Scenario.model_construct(**{key: value for key, value in self if key != "name"}, title=self.name)
        scenario._places = self._places
        return scenario


@dataclass(frozen=True)
class UsedModule:
    id: str
    file: str
    domain: str
    module: Module = field(compare=False)
    """By itself, with the modules that it uses."""


@dataclass(frozen=True)
class Game:
    """A scenario with its id and its system: all that is needed to check, score or print it."""

    id: str
    scenario: Scenario
    system: System
    unread: frozenset[str] = frozenset()
    """Ids of parts that the loader reported and left out. Checks do not report them again as unknown."""
    flaws: frozenset[tuple[str, ...]] = frozenset()
    """The keys that lead to each place of the scenario that the loader could not read."""
    unknown_keys: frozenset[tuple[str, ...]] = frozenset()
    """Those of the flaws that are unknown keys, in things that were read without them."""
    club_icons: dict[str, Icon] = field(default_factory=dict)
    modules: tuple[UsedModule, ...] = ()
    """Those whose parts are in the scenario, each after those that it uses."""
    whole: Scenario | None = None
    """With the things that its prose may refer to, if some of those are printed elsewhere."""

    @property
    def games(self) -> tuple["Game", ...]:
        """All that its documents show."""
        return (self,)

    def language_of(self, text: Text) -> str:
        """For a text of the scenario or of one of its modules."""
        return next((used.module for used in self.modules if used.domain == text.domain), self.scenario).language

    @cached_property
    def replaced(self) -> dict[str, Figure]:
        """The modules' figures to which the scenario gives another value, as they were."""
        own, theirs = self.scenario.at().file, dict[str, Figure]()
        for used in self.modules:
            theirs |= {id: figure for id, figure in used.module.figures.items() if figure.at().file == used.file}
        figures = self.scenario.figures
        return {id: figure for id, figure in theirs.items() if id in figures and figures[id].at().file == own}

    def with_figures(self, figures: dict[str, Figure]) -> "Game":
        return replace(self, scenario=self.scenario.model_copy(update={"figures": self.scenario.figures | figures}))

    @property
    def icons(self) -> dict[str, Icon]:
        """The scenario's own replace the club's, and those the system's."""
        return self.system.icons | self.club_icons | self.scenario.icons

    def files(self) -> list[tuple[str, Position]]:
        """The pictures that the scenario and its system name, and where."""
        return self.scenario.files() + icon_files(self.system.icons)

    @cached_property
    def colours(self) -> dict[str, str]:
        """Each side's."""
        return side_colours({id: side.colour for id, side in self.scenario.sides.items()})

    @property
    def turn_name(self) -> TurnName | None:
        return self.scenario.turn_name or self.system.turn_name
