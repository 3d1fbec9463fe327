"""A document to its master PDF, set again where the first layout does not fit."""

from dataclasses import replace

from publisher.render.document import Document, Master
from publisher.render.fit.check import check_fit
from publisher.render.fit.facing import is_facing, on_facing_pages
from publisher.render.fit.tighten import deck_faces, fit_deck, fit_sheet
from publisher.render.weasy.typesetter import Printer


def typeset(document: Document, printer: Printer) -> Master:
    if document.kind == "cards":
        layout = fit_deck(document, printer)
    elif document.kind == "sheet":
        layout = fit_sheet(document, printer)
    elif is_facing(document):
        layout = printer.lay_out(replace(document, html=on_facing_pages(document, printer)))
    else:
        layout = printer.lay_out(document)
    pdf = printer.write(layout)
    faces, problems = deck_faces(layout)
    return Master(pdf, layout.document.html, layout.page_count, layout.anchors, faces, (*problems, *check_fit(layout)))
