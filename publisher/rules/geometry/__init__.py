"""The map as plane geometry: what the checks prove and the drawing shows are the same outlines.

Only the table is offered here, so that asking for its size does not import Shapely. See `site` for the rest.
"""

from publisher.rules.geometry.table import table_size

__all__ = ["table_size"]
