"""Sheets are filled in by clicking and typing in PDFium, and then looked at in both PDFium and Poppler."""

import subprocess
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdfium2 import raw

from publisher.press import editions
from publisher.render.document import Document
from publisher.render.typeset import typeset
from tests.render.pages import context_of, master_of

SCALE = 3
FORM = """<html lang="en"><title>Form</title><h1>Form</h1>
<p><input type="checkbox" class="tick" name="held" title="Held">
<input type="text" class="number" name="kills" title="Kills"><input type="text" class="text" name="who" title="Who">
<p><input type="radio" class="tick" name="winner" value="0" title="Red">
<input type="radio" class="tick" name="winner" value="1" title="Blue">
<input type="radio" class="tick" name="żniwa" value="0" title="Day">
<p style="break-before: page"><input type="radio" class="tick" name="winner" value="2" title="Draw">"""
STYLES = """@page {size: 90mm 60mm; margin: 6mm} html {font: 10pt Heading}
input {box-sizing: border-box; border: 0.6pt solid #595959; font: 10pt Heading; width: 30mm; height: 7mm; padding: 0}
input.tick {width: 4.2mm; height: 4.2mm}"""


def in_pdfium(pdf, page):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    raw.FPDF_RemoveFormFieldHighlight(document.formenv)
    return document[page].render(scale=SCALE).to_pil().convert("L")


def in_poppler(pdf, page):
    command = ["pdftoppm", "-png", "-r", str(72 * SCALE), "-f", str(page + 1), "-singlefile", "-"]
    return Image.open(BytesIO(subprocess.run(command, input=pdf, capture_output=True, check=True).stdout)).convert("L")


VIEWERS = pytest.mark.parametrize("viewer", [in_pdfium, in_poppler])


class Field:
    def __init__(self, page, number, widget):
        self.page, self.title = number, str(widget.TU)
        self.is_text = widget.get("/FT") == "/Tx"
        self.group = str(widget.Parent.T) if "/Parent" in widget else None
        left, bottom, right, top = map(float, widget.Rect)
        self.middle = (left + right) / 2, (bottom + top) / 2
        edge, head = float(page.mediabox[0]), float(page.mediabox[3])
        self.pixels = [round(SCALE * each) for each in (left - edge, head - top, right - edge, head - bottom)]


def fields_of(pdf):
    with pikepdf.open(BytesIO(pdf)) as opened:
        marks = [(page, n, it) for n, page in enumerate(opened.pages) for it in page.get("/Annots", ())]
        return [Field(*mark) for mark in marks if mark[2].Subtype == "/Widget"]


def filled(pdf, fields, text="18"):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    pages, form = list(document), document.formenv
    for field in fields:
        for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
            event(form, pages[field.page], 0, *field.middle)
        for character in text if field.is_text else "":
            raw.FORM_OnChar(form, pages[field.page], ord(character), 0)
        raw.FORM_ForceToKillFocus(form)
    document.save(saved := BytesIO())
    return saved.getvalue()


def with_values_alone(pdf, text):
    """As a viewer saves it that leaves the drawing of text to the next one."""
    with pikepdf.open(BytesIO(pdf)) as opened:
        for field in opened.Root.AcroForm.Fields:
            if field.FT == "/Tx":
                field.V = text
        opened.save(saved := BytesIO())
    return saved.getvalue()


def black_marks(viewer, blank, pdf):
    """For each field, the extent of the black that was added in it, if any."""
    fields = fields_of(blank)
    added = {page: ImageChops.subtract(viewer(blank, page), viewer(pdf, page)) for page in {f.page for f in fields}}
    return [added[f.page].crop(f.pixels).point(lambda ink: 255 * (ink > 200)).getbbox() for f in fields]


@pytest.fixture(scope="module")
def form(project):
    theme = context_of(project()).theme
    styles = (theme.font_faces(), STYLES)
    return editions.screen(typeset(Document("form", "en", FORM, styles, theme.assets_in(*styles))).pdf)


@VIEWERS
@pytest.mark.parametrize(
    ("clicked", "shown"),
    [
        (["Held"], ["Held"]),
        (["Held", "Held", "Red"], ["Red"]),
        (["Red", "Day", "Blue"], ["Blue", "Day"]),
        (["Blue", "Draw"], ["Draw"]),
    ],
)
def test_ticks_show_and_a_choice_takes_the_place_of_the_last_one(form, viewer, clicked, shown):
    fields = {field.title: field for field in fields_of(form)}
    marks = black_marks(viewer, form, filled(form, [fields[title] for title in clicked]))
    assert [title for title, mark in zip(fields, marks, strict=True) if mark] == shown


@VIEWERS
@pytest.mark.parametrize("typed", [True, False], ids=["typed", "values alone"])
def test_numbers_are_black_and_centred_and_names_start_at_the_left(form, viewer, typed):
    fields = fields_of(form)
    pdf = filled(form, fields[1:3], "907") if typed else with_values_alone(form, "907")
    _, number, name, *_ = black_marks(viewer, form, pdf)
    width = fields[1].pixels[2] - fields[1].pixels[0]
    assert (number[0] + number[2]) / 2 == pytest.approx(width / 2, abs=1.5 * SCALE)
    assert name[0] < 5 * SCALE and name[2] - name[0] > 10 * SCALE


def test_each_question_is_one_field(form):
    with pikepdf.open(BytesIO(form)) as pdf:
        fields = {str(field.T): len(field.get("/Kids", ())) for field in pdf.Root.AcroForm.Fields}
    assert fields == {"held": 0, "kills": 0, "who": 0, "winner": 3, "żniwa": 1}


@VIEWERS
def test_a_real_sheet_that_is_filled_in_shows_every_answer(repo, viewer):
    blank = editions.screen(master_of(repo, "sheet", "ru", "capture").pdf)
    fields = fields_of(blank)
    last_choices = {field.group: field for field in fields}
    expected = [field.group is None or last_choices[field.group] is field for field in fields]
    assert {field.is_text for field in fields} == {True, False}
    assert list(map(bool, black_marks(viewer, blank, filled(blank, fields)))) == expected
