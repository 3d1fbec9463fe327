"""A mend for WeasyPrint's line breaking, which now and then leaves one word alone on a line in mid-paragraph.

Pango lets the space at the end of a run of text hang past the margin. WeasyPrint counts that space, finds the line too
long, and breaks it after its first word. Polish and Russian meet this often, as a one-letter word is tied to the next.
"""

from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line

_SPACES = (" ", "\u00a0", "\u202f")
_WIDEST_SPACE = 0.4
"""In ems."""


def _split_first_line(text: str, style: Any, context: Any, width: float | None, *more: Any, **named: Any) -> Any:
    line = split_first_line(text, style, context, width, *more, **named)
    layout, length, resume, *_ = line
    if width and resume and text.endswith(_SPACES) and " " not in layout.text.strip():
        narrower = width - _WIDEST_SPACE * style["font_size"]
        if narrower > 0 and (second := split_first_line(text, style, context, narrower, *more, **named))[1] > length:
            return second
    return line


def mend_line_breaks() -> None:
    inline.split_first_line = _split_first_line
