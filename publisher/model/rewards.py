"""What a game leaves its players with, other than victory points."""

from publisher.model.base import Expr, Ids, Ruled, Text
from publisher.model.sections import Section


class Gain(Ruled):
    """One source of a reward."""

    label: Text
    """What it is for."""
    amount: Expr
    """How much."""
    when: Expr | None = None
    """It is gained only then."""
    explain: Text | None = None
    """Your own words for `when` and `amount`."""


class Reward(Ruled):
    """Experience, loot or the like, which is worked out after the result and does not bear on it."""

    label: Text
    """What the reward is called."""
    text: Text | None = None
    """What it is good for."""
    per: str | None = None
    """The roster whose rows each earn it; its formulas then say `row`. Each side, if left out."""
    side: Ids = ()
    """The sides that earn it. All, if none is named."""
    when: Expr | None = None
    """It is earned only then."""
    amount: Expr | None = None
    """How much."""
    gains: dict[str, Gain] = {}
    """In place of `amount`: its sources, which are added up."""
    explain: Text | None = None
    """Your own words for `when` and `amount`."""
    cap: Expr | None = None
    """The most that it can come to."""
    at_least: Expr | None = None
    """The least that it can come to, if it is earned."""
    section: Section = "victory"
    """The part of the booklet where it stands."""
