"""What a job sheet tells the shop about one press file. Light to import: the build keeps it in its manifest."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PressFigures:
    width_mm: float
    height_mm: float
    bleed_mm: float
    pages: int
    crop_marks: bool
    output_condition: str
    standard: str
