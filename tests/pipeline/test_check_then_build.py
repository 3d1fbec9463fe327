"""What passes `check` builds: a scenario is changed at random, and printing may find only what layout reveals."""

import copy
import json

import pytest
import yaml
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from publisher.kinds import kinds_for
from publisher.load.characters import Repertoire
from publisher.load.project import open_project
from publisher.load.validation import read_model
from publisher.model.base import Text
from publisher.model.scenario import Scenario
from publisher.pipeline.checking import check_project
from publisher.problems import has_errors
from publisher.render.typeset import typeset
from publisher.shipped import SHIPPED
from tests.render.pages import composed, context_of

SOURCE = (SHIPPED / "tests/data/every-key.yaml").read_text(encoding="utf-8")
ONLY_LAYOUT_REVEALS = {
    "text-overflows", "text-clipped", "text-dropped", "text-overlaps", "outside-safe-area", "secret-card-overflows",
}  # fmt: skip
VALUES = [
    "0", "1", "-2", "7", "2.5", "1/3", "50%", "100000", "3 in", "0 cm", "2-4", "4+", "2-4 in", "never", "any", "d6",
    "2d6", "d66", "4 x 6 in", "true", "turns", "reach", "gap", "gap.min", "reach x reach", "turns / 4", "red",
    "red.kills", "side.kills", "this_turn", "weather", "holder == red",
]  # fmt: skip


def places_in(data, path=()):
    if isinstance(data, str):
        yield path
    else:
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from places_in(value, (*path, key))


DATA = yaml.load(SOURCE, yaml.CBaseLoader)
TEXTS = {part.position.path for part in read_model(Scenario, SOURCE, "", "").model.walk() if isinstance(part, Text)}
WORDS = [path for path in places_in(DATA) if tuple(map(str, path)) in TEXTS]
FIGURES = [path for path in places_in(DATA) if len(path) > 1 and path not in WORDS]
CHARACTERS = st.characters(min_codepoint=0x80, max_codepoint=0x3000, exclude_categories=["Cs"]) | st.sampled_from(
    "★●✓→½≤\u2003\u2009\u200b\u00ad\ufe0f🎲中"
)


@pytest.fixture(scope="module")
def documents_after(project):
    """The documents of the scenario with these changes; None if `check` refuses it."""

    def compose(changes):
        data = copy.deepcopy(DATA)
        for (*parents, key), value in changes:
            holder = data
            for parent in parents:
                holder = holder[parent]
            if value is None:
                del holder[key]
            else:
                holder[key] = value
        root = project({"content/scenarios/test.yaml": json.dumps(data, indent=1, ensure_ascii=False)})
        if has_errors(check_project(open_project(root)).problems):
            return None
        context, kinds = context_of(root), kinds_for(pack=False)
        return [document for kind in kinds if (document := composed(context, kind, "en", "test"))]

    return compose


def test_the_scenario_itself_passes(documents_after):
    assert [typeset(document).problems for document in documents_after([])] == [()] * 4


@settings(max_examples=20)
@given(st.sampled_from(FIGURES), st.sampled_from([None, *VALUES]))
def test_any_value_that_passes_check_can_be_worded(documents_after, place, value):
    assume(documents := documents_after([(place, value)]))
    assert [gap for document in documents for gap in document.gaps] == []


@settings(max_examples=3, phases=[Phase.generate])  # shrinking would lay out hundreds of documents
@given(st.lists(CHARACTERS, min_size=len(WORDS), max_size=len(WORDS)))
def test_any_characters_that_pass_check_print(project, documents_after, characters):
    changes = [(place, f"A{character}b {character}") for place, character in zip(WORDS, characters, strict=True)]
    repertoire = Repertoire(open_project(project()))
    passing = [(place, text) for place, text in changes if not repertoire.lacking(text)]
    for document in documents_after(passing):
        assert [str(p) for p in typeset(document).problems if p.code not in ONLY_LAYOUT_REVEALS] == []


def test_letters_that_only_one_typeface_can_put_together_print_in_headings_too(documents_after):
    for document in documents_after([(place, "Ḇḇ *Ḵḵ* **Ṳṳ** Ẕẕẖ") for place in WORDS[::3]]):
        assert [str(p) for p in typeset(document).problems if p.code not in ONLY_LAYOUT_REVEALS] == []
