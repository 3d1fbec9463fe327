"""A scenario spelt out for every side and turn. Every `int` called a step is an index into `Program.steps`."""

from dataclasses import dataclass
from fractions import Fraction

from publisher.problems import Phrase, Position
from publisher.rules.expressions.tree import Tree
from publisher.rules.scoring.steps import Datum, ProgramStep

NOBODY = "nobody"
BLANKS: dict[str, Datum] = {"flag": False, "count": Fraction(0), "side": NOBODY, "choice": ""}
"""What a fact is worth when it is not asked."""


def is_count(value: Fraction, low: int, high: int | None) -> bool:
    return value.denominator == 1 and low <= value and (high is None or value <= high)


@dataclass(frozen=True)
class Question:
    """One box on the scoring sheet."""

    name: str
    """As `score` takes it: `weather`, `red.kills`, `red.held.2` or `red.units.2.cost`."""
    fact: str
    """The id of the fact or of the set of tasks."""
    kind: str
    side: str | None
    turn: int | None
    low: int
    high: int | None
    options: tuple[str, ...]
    asked: int
    answer: int
    """The step that holds what was entered, or else the default."""
    default: int | None
    row: int | None = None
    column: str | None = None
    """None for the flag that says whether a roster's row is in use."""

    @property
    def fixed(self) -> bool:
        """A cell that the order of battle fills in."""
        return bool(self.column) and self.default is not None and self.low == self.high

    @property
    def source(self) -> str:
        """The id of its fact, or `roster.column`."""
        return f"{self.fact}.{self.column}" if self.column else self.fact


@dataclass(frozen=True)
class Working:
    """A formula with the step of each of its parts, by `id`, so that it can be shown with its numbers."""

    tree: Tree
    parts: dict[int, tuple[int, str | None]]
    """Each with its unit, if it is a length."""


@dataclass(frozen=True)
class Line:
    """A scoring line for one side."""

    id: str
    side: str
    applies: int
    points: int
    uncapped: int
    turns: dict[int, int]
    """Each turn's points, for a line that is scored in every turn."""
    working: Working | None


@dataclass(frozen=True)
class Shown:
    """A labelled value, or whether a task is done."""

    name: str
    id: str
    side: str | None
    matters: int
    value: int
    unit: str | None = None
    turn: int | None = None


@dataclass(frozen=True)
class Verdict:
    """An outcome."""

    holds: int
    """True only when the game is over and nothing overrides it."""
    wins: dict[str, int]


@dataclass(frozen=True)
class Earned:
    """A reward for one side, or for one row of a roster."""

    name: str
    id: str
    side: str | None
    row: int | None
    matters: int
    """The game is over, and there is such a row."""
    amount: int


@dataclass(frozen=True)
class Contradiction:
    """Facts that go against the scenario's own keys. Such a state is impossible without the author's saying so."""

    position: Position
    reason: Phrase
    fact: str | None = None
    """The one whose answer does not fit this game. Without one, more turns are counted than were played."""


@dataclass(frozen=True)
class Program:
    steps: tuple[ProgramStep, ...]
    sides: tuple[str, ...]
    plays: dict[str, int]
    """By side: it takes part, with this number of players."""
    questions: dict[str, Question]
    impossible: dict[str, int]
    contradictions: dict[str, Contradiction]
    """Those of `impossible` that the author did not write."""
    shown: tuple[Shown, ...]
    lines: tuple[Line, ...]
    scores: dict[str, int]
    endings: dict[str, int]
    stops: dict[int, int]
    """By turn: an ending that is tested each turn holds in it."""
    over: int
    outcomes: dict[str, Verdict]
    tournament: dict[str, int]
    """Zero until the game is over."""
    rewards: tuple[Earned, ...]
    floor: Fraction | None
    """The least that a leg counts for in a match."""

    def results(self) -> list[int]:
        """The steps that scoring reads. None of them may give a fault."""
        return [
            *(question.asked for question in self.questions.values()),
            *self.impossible.values(),
            *(step for shown in self.shown for step in (shown.matters, shown.value)),
            *(step for line in self.lines for step in (line.applies, line.points)),
            *self.scores.values(),
            *self.endings.values(),
            self.over,
            *(step for verdict in self.outcomes.values() for step in (verdict.holds, *verdict.wins.values())),
            *self.tournament.values(),
            *(step for earned in self.rewards for step in (earned.matters, earned.amount)),
        ]
