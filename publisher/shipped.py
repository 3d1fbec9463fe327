"""Where the templates, game systems, scenarios and catalogues that come with the product are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

SHIPPED = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
"""Holds `templates/`, `content/` and `locales/`: the package itself in a wheel, else the checkout."""
