"""Checked, translated, print-ready wargame scenarios. docs/api.md describes the names offered here."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from publisher.api import (
        MatchResult,
        Odds,
        Problem,
        ProblemError,
        Question,
        Result,
        Scenario,
        ScoredLine,
        ScoreRange,
        open_scenario,
    )

__all__ = [
    "MatchResult",
    "Odds",
    "Problem",
    "ProblemError",
    "Question",
    "Result",
    "Scenario",
    "ScoreRange",
    "ScoredLine",
    "open_scenario",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Every command imports this package, so the engine is loaded only when it is asked for."""
        if name not in __all__:
            raise AttributeError(f"module 'publisher' has no attribute {name!r}")
        return getattr(import_module("publisher.api"), name)
