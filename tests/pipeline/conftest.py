"""A club whose documents are a page or two long, so that a build takes a moment."""

from pathlib import Path

import pytest

from publisher.pipeline.build import build
from publisher.pipeline.request import Request

SCENARIO = """\
format: 1
language: en
title: {title}
figures:
  reach: 6 in
rules:
  holding:
    name: Holding
    text: Stay within {{reach}} of the ford.
    card: Within {{reach}}.
"""
CATALOGUE = """\
msgid ""
msgstr ""
"Language: fr\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "title"
msgid "Ford"
msgstr "Le gué"

msgctxt "rules.holding.name"
msgid "Holding"
msgstr "Tenir"

msgctxt "rules.holding.text"
msgid "Stay within {reach} of the ford."
msgstr "Restez à {reach} du gué."

msgctxt "rules.holding.card"
msgid "Within {reach}."
msgstr "À {reach}."
"""


class Club:
    ford, mill, french = "content/scenarios/ford.yaml", "content/scenarios/mill.yaml", "locales/fr/LC_MESSAGES/ford.po"

    def __init__(self, root: Path):
        self.root, self.out = root, root / "build"
        self.add_scenario("ford")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def add_scenario(self, id):
        self.write(f"content/scenarios/{id}.yaml", SCENARIO.format(title=id.title()))

    def add_french(self):
        self.write(self.french, CATALOGUE)

    def edit(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def build(self, **options):
        return build(Request(self.root, **{"jobs": 1, "editions": ("screen",), "kinds": ("cards",), **options}))

    def pdfs(self, out=None):
        out = out or self.out
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in sorted(out.rglob("*.pdf"))}


@pytest.fixture
def club(project):
    return Club(project())
