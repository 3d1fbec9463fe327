"""Budgets add up, and limits can be met together."""

from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher.rules.checks.forces import check
from publisher.rules.forces import solver as muster

SYSTEM = """
format: 1
language: en
name: Own
tags:
  foot: {name: foot, excludes: vehicle}
  vehicle: vehicle
  tank: {name: tank, implies: vehicle}
  elite: elite
"""
KINDS = [base | extra for base in (set(), {"foot"}, {"vehicle"}, {"tank", "vehicle"}) for extra in (set(), {"elite"})]


@pytest.fixture(scope="module")
def faults(game):
    def find(body, system=SYSTEM):
        head = "format: 1\nlanguage: en\ntitle: Test\nsystem: own\nsides: {red: Red}\n"
        return list(check(game(head + body, files={"content/systems/own.yaml": system})))

    return find


def army(keys):
    return f"forces: {{army: {{{keys}}}}}"


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        (
            "limits: {a: {tags: tank, at_least: 1}, b: {tags: vehicle, at_most: 0}, c: {tags: elite, at_least: 1}}",
            "limits.a, limits.b",
        ),
        ("limits: {a: {at_least: 3, at_most: 2}}", "limits.a"),
        (
            "limits: {a: {tags: foot, at_least: 2}, b: {tags: tank, at_least: 2}, all: {at_most: 3}}",
            "limits.a, limits.b, limits.all",
        ),
        ("limits: {a: {tags: foot, at_least: 60%}, b: {tags: tank, at_least: 50%}}", "limits.a, limits.b"),
        (
            "limits: {a: {tags: tank, exactly: 2}, b: {tags: tank, at_most: 25%}, c: {at_most: 7}}",
            "limits.a, limits.b, limits.c",
        ),
        (
            "limits: {a: {any_of: [foot, tank], at_least: 1}, "
            "b: {without: elite, at_most: 0}, c: {tags: elite, at_most: 0}}",
            "limits.a, limits.b, limits.c",
        ),
        ("troops: {t: {name: T, tags: tank}}, limits: {ban: {tags: vehicle, at_most: 0}}", "troops.t, limits.ban"),
        ("points: 100, troops: {t: {name: T, count: 3, cost: 34}}", "troops.t, points"),
        (
            "points: 100, troops: {t: {name: T, tags: tank, cost: 30}}, "
            "limits: {a: {tags: tank, at_most: 25%, in_points: true}}",
            "troops.t, limits.a",
        ),
        (
            "limits: {a: {tags: tank, at_least: 1}}, parts: {p: {limits: {b: {tags: vehicle, at_most: 0}}}}",
            "p.limits.b, limits.a",
        ),
    ],
)
def test_a_clash_names_just_the_limits_that_cause_it(faults, keys, names):
    (fault,) = faults(army(keys))
    assert (fault.code, fault.position.line) == ("limits-clash", 6)
    assert str(fault.message) == f"in `army`, these cannot all be met: {names}"


@pytest.mark.parametrize(
    "keys",
    [
        "limits: {a: {tags: foot, at_least: 2}, b: {tags: elite, at_least: 2}, all: {at_most: 2}}",
        "limits: {a: {tags: foot, at_least: 50%}, b: {tags: tank, at_least: 50%}}",
        "limits: {a: {tags: tank, exactly: 2}, b: {tags: tank, at_most: 25%}, c: {at_most: 8}}",
        "points: 1, troops: {t: {name: T, tags: tank, cost: 9, free: true}}, limits: {ban: {tags: tank, at_most: 0}}",
        "points: 100, troops: {t: {name: T, count: 2-4, cost: 50}}",
        "points: 30, parts: {a: {points: 15}, b: {points: 15}}",
        "points: 30, parts: {a: {points: 15}, b: {name: The rest}}",
        "points: 30, troops: {t: {name: T, cost: 5}}, parts: {a: {points: 15}, b: {points: 10}}",
    ],
)
def test_a_force_that_can_be_built_passes(faults, keys):
    assert not faults(army(keys))


LIMITS = st.tuples(
    st.sampled_from(["foot", "vehicle", "tank", "elite"]), st.booleans(), st.booleans(), st.integers(0, 3)
)


@settings(max_examples=30)
@given(st.lists(LIMITS, min_size=2, max_size=4))
def test_the_proof_agrees_with_trying_every_small_force(faults, limits):
    def meets(force):
        counts = [sum((tag in kind) == having for kind in force) for tag, having, _, _ in limits]
        return all(n >= bound if least else n <= bound for n, (_, _, least, bound) in zip(counts, limits, strict=True))

    possible = any(meets(force) for size in range(4) for force in combinations_with_replacement(KINDS, size))
    written = [
        f"l{index}: {{{'tags' if having else 'without'}: {tag}, {'at_least' if least else 'at_most'}: {bound}}}"
        for index, (tag, having, least, bound) in enumerate(limits)
    ]
    found = faults(army(f"limits: {{all: {{at_most: 3}}, {', '.join(written)}}}"))
    assert [fault.code for fault in found] == ([] if possible else ["limits-clash"])


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        (
            army("points: 30, parts: {a: {points: 15}, b: {points: 10}}"),
            "budget-sum",
            "15 + 10 = 25, and its budget is 30",
        ),
        (army("points: 30, parts: {a: {points: 35}, b: {name: Rest}}"), "budget-sum", "35"),
        (army("side: rde"), "unknown-side", "rde"),
        (army("limits: {a: {any_of: tnak, at_most: 1}}"), "unknown-tag", "tnak"),
        (army("limits: {a: {tags: [foot, tank], at_most: 1}}"), "tags-clash", "`foot` and `vehicle`"),
        (army("limits: {a: {tags: tank, without: vehicle, at_most: 1}}"), "empty-limit", "vehicle"),
        (army("limits: {a: {tags: tank}}"), "bad-limit", "how many"),
        (army("limits: {a: {at_most: 120%}}"), "bad-limit", "120%"),
        (army("limits: {a: {at_most: 1.5}}"), "bad-limit", "1.5"),
        (army("points: 6 in"), "bad-quantity", "6 in"),
        (army("points: budget"), "unknown-name", "budget"),
        (army("points: 9, troops: {t: {name: T, cost: 10, optional: true}}"), "never-allowed", "because of: points"),
        ("terrain: {limits: {a: {tags: elite, at_least: 3}, b: {at_most: 2}}}", "limits-clash", "`terrain`"),
        (
            "decks: {d: {name: D, total: 6, cards: {a: {name: A, count: 2}, b: {name: B, count: 3}}}}",
            "deck-total",
            "has 5 cards",
        ),
    ],
)
def test_a_faulty_roster_gets_one_located_problem_with_a_mend(faults, body, code, words):
    (fault,) = faults(body)
    assert (fault.code, fault.position.line, bool(fault.hint)) == (code, 6, True)
    assert words in str(fault.message)


def test_a_tag_implies_only_tags_of_its_system(faults):
    (fault,) = faults("", SYSTEM.replace("implies: vehicle", "implies: vehicel"))
    assert (fault.code, fault.position.file) == ("unknown-tag", "content/systems/own.yaml")


@pytest.mark.parametrize("budget", ["MOST_KINDS", "EFFORT"])
def test_a_proof_out_of_its_budget_is_not_a_pass(faults, monkeypatch, budget):
    monkeypatch.setattr(muster, budget, 1)
    (fault,) = faults(army("limits: {a: {tags: tank, at_least: 1}}"))
    assert fault.code == "limits-not-proved"
