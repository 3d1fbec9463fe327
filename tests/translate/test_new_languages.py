"""A language that the product has never heard of, and the pseudo-language."""

import re
from dataclasses import replace
from html.parser import HTMLParser
from types import SimpleNamespace

import polib
import pypdfium2

from publisher.kinds import KINDS, kinds_for
from publisher.kinds.planning import Target
from publisher.load.project import open_project
from publisher.pipeline.workers.editions import EditionMaker
from publisher.press.figures import PressFigures
from publisher.site.pages import make_site
from tests.render.pages import composed, context_of

UKRAINIAN = {
    "The Mill Bridge": "Міст біля млина",
    "After {turns} turns, a side holds the bridge if it is the only one with a unit within {reach} of it.": (
        "Через {turns, plural, one {# хід} few {# ходи} many {# ходів} other {# ходу}} міст утримує сторона, "
        "яка єдина має загін у межах {reach} від нього."
    ),
    "Victory": "Перемога",
}


def text_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())


def test_a_fifth_language_is_added_by_catalogues_alone(project, run, mill_bridge):
    root = project({"content/scenarios/mill.yaml": mill_bridge})
    build = ("-C", root, "build", "--lang", "uk", "--edition", "screen", "--jobs", "1")
    assert run("-C", root, "locales", "add", "uk").exit_code == 0
    assert run(*build).exit_code == 1
    assert not list(root.glob("build/screen/**/*.pdf"))
    for path in root.glob("locales/uk/LC_MESSAGES/*.po"):
        catalogue = polib.pofile(path)
        for entry in catalogue:
            # The rest only has to be sound: the English, with the plural forms that Ukrainian adds.
            entry.msgstr = (
                UKRAINIAN.get(entry.msgid) or entry.msgid.replace(" other {", " few {#} many {#} other {") + " ї"
            )
            entry.fuzzy = False
        catalogue.save()
    result = run(*build)
    assert result.exit_code == 0, result.output
    assert len(list(root.glob("build/screen/uk/mill-*-uk.pdf"))) == 4
    booklet = text_of(root / "build/screen/uk/mill-booklet-uk.pdf")
    assert all(words in booklet for words in ("Міст біля млина", "Через 6 ходів", "Перемога"))
    catalogue = polib.pofile(root / "locales/uk/LC_MESSAGES/publisher.po")
    catalogue.remove(catalogue.find("handout", by="msgctxt"))
    catalogue.save()
    waiting, asked_for = run(*build), run(*build, "--kind", "handout")
    assert (waiting.exit_code, "warning[held-back]: mill-handout-uk" in waiting.output) == (0, True), waiting.output
    assert (asked_for.exit_code, "error[held-back]: mill-handout-uk" in asked_for.output) == (1, True)


class Words(HTMLParser):
    """All that a reader or a screen reader gets from a page."""

    def __init__(self, html):
        super().__init__()
        self.found, self.tag = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        # The book's glossary quotes other languages on purpose.
        self.tag = tag if dict(attributes).get("lang", "qps") == "qps" or tag == "html" else "quotation"
        self.found += [value for name, value in attributes if name in ("alt", "title", "aria-label") and value]

    def handle_endtag(self, tag):
        self.tag = ""

    def handle_data(self, data):
        if self.tag not in ("quotation", "script"):
            self.found += css_strings(data) if self.tag == "style" else [data]


def css_strings(css):
    rules = re.findall(r"(?<![\w-])content\s*:([^;}]*)", css)
    return [re.sub(r"\\\w+", "", text) for rule in rules for text in re.findall(r'"([^"]*)"', rule)]


def escaped_words(document):
    """The pseudo-language leaves no plain vowel, so a word that has one did not come through a catalogue."""
    html = document.html.replace(f"<title>{document.name}</title>", "")  # a part of a document has no title
    texts = Words(html).found + [text for style in document.styles for text in css_strings(style)]
    words = {word for text in texts for word in re.findall(r"[^\W\d_]{2,}", text)}
    # A revision mark is hexadecimal.
    return {word for word in words if re.search("[aeiouyаеиоу]", word, re.I) and not re.fullmatch("(?i)[a-f]+", word)}


def test_no_word_of_the_templates_escapes_the_catalogues(repo):
    context = context_of(repo, draft=True)
    ids = list(context.project.scenario_files)
    documents = [composed(context, kind, "qps", id) for id in ids for kind in kinds_for(pack=False)]
    documents += [composed(context, "book", "qps", parts=[(Target("booklet", "qps", id), "") for id in ids])]
    files = [(Target(kind, "1", "2"), PressFigures(148, 210, 3, 8, False, "2", "3")) for kind in kinds_for(pack=False)]
    job = composed(context, "job", "qps", press_files=files)
    documents += [replace(job, html=re.sub(r"2-\w+-1\.pdf", "", job.html))]
    extra = EditionMaker(lambda draft: context, None)._compose_extra
    documents += [extra(name, KINDS[kind], "qps", True) for name in ("slug", "filler") for kind in ("booklet", "sheet")]
    assert {document.name: words for document in documents if (words := escaped_words(document))} == {}
    assert not any(document.gaps for document in documents)
    assert "Victory" in escaped_words(composed(context, "booklet", "en", ids[0]))


def test_no_word_of_the_site_escapes_the_catalogues(project, mill_bridge):
    club = open_project(
        project({"content/scenarios/mill.yaml": mill_bridge, "content/collection.yaml": "languages: [qps]"})
    )
    pages = {name: data for name, data in make_site(club, ["mill"]).files.items() if name.endswith(".html")}
    assert {"qps/index.html", "qps/mill/index.html", "qps/mill/score.html"} <= pages.keys()
    font_names = {"source", "serif", "ibm", "plex", "sans", "condensed", "dejavu"}  # beside their licences
    for name, data in pages.items():
        assert escaped_words(SimpleNamespace(html=data.decode("utf-8"), name="", styles=())) <= font_names, name
