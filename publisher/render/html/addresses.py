"""Where the club's site keeps what printed pages point to."""

from urllib.parse import quote

import segno


def calculator_path(id: str, language: str) -> str:
    return f"{language}/{quote(id)}/score.html"


def calculator_code(site: str, id: str, language: str) -> str:
    """A QR code for a scenario's score calculator, as the address of a picture."""
    code = segno.make(f"{site.rstrip('/')}/{calculator_path(id, language)}", micro=False)
    return code.svg_data_uri(border=0, omitsize=True)
