"""Small masters for the tests, and ways to see what a PDF really shows."""

from functools import cache
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2
from pikepdf import Dictionary, Matrix, Name

MM = 72 / 25.4
FONT = Path(__file__).parents[2] / "templates/fonts/source-serif-4/SourceSerif4-Regular.ttf"
BOOKLET_PAGE = {"a4": (148, 210), "letter": (139.7, 215.9)}
PAPER = {"a4": (210, 297), "letter": (215.9, 279.4)}


def to_bytes(pdf, **options):
    output = BytesIO()
    pdf.save(output, **options)
    return output.getvalue()


def opened(data):
    return pikepdf.open(BytesIO(data))


@cache
def labelled(prefix, count, size, bleed=3):
    """Pages that run to the bleed's edge in red, each with a label in a comment."""
    pdf = pikepdf.new()
    width, height, bleed = size[0] * MM, size[1] * MM, bleed * MM
    for number in range(count):
        page = pdf.add_blank_page(page_size=(width, height)).obj
        page.TrimBox = [0, 0, width, height]
        page.MediaBox = page.BleedBox = [-bleed, -bleed, width + bleed, height + bleed]
        fill = "" if prefix == "slug" else "0.8 0.1 0.1 rg -99 -99 2000 2000 re f"
        page.Contents = pdf.make_stream(f"%{prefix}{number}\n{fill}".encode())
        page.Resources = Dictionary()
    return to_bytes(pdf)


SLUG = labelled("slug", 1, (130, 3), bleed=0)


@cache
def laid_out(body, size="148mm 210mm"):
    """A real master, as the build makes it."""
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration

    style = f"@font-face {{font-family: Text; src: url({FONT.as_uri()})}} * {{font-family: Text}}"
    style += f"@page {{size: {size}; margin: 10mm; bleed: 3mm}}"
    html = HTML(string=f"<html lang=pl><title>Żuraw &amp; most</title><style>{style}</style>{body}")
    return html.write_pdf(pdf_variant="pdf/ua-1", pdf_forms=True, font_config=FontConfiguration())


def placements(page):
    """For each label on a page, the matrix from its own trim to the paper."""
    found, stack, matrix = [], [], Matrix()
    for operands, operator in pikepdf.parse_content_stream(page, "q Q cm Do"):
        if str(operator) == "q":
            stack.append(matrix)
        elif str(operator) == "Q":
            matrix = stack.pop()
        elif str(operator) == "cm":
            matrix = Matrix(*map(float, operands)) @ matrix
        else:
            form = page.Resources.XObject[operands[0]]
            assert form.Subtype == Name.Form
            found.append((form.read_bytes().split(b"\n")[0][1:].decode(), matrix))
    return found


def printed_sheets(data, duplex):
    """Play the printer: the front and back of each sheet, as labels and matrices seen through the front."""
    with opened(data) as pdf:
        pages = list(pdf.pages)
        assert len(pages) % 2 == 0
        half = len(pages) // 2
        fronts, backs = (pages[:half], pages[half:]) if duplex == "none" else (pages[::2], pages[1::2])
        width, height = (float(value) for value in pages[0].mediabox.as_list()[2:])
        sideways = duplex == "none" or (duplex == "long-edge") == (height > width)
        through = Matrix(-1, 0, 0, 1, width, 0) if sideways else Matrix(1, 0, 0, -1, 0, height)
        return [
            (_without_slug(placements(front)), [(label, m @ through) for label, m in _without_slug(placements(back))])
            for front, back in zip(fronts, backs, strict=True)
        ]


def _without_slug(found):
    return [(label, matrix) for label, matrix in found if label != "slug0"]


def raster(data, page=0, pixels_a_mm=2):
    with pypdfium2.PdfDocument(data) as pdf:
        return pdf[page].render(scale=pixels_a_mm / MM).to_pil().convert("RGB")


def is_red(pixel):
    return pixel[0] > 150 and max(pixel[1:]) < 90
