"""The parts of fontTools that are left out at the start still come when they are needed."""

import subprocess
import sys

SCRIPT = """
import sys
from pathlib import Path
from publisher.render.weasy.machine import require_pango
require_pango()
import weasyprint.pdf.fonts
assert "fontTools.subset" not in sys.modules
weasyprint.pdf.fonts.harfbuzz_subset = None
from publisher.pipeline.preview import preview
shown = preview(Path(sys.argv[1]), "ford", "handout", "en")
assert shown.pdf and not shown.problems, shown.problems
assert sys.modules["fontTools.subset"].__file__.endswith(".py")
"""


def test_fonts_are_cut_down_without_harfbuzz_too(project):
    root = project({"content/scenarios/ford.yaml": "format: 1\nlanguage: en\ntitle: Ford\nbriefing: Cross.\n"})
    done = subprocess.run([sys.executable, "-c", SCRIPT, root], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
