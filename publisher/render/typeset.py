"""A document to its master PDF, set again where the first layout does not fit."""

from dataclasses import replace

from publisher.render.document import Document, Master
from publisher.render.fit.check import check_fit
from publisher.render.fit.facing import is_facing, on_facing_pages
from publisher.render.fit.tighten import deck_faces, fit_deck, fit_sheet
from publisher.render.weasy.typesetter import Typesetter


def typeset(document: Document, typesetter: Typesetter) -> Master:
    if document.kind == "cards":
        layout = fit_deck(document, typesetter)
    elif document.kind == "sheet":
        layout = fit_sheet(document, typesetter)
    elif is_facing(document):
        layout = typesetter.lay_out(replace(document, html=on_facing_pages(document, typesetter)))
    else:
        layout = typesetter.lay_out(document)
    pdf = typesetter.write(layout)
    faces, problems = deck_faces(layout)
    return Master(pdf, layout.document.html, layout.page_count, layout.anchors, faces, (*problems, *check_fit(layout)))
