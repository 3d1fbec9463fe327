from base64 import b64encode
from io import BytesIO

import pytest
from pikepdf import Dictionary, Name, ObjectStreamMode
from PIL import Image

from publisher.press.editions import press_sheet
from publisher.press.inks import ProcessInks
from publisher.press.preflight import preflight
from publisher.press.profiles import default_profile
from publisher.press.settings import PrintSettings
from publisher.problems import ProblemError
from tests.press.masters import labelled, laid_out, opened, raster, to_bytes


def picture(mode, colour, kind="png"):
    output = BytesIO()
    Image.new(mode, (300, 300), colour).save(output, kind)
    return f'<img alt=logo src="data:image/{kind};base64,{b64encode(output.getvalue()).decode()}">'


def drawing(content):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><title>Logo</title>{content}</svg>'


def gradient(kind, *stops):
    stops = "".join(f'<stop offset="{n / (len(stops) - 1)}" {stop}/>' for n, stop in enumerate(stops))
    return drawing(f'<defs><{kind} id="g">{stops}</{kind}></defs><rect width="10" height="10" fill="url(#g)"/>')


RED, BLUE = 'stop-color="#b33"', 'stop-color="#47a"'
ARTWORK = {
    "png": picture("RGB", (180, 60, 50)),
    "transparent png": picture("RGBA", (180, 60, 50, 128)),
    "grey png": picture("LA", (90, 200)),
    "grey saved as rgb": picture("RGB", (120, 120, 120)),
    "jpeg": picture("RGB", (70, 120, 160), "jpeg"),
    "linear gradient": gradient("linearGradient", RED, BLUE, 'stop-color="#fff"'),
    "fading gradient": gradient("radialGradient", RED, BLUE + ' stop-opacity="0"'),
    "group": drawing('<g opacity="0.5"><rect width="10" height="10" fill="#47a" stroke="#b33"/></g>'),
    "pattern": drawing(
        '<defs><pattern id="p" width="5" height="5" patternUnits="userSpaceOnUse">'
        '<rect width="5" height="5" fill="#b33"/></pattern></defs><rect width="10" height="10" fill="url(#p)"/>'
    ),
    "mask": drawing(
        '<defs><mask id="m" x="0" y="0" width="10" height="10" maskUnits="userSpaceOnUse">'
        '<rect width="10" height="10" fill="#888"/></mask></defs>'
        '<rect width="10" height="10" fill="#b33" mask="url(#m)"/>'
    ),
    "lab": '<p style="background: lab(50 30 -20)"></p>',
    "css gradient": '<p style="background: linear-gradient(#b33, #47a)"></p>',
}


@pytest.mark.parametrize("kind", ARTWORK)
def test_a_clubs_logo_becomes_cmyk_and_looks_the_same(kind):
    style = "<style>body, p {margin: 0} img, svg, p {display: block; width: 20mm; height: 20mm}</style>"
    master = laid_out(style + ARTWORK[kind], "40mm 41mm")
    data = press_sheet(master, PrintSettings())
    assert preflight(data, "x.pdf").problems == ()
    uncompressed = to_bytes(opened(data), object_stream_mode=ObjectStreamMode.disable)
    assert b"/DeviceRGB" not in uncompressed and b"/Lab" not in uncompressed
    for point in ((36, 40), (50, 48)):
        before, after = (raster(pdf).getpixel(point) for pdf in (master, data))
        assert before != (255, 255, 255)
        assert after == pytest.approx(before, abs=30)


@pytest.mark.parametrize(
    ("rgb", "black"),
    [((0, 0, 0), 1), ((0.1, 0.1, 0.12), 1), ((0.12, 0.16, 0.2), 1), ((0.6, 0.6, 0.6), 0.4), ((1, 1, 1), 0)],
)
def test_greys_and_near_blacks_use_black_ink_alone(rgb, black):
    assert ProcessInks(default_profile()).flat(rgb) == (0, 0, 0, black)


def test_a_dark_accent_stays_a_colour():
    cyan, _, yellow, _ = ProcessInks(default_profile()).flat((0.08, 0.13, 0.3))
    assert cyan > 0.7 and yellow < 0.3


def test_a_mesh_gradient_is_refused_rather_than_left_in_rgb():
    pdf = opened(labelled("page", 1, (50, 50)))
    pdf.pages[0].Resources.Shading = Dictionary(S=pdf.make_stream(b"", ShadingType=6, ColorSpace=Name.DeviceRGB))
    with pytest.raises(ProblemError, match="press-gradient"):
        press_sheet(to_bytes(pdf), PrintSettings())
