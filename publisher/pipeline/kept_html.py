"""A document's HTML as the stock `weasyprint` command, or a browser, can read it."""

import re
from collections.abc import Sequence


def kept_html(html: str, styles: Sequence[str]) -> str:
    """The shared styles go in ahead of the document's own, which override them."""
    sheets = "".join("<style>\n" + sheet.replace("</", "<\\/") + "\n</style>\n" for sheet in styles)
    place = re.search(r"<style|<link|</head|<body|$", html)
    assert place
    return html[: place.start()] + sheets + html[place.start() :]
