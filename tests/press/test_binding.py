from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

from publisher.press.binding import BookPart, bind
from publisher.render.document import Document
from publisher.render.weasy.typesetter import Typesetter

FONTS = Path(__file__).parents[2] / "templates" / "fonts" / "source-serif-4"
ASSETS = {"text.ttf": FONTS / "SourceSerif4-Regular.ttf", "folio.ttf": FONTS / "SourceSerif4-Semibold.ttf"}
STYLES = """
    @font-face {font-family: Text; src: url(text.ttf)} @font-face {font-family: Folio; src: url(folio.ttf)}
    @page {size: 90mm 70mm; margin: 12mm; @bottom-center {content: counter(page); font-family: Folio}}
    html {font: 10pt Text} section {break-before: page}
    .page::after {content: target-counter(attr(href), page); font-family: Folio; padding: 0 1em}"""


def master(body, title="Part"):
    typesetter = Typesetter()
    html = f'<html lang="fr"><title>{title}</title>{body}'
    return typesetter.write(typesetter.lay_out(Document("x", "fr", html, (STYLES,), ASSETS)))


def chapter(name):
    return master(
        f"""<h1 id="{name}">{name}</h1><p>Roll 12 dice, see <a class="page" href="#{name}-rule">p.</a></p>
        <p><a href="#{name}-credits">Credits</a></p>
        <section><h2 id="{name}-rule">Rule</h2><table><tr><th>Die</th></tr><tr><td>Six</td></tr></table></section>
        <section><h2 id="{name}-credits">Back cover</h2></section>"""
    )


@pytest.fixture(scope="module")
def book():
    front = master('<h1>Contents</h1><a href="book:mill-rule">Mill</a>' + "<section>Front</section>" * 7, "Rivers")
    parts = [BookPart(front, 8), BookPart(chapter("ford"), 2), BookPart(chapter("mill"), 2)]
    return bind(parts, master('<p style="font-family: Folio">0123456789</p>'))


def test_page_numbers_move_and_other_numbers_stay(book):
    pages = [page.get_textpage().get_text_range().split() for page in pypdfium2.PdfDocument(book)]
    assert [words[-1] for words in pages] == [str(number) for number in range(1, 13)]
    assert " ".join(pages[8]).startswith("ford Roll 12 dice, see p. 10")
    assert " ".join(pages[10]).startswith("mill Roll 12 dice, see p. 12")


def test_a_folio_that_gains_a_digit_stays_centred(book):
    text = pypdfium2.PdfDocument(book)[9].get_textpage()
    first, last = (text.get_charbox(text.count_chars() - back, loose=True) for back in (2, 1))
    assert (first[0] + last[2]) / 2 == pytest.approx(45 / 25.4 * 72, abs=0.3)


def test_links_and_bookmarks_lead_to_the_books_pages(book):
    with pikepdf.open(BytesIO(book)) as pdf, pdf.open_outline() as outline:

        def number(destination):
            return pikepdf.Page(destination[0]).index + 1

        links = {
            n: {number(link.Dest) for link in page.Annots} for n, page in enumerate(pdf.pages, 1) if "/Annots" in page
        }
        assert links == {1: {12}, 9: {10}, 11: {12}}
        marks = [(m.title, number(m.destination), [number(c.destination) for c in m.children]) for m in outline.root]
        assert marks == [("Contents", 1, []), ("ford", 9, [10]), ("mill", 11, [12])]
        assert (pdf.Root.Lang, pdf.docinfo.Title) == ("fr", "Rivers")


def test_there_is_one_tag_tree_which_the_pages_agree_with(book):
    with pikepdf.open(BytesIO(book)) as pdf:
        [document] = pdf.Root.StructTreeRoot.K
        parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        pages, ids, waiting = set(), [], [document]
        while waiting:
            tag = waiting.pop()
            ids += [str(tag.ID)] if "/ID" in tag else []
            for child in tag.K:
                if isinstance(child, int):
                    assert parents[tag.Pg.StructParents][child].objgen == tag.objgen
                    pages.add(pikepdf.Page(tag.Pg).index)
                elif child.Type == "/OBJR":
                    assert parents[child.Obj.StructParent].objgen == tag.objgen
                else:
                    assert child.P.objgen == tag.objgen
                    waiting.append(child)
        assert pages == set(range(12))
        assert len(set(ids)) == 2
