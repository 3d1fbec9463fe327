import base64
import http.server
import threading
from contextlib import nullcontext
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from publisher.problems import Position, ProblemError
from publisher.render.document import Document
from publisher.render.fit.check import check_fit
from publisher.render.typeset import warm_typesetter
from tests.render.pages import picture_of

FONTS = Path(__file__).parents[3] / "templates" / "fonts"
ASSETS = {
    "assets/text.ttf": FONTS / "source-serif-4" / "SourceSerif4-Regular.ttf",
    "assets/heading.woff": FONTS / "ibm-plex-sans-condensed" / "IBMPlexSansCondensed-Regular.woff",
}
STYLES = (
    "@font-face {font-family: Text; src: url(assets/text.ttf)}"
    "@font-face {font-family: Heading; src: url(assets/heading.woff)}",
    "@page {size: 70mm 60mm; margin: 5mm} html {font: 10pt/1.2 Text} body, p {margin: 0}",
)
SENTENCE = "The bridge is held by the only side with a unit near it, until the last turn ends."
PLACE = Position("locales/fr/LC_MESSAGES/x.po", 41, 1)
TYPESETTER = warm_typesetter()


def document(body, css="", assets=None, origin=SENTENCE):
    return Document(
        name="x-cards-fr",
        language="fr",
        html=f'<html lang="fr"><title>X</title><body>{body}',
        styles=(*STYLES, css),
        assets=ASSETS | (assets or {}),
        origins=(("The bridge", Position("other.yaml", 3, 1)), (origin, PLACE)),
        gaps=(),
        safe_margin=4,
    )


def printed(made, typesetter=TYPESETTER):
    layout = typesetter.lay_out(made)
    return typesetter.write(layout), check_fit(layout)


def png():
    file = BytesIO()
    Image.new("RGB", (4, 4), "red").save(file, "png")
    return file.getvalue()


def svg(inner):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><title>Logo</title>{inner}</svg>'


def test_a_document_is_tagged_and_fillable():
    pdf, problems = printed(document('<p id="a">Name</p><input name="player" title="Player" style="width: 3em">'))
    assert problems == []
    with pikepdf.open(BytesIO(pdf)) as opened:
        assert opened.get_warnings() == []
        assert opened.open_metadata()["pdfuaid:part"] == "1"
        assert [str(field.T) for field in opened.Root.AcroForm.Fields] == ["player"]


def test_table_headers_have_a_scope():
    table = '<table><tr><th colspan="2">Die</th></tr><tr><th scope="row">6</th><td>Hit</td></tr></table>'
    with pikepdf.open(BytesIO(printed(document(table))[0])) as opened:
        headers = [tag for tag in opened.objects if isinstance(tag, pikepdf.Dictionary) and tag.get("/S") == "/TH"]
        assert [header.A.Scope for header in headers] == ["/Column", "/Row"]


def test_anchors_give_their_page():
    layout = TYPESETTER.lay_out(document('<p id="a">One</p><p id="b" style="break-before: page">Two</p>'))
    assert (layout.page_count, layout.anchors) == (2, {"a": 0, "b": 1})


def test_the_bytes_do_not_depend_on_what_was_printed_before(monkeypatch):
    wanted = document('<p style="font-family: Heading">Most</p><p style="font-family: Own, Text">Мост</p>')
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    first, _ = printed(wanted, type(TYPESETTER)())
    monkeypatch.delenv("SOURCE_DATE_EPOCH")
    printed(document("<style>@font-face {font-family: Own; src: url(assets/heading.woff)}</style><p>Zażółć</p>"))
    assert printed(wanted)[0] == first


def test_a_fault_in_a_shared_style_sheet_is_reported_for_every_document():
    faulty = document("<p>One</p>", "p {colour: red}")
    for _ in range(2):
        [problem] = printed(faulty)[1]
        assert problem.code == "layout-warning"
        assert "colour" in str(problem.message)


def test_a_document_without_a_readable_font_is_refused():
    with pytest.raises(ProblemError, match="no-font"):
        TYPESETTER.lay_out(replace(document("<p>One</p>"), styles=("p {margin: 0}",)))


@pytest.fixture
def loopback():
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/a.png", asked
        server.shutdown()


def test_nothing_is_read_but_the_documents_own_assets(tmp_path, loopback):
    address, asked = loopback
    private = tmp_path / "private.png"
    private.write_bytes(png())
    logo = tmp_path / "logo.svg"
    for url in (address, private.as_uri(), "private.png", "../private.png"):
        for inner in (f'<image href="{url}" width="9" height="9"/>', f'<use href="{url}#a"/>'):
            logo.write_text(svg(inner), encoding="utf-8")
            pdf, problems = printed(document('<img alt="Logo" src="assets/l.svg">', assets={"assets/l.svg": logo}))
            assert any("links to" in str(problem.message) for problem in problems)
            with pikepdf.open(BytesIO(pdf)) as opened:
                assert not any(isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image" for o in opened.objects)
        for body, css in (
            ("<p>A</p>", f"p {{background: url({url})}}"),
            (f'<style>@import "{url}";</style><p>A</p>', ""),
            (f'<link rel="attachment" href="{url}"><p>A</p>', ""),
        ):
            assert "outside-resource" in [problem.code for problem in printed(document(body, css))[1]]
    assert asked == []


def test_a_picture_embedded_in_an_svg_is_printed():
    embedded = f'<image href="data:image/png;base64,{base64.b64encode(png()).decode()}" width="9" height="9"/>'
    pdf, problems = printed(document(svg(embedded)))
    assert problems == []
    with pikepdf.open(BytesIO(pdf)) as opened:
        assert any(isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image" for o in opened.objects)


@pytest.mark.parametrize(
    ("code", "css"),
    [
        ("text-clipped", "p {height: 8mm; width: 30mm; overflow: hidden}"),
        ("text-clipped", "p {white-space: nowrap; overflow: hidden; text-overflow: ellipsis}"),
        ("text-dropped", "p {max-lines: 1}"),
        ("text-overflows", "p {height: 4mm}"),
        ("text-overflows", "p {width: 5mm}"),
        ("text-overlaps", "p {line-height: 0.3; padding: 5mm}"),
        ("outside-safe-area", "p {margin-left: -3mm}"),
        ("outside-safe-area", "p {transform: translate(0, -4mm)}"),
        ("fallback-font", "p {font-family: DejaVu Sans}"),
    ],
)
def test_text_that_does_not_fit_is_an_error_at_its_source(code, css):
    [problem] = printed(document(f"<p>{SENTENCE}</p>", css))[1]
    assert (problem.code, problem.severity, problem.position) == (code, "error", PLACE)
    assert "x-cards-fr (fr)" in str(problem.message)


def test_a_mark_that_runs_over_is_blamed_on_the_words_before_it():
    made = document(
        '<p style="width: 12mm; white-space: nowrap">Gué-gué<a>†3</a></p>', "p {font-size: 9pt}", origin="Gué-gué"
    )
    made = replace(made, origins=(("Roll 3 dice", Position("other.yaml", 9, 1)), *made.origins))
    assert {problem.position for problem in printed(made)[1]} == {PLACE}


def test_a_long_word_that_widens_a_table_is_found():
    word = "Ш" * 60
    [problem] = printed(document(f"<table><tr><td>{word}</td></tr></table>", origin=word))[1]
    assert (problem.code, problem.position) == ("text-overflows", PLACE)


@pytest.mark.parametrize("body", ["<p>Cel ★</p>", svg('<g font-family="Heading"><text y="20">Cel ★</text></g>')])
def test_a_missing_glyph_is_named(body):
    [problem] = printed(document(body, origin="Cel ★"))[1]
    assert (problem.code, problem.position) == ("missing-glyph", PLACE)
    assert "U+2605" in str(problem.message)


def test_ordinary_typesetting_is_no_fault():
    rows = "".join(f"<tr><td>{n}</td><td>Élément {n}</td></tr>" for n in range(20))
    body = f"""<h1>Straße</h1><p style="hyphens: auto; width: 20mm">anticonstitutionnellement 6\u202f% a\u2060b</p>
        <ul><li>{SENTENCE}</li></ul><p hidden>Not shown</p>
        <table><thead><tr><th>Dé</th><th>Effet</th></tr></thead>{rows}
        </table><p data-fit="free" style="position: fixed; top: 9mm; transform: rotate(30deg)">Brouillon</p>"""
    css = "h1 {text-transform: uppercase; line-height: 1} @page {@bottom-right {content: counter(page)}; margin: 12mm}"
    layout = TYPESETTER.lay_out(document(body, css))
    TYPESETTER.write(layout)
    assert layout.page_count > 2
    assert check_fit(layout) == []


def test_text_that_is_printed_twice_is_found():
    layout = TYPESETTER.lay_out(document(f"<p>{SENTENCE}</p>"))
    layout.rendering.pages.append(layout.rendering.pages[0])
    assert [(problem.code, problem.position) for problem in check_fit(layout)] == [("text-repeated", PLACE)]


def test_the_speed_patches_change_no_byte_of_unusual_styles(monkeypatch):
    rows = "".join(f"<tr><th>{n}</th><td>{SENTENCE[: 9 * n]}</td></tr>" for n in range(1, 5))
    drawing = svg('<text y="20" font-family="Heading" font-size="8">Le gué</text>')
    made = document(
        f"""<p>{SENTENCE}</p><p class="other">{SENTENCE}</p><ul><li>Un<li><u>Un</u></ul>{drawing}<table>{rows}</table>
        <div><span>Un</span><span style="font-size: 7pt">Un</span></div>
        <input name="a" title="A" style="width: 9mm">""",
        """p {hyphens: auto; text-align: justify; padding: 0 calc(2% + 1em); margin-block-end: 1mm}
        p::first-line {font-family: Heading} .other {letter-spacing: 0.1em; font-size: 9pt; box-sizing: border-box}
        table {border-collapse: collapse} td {border: 1px solid; padding-inline-start: 2mm} div {display: flex}""",
    )
    quick = printed(made)
    monkeypatch.setattr("publisher.render.weasy.speed_patches.speed_patches", nullcontext)
    assert printed(made) == quick


def test_backgrounds_follow_the_blocks_whose_gaps_are_widened():
    body = '<p>A</p><div id="b"><p>B</p><table><tr><th>C</th></tr></table></div>'
    css = "div p { background: red } th { background: blue }"
    moved = TYPESETTER.lay_out(document(body, css))
    moved.widen_gaps(0, ["b"], 10)
    spaced = TYPESETTER.lay_out(document(body, css + "div { margin-top: 10mm }"))
    one, other = (picture_of(pypdfium2.PdfDocument(TYPESETTER.write(layout))[0]) for layout in (moved, spaced))
    assert one.tobytes() == other.tobytes()


def test_an_emphasised_word_at_the_end_of_a_line_is_not_cut_but_an_endless_one_is():
    lines = "".join(f"<p><span>{'a ' * count}<i>Motivation</i>.</span></p>" for count in range(16, 27))
    css = "@page {size: 70mm 200mm} body {overflow-wrap: break-word}"
    pdf, problems = printed(document(f"{lines}<p><span><i>{'o' * 60}</i></span></p>", css))
    assert pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded().count("Motivation") == 11
    assert problems == []
