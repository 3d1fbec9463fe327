"""The proof that releases.py speaks of."""

import re
from contextlib import nullcontext
from dataclasses import replace
from operator import itemgetter

import pytest

from publisher.render.typeset import typeset
from publisher.render.weasy import releases
from tests.render.pages import compose, master_of

# Between them: both typefaces in every weight and slant, two languages on a page, tables, maps and form fields.
DOCUMENTS = [
    ("booklet", "pl+fr", "night-raid"),
    ("booklet", "ru", "meeting-engagement"),
    ("cards", "en+fr", "bull-run"),
    ("cards", "ru", "krakow-division"),
    ("sheet", "pl+ru", "capture"),
    ("sheet", "en", "krakow-division"),
]
UNPATCHED = {}


def unpatched(repo, document):
    if document not in UNPATCHED:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("publisher.render.weasy.typesetter.speed_patches_if_proved", nullcontext)
            UNPATCHED[document] = master_of(repo, *document).pdf
    return UNPATCHED[document]


def test_they_were_proved_on_the_pinned_releases(repo):
    pinned = dict(re.findall(r"(?m)^(\S+)==(\S+)", (repo / "requirements.lock").read_text(encoding="utf-8")))
    assert releases.PROVED_ON.items() <= pinned.items()
    assert releases.unproved_releases() == {}


@pytest.mark.parametrize("document", DOCUMENTS, ids="-".join)
def test_they_change_no_byte_of_a_shipped_document(repo, document):
    assert master_of(repo, *document).pdf == unpatched(repo, document)


def forget(monkeypatch, *properties):
    from publisher.render.weasy import speed_patches

    assert set(properties) < set(speed_patches.SHAPING)
    monkeypatch.setattr(speed_patches, "_shaping", itemgetter(*(set(speed_patches.SHAPING) - set(properties))))


@pytest.mark.parametrize("forgotten", ["font_weight font_style lang", "font_weight", "font_style"])
def test_that_comparison_fails_when_the_cache_of_lines_forgets_a_property(repo, monkeypatch, forgotten):
    forget(monkeypatch, *forgotten.split())
    assert any(master_of(repo, *document).pdf != unpatched(repo, document) for document in reversed(DOCUMENTS))


def test_a_word_is_hyphenated_by_its_own_language(repo, monkeypatch):
    """No shipped document hyphenates one text in two languages, so the comparison above cannot show this."""
    words = "".join(f'<p lang="{each}" style="hyphens: auto; width: 14mm">transformation</p>' for each in ("en", "pl"))
    document = replace(compose(repo, "sheet", "en", "capture"), html=f"<title>X</title>{words}", fit=None)
    patched = typeset(document).pdf
    forget(monkeypatch, "lang")
    assert typeset(document).pdf != patched
    monkeypatch.setattr("publisher.render.weasy.typesetter.speed_patches_if_proved", nullcontext)
    assert typeset(document).pdf == patched


@pytest.mark.parametrize("library", releases.PROVED_ON)
def test_with_another_release_all_are_off_and_the_doctor_says_so(monkeypatch, run, library):
    from weasyprint.text.line_break import Layout

    stock = Layout.setup
    with releases.speed_patches_if_proved():
        assert Layout.setup is not stock
    monkeypatch.setitem(releases.PROVED_ON, library, "0.1")
    releases.unproved_releases.cache_clear()
    try:
        with releases.speed_patches_if_proved():
            assert Layout.setup is stock
        doctor = run("doctor")
        assert (doctor.exit_code, f"install {library}==0.1" in doctor.output) == (0, True)
    finally:
        releases.unproved_releases.cache_clear()
