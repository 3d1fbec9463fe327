import pytest

from publisher.problems import ProblemError
from publisher.rules.checks import check_game
from publisher.rules.proving.score_ranges import score_ranges
from publisher.rules.scoring.results import program_of, score
from tests.manual import whole_scenarios
from tests.render.pages import HEAD

DRAGON, ARMY = (text.partition("examples:")[0] for text in whole_scenarios("players.md"))
DUEL = {"players": 2, "red.saved": 1, "blue.saved": 1, "slayer": "nobody"}
FOUR = DUEL | {"players": 4, "green.saved": 0, "gold.saved": 2}


def test_a_side_that_does_not_play_is_not_asked_and_cannot_win(game):
    poorest = game(DRAGON.replace("best: side.score", "best: -side.score") + "total: {at_least: 1}\n")
    result = score(poorest, DUEL)
    assert (result.winners, result.absent, result.scores["green"]) == (("red", "blue"), ("green", "gold"), 0)
    assert score(poorest, FOUR).winners == ("green",)
    assert score_ranges(poorest)["green"].lowest == 1


def test_a_fact_names_the_winner_or_everyone_loses(game):
    assert score(game(DRAGON), FOUR | {"slayer": "green"}).winners == ("green",)
    lost = score(game(DRAGON), FOUR | {"gold.saved": 1})
    assert (lost.outcome, lost.winners, lost.everyone_loses) == ("lost", (), True)


@pytest.mark.parametrize(
    ("facts", "code", "words"),
    [
        (DUEL | {"green.saved": 1}, "unasked-fact", "players=2"),
        (DUEL | {"players": 4}, "missing-fact", "green.saved, gold.saved"),
        (DUEL | {"players": 3}, "impossible-state", "2, 4"),
        (DUEL | {"slayer": "gold"}, "impossible-state", "does not play"),
        (DUEL | {"red.saved": 4}, "impossible-state", "outside its range"),
    ],
)
def test_what_does_not_fit_the_number_of_players_is_refused(game, facts, code, words):
    with pytest.raises(ProblemError) as refusal:
        score(game(DRAGON), facts)
    problem = refusal.value.problems[-1]
    assert (problem.code, words in f"{problem.message} {problem.hint}") == (code, True), problem


def test_an_agreed_size_feeds_the_formulas(game):
    slain = {"red.slain": 300, "blue.slain": 200}
    assert [score(game(ARMY), slain | {"army": size}).outcome for size in (500, 501)] == ["red_wins", "draw"]


def test_the_length_can_follow_the_number_of_players(game):
    text = DRAGON.replace("length: 6", "length: turns").replace("figures:", "figures:\n  turns: 7 - players")
    timed = game(text.replace("points: 2 * side.saved", "each_turn: true, points: 1"))
    assert check_game(timed) == []
    assert [score(timed, facts).scores["red"] for facts in (DUEL, FOUR)] == [5, 3]


def test_nothing_is_asked_that_only_the_text_depends_on(game):
    text = ARMY.replace("0-army", "0-army_most").replace("margin: 20% * army", "margin: 100\n  army_most: army.max")
    assert list(program_of(game(text + "players: 2-4\n")).questions) == ["red.slain", "blue.slain"]


@pytest.mark.parametrize(
    ("text", "right", "wrong", "code", "words"),
    [
        (DRAGON, "all_saved >= enough", "all_saved >= 4", "outcome-gap", "players=2"),
        (DRAGON, "2 * side.saved", "side.saved // (4 - players)", "division-by-zero", "players=4"),
        (DRAGON, "2 * side.saved", "side.saved / (players - 1)", "needs-rounding", "players=4"),
        (DRAGON, "{2: 3, 4: 5}", "{2: 3, 3: 5}", "bad-players", "players=4"),
        (DRAGON, "{2: 3, 4: 5}", "{2+: 3, 4: 5}", "bad-players", "players=4"),
        (DRAGON, "{2: 3, 4: 5}", "{two: 3, 4: 5}", "unknown-name", "`two`"),
        (DRAGON, "Gold, players: 4", "Gold, players: 3", "bad-players", "never play"),
        (DRAGON, "players: [2, 4]", "players: 2+", "bad-quantity", "upper end"),
        (DRAGON.replace("value: players", "value: 2"), "players: [2, 4]\n", "", "missing-key", "players: 2-4"),
        (DRAGON, "winner: slayer", "winner: [slayer, red]", "unknown-side", "winner: slayer"),
        (DRAGON, "everyone_loses: true", "everyone_loses: true, winner: red", "conflicting-keys", "remove"),
        (
            ARMY,
            "abs(red.slain - blue.slain) < margin",
            "abs(red.slain - blue.slain) < margin and army != 1996",
            "outcome-gap",
            "army=1996",
        ),
        (ARMY, "80% * army", "400", "budget-sum", "army=2000"),
        (ARMY, "500-2000", "500+", "bad-quantity", "upper end"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gives_one_problem_that_says_in_which_game(game, text, right, wrong, code, words):
    problem, *others = check_game(game(text.replace(right, wrong)))
    assert not others
    told = f"{problem.message} {problem.hint}"
    assert (problem.code, words in told, problem.position.line > 0) == (code, True, True), problem


def test_a_file_keeps_its_own_things_of_the_new_words_names(game):
    own = """players: players
figures: {players: 2-4}
sides: {red: Red}
facts: {plays: {kind: count, per: side, label: Plays}}
scoring: {all: {label: All, points: side.plays * players.max}}
"""
    assert score(game(HEAD + own), {"red.plays": 2}).scores == {"red": 8}
