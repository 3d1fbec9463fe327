"""How what players note becomes a result."""

from typing import Annotated

from pydantic import BeforeValidator

from publisher.model.base import Expr, Ids, Node, Ruled, Text, whole_number


class Value(Ruled):
    """A named intermediate result."""

    value: Expr
    """How it is worked out."""
    per: Ids = ()
    """`side` to work it out for every side, or a list of sides."""
    each_turn: bool = False
    """Work it out for every turn."""
    start: Expr | None = None
    """With `each_turn`: what `previous` gives for it in the first turn."""
    takes: Ids = ()
    """Names for arguments, which make it a function: `controls(own, other)`."""
    when: Expr | None = None
    """It matters only then. Otherwise it is false, 0 or nobody."""
    label: Text | None = None
    """With a label, it is a step on the scoring sheet."""
    explain: Text | None = None
    """Your own words for `value`."""


class Task(Ruled):
    """One task of a set."""

    name: Text
    """The task's name."""
    text: Text
    """The task in full."""
    card: Text | None = None
    """A shorter wording for its card."""
    done: Expr | None = None
    """When it is fulfilled."""
    explain: Text | None = None
    """The same in words, for the scoring sheet."""
    place: Ids = ()
    """The zones and features of the map that its card's diagram picks out."""


class TaskSet(Ruled):
    """Tasks of which one is in play. Its id is a choice fact, and `id.done` says whether that task is fulfilled."""

    name: Text
    """The set's name."""
    text: Text | None = None
    """How the task is chosen and what it is worth."""
    card: Text | None = None
    """A line at the foot of each of its cards."""
    side: str | None = None
    """Whose task it is."""
    secret: bool = False
    """It is kept face down until the end."""
    drawn: str | None = None
    """The table that draws it. Its rows have the tasks' ids."""
    options: dict[str, Task]
    """The tasks."""


class Impossible(Node):
    """A combination of facts that no game can end with."""

    when: Expr
    """The combination. If it speaks of `side`, no side may be in it."""
    each_turn: bool = False
    """It is impossible in any one turn. Without this, a fact that is asked each turn stands for its sum."""
    text: Text | None = None
    """Why, for whoever enters it by mistake."""


class Ending(Ruled):
    """A way for the game to end, other than by its last turn."""

    label: Text
    """The ending, in a line."""
    when: Expr
    """When it has happened."""
    explain: Text | None = None
    """The same in words."""
    text: Text | None = None
    """Anything more about it."""
    each_turn: bool = False
    """Test it at the end of every turn, with the scores so far. The game stops the first time that it holds."""
    certain: bool = False
    """It comes sooner or later whatever the players do, so the game needs no last turn."""


class ScoringLine(Ruled):
    """One source of points."""

    label: Text
    """What the points are for."""
    side: Ids = ()
    """The sides that score it. All, if none is named."""
    when: Expr | None = None
    """It is scored only then."""
    points: Expr
    """How many."""
    explain: Text | None = None
    """Your own words for `when` and `points`."""
    each_turn: bool = False
    """Score it in every turn, whose number is `this_turn`."""
    from_turn: Expr | None = None
    """The first turn in which it is scored."""
    turn_cap: Expr | None = None
    """The most that it gives in one turn. A fixed cap below zero is the most that it takes away."""
    cap: Expr | None = None
    """The same for the whole game."""


class Total(Ruled):
    """Bounds on a side's score."""

    at_least: Expr | None = None
    """A lower score is raised to this."""
    at_most: Expr | None = None
    """A higher score is cut to this."""


def _expressions(value: object) -> object:
    return [value] if isinstance(value, str) else value


class Outcome(Ruled):
    """One way the game can turn out. When the game is over, exactly one must hold."""

    label: Text
    """The result, as players announce it."""
    when: Expr | None = None
    """When it holds. Always, if left out."""
    explain: Text | None = None
    """Your own words for `when` and `best`."""
    winner: Ids = ()
    """The side or sides that win, or the fact or value that names the winner. Nobody, if left out."""
    everyone_loses: bool = False
    """In place of `winner`: it is no draw, but a defeat for all."""
    best: Annotated[tuple[Expr, ...], BeforeValidator(_expressions, json_schema_input_type=str | list[str])] = ()
    """In place of `winner`: the sides with the most of the first of these win, then tie-breaks; ties are shared."""
    overrides: Ids = ()
    """The outcomes that give way when they hold together with this one."""


class Conversion(Ruled):
    """Tournament points, worked out from the scores."""

    label: Text
    """What they are called."""
    points: Expr
    """A side's tournament points: a formula or a look-up."""
    explain: Text | None = None
    """The same in words."""


LEGS = 2, 4


class Match(Ruled):
    """Several legs, after each of which every player moves on to the next side. The highest total wins."""

    legs: Annotated[Expr | int, whole_number(*LEGS)]
    """How many."""
    floor: Expr | None = None
    """A leg's score counts as at least this."""
    text: Text | None = None
    """Anything more about it."""


class Example(Ruled):
    """A worked case, replayed by every check and printed if it has a `text`."""

    text: Text | None = None
    """The case in words."""
    rule: str | None = None
    """The rule under which it is printed. Without one, it stands under Victory."""
    facts: dict[str, Expr] = {}
    """The end state: `weather`, `red.kills`, or `red.held.2` for turn 2."""
    scores: dict[str, Expr] = {}
    """The scores that it must give, by side."""
    tournament: dict[str, Expr] = {}
    """The tournament points that it must give, by side."""
    rewards: dict[str, Expr] = {}
    """The rewards that it must give: `red.loot`, or `red.experience.2` for a roster's row 2."""
    outcome: str | None = None
    """The outcome that it must give, or `none` while the game goes on."""
    winners: Ids | None = None
    """The sides that must win, or in a match the players."""
    holds: Expr | None = None
    """A condition that must be true, such as a look-up's result."""
    legs: tuple[dict[str, Expr], ...] = ()
    """In place of `facts`: the end state of each leg of a match."""
    totals: dict[str, Expr] = {}
    """The match totals that it must give, for `player1` (the first side in the first leg), `player2` and so on."""
