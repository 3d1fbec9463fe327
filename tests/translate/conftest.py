"""A small club project whose files a test can edit and translate."""

import json
import shutil
from textwrap import dedent

import polib
import pytest

from publisher.load.project import open_project
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator

SYSTEM = """\
format: 1
language: pl
name: Gra
unit: in
terms:
  company: rota
  base: podstawka
  zone: strefa rozstawienia
"""
SCENARIO = """\
format: 1
language: pl
system: gra
title: Most
figures:
  turn: 6
  reach: {value: 6 in, ruling: guess}
rules:
  hold:
    name: Utrzymanie mostu
    text: Most utrzymuje ten, kto stoi 6 cali od niego.
    card: Stań w odległości {reach} od mostu.
rulings:
  guess: {name: Zasięg, text: Oryginał milczy.}
"""


class Club:
    def __init__(self, root, run):
        self.root, self._run = root, run
        self.scenario = root / "content/scenarios/most.yaml"

    def run(self, *arguments):
        return self._run("-C", self.root, *arguments)

    def update(self):
        result = self.run("locales", "update")
        assert result.exit_code == 0, result.output

    def edit(self, old, new, path=None):
        path = path or self.scenario
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    def path(self, language="fr", domain="most"):
        return self.root / f"locales/{language}/LC_MESSAGES/{domain}.po"

    def entries(self, language="fr", domain="most"):
        """As another library reads them."""
        return {entry.msgctxt: entry for entry in polib.pofile(self.path(language, domain)) if not entry.obsolete}

    def translate(self, translations, language="fr", domain="most", **headers):
        catalogue = polib.pofile(self.path(language, domain))
        for entry in catalogue:
            entry.msgstr = translations.get(entry.msgctxt, entry.msgstr)
        catalogue.metadata.update({name.replace("_", "-"): value for name, value in headers.items()})
        catalogue.save()

    def files(self):
        return {path: path.read_bytes() for path in (self.root / "locales").rglob("*.po*")}

    def translator(self, language="fr", **options):
        project = open_project(self.root)
        return Translator(language, Catalogues(project), project.load("most")[0], **options)

    def problems(self):
        answer = json.loads(self.run("check", "--format", "json").stdout)
        return [problem for problem in answer["problems"] if problem["file"].startswith("locales/")]


@pytest.fixture(scope="session")
def new_club(project, run):
    def make(more="", files=None):
        given = {"content/scenarios/most.yaml": SCENARIO + dedent(more), "content/systems/gra.yaml": SYSTEM}
        return Club(project(given | (files or {})), run)

    return make


@pytest.fixture
def club(translated_club, tmp_path, run):
    """Wholly translated into French."""
    return Club(shutil.copytree(translated_club.root, tmp_path / "club"), run)


@pytest.fixture(scope="session")
def translated_club(new_club):
    club = new_club()
    assert club.run("locales", "add", "fr").exit_code == 0
    terms = {"company": "compagnie", "base": "socle", "zone": "zone de déploiement"}
    club.translate({"name": "Jeu"} | {f"terms.{id}.name": name for id, name in terms.items()}, domain="system-gra")
    club.translate(
        {
            "title": "Le Pont",
            "rules.hold.name": "Tenir le pont",
            "rules.hold.text": "Tient le pont celui qui en est à 6 pouces.",
            "rules.hold.card": "Placez-vous à {reach} du pont.",
            "rulings.guess.name": "Portée",
            "rulings.guess.text": "L'original n'en dit rien.",
        }
    )
    club.update()
    return club
