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
    return all(picture.crop((left, 16 * 4, left + 14, height)).getextrema()[0] > 240 for left in (0, width - 14))


def test_a_card_that_runs_over_tightens_before_it_continues(project):
    roomy, tight = (pages_of(master_of(with_step(project, " ".join(numbered_words(n))), "cards")) for n in (USUAL, 190))
    assert len(roomy) == len(tight) == 2
    assert "w189x" in text_of(tight[0])
    assert smallest_type(tight[0]) == pytest.approx(7.5, abs=0.01)


@pytest.mark.parametrize("size", ["large", "poker"])
def test_nothing_is_lost_from_a_card_with_forty_times_the_usual_text(project, size):
    words = numbered_words(40 * 3 * USUAL)
    master = master_of(with_step(project, " ".join(words)), "cards", card_size=size)
    *fronts, _ = pages_of(master)
    assert not master.problems
    assert [word for page in fronts for word in text_of(page).split() if word in words] == words
    assert master.faces == tuple((front, len(fronts)) for front in range(len(fronts)))
    for number, page in enumerate(fronts[1:], 2):
        assert f"The turn · {number}" in text_of(page)
    for page in fronts:
        assert margins_are_clean(page)
        assert picture_of(page).convert("L").crop((30, 62, 220, 92)).getextrema()[0] < 110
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
    assert word in text_of(page).replace(" ", "")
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
        assert title in " ".join(map(text_of, pages_of(master)))


def test_only_a_card_that_shows_a_rulings_mark_has_the_key_to_it(project):
    steps = {"typed": "Jan of Melsztyn († 1380) leads.", "ruled": "Roll first.{ruling:order}", "plain": "Move."}
    sequences = "".join(f"  {id}: {{name: Turn, steps: {{only: '{text}'}}}}\n" for id, text in steps.items())
    root = project(
        {"content/scenarios/test.yaml": f"{HEAD}rulings: {{order: {{name: O, text: Ours.}}}}\nsequences:\n{sequences}"}
    )
    assert ["see the booklet" in text_of(page) for page in pages_of(master_of(root, "cards"))[:3]] == [
        False,
        True,
        False,
    ]
