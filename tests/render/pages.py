"""Reading finished pages back."""

import math

import pypdfium2
from PIL import ImageOps

from publisher.kinds import KINDS
from publisher.kinds.base import Job
from publisher.kinds.planning import Given, Target
from publisher.load.project import open_project
from publisher.press import editions
from publisher.render.html.context import RenderContext
from publisher.render.typeset import typeset
from publisher.translate.catalogues import Catalogues

MM = 72 / 25.4
HEAD = "format: 1\nlanguage: en\ntitle: The Ford\n"


def context_of(root, draft=False, **settings):
    project = open_project(root)
    return RenderContext(project, Catalogues(project), project.collection.model_copy(update=settings), draft)


def composed(context, kind, language, id=None, **given):
    return KINDS[kind].compose(Job(context, Target(kind, language, id), Given(**given), KINDS, typeset, None))


def compose(root, kind, language="en", id="test", **settings):
    context = context_of(root, **settings)
    assert not context.project.load(id)[1]
    return composed(context, kind, language, id)


def master_of(root, kind, language="en", id="test", **settings):
    return typeset(compose(root, kind, language, id, **settings))


def pages_of(master):
    return list(pypdfium2.PdfDocument(editions.screen(master.pdf)))


def text_of(page):
    """With one kind of space, and hyphenated words made whole."""
    text = page.get_textpage().get_text_bounded()
    return " ".join(text.replace("\x02", "").replace("\ufffe", "").replace("‐\r\n", "").split())


def texts_of(pdf):
    return [text_of(page) for page in pypdfium2.PdfDocument(pdf)]


def smallest_type(page):
    texts = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], max_depth=8)
    return min(text.get_font_size() * math.hypot(text.get_matrix().a, text.get_matrix().b) for text in texts)


def picture_of(page, pixels_per_mm=4):
    return page.render(scale=pixels_per_mm / MM).to_pil().convert("RGB")


def share_filled(page):
    """Of the room between the running head and the page number."""
    picture = ImageOps.invert(picture_of(page, 1).convert("L")).crop((0, 17, 148, 193))
    return picture.getbbox()[3] / picture.height
