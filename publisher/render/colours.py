"""The tones that print makes of a colour that an author chose."""


def readable(colour: str, contrast: float = 4.5) -> str:
    """Darkened until words in it stand out from white paper."""
    while _contrast_with_white(colour) < contrast:
        colour = _mixed(colour, 0, 0.1)
    return colour


def tint(colour: str) -> str:
    return _mixed(colour, 255, 0.9)


def own_colours(colour: str | None) -> str:
    """A side's, as the CSS variables that the class `sided` reads."""
    if not colour:
        return ""
    ink, fill = readable(colour), readable(colour, 1.3)
    return f"--own:{ink};--own-tint:{tint(fill)};--own-fill:{fill};--on-own:{'#ffffff' if fill == ink else '#1a1a1a'}"


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def _mixed(colour: str, grey: int, share: float) -> str:
    return "#" + bytes(int(channel + (grey - channel) * share) for channel in _channels(colour)).hex()


def _contrast_with_white(colour: str) -> float:
    red, green, blue = (((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in _channels(colour))
    return float(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05))
