import re

import pytest

from tests.render.pages import HEAD, master_of, pages_of, picture_of, smallest_type, text_of

USUAL = 12


def numbered_words(count):
    return [f"w{number}x" for number in range(count)]


def with_step(project, text):
    return project(
        {"content/scenarios/test.yaml": f"{HEAD}sequences:\n  turn: {{name: The turn, steps: {{only: {text}}}}}"}
    )


def secret_tasks(text):
    tasks = "".join(
        f"  {side}_task:\n    name: Task of {side}\n    side: {side}\n    secret: true\n    options:\n"
        f"      {side}_one: {{name: Hold, text: {text}}}\n      {side}_two: {{name: Raid, text: Burn it.}}\n"
        for side in ("red", "blue")
    )
    return f"{HEAD}sides: {{red: Red, blue: Blue}}\ntasks:\n{tasks}"


def margins_are_clean(page):
    picture = picture_of(page).convert("L")
    width, height = picture.size
    return all(picture.crop((left, 12 * 4, left + 14, height)).getextrema()[0] > 240 for left in (0, width - 14))


def cards(project, text, **settings):
    master = master_of(project({"content/scenarios/test.yaml": HEAD + text}), "cards", **settings)
    assert not master.problems
    return master, [text_of(page) for page in pages_of(master)]


def sequences(*lengths):
    topics = (
        f"  s{n}: {{name: Part {n}, steps: {{a: {' '.join(numbered_words(k))}}}}}\n" for n, k in enumerate(lengths)
    )
    return "sequences:\n" + "".join(topics)


def test_a_topic_that_runs_over_makes_the_whole_deck_smaller_before_it_is_parted(project):
    (roomy, _), (tight, texts) = cards(project, sequences(USUAL, USUAL)), cards(project, sequences(215, USUAL))
    assert (roomy.choices["step"], tight.choices["step"]) == (0, 4)
    assert "w214x" in texts[0]
    assert [smallest_type(page) for page in pages_of(tight)[:2]] == [pytest.approx(7.5, abs=0.01)] * 2


def test_short_topics_share_a_face_and_cards_are_printed_on_both(project):
    master, texts = cards(project, sequences(20, 20, 20, 130, 130, 130))
    assert [re.findall(r"Part (\d)", text) for text in texts] == [["0", "1", "2"], ["3"], ["4"], ["5"]]
    assert master.faces == ((0, 1), (2, 3))


def test_a_last_face_by_itself_has_the_title_on_its_back(project):
    master, texts = cards(project, sequences(20))
    assert master.faces == ((0, 1),)
    assert texts[1].startswith("The Ford")


def test_a_roll_is_on_one_face_with_its_modifier_and_its_result(project):
    rules = """rules:
  shoot: {name: Shooting, text: "Make a {pool:volley}.", card: Fire within range.}
  idle: {name: Idling, text: Wait., card: WORDS}
  cover: {name: Cover, text: "A {pool:volley} needs one more.", card: One more to hit., section: play}
pools:
  volley:
    {name: Volley, die: d6, by: {name: Guns, range: 1-3}, each: 2, hits: {near: {name: Near, needs: 4+}}, then: harm}
tables:
  harm: {name: Harm, roll: d6, rows: {pin: {range: 1-4, text: Pinned}, kill: {range: 5-6, text: Killed}}}
"""
    _, texts = cards(project, sequences(130, 130) + rules.replace("WORDS", " ".join(numbered_words(130))))
    (face,) = (text for text in texts if "Fire within range" in text)
    assert all(words in face for words in ("One more to hit", "Dice 2 4 6", "Near 4+", "1–4", "Pinned"))


def test_without_a_shorter_wording_a_card_has_the_whole_text(project):
    _, (face, *_) = cards(
        project,
        """sequences: {turn: {name: Turn, text: Not at night., steps: {a: Move.}}}
tables: {luck: {name: Luck, text: Once a game., roll: d6, rows: {all: {range: 1-6, text: Luck}}}}
decks: {fate: {name: Fate, text: Never reshuffle., cards: {ace: {name: Ace, count: 4}}}}
""",
    )
    assert all(words in face for words in ("Not at night.", "Once a game.", "Never reshuffle."))


def test_a_long_table_has_its_header_on_every_card(project):
    rows = ", ".join(f"r{n}: {{range: {n}, text: Find {n}}}" for n in range(1, 101))
    _, texts = cards(project, f"tables: {{loot: {{name: Loot, heading: Finds, roll: d100, rows: {{{rows}}}}}}}")
    faces = [text for text in texts if "Find " in text]
    assert len(faces) > 2 and all("D100 Finds" in text for text in faces)


@pytest.mark.parametrize("size", ["large", "poker"])
def test_nothing_is_lost_from_a_card_with_forty_times_the_usual_text(project, size):
    words = numbered_words(40 * 3 * USUAL)
    master = master_of(with_step(project, " ".join(words)), "cards", card_size=size)
    fronts = [page for page in pages_of(master) if "x w" in text_of(page)]
    assert not master.problems
    assert [word for page in fronts for word in text_of(page).split() if word in words] == words
    assert [page for card in master.faces for page in card] == list(range(master.page_count))
    for number, page in enumerate(fronts[1:], 2):
        assert f"The turn · {number}" in text_of(page)
    for page in fronts:
        assert margins_are_clean(page)
        assert picture_of(page).convert("L").crop((30, 46, 220, 76)).getextrema()[0] < 110
        assert smallest_type(page) > 7.49


@pytest.mark.parametrize(
    "place",
    [
        "sequences: {turn: {name: Turn, steps: {only: WORD}}}",
        "tables: {luck: {name: Luck, roll: d6, rows: {all: {range: 1-6, text: WORD}}}}",
        "rules: {long: {name: WORD, text: Text., card: Text.}}",
    ],
)
def test_a_word_of_sixty_letters_stays_on_its_card(project, place):
    word = "wm" * 30
    root = project({"content/scenarios/test.yaml": HEAD + place.replace("WORD", word)})
    master = master_of(root, "cards", card_size="poker")
    page = pages_of(master)[0]
    assert not master.problems
    assert word in text_of(page).replace("\u00ad", "")
    assert margins_are_clean(page)


def test_secret_tasks_have_a_card_each_and_one_back_for_each_role(project):
    master = master_of(project({"content/scenarios/test.yaml": secret_tasks("Stay.")}), "cards")
    pages = pages_of(master)
    backs = [text_of(pages[back]) for _, back in master.faces]
    assert ["Task of red" in back for back in backs] == [True, True, False, False]
    assert len({back for _, back in master.faces}) == 2
    assert not any("Hold" in back or "Raid" in back for back in backs)


def test_a_secret_task_that_needs_a_second_card_is_an_error_at_its_line(project):
    master = master_of(project({"content/scenarios/test.yaml": secret_tasks("long words " * 300)}), "cards")
    found = [(problem.code, problem.position.line) for problem in master.problems]
    assert found == [("secret-card-overflows", 11), ("secret-card-overflows", 18)]
    assert "test-cards-en" in str(master.problems[0])


def test_a_long_title_fits_every_document(project, mill_bridge):
    title = "The Second Battle for the Old Mill Bridge at WOŁOMIN, Fought in Fog on a Wet Wednesday in November"
    root = project({"content/scenarios/test.yaml": mill_bridge.replace("The Mill Bridge", title)})
    for kind in ("booklet", "cards", "sheet"):
        master = master_of(root, kind, card_size="poker", paper="letter")
        assert not master.problems
        assert (title[:20] if kind == "cards" else title) in " ".join(map(text_of, pages_of(master)))


def test_only_a_face_that_shows_a_rulings_mark_has_the_key_to_it(project):
    steps = {"typed": "Jan of Melsztyn († 1380) leads.", "ruled": "Roll first.{ruling:order}", "plain": "Move."}
    words = " ".join(numbered_words(130))
    topics = "".join(f"  {id}: {{name: Turn, steps: {{only: '{text} {words}'}}}}\n" for id, text in steps.items())
    _, texts = cards(project, f"rulings: {{order: {{name: O, text: Ours.}}}}\nsequences:\n{topics}")
    assert ["see the booklet" in text for text in texts[:3]] == [False, True, False]


@pytest.mark.parametrize("more", ["", r"\n- fight\n- shoot", r"\n\nThen rest."])
def test_a_steps_number_stands_beside_its_first_words(project, more):
    master = master_of(with_step(project, f'"Do it:{more}"'), "cards")
    text = pages_of(master)[0].get_textpage()
    number, words = (text.get_charbox(text.search(word).get_next()[0])[1] for word in ("1", "Do it"))
    assert abs(number - words) < 1
    assert not master.problems


def lowest_ink(page):
    """As a share of the room between a face's title and its foot."""
    picture = picture_of(page).convert("L")
    room = picture.crop((0, 46, picture.width, picture.height - 40)).point(lambda grey: 255 * (grey < 235))
    return room.getbbox()[3] / room.height


@pytest.mark.parametrize("words", [70, 100, 130])
def test_a_face_is_filled_whatever_it_holds(project, words):
    master, texts = cards(project, sequences(words, 130))
    assert min(map(lowest_ink, pages_of(master)[:2])) > 0.7
    assert ("Notes" in texts[0], "Notes" in texts[1]) == (words <= 100, False)
    assert master.page_count == 2


def test_a_tasks_stakes_stand_at_the_foot_of_its_card(project):
    text = secret_tasks("Stay. " * 90).replace("secret: true", "secret: true\n    card: Two points.")
    master = master_of(project({"content/scenarios/test.yaml": text}), "cards")
    assert [lowest_ink(pages_of(master)[front]) > 0.95 for front, _ in master.faces] == [True] * 4


def test_a_units_card_has_its_own_name_on_the_back(project):
    units = "units: {pike: {name: Pikes, stats: [3]}, bow: {name: Bows, stats: [4]}}\nunit_cards: true\n"
    master, texts = cards(project, units + "profiles: {p: {stats: {fight: F}}}")
    assert [(texts[front].split()[0], texts[back].split()[0]) for front, back in master.faces] == [
        ("Pikes", "Pikes"),
        ("Bows", "Bows"),
    ]
