"""A deck in one size of type: its topics are measured, dealt onto faces, and the faces paired."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, zip_longest
from math import ceil
from typing import TYPE_CHECKING

from publisher.problems import Problem, error, say
from publisher.render.document import Choices, Document, Master
from publisher.render.fit.dealing import Deal, Hand, Piece, dealt, height_of
from publisher.render.fit.filling import filled, pictures_in
from publisher.render.typeset import lay_out, master_of
from publisher.render.views.blocks import NOTHING, Block, Grid, Heading
from publisher.render.views.cards import COMMON_BACK, Back, CardFace

if TYPE_CHECKING:
    from publisher.render.weasy.layout import PageLayout
    from publisher.translate.text.translator import Translator

_ROOM = (1.28, 1.13, 1, 0.88, 0.72)
"""About how much room a text takes at each step of tightening, against the one that is measured first."""
USUAL_STEP, _SMALLEST = _ROOM.index(1), len(_ROOM) - 1
_GALLEY, _SPARE = 250_000, 0.8
"""Millimetres: the height of the page on which topics are measured, and what is left free on a face."""
_LAST_TRY = 5
"""Millimetres more that are left free, with nothing spread, if faces still run over."""
_ABOVE_TITLE = 2.5
"""Of the gap before a title, what the last block of a face does without."""


@dataclass(frozen=True)
class Deck:
    """The same topics in each of the document's languages."""

    topics: Sequence[Sequence[CardFace]]
    translators: Sequence[Translator]
    titles: Sequence[str]
    backs: Sequence[tuple[str, Back]]
    secret: frozenset[str]

    @property
    def places(self) -> list[tuple[int, int]]:
        """Each block of the reference cards, as its topic's number and its own."""
        return [(t, b) for t, topic in enumerate(self.topics[0]) if not topic.back for b in range(len(topic.blocks))]

    @property
    def single(self) -> list[int]:
        return [number for number, topic in enumerate(self.topics[0]) if topic.back]

    @property
    def runs(self) -> list[int]:
        """For each topic, the one whose title it stands under."""
        return list(accumulate((0 if topic.run else number for number, topic in enumerate(self.topics[0])), max))

    def view(
        self,
        hands: Sequence[Hand] | None,
        step: int,
        heights: Sequence[float] = (),
        room: float = 0,
        *,
        common_back: bool = True,
    ) -> Choices:
        """For the template. Without `hands` all topics are on one face, to be measured. With `heights`, of each
        face's contents, they are spread over the `room`."""
        places, sides, faces = self.places, range(len(self.topics)), []
        held = [places] if hands is None else [[places[index] for index in hand] for hand in hands]
        cards = [[self._face(side, hand, hands is None) for side in sides] for hand in held if hand]
        cards += [[topics[number] for topics in self.topics] for number in self.single]
        for number, card in enumerate(cards, 1):
            for side, face in enumerate(card):
                spread = filled(face, heights[number - 1], room) if heights else face
                faces.append((f"card-{number}-{side}", self.translators[side], self.titles[side], spread))
        backs = [(id, back) for id, back in self.backs if id != COMMON_BACK or common_back]
        return {"faces": faces, "backs": backs, "tight": {id: step for id, *_ in faces}}

    def _face(self, side: int, hand: Sequence[tuple[int, int]], measured: bool) -> CardFace:
        topics, runs, blocks = self.topics[side], self.runs, list[Block]()
        first, run = topics[hand[0][0]], None if measured else runs[hand[0][0]]
        titled = NOTHING
        for t, b in hand:
            if run != (run := runs[t]):
                blocks.append(Heading(title=topics[t].title, anchor=f"title-{side}-{t}" * measured))
            block = topics[t].blocks[b]
            if blocks and not measured and isinstance(block, Grid) and block.title == titled:
                block = replace(block, title=NOTHING)
            titled = topics[t].blocks[b].title
            blocks.append(replace(block, anchor=f"block-{side}-{t}-{b}" * measured))
        title = first.title + "\u00a0…" * bool(hand[0][1])
        return replace(first, title=title, blocks=tuple(blocks), marked=any(topics[t].marked for t, _ in hand))


@dataclass(frozen=True)
class _Heights:
    """Of each language's tallest, at one step."""

    step: int
    pieces: Sequence[Piece]
    singles: Sequence[float]
    pictures: Sequence[float]
    """What does not shrink with the type: of each piece, and then of each single card."""

    def at(self, step: int) -> _Heights:
        scale, texts = _ROOM[step] / _ROOM[self.step], [*(piece.height for piece in self.pieces), *self.singles]
        heights = [fixed + (text - fixed) * scale for text, fixed in zip(texts, self.pictures, strict=True)]
        pieces = [replace(piece, height=height) for piece, height in zip(self.pieces, heights, strict=False)]
        return _Heights(step, pieces, heights[len(pieces) :], self.pictures)

    def cost(self, room: float) -> tuple[int, ...]:
        """The smallest type is only for keeping things together."""
        deal = dealt(self.pieces, room)
        over = sum(height > room for height in self.singles)
        return over, deal.parted, self.step == _SMALLEST, deal.cards, self.step


def _measured(document: Document, deck: Deck, step: int, width: float) -> _Heights:
    tall = f"@page card {{ size: {width}mm {_GALLEY}mm }}"
    galley = lay_out(replace(document.chosen(deck.view(None, step)), styles=(*document.styles, tall)))
    pages, places, sides = galley.anchors, deck.places, range(len(deck.topics))

    def top(*ids: str) -> float:
        """A club's template may leave an id out."""
        return next((galley.top_of(id, pages[id]) for id in ids if id in pages), 0)

    pieces, topics, runs = [], deck.topics[0], deck.runs
    for (t, b), after in zip_longest(places, places[1:]):
        heights, titles = [], []
        for side in sides:
            title = f"title-{side}-{after[0]}" if after and not after[1] else ""
            end = top(title, f"block-{side}-{after[0]}-{after[1]}") if after else top(f"card-1-{side}-end")
            heights.append(end - top(f"block-{side}-{t}-{b}") - _ABOVE_TITLE * (title in pages))
            first = f"block-{side}-{runs[t]}-0"
            titles.append(top(first) - top(f"title-{side}-{runs[t]}", first) + _ABOVE_TITLE)
        led = b > 0 and topics[t].blocks[b - 1].leads
        pieces.append(Piece(max(heights), max(titles), runs[t], opens=not b, led=led))
    singles = [max(top(f"card-{n}-{side}-end") for side in sides) for n, _ in enumerate(deck.single, 1 + bool(places))]
    pictures = [pictures_in(topics[t].blocks[b]) for t, b in places]
    pictures += [pictures_in(*topics[t].blocks) for t in deck.single]
    return _Heights(step, pieces, singles, pictures)


def fit_deck(deck: Deck, document: Document, width: float, room: float) -> Master:
    """The largest type that takes no more cards, and parts no more topics, than a smaller one would."""
    known = {USUAL_STEP: _measured(document, deck, USUAL_STEP, width)}
    room -= _SPARE
    while True:
        guesses = [known.get(step) or known[USUAL_STEP].at(step) for step in range(len(_ROOM))]
        if (step := min(guesses, key=lambda heights: heights.cost(room)).step) in known:
            break
        known[step] = _measured(document, deck, step, width)
    for spare in (0, 2, _LAST_TRY):  # a face whose title takes more lines has less room
        deal = dealt(known[step].pieces, room - spare)
        heights = [*(height_of(known[step].pieces, hand) for hand in deal.hands), *known[step].singles]
        layout = _laid_out(document, deck, deal, step, () if spare == _LAST_TRY else heights, room - spare)
        if not _runs_over(layout.anchors, deck, [ceil(height / room) for height in heights]):
            break
    master = master_of(layout, {"step": step})
    if step < _SMALLEST and any(problem.code in ("text-overflows", "outside-safe-area") for problem in master.problems):
        deal = dealt(_measured(document, deck, _SMALLEST, width).pieces, room)
        master = master_of(_laid_out(document, deck, deal, _SMALLEST), {"step": _SMALLEST})
    problems = (*_given_away(document, deck, master, deal), *master.problems)
    return replace(master, faces=tuple(_paired(deck, master.anchors, deal)), problems=problems)


def _runs_over(anchors: dict[str, int], deck: Deck, pages: Sequence[int]) -> bool:
    faces = ((number, side, most) for number, most in enumerate(pages, 1) for side in range(len(deck.topics)))
    return any(len(_pages_of(number, side, anchors)) > max(most, 1) for number, side, most in faces)


def _laid_out(
    document: Document, deck: Deck, deal: Deal, step: int, heights: Sequence[float] = (), room: float = 0
) -> PageLayout:
    """The common back is printed only behind a last face that has no other."""
    sides = len(deck.topics)
    expected = sides == 1 and deal.pages % 2 == 1
    layout = lay_out(document.chosen(deck.view(deal.hands, step, heights, room, common_back=expected)))
    if (len(_reference_pages(layout.anchors, deal, sides)) % 2 == 1) == expected:
        return layout
    return lay_out(document.chosen(deck.view(deal.hands, step, heights, room, common_back=not expected)))


def _pages_of(number: int, side: int, anchors: dict[str, int]) -> range:
    id = f"card-{number}-{side}"
    return range(anchors[id], anchors.get(f"{id}-end", anchors[id]) + 1) if id in anchors else range(0)


def _reference_pages(anchors: dict[str, int], deal: Deal, sides: int) -> list[int]:
    faces = range(1, len(deal.hands) + 1)
    return [page for number in faces for side in range(sides) for page in _pages_of(number, side, anchors)]


def _paired(deck: Deck, anchors: dict[str, int], deal: Deal) -> Iterator[tuple[int, int | None]]:
    """Each card's front and back page. A second language takes the back of all but secret cards."""
    backs = [COMMON_BACK] * len(deal.hands) + [deck.topics[0][number].back for number in deck.single]
    if len(deck.topics) == 1:
        pages = _reference_pages(anchors, deal, 1)
        yield from zip_longest(pages[::2], pages[1::2], fillvalue=anchors.get(f"back-{COMMON_BACK}"))
    for number, id in enumerate(backs, 1):
        sides, back = [_pages_of(number, side, anchors) for side in range(len(deck.topics))], anchors.get(f"back-{id}")
        if len(sides) > 1 and id not in deck.secret:
            for front, reverse in zip_longest(*sides):
                yield (reverse, back) if front is None else (front, back if reverse is None else reverse)
        elif id != COMMON_BACK:
            yield from ((front, back) for pages in sides for front in pages)


def _given_away(document: Document, deck: Deck, master: Master, deal: Deal) -> Iterator[Problem]:
    for number, single in enumerate(deck.single, len(deal.hands) + 1):
        for side, topics in enumerate(deck.topics):
            if topics[single].back in deck.secret and len(_pages_of(number, side, master.anchors)) > 1:
                message = say(
                    "{document} ({language}): this secret task does not fit its card, "
                    "and a second card would give it away",
                    document=document.name,
                    language=document.language,
                )
                hint = say("give the task a shorter `card` wording, or shorten its translation")
                yield error("secret-card-overflows", topics[single].origin, message, hint)
