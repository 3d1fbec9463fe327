import pytest
from PIL import ImageCms

from publisher.press import editions
from publisher.press.figures import PressFigures
from publisher.press.preflight import preflight
from publisher.press.profiles import default_profile_path
from publisher.press.settings import PrintSettings
from publisher.problems import ProblemError
from tests.press.masters import MM, SLUG, is_red, labelled, laid_out, opened, placements, raster

FORM = "<h1 id=top>Żuraw</h1><a href=#top>Wróć</a><input name=player title=Gracz>"
BAND = '<div style="position:absolute; left:-13mm; top:-13mm; width:154mm; height:216mm; background:#c22"></div>'


def test_the_screen_edition_loses_its_bleed_and_nothing_else():
    with opened(editions.screen(laid_out(FORM))) as pdf:
        page = pdf.pages[0]
        assert [float(x) / MM for x in page.mediabox.as_list()] == pytest.approx([0, 0, 148, 210], abs=0.01)
        assert sorted(str(annotation.Subtype) for annotation in page.Annots) == ["/Link", "/Widget"]
        assert len(pdf.Root.AcroForm.Fields) == 1 and pdf.Root.Outlines.First.Title == "Żuraw"
        assert "/StructTreeRoot" in pdf.Root and b"pdfuaid" in pdf.Root.Metadata.read_bytes()


def test_the_home_sheet_has_no_fields_and_prints_on_one_side():
    master = laid_out(FORM + "<p style='break-before:page'>Znaczniki", "A4")
    with opened(editions.home_sheet(master, PrintSettings(), slug=SLUG)) as pdf:
        assert ["/Annots" in page.obj for page in pdf.pages] == [False, False]
        assert "/AcroForm" not in pdf.Root and pdf.Root.ViewerPreferences.Duplex == "/Simplex"
        assert all(placements(page)[1][0] == "slug0" for page in pdf.pages)
    with pytest.raises(ProblemError, match="page-too-large"):
        editions.home_sheet(master, PrintSettings("letter"), slug=SLUG)


def test_colour_reaches_every_edge_of_the_bleed():
    picture = raster(editions.press_sheet(laid_out(BAND), PrintSettings()))
    assert picture.size == pytest.approx((154 * 2, 216 * 2), abs=1)
    assert all(is_red(picture.getpixel((x, y))) for x in (0, 150, 307) for y in (0, 200, 431))


def test_crop_marks_lie_outside_the_bleed_and_in_line_with_the_trim():
    picture = raster(editions.press_sheet(laid_out(BAND), PrintSettings(crop_marks=True)), pixels_a_mm=4)
    assert all(is_red(picture.getpixel((x, 40))) for x in range(29, 60))
    assert all(is_red(picture.getpixel((40, y))) for y in range(29, 60))
    marked = [x / 4 for x in range(picture.width) if picture.getpixel((x, 14)) != (255, 255, 255)]
    assert {round(x) for x in marked} == {10, 158}


def test_a_press_booklet_is_padded_and_passes_the_preflight():
    data = editions.press_booklet(laid_out(FORM), PrintSettings(crop_marks=True), filler=laid_out(BAND), body_pages=1)
    assert preflight(data, "x.pdf").problems == ()
    assert editions.job_figures(data) == PressFigures(148, 210, 3, 4, True, "FOGRA39L Coated", "PDF/X-4")
    with opened(data) as pdf:
        assert pdf.pdf_version == "1.6" and pdf.open_metadata()["dc:title"] == "Żuraw & most"


def test_press_cards_alternate_fronts_and_backs():
    data = editions.press_cards(labelled("face", 4, (63, 88)), [(0, 3), (1, None), (2, 3)], PrintSettings())
    with opened(data) as pdf:
        forms = [[form.objgen for form in page.Resources.XObject.as_dict().values()] for page in pdf.pages]
    assert forms[3] == [] and forms[1] == forms[5] and len({str(form) for form in forms}) == 5
    assert preflight(data, "x.pdf").passed


def test_the_same_master_gives_the_same_bytes_and_another_gets_another_id():
    def every_edition(master):
        return [
            editions.screen(master),
            editions.home_booklet(master, PrintSettings(), filler=master, body_pages=1, slug=SLUG),
            editions.press_booklet(master, PrintSettings(), filler=master, body_pages=1),
        ]

    assert every_edition(laid_out(FORM)) == every_edition(laid_out(FORM))
    files = [opened(every_edition(laid_out(body))[2]) for body in (FORM, BAND)]
    assert len({pdf.open_metadata()["xmpMM:DocumentID"] for pdf in files}) == 2


def test_the_shops_own_profile_becomes_the_output_intent():
    default = default_profile_path().read_bytes()
    own = default.replace(b"FOGRA39L Coated", b"Our Shop Coated")
    with opened(editions.press_sheet(laid_out(FORM), PrintSettings(profile=own))) as pdf:
        intent = pdf.Root.OutputIntents[0]
        assert intent.DestOutputProfile.read_bytes() == own
        assert (intent.OutputConditionIdentifier, intent.Info) == ("Custom", "Our Shop Coated")


@pytest.mark.parametrize("kind", ["empty", "text", "rgb", "cut short"])
def test_an_unusable_profile_is_refused(kind):
    profile = {
        "empty": b"",
        "text": b"Dear customer" * 30,
        "rgb": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(),
        "cut short": default_profile_path().read_bytes()[:60000],
    }[kind]
    with pytest.raises(ProblemError, match="press-profile"):
        editions.press_sheet(laid_out(FORM), PrintSettings(profile=profile))
