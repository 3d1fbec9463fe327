"""Orders of battle add up, and name only what exists."""

import pytest

from publisher.rules.checks import check_game
from publisher.rules.forces.orders import arrivals_of, order_of, units_of

SYSTEM = """
format: 1
language: en
name: Own
tags: {foot: {name: foot, excludes: horse}, horse: horse}
rulebook: {tough: Tough}
profiles: {man: {stats: {move: M, fight: F}}}
units:
  pike: {name: Pike, stats: [6 in, 3], cost: 8, tags: foot}
  knight: {name: Knight, stats: {fight: 5, move: 10 in}, cost: 30, tags: horse, rules: tough}
  block: {name: Block, models: 20, cost: 100}
"""
HEAD = "format: 1\nlanguage: en\ntitle: T\nsystem: own\nsides: {red: Red, blue: Blue}\nlength: 6\n"


@pytest.fixture(scope="module")
def battle(game):
    return lambda body: game(HEAD + body, files={"content/systems/own.yaml": SYSTEM})


def army(keys):
    return f"forces: {{army: {{side: red, {keys}}}}}\n"


@pytest.mark.parametrize(
    ("keys", "models", "points"),
    [
        ("troops: {pike: 12, guard: {unit: knight, count: 2}}", (14, 14), (156, 156)),
        ("troops: {block: 2, small: {unit: block, models: 10, cost: 60}}", (50, 50), (260, 260)),
        (
            "troops: {g: {name: G, count: 3, troops: {pike: 4, h: {name: H, troops: {knight: 1}}}}}",
            (15, 15),
            (186, 186),
        ),
        ("troops: {g: {name: G, count: 2, cost: 50, troops: {pike: 10}}}", (20, 20), (100, 100)),
        ("troops: {pike: 2, knight: {optional: true}, block: {free: true}}", (22, 22), (16, 16)),
        ("troops: {pike: 1, g: {name: G, optional: true, troops: {knight: 2}}}", (1, 1), (8, 8)),
        ("troops: {pike: 2d6, knight: 0-1}", (2, 13), (16, 126)),
        ("leader: Hugh, troops: {pike: 1}", (1, 1), (8, 8)),
        ("leader: {name: Hugh, unit: knight}, troops: {pike: {count: 5, leader: {unit: knight}}}", (7, 7), (100, 100)),
        ("troops: {knight: 1}, parts: {left: {troops: {pike: 2}}, right: {troops: {pike: 3}}}", (6, 6), (70, 70)),
        ("leader: Hugh, troops: {guide: Local guide}", (1, 1), None),
    ],
)
def test_models_and_points_are_added_up(battle, keys, models, points):
    game = battle(army(keys))
    order = order_of(game, "army")
    assert (order.models, order.points, check_game(game)) == (models, points, [])


def test_a_sides_units_and_arrivals_are_listed(battle):
    game = battle("""
figures: {late: 5, lances: 2}
forces:
  both: {troops: {block: 1}}
  army:
    side: red
    troops:
      rear: {name: Rear, count: 2, arrives: {turn: late, at: east}, troops: &men {pike: 3, knight: lances}}
      van: {name: Van, arrives: {turn: 2, at: [north, west]}, troops: *men}
      squad: {name: Squad, cost: 40, arrives: {text: At dusk}, troops: {pike: 6}}
""")
    assert check_game(game) == []
    assert [(unit.name.source, unit.count[0], unit.points[0]) for unit in units_of(game, "red")] == [
        ("Block", 1, 100), ("Pike", 6, 48), ("Knight", 4, 120), ("Pike", 3, 24), ("Knight", 2, 60), ("Squad", 1, 40),
    ]  # fmt: skip
    assert [unit.path for unit in units_of(game, "blue")] == [("both", "block")]
    arrivals = [(one.turn, one.sides, one.formation.name.source, one.arrival.places) for one in arrivals_of(game)]
    assert arrivals == [(2, ("red",), "Van", ("north", "west")), (5, ("red",), "Rear", ("east",))]
    assert arrivals_of(game, "blue") == []


@pytest.mark.parametrize(
    ("body", "code", "place"),
    [
        (army("points: 95, troops: {g: {name: G, troops: {pike: 12}}}"), "over-budget", "army.points"),
        (army("points: 20, parts: {a: {points: 20, troops: {knight: 1}}}"), "over-budget", "a.points"),
        (army("points: 35, troops: {pike: 1, knight: {optional: true}}"), "never-allowed", "troops.knight"),
        (
            army("troops: {g: {name: G, count: 2, troops: {knight: 2}}}, limits: {few: {tags: horse, at_most: 3}}"),
            "limits-clash",
            "limits.few",
        ),
        (army("troops: {pike: {tags: horse}}"), "tags-clash", "pike.tags"),
        (army("troops: {a: {unit: pikes}}"), "unknown-reference", "a.unit"),
        (army("troops: {g: {troops: {pike: 1}}}"), "missing-key", "g.troops"),
        (army("troops: {g: {name: G, unit: pike, troops: {pike: 1}}}"), "conflicting-keys", "g.unit"),
        (army("troops: {pike: {starts: ford}}"), "unknown-place", "pike.starts"),
        (army("starts: east, arrives: {turn: 2, at: east}"), "conflicting-keys", "army.starts"),
        (army("arrives: {turn: 0, at: east}"), "bad-quantity", "arrives.turn"),
        (army("leader: {text: Bold}"), "missing-key", "army.leader"),
        ("units: {u: {name: U, stats: [1, 2, 3]}}", "bad-stat-line", "u.stats"),
        ("units: {u: {name: U, stats: {move: 1}}}", "bad-stat-line", "u.stats"),
        ("units: {u: {name: U, stats: {move: 1, figth: 2}}}", "unknown-reference", "u.stats"),
        ("units: {u: {name: U, profile: man}}", "bad-stat-line", "units.u"),
        ("units: {u: {name: U, profile: men, stats: [1, 2]}}", "unknown-reference", "u.profile"),
        ("profiles: {gun: {stats: {r: R}}}\nunits: {u: {name: U, stats: [1]}}", "missing-key", "u.stats"),
        ("units: {u: {name: U, rules: touhg}}", "unknown-reference", "u.rules"),
        ("units: {u: {name: U, cost: 6 in}}", "bad-quantity", "u.cost"),
        ("terrain: {troops: {wood: {name: W, starts: north}}}", "conflicting-keys", "wood.starts"),
    ],
)
def test_each_mistake_is_one_problem_at_its_place(battle, body, code, place):
    assert [(p.code, ".".join(p.position.path[-2:])) for p in check_game(battle(body))] == [(code, place)]


def test_troops_may_arrive_in_a_turn_that_is_rolled_for(game):
    body = "length: {turns: 6, extra: {more: {roll: d6, needs: 4+}}}\nforces: {f: {arrives: {turn: 7, at: east}}}"
    assert check_game(game("format: 1\nlanguage: en\ntitle: T\n" + body)) == []


def test_a_budget_that_is_spent_to_the_point_leaves_room_for_what_has_no_cost(battle):
    keys = "points: 16, troops: {pike: 2, boy: Drummer}, limits: {few: {tags: foot, at_most: 2}}"
    assert check_game(battle(army(keys))) == []
