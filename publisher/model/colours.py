"""The sides' colours: an author's own, those that their ids name, and for the rest ones that are easily told apart."""

from collections.abc import Mapping
from math import dist

NAMED = {
    "red": "#a3271f", "blue": "#1f4e8c", "green": "#2e6b34", "yellow": "#f2c200", "orange": "#b8540a",
    "purple": "#64348c", "brown": "#6e4a26", "grey": "#666666", "black": "#1a1a1a", "white": "#ffffff",
    "gold": "#d9a400", "pink": "#d4699b",
}  # fmt: skip
_OTHER_NAMES = {
    "red": "rouge czerwony czerwoni krasny krasnye красный",
    "blue": "bleu niebieski niebiescy siniy sinie синий",
    "green": "vert zielony zieloni zeleny zelenye зелёный зеленый",
    "yellow": "jaune zolty zolci żółty zhelty zheltye жёлтый желтый",
    "orange": "pomaranczowy pomaranczowi pomarańczowy оранжевый",
    "purple": "violet fioletowy fioletowi фиолетовый",
    "brown": "brun marron brazowy brązowy коричневый",
    "grey": "gray gris szary szarzy sery serye серый",
    "black": "noir czarny czarni cherny chernye чёрный черный",
    "white": "blanc bialy biały biali bely belye белый",
    "gold": "zloty złoty zloci золотой",
    "pink": "rose rozowy różowy розовый",
}
_BY_NAME = {word: NAMED[name] for name, words in _OTHER_NAMES.items() for word in (name, *words.split())}
_DEFAULTS = ("#a3271f", "#1f4e8c", "#f2c200", "#56b4e9", "#1a1a1a", "#009e73", "#d4699b", "#ffffff")
FAR_APART = 0.2
_VISIONS = (
    ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
)
"""Full sight, and the three kinds of colour blindness, as Machado, Oliveira and Fernandes (2009) model them."""


def colour_named(word: str) -> str | None:
    word = word.strip().lower()
    return _BY_NAME.get(word) or _BY_NAME.get(word.removesuffix("s"))


def side_colours(own: Mapping[str, str | None]) -> dict[str, str]:
    """By the sides' ids, each given with the colour that its author set."""
    colours = {id: found for id, colour in own.items() if (found := colour or colour_named(id))}
    for id in (id for id in own if id not in colours):
        gaps = {one: min((distance(one, other) for other in colours.values()), default=1) for one in _DEFAULTS}
        colours[id] = max(gaps, key=lambda one: min(gaps[one], FAR_APART))
    return {id: colours[id] for id in own}


def distance(first: str, second: str) -> float:
    """For whichever reader sees the least difference. Black to white is 1.7."""
    return min(dist(_seen(first, vision), _seen(second, vision)) for vision in _VISIONS)


def _seen(colour: str, vision: tuple[tuple[float, ...], ...]) -> list[float]:
    light = [(channel / 255) ** 2.2 for channel in bytes.fromhex(colour[1:])]
    return [max(sum(share * part for share, part in zip(row, light, strict=True)), 0) ** (1 / 2.2) for row in vision]
