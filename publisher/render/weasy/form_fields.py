"""Mends the fields that WeasyPrint writes, so that a filled-in sheet looks filled in in every viewer."""

from typing import Any

import pydyf

_RADIO = 1 << 15
"""Without "no toggle to off", so that a viewer may let a wrong choice be taken back."""
_ALIGNMENTS = {"center": 1, "right": 2, "end": 2}
_TICK = "0.13 w 1 J 1 j 0.22 0.5 m 0.42 0.26 l 0.8 0.76 l S"
_DOT = "0.56 w 1 J 0.5 0.5 m 0.501 0.5 l S"
"""Both are drawn in a square of side 1."""


def finish_fields(rendering: Any, pdf: Any) -> None:
    if (form := pdf.catalog.get("AcroForm")) is None:
        return
    # With this flag, Poppler throws a tick's drawing away and looks for a dingbat font. Typed text needs no flag.
    del form["NeedAppearances"]
    form["Fields"] = fields = pydyf.Array()
    groups: dict[str, Any] = {}
    for box in (box for page in rendering.pages for inputs in page.forms.values() for box, _ in inputs):
        widget, kind = box.widget_annotation, box.element.get("type")
        left, top, right, bottom = widget["Rect"]
        widget["Rect"] = pydyf.Array((left, bottom, right, top))
        if kind == "radio":
            if (name := widget.pop("T").string) not in groups:
                groups[name] = group = pdf.objects[int(widget["Parent"].split()[0])]
                group.update(Ff=_RADIO, V="/Off", Kids=pydyf.Array(), Opt=pydyf.Array())
                fields.append(group.reference)
            _join(groups[name], widget, box.element, pdf)
            continue
        fields.append(widget.reference)
        if kind == "checkbox":
            _draw(widget, "on", _TICK, pdf)
        elif widget.get("FT") == "/Tx":
            _set_type(widget, box)


def _join(group: Any, widget: Any, element: Any, pdf: Any) -> None:
    """WeasyPrint makes each button a field of its own as well, and starts a new group on each page."""
    state = str(len(group["Kids"]))
    del widget["FT"]
    widget["Parent"] = group.reference
    if "checked" in element.attrib:
        widget["AS"] = group["V"] = f"/{state}"
    group["Kids"].append(widget.reference)
    group["Opt"].append(pydyf.String(element.get("value", state)))
    _draw(widget, state, _DOT, pdf)


def _draw(widget: Any, state: str, mark: str, pdf: Any) -> None:
    """The page has the box itself, so the field draws only the mark."""
    left, bottom, right, top = widget["Rect"]
    width, height = round(right - left, 3), round(top - bottom, 3)
    looks = {}
    for name, drawing in ((state, f"{width} 0 0 {height} 0 0 cm 0 G {mark}"), ("Off", "")):
        frame = {"Type": "/XObject", "Subtype": "/Form", "BBox": pydyf.Array((0, 0, width, height))}
        pdf.add_object(look := pydyf.Stream([drawing], frame | {"Resources": pydyf.Dictionary()}))
        looks[name] = look.reference
    widget["AP"] = pydyf.Dictionary({"N": pydyf.Dictionary(looks)})
    # For viewers that draw their own mark: a dot or a tick, among the dingbats.
    widget["MK"] = pydyf.Dictionary({"CA": pydyf.String("l" if mark == _DOT else "4")})
    widget["DA"] = pydyf.String("/ZaDb 0 Tf 0 g")


def _set_type(widget: Any, box: Any) -> None:
    """Viewers read only a font, a size and a plain colour here, and are misled by anything more."""
    words = widget["DA"].string.split()
    font, size = words[words.index(b"Tf") - 2 : words.index(b"Tf")]
    widget["DA"] = pydyf.String(b"%s %s Tf 0 g" % (font, size))
    is_number = "number" in box.element.get("class", "").split()
    widget["Q"] = 1 if is_number else _ALIGNMENTS.get(box.style["text_align_all"], 0)
