"""Two mends for WeasyPrint's line breaking.

It now and then leaves one word alone on a line in mid-paragraph. Pango lets the space at the end of a run of text hang
past the margin. WeasyPrint counts that space, finds the line too long, and breaks it after its first word. Polish and
Russian meet this often, as a one-letter word is tied to the next.

It also takes all text inside a line's first element to be at the line's start, where `overflow-wrap` may cut a word
that is too long. So it cuts an emphasised word at the line's end, with no hyphen.
"""

from typing import Any

from weasyprint.formatting_structure.boxes import LineBox
from weasyprint.layout import inline
from weasyprint.layout.inline import split_inline_box, split_text_box
from weasyprint.text.line_break import split_first_line

_SPACES = (" ", "\u00a0", "\u202f")
_WIDEST_SPACE, _WIDEST_PADDING = 0.4, 1
"""In ems."""


def _split_first_line(text: str, style: Any, context: Any, width: float | None, *more: Any, **named: Any) -> Any:
    line = split_first_line(text, style, context, width, *more, **named)
    layout, length, resume, *_ = line
    if width and resume and text.endswith(_SPACES) and " " not in layout.text.strip():
        narrower = width - _WIDEST_SPACE * style["font_size"]
        if narrower > 0 and (second := split_first_line(text, style, context, narrower, *more, **named))[1] > length:
            return second
    return line


def _split_inline_box(context: Any, box: Any, position_x: float, *more: Any) -> Any:
    if type(box) is not LineBox:
        return split_inline_box(context, box, position_x, *more)
    outer, context.line_start = getattr(context, "line_start", None), position_x
    line = split_inline_box(context, box, position_x, *more)
    context.line_start = outer
    return line


def _split_text_box(context: Any, box: Any, width: float | None, skip: int, is_line_start: bool = True) -> Any:
    # With no width the text is only being measured, and has no place yet.
    if is_line_start and width is not None and (start := getattr(context, "line_start", None)) is not None:
        is_line_start = box.position_x - start < _WIDEST_PADDING * box.style["font_size"]
    return split_text_box(context, box, width, skip, is_line_start)


def mend_line_breaks() -> None:
    inline.split_first_line = _split_first_line
    inline.split_inline_box, inline.split_text_box = _split_inline_box, _split_text_box
