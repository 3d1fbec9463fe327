"""The language of formulas, and the figures that can be worked out with no game played."""
