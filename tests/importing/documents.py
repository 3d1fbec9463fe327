"""A club's scenario as Word writes it. `tests/data/documents/` has the same as LibreOffice saves it."""

from io import BytesIO

import docx
from docx.shared import Cm
from PIL import Image, ImageDraw

TITLE = "The Raid on Harrow Mill"
EVENTS = [("D6", "Event"), ("1-2", "Mist rises from the pond."), ("3-5", "Nothing stirs."), ("6", "The dog barks.")]
TROOPS = [("Unit", "Move", "Notes"), ("Raiders", '6"', "Carry torches"), ("Millers", '5"', "")]


def sketch():
    picture, file = Image.new("RGB", (900, 500), "#cfe0b0"), BytesIO()
    ImageDraw.Draw(picture).ellipse((350, 150, 550, 350), "#5080b0")
    picture.save(file, "PNG")
    return file


def add_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]), "Table Grid")
    for number, (row, words) in enumerate(zip(table.rows, rows, strict=True)):
        for cell, text in zip(row.cells, words, strict=True):
            cell.paragraphs[0].add_run(text).bold = not number


def raid():
    document = docx.Document()
    write = document.add_paragraph
    document.add_heading(TITLE, 0)
    opening = write("The raiders come ")
    opening.add_run("at night").italic = True
    opening.add_run(", and the mill ")
    opening.add_run("must not burn").bold = True
    opening.add_run(". Its owner has kept the key to the sluice under his pillow for thirty years, and sleeps badly.")
    document.add_heading("Forces", 1)
    for line in ("Raiders have twelve figures.", "Millers have eight, and a dog."):
        write(line, "List Bullet")
    add_table(document, TROOPS)
    document.add_heading("Set-up", 1)
    write("Play on a 48 x 36 in table. Leave {one} gap of 3\" in the wall * and note: it's a gate.")
    document.add_picture(sketch(), Cm(10))
    for line in ("Place the mill beside the pond.", "The Millers deploy first.", "The Raiders choose an edge."):
        write(line, "List Number")
    write().add_run("Special rules").bold = True
    write('Darkness: Nobody sees further than 12", unless a fire is burning.')
    rule = write()
    rule.add_run("Torches.").bold = True
    rule.add_run(" A raider who touches the mill sets it alight on 5+.")
    write("Roll at the start of each turn.")
    add_table(document, EVENTS)
    write("The dog barks only once.")
    document.add_heading("Game length", 1)
    write("The game lasts 6 turns.")
    document.add_heading("Victory", 1)
    write("The Raiders win if the mill is burning at the end. Otherwise the Millers win.")
    document.add_heading("Afterwards", 1)
    write("Tell the club how it went.")
    return document
