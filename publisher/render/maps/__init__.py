"""Deployment maps as SVG, drawn from the geometry that the checks prove."""

from publisher.render.maps.drawing import Drawing, draw_map
from publisher.render.maps.style import MapStyle, Purpose

__all__ = ["Drawing", "MapStyle", "Purpose", "draw_map"]
