import json
from functools import cache

import pytest
from click.testing import CliRunner
from pikepdf import Dictionary, Encryption, Name

from publisher.cli.preflight import command
from publisher.press.editions import press_booklet
from publisher.press.preflight import Font, PageBoxes, preflight
from publisher.press.settings import PrintSettings
from publisher.problems import ProblemError
from tests.press.masters import laid_out, opened, to_bytes


@cache
def good():
    master = laid_out("<p>Most <b style='color:#a22; font-weight:normal'>pod młynem</b>")
    return press_booklet(master, PrintSettings(), filler=master, body_pages=1)


def draw(pdf, content, **resources):
    """Add to page 2, inside a form, where a careless check would not look."""
    form = pdf.make_stream(
        content.encode(), Subtype=Name.Form, BBox=[0, 0, 400, 400], Resources=resources_of(resources)
    )
    pdf.pages[1].Resources.XObject.Added = form
    pdf.pages[1].contents_add(b" /Added Do")


def resources_of(resources):
    return Dictionary({f"/{kind}": Dictionary(R=thing) for kind, thing in resources.items()})


def draw_picture(pdf, pixel, side, space=Name.DeviceCMYK):
    data = bytes(pixel) * side * side
    image = pdf.make_stream(data, Subtype=Name.Image, Width=side, Height=side, BitsPerComponent=8, ColorSpace=space)
    draw(pdf, "2 0 0 2 0 0 cm 36 0 0 36 0 0 cm /R Do", XObject=image)


def draw_gradient(pdf, space, start, end):
    ramp = Dictionary(FunctionType=2, Domain=[0, 1], C0=start, C1=end, N=1)
    draw(pdf, "/R sh", Shading=Dictionary(ShadingType=2, ColorSpace=space, Coords=[0, 0, 9, 9], Function=ramp))


def set_on_page(key, value):
    return lambda pdf: pdf.pages[1].obj.__setitem__(key, value)


HELVETICA = {"/Type": Name.Font, "/Subtype": Name.Type1, "/BaseFont": Name.Helvetica}
FAULTS = [
    ("boxes", lambda pdf: pdf.pages[1].obj.__delitem__("/BleedBox")),
    ("boxes", set_on_page("/MediaBox", [5, 5, 400, 600])),
    ("bleed", set_on_page("/BleedBox", [3, 0, 436.5, 612.2])),
    ("page-size", set_on_page("/TrimBox", [20, 20, 300, 300])),
    ("page-count", lambda pdf: pdf.pages.remove(p=4)),
    ("annotations", set_on_page("/Annots", [{"/Subtype": Name.Link, "/Rect": [0, 0, 9, 9]}])),
    ("output-intent", lambda pdf: pdf.Root.__delitem__("/OutputIntents")),
    ("output-intent", lambda pdf: pdf.Root.OutputIntents[0].DestOutputProfile.write(b"nothing")),
    ("standard", lambda pdf: pdf.Root.__delitem__("/Metadata")),
    ("font", lambda pdf: draw(pdf, "BT /R 9 Tf (a) Tj ET", Font=HELVETICA)),
    ("colour-space", lambda pdf: draw(pdf, "1 0 0 RG 0 0 9 9 re S")),
    ("colour-space", lambda pdf: draw(pdf, "/R cs 1 scn", ColorSpace=[Name.Separation, Name.Gold])),
    ("colour-space", lambda pdf: draw(pdf, "0.1 0 0 0.1 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /RGB ID abc EI")),
    ("colour-space", lambda pdf: draw_picture(pdf, (9, 9, 9), 300, Name.DeviceRGB)),
    ("colour-space", lambda pdf: draw_gradient(pdf, Name.DeviceRGB, [0, 0, 0], [1, 0, 0])),
    ("black-text", lambda pdf: draw(pdf, "0.6 0.4 0.4 1 k q 0 g Q BT (a) Tj ET")),
    ("ink", lambda pdf: draw(pdf, "0.9 0.9 0.9 0.7 k 0 0 9 9 re f")),
    ("ink", lambda pdf: draw_picture(pdf, (255, 255, 255, 200), 300)),
    ("ink", lambda pdf: draw_gradient(pdf, Name.DeviceCMYK, [0, 0, 0, 0], [1, 1, 1, 1])),
    ("resolution", lambda pdf: draw_picture(pdf, (0, 0, 0, 200), 100)),
]


def test_a_good_file_passes_and_is_described():
    report = preflight(good(), "good.pdf")
    assert (report.problems, report.pages, report.bleed_mm, report.colour_spaces) == ((), 4, 3, ("CMYK",))
    assert report.boxes == (PageBoxes((154, 216), (154, 216), (148, 210)),)
    assert report.fonts == (Font("Text", True),) and 200 < report.most_ink_per_cent < 300


@pytest.mark.parametrize(("code", "spoil"), FAULTS, ids=[code for code, _ in FAULTS])
def test_each_fault_fails_the_file_and_is_the_only_one_reported(code, spoil):
    pdf = opened(good())
    spoil(pdf)
    report = preflight(to_bytes(pdf), "bad.pdf")
    assert [problem.code for problem in report.problems] == [f"preflight-{code}"]
    assert not report.passed


def test_an_encrypted_file_fails():
    data = to_bytes(opened(good()), encryption=Encryption(owner="shop", user=""))
    assert [problem.code for problem in preflight(data, "x.pdf").problems] == ["preflight-encrypted"]


def test_a_slightly_soft_picture_is_a_warning_that_names_its_page():
    pdf = opened(good())
    draw_picture(pdf, (0, 0, 0, 200), 200)
    report = preflight(to_bytes(pdf), "x.pdf")
    assert report.passed and "only 200 pixels an inch (pages: 2)" in str(report.problems[0])


@pytest.mark.parametrize("damage", ["empty", "text", "password", "missing font"])
def test_an_unreadable_file_is_a_problem_not_a_traceback(damage):
    pdf = opened(good())
    draw(pdf, "BT /Gone 9 Tf ET")
    locked = to_bytes(opened(good()), encryption=Encryption(owner="a", user="b"))
    data = {"empty": b"", "text": b"hello", "password": locked, "missing font": to_bytes(pdf)}[damage]
    with pytest.raises(ProblemError, match=r"x\.pdf: error\[pdf-unreadable\]"):
        preflight(data, "x.pdf")


def test_the_command_reports_each_file_and_exits_with_1_on_a_fault(tmp_path):
    (tmp_path / "good.pdf").write_bytes(good())
    (tmp_path / "rgb.pdf").write_bytes(laid_out("<p>Most"))
    result = CliRunner().invoke(command, [str(tmp_path / "good.pdf")])
    assert result.exit_code == 0 and "148 × 210" in result.output and "FOGRA39L" in result.output
    names = [str(tmp_path / name) for name in ("good.pdf", "rgb.pdf", "absent.pdf")]
    result = CliRunner().invoke(command, [*names, "--format", "json"])
    answer = json.loads(result.output)
    assert result.exit_code == 1 and [file["passed"] for file in answer["files"]] == [True, False]
    assert {"preflight-colour-space", "pdf-unreadable"} <= {problem["code"] for problem in answer["problems"]}


def test_the_command_names_every_unreadable_file(tmp_path):
    result = CliRunner().invoke(command, [str(tmp_path / "absent.pdf"), str(tmp_path)])
    assert result.exit_code == 1 and result.output.count("error[pdf-unreadable]") == 2
