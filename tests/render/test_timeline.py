"""The timeline, and a game's own word for a turn, as they are printed."""

import re

import pytest
from markupsafe import Markup

from tests.manual import whole_scenarios
from tests.render.pages import HEAD, compose

EVENTS, RACE = whole_scenarios("turns.md")
ARRIVALS = """sides: {red: Red, blue: Blue}
forces:
  relief: {side: red, troops: {riders: {name: Riders, count: 6, arrives: {turn: 4, at: north}}}}
outcomes: {over: {label: Over}}
"""


def html_of(project, text, kind, language="en", files=None):
    return compose(project({"content/scenarios/test.yaml": text, **(files or {})}), kind, language).html


def plain(html):
    return " ".join(Markup(re.sub("<(?=/?(td|th|p|dt|dd|div)\\b)", " <", html)).striptags().split())


@pytest.mark.parametrize("kind", ["booklet", "handout", "cards"])
def test_events_and_arrivals_are_listed_in_the_order_of_their_turns(project, kind):
    text = plain(html_of(project, EVENTS + ARRIVALS, kind))
    assert re.search(r"Round Event 3 The ford .* 4 Arrival: 6 × Riders \(Red\).* 5 The ford .* 5\+ Night", text)


def test_the_turn_track_shows_each_event_in_every_turn_of_it(project):
    track = re.search(r'(?s)<table class="events">.*?</table>', html_of(project, EVENTS + ARRIVALS, "sheet"))[0]
    ford = "The ford is too deep to cross."
    assert plain(track) == f"Round 1 2 3 {ford} 4 Arrival: 6 × Riders (Red) 5 {ford} Night 6 Night"


@pytest.mark.parametrize("kind", ["booklet", "handout", "cards", "sheet"])
def test_a_game_with_its_own_word_never_speaks_of_turns(project, kind):
    own = RACE.replace("Turns held", "Held").replace("points: side.run", "points: side.run, turn_cap: 3, from_turn: 2")
    text = plain(html_of(project, own + "turn_name: bound\n", kind).partition("<body")[2])
    assert "4–5 bounds" in text and not re.search(r"(?i)\bturns?\b", text)


def test_the_word_for_a_turn_is_translated_with_its_plural_forms(project, run):
    root = project({"content/scenarios/test.yaml": HEAD + "length: 5\nturn_name: round\n"})
    run("-C", root, "locales", "add", "pl")
    catalogue = root / "locales/pl/LC_MESSAGES/test.po"
    polish = iter(
        ["Bród", "runda", "co rundę", "{n, plural, one {# runda} few {# rundy} many {# rund} other {# rundy}}"]
    )
    header, _, entries = catalogue.read_text(encoding="utf-8").partition("msgctxt")
    filled = re.sub('msgstr ""', lambda _: f'msgstr "{next(polish)}"', entries)
    catalogue.write_text(f"{header}msgctxt{filled}", encoding="utf-8")
    checked = run("-C", root, "check", "--strict")
    assert checked.exit_code == 0, checked.output
    assert "5 rund " in plain(compose(root, "booklet", "pl").html)
