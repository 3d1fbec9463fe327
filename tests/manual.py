"""The manual's examples, for tests that start from what a reader would copy."""

import re
from pathlib import Path

from tests.render.pages import HEAD


def whole_scenarios(page):
    text = (Path(__file__).parents[1] / "docs" / page).read_text(encoding="utf-8")
    return [HEAD + example for example in re.findall(r"```yaml\n(# A whole scenario.*?)```", text, re.DOTALL)]
