"""Which of the missions' blocks a pack prints once.

Each mission is worded in full, with its modules' own figures. What comes from a shared module, and then reads the
same in all its missions, is printed once. A mission keeps all else, and so also what its own figures change.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from markupsafe import Markup

from publisher.model.base import Expr
from publisher.model.pack import PackGame
from publisher.model.scenario import Game, UsedModule
from publisher.problems import Position
from publisher.render.views.blocks import Block, Cell, Grid, Row
from publisher.render.views.game_text import GameText, joined
from publisher.render.views.parts import rules
from publisher.render.views.parts.length import length_label
from publisher.render.views.parts.pictures import Areas, PictureArea
from publisher.render.views.sections import Sections, section_title


@dataclass(frozen=True)
class Piece:
    """The blocks of one thing. Two are equal if they read the same."""

    reading: tuple[Block, ...]
    blocks: tuple[Block, ...] = field(compare=False)
    section: str = field(compare=False)

    @property
    def source(self) -> frozenset[Position]:
        return self.blocks[0].source

    @property
    def files(self) -> set[str]:
        return {place.file for place in self.source}


def pieces_of(words: GameText, area: PictureArea) -> list[Piece]:
    sections = Sections(words, area, closely=True, apart=True).all()
    if words.translator.links:
        sections["rulings"] = list(rules.ruling_blocks(words))
    things = ((name, tuple(run)) for name, blocks in sections.items() for _, run in groupby(blocks, lambda b: b.source))
    return [Piece(tuple(replace(block, leads=False) for block in run), run, name) for name, run in things]


def has_scoring(pieces: Iterable[Piece]) -> bool:
    return any(place.path[:1] == ("scoring",) for piece in pieces for place in piece.source)


def sections_of(pieces: Iterable[Piece]) -> dict[str, list[Block]]:
    """Lists that were set apart, and have come together again, are one."""
    sections: dict[str, list[Block]] = {}
    for piece in pieces:
        blocks = sections.setdefault(piece.section, [])
        for block in piece.blocks:
            last = blocks[-1] if blocks else None
            if isinstance(last, Grid) and isinstance(block, Grid) and _goes_on(last, block):
                blocks[-1] = replace(block, rows=_evened((*last.rows, *block.rows)))
            else:
                blocks.append(block)
    return sections


def _goes_on(last: Grid, grid: Grid) -> bool:
    is_bare = not (last.notes or last.body or last.anchor or grid.body)
    return is_bare and last.style == grid.style == "listed" and last.title == grid.title


def _evened(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    width = max(sum(cell.span for cell in row) for row in rows)
    return tuple((replace(row[0], span=width - len(row) + 1), *row[1:]) for row in rows)


class Sharing:
    def __init__(self, pack: PackGame, text_of: Callable[[Game], GameText], areas: Areas) -> None:
        self._text_of, self._areas = text_of, areas
        self.words = {id: text_of(game) for id, game in pack.missions.items()}
        self._played = {id: pieces_of(words, areas(words.game)) for id, words in self.words.items()}
        self._usual = {id: self._without(id, *game.replaced) for id, game in pack.missions.items()}
        self.users = pack.shared
        self.shared = {module: list(self._shared(module)) for module in self.users}

    def _without(self, mission: str, *figures: str) -> list[Piece]:
        """As it would read if it left these figures as its modules have them."""
        game = self.words[mission].game
        usual = game.with_figures({id: game.replaced[id] for id in figures})
        return pieces_of(self._text_of(usual), self._areas(game)) if figures else self._played[mission]

    def _shared(self, module: UsedModule) -> Iterator[Piece]:
        """A thing that several modules make up stands with the last of them."""
        first, *others = self.users[module]
        modules = self.words[first].game.modules
        so_far = {used.file for used in modules[: modules.index(module) + 1]}
        theirs = [set(self._usual[id]) for id in others]
        for piece in self._usual[first]:
            if module.file in piece.files and piece.files <= so_far and all(piece in each for each in theirs):
                yield piece

    def shared_by(self, mission: str) -> list[Piece]:
        return [piece for module, pieces in self.shared.items() if mission in self.users[module] for piece in pieces]

    def own(self, mission: str) -> list[Piece]:
        shared = set(self.shared_by(mission))
        return [piece for piece in self._played[mission] if piece not in shared]

    def changes(self, mission: str) -> Iterator[Row]:
        """For each figure that it changes: what that bears on, and both values."""
        words, played = self.words[mission], set(self._played[mission])
        game, shared = words.game, [piece for piece in self.shared_by(mission) if piece not in played]
        for id, figure in game.replaced.items():
            usual, name = self._text_of(game.with_figures({id: figure})), Expr(id, Position())
            touched = shared
            if len(game.replaced) > 1:
                others = set(self._without(mission, *(other for other in game.replaced if other != id)))
                touched = [piece for piece in shared if piece not in others]
            now, before = words.amount(name), usual.amount(name)
            if (length := words.scenario.length) and length.turns and length.turns.source == id and not length.label:
                now, before = length_label(words), length_label(usual)
            if touched and now != before:
                about = words.line(figure.label) or joined(dict.fromkeys(_title(words, it) for it in touched), ", ")
                bold = Markup("<b>{}</b>").format(now)
                yield (Cell(words.word("pack.instead", "{new} in place of {old}", new=bold, old=before), lead=about),)


def _title(words: GameText, piece: Piece) -> Markup:
    return piece.blocks[0].title or section_title(words, piece.section)
