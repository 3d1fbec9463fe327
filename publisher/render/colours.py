"""The tones that print makes of a colour that an author chose."""


def readable(colour: str, contrast: float = 4.5) -> str:
    """Darkened until words in it stand out from white paper."""
    while _contrast_with_white(colour) < contrast:
        colour = _mixed(colour, 0, 0.1)
    return colour


def tint(colour: str) -> str:
    return _mixed(colour, 255, 0.9)


def mixed(colour: str, other: str, share: float) -> str:
    """This share of the first, and the rest of the second."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(first * share + second * (1 - share)) for first, second in pairs).hex()


def plate(colour: str) -> tuple[str, str]:
    """A fill in this colour, and the ink for words on it."""
    fill = readable(colour, 1.3)
    return fill, "#ffffff" if fill == readable(colour) else "#1a1a1a"


def own_colours(colour: str | None) -> str:
    """A side's, as the CSS variables that the class `sided` reads."""
    if not colour:
        return ""
    fill, on_fill = plate(colour)
    return f"--own:{readable(colour)};--own-tint:{tint(fill)};--own-fill:{fill};--on-own:{on_fill}"


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def _mixed(colour: str, grey: int, share: float) -> str:
    return "#" + bytes(int(channel + (grey - channel) * share) for channel in _channels(colour)).hex()


def _contrast_with_white(colour: str) -> float:
    red, green, blue = (((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in _channels(colour))
    return float(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05))
