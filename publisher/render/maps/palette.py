"""The colours of each kind of ground and of what stands on it. They are flat: a shadow is an ink like any other."""

from dataclasses import dataclass, fields, replace
from typing import Any

from publisher.model.map import Ground
from publisher.render.colours import mixed

Pair = tuple[str, str]
"""In the light, and in the shade."""


@dataclass(frozen=True)
class Palette:
    """Neighbours differ in lightness or in texture, so that they stay apart in grey."""

    ground: str = "#b7cb88"
    mottles: Pair = ("#c0d292", "#afc580")
    tuft: str = "#93ad66"
    grid: str = "#9db473"
    shadow: str = "#7f9560"
    line: str = "#1a1a1a"
    """What can be seen on the ground."""
    slopes: tuple[str, str, str] = ("#ced391", "#dfdaa0", "#eee4b8")
    contour: Pair = ("#8d8c4e", "#a9aa6a")
    undergrowth: str = "#5c8048"
    crown_rim: str = "#2c5030"
    crowns: tuple[str, ...] = ("#487d40", "#5a8c41", "#3d7243")
    crown_light: str = "#86b25c"
    crops: tuple[Pair, ...] = (("#e3bf55", "#b58a2c"), ("#c09a66", "#8d6a3e"))
    water: Pair = ("#8fc6e3", "#4c93c8")
    bank: Pair = ("#e6dcb0", "#3c6a86")
    road: Pair = ("#f4e9c8", "#dccb9c")
    verge: str = "#8f7c4e"
    marsh: Pair = ("#88aa8c", "#3d6247")
    scree: str = "#c4bb9f"
    rubble: str = "#79736a"
    paving: str = "#e4dcc6"
    roofs: tuple[Pair, ...] = (("#c99467", "#96603c"), ("#b5805f", "#80503a"), ("#a0a3a6", "#696e76"))
    stone: Pair = ("#dcd8cd", "#9a968b")
    timber: Pair = ("#c9a26b", "#6b4a28")
    outline: str = "#3f382e"


_TEMPERATE = Palette()
_DESERT = Palette(
    ground="#e6cf9a", mottles=("#ecd8a8", "#e0c78e"), tuft="#c6a868", grid="#cfb67f", shadow="#b3965f",
    slopes=("#d2a76c", "#c39159", "#dfb983"), contour=("#865a2e", "#a87a45"), undergrowth="#b9b574",
    crown_rim="#3f5528", crowns=("#6a8638", "#7b9440", "#5d7c3c"), crown_light="#a9bd62",
    crops=(("#a9b765", "#72843a"), ("#bda35e", "#8a7034")), water=("#8fd0d6", "#3c9bb5"), bank=("#a9b96c", "#33707c"),
    road=("#faf2dc", "#e5d4ab"), verge="#a2854d", marsh=("#b5c08c", "#556234"), scree="#bfab8a", paving="#f3e8cc",
    roofs=(("#f6ecd8", "#c4ab84"), ("#ecd9b8", "#b8966a")),
)  # fmt: skip
_WINTER = Palette(
    ground="#e9eff4", mottles=("#f5f8fb", "#dfe8f0"), tuft="#bccad6", grid="#cbd7e2", shadow="#a9bbcc",
    slopes=("#c8d6e4", "#dde7f0", "#fdfefe"), contour=("#70869c", "#93a9bf"), undergrowth="#bccdd2",
    crown_rim="#243f3c", crowns=("#3b6259", "#476e60", "#33564f"), crown_light="#e6f0f2",
    crops=(("#dcd6c6", "#9a8d74"), ("#cfcbc2", "#8b8375")), water=("#a9cfe2", "#5f95b8"), bank=("#ffffff", "#4b7089"),
    road=("#c3b6a2", "#9f907a"), verge="#7a6d5b", marsh=("#aab8b2", "#63614a"), scree="#c5c8c9", paving="#d5d6d4",
    roofs=(("#f8fafc", "#9aa9b8"), ("#b58c6c", "#7c5a42")),
)  # fmt: skip
_TOWN = replace(
    _TEMPERATE, ground="#cbc6bb", mottles=("#d3cec4", "#c4bfb3"), tuft="#aba598", grid="#b4aea1", shadow="#928d83",
    road=("#84868b", "#d9d9d6"), verge="#efece4", paving="#ebe6da", scree="#b0a898", bank=("#e9e5da", "#3c6a86"),
    slopes=("#a9c07c", "#bccd8b", "#d3dba2"), water=("#a5d2ea", "#69acd8"),
)  # fmt: skip


def _by_moonlight(value: Any) -> Any:
    """Bluer and darker, with the tones as far apart as they can stay."""
    if isinstance(value, tuple):
        return tuple(map(_by_moonlight, value))
    red, green, blue = bytes.fromhex(value[1:])
    light = ((0.3 * red + 0.59 * green + 0.11 * blue) / 255) ** 2.1
    return mixed(mixed("#aecbf5", "#0b1a42", light), value, 0.87)


_NIGHT = replace(
    Palette(**{field.name: _by_moonlight(getattr(_TEMPERATE, field.name)) for field in fields(Palette)}),
    line="#ffffff",
    water=("#5b86bb", "#2d5592"),
    paving="#e6d9a8",
    scree="#8c94a8",
)
_WHITES, _GREYS = ("#ffffff", "#ffffff"), ("#ffffff", "#737373")
LINE_ART = Palette(
    ground="#ffffff", grid="#8c8c8c", shadow="none", crown_rim="#525252", crowns=("#ffffff",), crown_light="none",
    water=_WHITES, road=_WHITES, marsh=_GREYS, scree="#ffffff", rubble="#ffffff", paving="#ffffff",
    roofs=(("#ffffff", "none"),), stone=_GREYS, timber=_GREYS, outline="#404040",
)  # fmt: skip
PALETTES: dict[Ground, Palette] = {
    "temperate": _TEMPERATE, "desert": _DESERT, "winter": _WINTER, "town": _TOWN, "night": _NIGHT,
}  # fmt: skip
