"""Edits of a file's text. They are read back by PyYAML, not by the code that made them."""

from pathlib import Path

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from publisher.editing.splicing import YamlText, as_typed
from publisher.model.wrapping import unwrapped
from publisher.problems import ProblemError

STYLES = """\
# Above all.
title:   Ford  # beside
single: 'It''s wet'
double: "A \\"ford\\""
folded: >-  # after the sign
  Two lines
  of one.

# Between.
block: |
    Deep

    indent.
spread: one
  and two
rules:
  # About dusk.
  dusk: {name: Dusk, text: 'Dark, soon'}   # flow
  dawn:
    name: Świt
    text: Свет 🗡
list: [a, 'b', c]
items:
  - first
  - second
last: no line end"""
MILL_BRIDGE = (Path(__file__).parents[1] / "data/mill-bridge.yaml").read_text(encoding="utf-8")
PIECES = [*"{}[]:,#&*!|>'\"%@`-?\\~ \n\t", ": ", " #", "\n\n", "- ", "---", "{reach}", "null", "yes", "12", "1:30", "é"]
TYPED = st.lists(st.sampled_from([*PIECES, "word ", "слово", "long " * 30]) | st.characters(), min_size=1, max_size=8)


def scalars(node, path=()):
    if isinstance(node, yaml.ScalarNode):
        yield path, node
    else:
        for number, item in enumerate(node.value):
            key, inner = (item[0].value, item[1]) if isinstance(item, tuple) else (str(number), item)
            yield from scalars(inner, (*path, key))


def read(text):
    return dict(scalars(yaml.compose(text, yaml.BaseLoader)))


@settings(max_examples=400)
@given(st.sampled_from([STYLES, STYLES.replace("\n", "\r\n"), MILL_BRIDGE]), st.integers(0, 999), TYPED.map("".join))
@example(STYLES, 0, "two\n\nlines # and: more")
def test_each_edit_reads_back_as_typed_and_changes_no_other_byte(source, choice, typed):
    before, wanted = read(source), as_typed(typed) or "x"
    path, old = [*before.items()][choice % len(before)]
    text = YamlText(source, "test.yaml")
    text.set(path, typed if as_typed(typed) else "x")

    after = read(text.text)
    assert wanted in (after[path].value.strip(), unwrapped(after[path].value.strip()))
    assert {key: it.value for key, it in after.items() if key != path} == {
        key: it.value for key, it in before.items() if key != path
    }
    end = len(source[: old.end_mark.index].rstrip())
    assert text.text.startswith(source[: old.start_mark.index]) and text.text.endswith(source[end:])
    assert "# after the sign" in text.text or "# after the sign" not in source
    assert ("\n" in text.text.replace("\r\n", "")) == ("\r" not in source)


def test_a_figure_alone_stays_a_text_and_its_neighbours_braces_are_not_touched():
    text = YamlText("rules:\n  a:\n    card: {reach}\n    text: Far.\n", "test.yaml")
    text.set(("rules", "a", "text"), "{reach}")
    assert text.text == "rules:\n  a:\n    card: {reach}\n    text: '{reach}'\n"


def test_an_entry_moves_and_goes_with_the_comment_above_it():
    text = YamlText(STYLES, "test.yaml")
    text.swap(("rules", "dusk"), "dawn")
    assert text.text.index("dawn:") < text.text.index("# About dusk.") < text.text.index("dusk:")
    text.swap(("rules", "dusk"), "dawn")
    assert text.text == STYLES
    text.add(("rules", "noon"), {"name": "Noon: hot"}, after="dusk")
    assert [*yaml.safe_load(text.text)["rules"]] == ["dusk", "noon", "dawn"]
    text.remove(("rules", "noon"))
    assert text.text == STYLES
    text.remove(("rules", "dusk"))
    assert "dusk" not in text.text.lower() and "# Between." in text.text


def test_a_value_that_an_alias_repeats_is_refused_rather_than_changed_twice():
    text = YamlText(source := "a: &same Ford\nb: *same\n", "test.yaml")
    with pytest.raises(ProblemError) as refusal:
        text.set(("a",), "Bridge")
    assert refusal.value.problems[0].code == "cannot-edit" and text.text == source
