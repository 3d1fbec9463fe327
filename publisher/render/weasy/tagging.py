"""Last touches to the tag tree that WeasyPrint has built, before it is written."""

from typing import Any

_MEANINGLESS = ("/Span", "/NonStruct")
_HOLD_TEXT = {*_MEANINGLESS, "/P", "/TD", "/TH", "/LBody", "/Lbl", "/Link", "/Div", *(f"/H{n}" for n in range(1, 7))}


def drop_inner_links(rendering: Any) -> None:
    """Each element inside a link gets a second link over the same place, which no link's tag would hold."""
    for page in rendering.pages:
        page.links[:] = (link for link in page.links if link[-1].element_tag.partition(":")[0] == "a")


def finish_tags(rendering: Any, pdf: Any) -> None:
    _scope_headers(rendering)
    _fold_wrappers(pdf)


def _scope_headers(rendering: Any) -> None:
    """WeasyPrint ties a spanning header to its first column only. With a scope, readers find the other cells too."""
    for page in rendering.pages:
        for box in page._page_box.descendants(placeholders=True):
            if box.element_tag == "th" and (tag := getattr(box, "mark", None)) is not None:
                tag["A"]["Scope"] = "/Row" if box.element.get("scope", "").startswith("row") else "/Column"


def _fold_wrappers(pdf: Any) -> None:
    """Each line of text gets a tag of its own, which says nothing. Without them a long book takes half the memory."""
    things: dict[bytes, Any] = {thing.reference: thing for thing in pdf.objects if hasattr(thing, "get")}
    tags = {reference: thing for reference, thing in things.items() if thing.get("Type") == "/StructElem"}
    heirs: dict[bytes, bytes] = {}
    for reference, tag in reversed(tags.items()):  # children come after their parents
        parent = tags.get(tag["P"])
        is_wrapper = tag["S"] in _MEANINGLESS and all(isinstance(child, int) for child in tag["K"])
        if is_wrapper and parent is not None and parent["S"] in _HOLD_TEXT and reference in parent["K"]:
            place = parent["K"].index(reference)
            parent["K"][place : place + 1] = tag["K"]
            heirs[reference] = tag["P"]
            tag.clear()  # it keeps its number here, and is dropped from every edition
    for owners in things[things[pdf.catalog["StructTreeRoot"]]["ParentTree"]]["Nums"]:
        for number, owner in enumerate(owners) if isinstance(owners, list) else ():
            while owner in heirs:
                owners[number] = owner = heirs[owner]
