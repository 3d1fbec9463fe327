"""The choices that shape a printed edition, and the print shop's fixed measures."""

from dataclasses import dataclass, field
from typing import Literal

Paper = Literal["a4", "letter"]
Duplex = Literal["long-edge", "short-edge", "none"]

MM = 72 / 25.4
"""Points in a millimetre. Lengths in this package are in points unless their name says otherwise."""
BLEED = 3 * MM
PRINTER_MARGIN = 5 * MM
"""An office printer leaves this much of each edge blank."""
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
