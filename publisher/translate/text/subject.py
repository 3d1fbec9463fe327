"""What a scenario's prose can speak of: its figures, and the things that it refers to."""

from functools import cached_property

from publisher.model.base import Expr, Text
from publisher.model.scenario import Game
from publisher.problems import Position, ProblemError
from publisher.rules.expressions.figures import Figures
from publisher.rules.references import referable
from publisher.translate.text.readings import Reading, readings_of


class Subject:
    """Worked out once for a scenario, and shared by all its documents."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.names: dict[str, dict[str, Text]] = referable(game)
        self._figures: dict[str, tuple[list[Reading], tuple[str, ...]] | None] = {}

    @cached_property
    def _engine(self) -> Figures:
        return Figures(self.game)

    def figure(self, name: str) -> tuple[list[Reading], tuple[str, ...]] | None:
        """A placeholder's values and the rulings behind it."""
        if name not in self._figures:
            expr = Expr(name, Position())
            try:
                self._figures[name] = readings_of(self._engine, expr), self._engine.rulings(expr)
            except ProblemError:
                self._figures[name] = None
        return self._figures[name]
