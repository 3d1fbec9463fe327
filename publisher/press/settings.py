"""The choices that shape a printed edition, and the print shop's fixed measures."""

from dataclasses import dataclass, field
from typing import Literal

Paper = Literal["a4", "letter"]
Duplex = Literal["long-edge", "short-edge", "none"]

MM = 72 / 25.4
"""Points in a millimetre. Lengths in this package are in points unless their name says otherwise."""
BLEED = 3 * MM
PRINTER_MARGIN = 5 * MM
"""Most office printers leave this much of each edge blank."""
LONG_EDGE_MARGIN, SHORT_EDGE_MARGIN = 6.5 * MM, 13 * MM
"""Some leave a quarter and a half of an inch. A scale bar that is cut short misleads, so it keeps clear of those."""
TOLERANCE = 0.05 * MM
PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}


@dataclass(frozen=True)
class PrintSettings:
    """`paper` and `duplex` shape the home edition; `crop_marks` and `profile` shape the press edition."""

    paper: Paper = "a4"
    duplex: Duplex = "long-edge"
    crop_marks: bool = False
    profile: bytes | None = field(default=None, repr=False)
    """The shop's CMYK profile, or None for the default one."""
