"""The parts of a scenario that are mostly words: rules, steps, rulings, pictures and things to cut out."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from publisher.model.base import Expr, Ids, Node, Ruled, Text, short_for, whole_number
from publisher.model.sections import Section as Section
from publisher.model.versions import Versions

COUNTERS, LINES = (1, 60), (0, 8)


class Named(Ruled):
    """A thing with a name and, if it needs one, a description."""

    name: Text
    """What players call it."""
    text: Text | None = None
    """What it is."""


ShortNamed = Annotated[Named, BeforeValidator(short_for("name"), json_schema_input_type=str | Named)]


class Rule(Ruled):
    """A named rule."""

    name: Text
    """The rule's name."""
    text: Text
    """The rule in full, for the booklet."""
    card: Text | None = None
    """The rule in a line or two. Only rules that have this go on the cards."""
    section: Section = "rules"
    """The part of the booklet where it stands."""
    side: Ids = ()
    """The sides that have the rule, if not all do."""
    optional: bool = False
    """It applies only if the players agree."""
    suspends: Ids = ()
    """The rulebook rules that it switches off."""


class Step(Ruled):
    """One step of a sequence."""

    name: Text | None = None
    """A few words that lead the step."""
    text: Text
    """What to do."""
    card: Text | None = None
    """A shorter wording for the card. A sequence that has any is printed there without its steps' names."""


class Sequence(Ruled):
    """Steps that are taken in order: the set-up, a turn, a combat."""

    name: Text
    """The sequence's name."""
    text: Text | None = None
    """Words before the first step."""
    steps: dict[str, Annotated[Step, BeforeValidator(short_for("text"), json_schema_input_type=str | Step)]]
    """The steps, in order."""
    section: Section = "setup"
    """The part of the booklet where it stands."""
    diagram: bool = False
    """Draw it as a flow of boxes."""
    on_card: bool = True
    """Give it a card."""


class Ruling(Node):
    """What this edition decided where the original is silent or at odds with itself."""

    name: Text
    """The matter, in a few words."""
    original: Text | None = None
    """What the original says, or fails to say."""
    text: Text
    """What this edition decided, and why."""
    kind: Literal["supplied", "reading"] | None = None
    """What is `supplied` is marked: in the booklet, and elsewhere only its figures. A `reading` is only listed.
    Without a kind, it is marked everywhere."""


class Picture(Ruled):
    """A picture of the author's own."""

    file: str
    """A PNG, JPEG or SVG file inside the project, relative to the scenario's file."""
    caption: Text
    """The words under it, which screen readers also get."""
    section: Section = "briefing"
    """The part of the booklet where it stands."""
    cover: bool = False
    """Put it on the cover, in place of the map."""
    by_language: Versions = {}
    """The file to print in its place in another language, by the language's code."""


class Slip(Ruled):
    """A fold-over slip on which a player notes a secret."""

    name: Text
    """The secret's name."""
    text: Text | None = None
    """What to note, and when to show it."""
    side: Ids = ()
    """The sides that get one. All do, if none is named."""
    options: dict[str, Text] = {}
    """Choices to tick."""
    lines: Annotated[Expr | int, whole_number(*LINES)] = 2
    """Lines to write on."""


class Marker(Ruled):
    """Counters to cut out."""

    name: Text
    """A word or two, printed on each."""
    count: Annotated[Expr | int, whole_number(*COUNTERS)] = 1
    """How many to print."""
    numbered: bool = False
    """Number them from 1."""
    side: str | None = None
    """The side that they belong to."""


class Card(Node):
    """A quick-reference card that groups things of the author's choice."""

    name: Text
    """The card's title."""
    show: Ids
    """What it holds, in order, each as kind:id, where kind is rule, table, pool, deck, sequence, force or unit."""


class Credits(Node):
    """Where the scenario comes from."""

    authors: tuple[Text, ...] = ()
    """Who wrote this edition."""
    original: Text | None = None
    """The fan material that it adapts. With this, the booklet says that it is an unofficial adaptation."""
    model_written: bool = False
    """A language model wrote the text. The booklet says so, and that it awaits review."""
    reviewer: Text | None = None
    """Who reviewed the text in its own language. This lifts the notice that it awaits review."""
    text: Text | None = None
    """Anything else: thanks, a licence."""
