"""Places lie on the table and keep their distances."""

from fractions import Fraction
from math import hypot, pi
from textwrap import dedent, indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher.model.quantity import Size
from publisher.rules.checks.geometry import check
from publisher.rules.geometry import table_size
from publisher.rules.geometry.ruler import Ruler
from publisher.rules.geometry.site import sites

HEAD = "format: 1\nlanguage: en\ntitle: Test\nsides: {red: Red, blue: Blue}\n"
FIRST_LINE = 8
"""The line on which a test's map begins."""


@pytest.fixture(scope="module")
def plan(game):
    def load(body, size="72 x 48 in", figures="{}", rest=""):
        size = f"size: {size}" if size else "text: No size."
        return game(f"{HEAD}figures: {figures}\nmap:\n  {size}\n{indent(dedent(body).strip(), '  ')}\n{rest}")

    return load


@pytest.fixture(scope="module")
def faults(plan):
    return lambda *arguments, **options: list(dict.fromkeys(check(plan(*arguments, **options))))


def codes(problems):
    return [problem.code for problem in problems]


@pytest.mark.parametrize(
    ("shape", "bounds", "area"),
    [
        ("edge: south, depth: 12 in", (0, 0, 72, 12), 864),
        ("edge: north, depth: 25.4 cm, width: 20 in, offset: 2 in", (26, 36, 46, 46), 200),
        ("edge: [east, west], depth: 25%", (0, 0, 72, 48), 2 * 18 * 48),
        ("corner: north-east, size: 20 x 10 in", (52, 38, 72, 48), 200),
        ("corner: south-east, radius: 10 in", (62, 0, 72, 10), 25 * pi),
        ("half: west, offset: 6 in", (0, 0, 30, 48), 1440),
        ("quadrant: north-west, offset: 9 in", (0, 24, 36, 48), 864 - 81 * pi / 4),
        ("diagonal: south-west", (0, 0, 72, 48), 1728),
        ("at: centre, radius: 6 in", (30, 18, 42, 30), 36 * pi),
        ("at: [table.width / 4, 50%], size: [4 in, 2 in]", (16, 23, 20, 25), 8),
        ("places: [[5, 5], [20, 5]], size: 4 in", (3, 3, 22, 7), 32),
        ("path: [[0, 10], [72, 10]], width: 4 in", (0, 8, 72, 12), 288),
        ("polygon: [[0, 0], [10, 0], [0, 10]]", (0, 0, 10, 10), 50),
        ("at: post, size: 10 in, minus: post", (5, 15, 15, 25), 96),
    ],
)
def test_each_shape_lies_where_its_keys_say(plan, shape, bounds, area):
    loaded = plan(f"zones: {{it: {{{shape}}}}}\nfeatures: {{post: {{kind: building, at: [10, 20], size: 2 in}}}}")
    outline = sites(Ruler(loaded))[0].place("it").outline
    assert outline.bounds == pytest.approx(bounds)
    assert outline.area == pytest.approx(area, rel=1e-4)
    assert not list(check(loaded))


@pytest.mark.parametrize(
    ("first", "second", "exact", "more"),
    [
        ("edge: south, depth: 30.48 cm", "edge: north, depth: 12 in", "60.96 cm", "60.961 cm"),
        ("at: [10, 10], radius: 0.1 in", "at: [13, 14], radius: 0.2 in", "4.7 in", "4.70001 in"),
        ("at: [10, 10], radius: 2 in", "at: [13, 14], radius: 7.62 cm", "0 in", "0.0001 in"),
        ("diagonal: north-east, offset: 6 in", "diagonal: south-west, offset: 6 in", "12 in", "12.0001 in"),
        ("quadrant: north-east, offset: 9 in", "at: centre, radius: 3 in", "6 in", "6.001 in"),
        ("corner: south-west, radius: 20 in", "at: [21, 28], radius: 5 in", "10 in", "10.001 in"),
    ],
)
def test_an_exact_gap_passes_and_a_hair_more_fails(faults, first, second, exact, more):
    zones = f"zones: {{a: {{side: red, {first}}}, b: {{side: blue, {second}}}}}\n"
    assert not faults(zones + f"require: [{{apart: [a, b], at_least: {exact}, at_most: {exact}}}]")
    assert codes(faults(zones + f"require: [{{apart: [a, b], at_least: {more}}}]")) == ["too-close"]


@settings(max_examples=25)
@given(*[st.integers(10, 38)] * 4, st.integers(1, 9), st.integers(1, 9), st.integers(0, 20))
def test_the_gap_between_circles_agrees_with_whole_number_arithmetic(faults, x, y, u, v, first, second, least):
    found = faults(f"""
        features:
          a: {{kind: objective, at: [{x}, {y}], radius: {first} in}}
          b: {{kind: objective, at: [{u}, {v}], radius: {second * 254 / 100} cm}}
        require: [{{apart: [a, b], at_least: {least} in}}]
    """)
    too_close = least > 0 and (x - u) ** 2 + (y - v) ** 2 < (first + second + least) ** 2
    assert codes(found) == ["too-close"] * too_close, hypot(x - u, y - v)


def test_a_missed_gap_is_reported_at_its_bound_with_the_real_distance(faults):
    (fault,) = faults("""
        zones: {a: {edge: south, depth: 15 in}, b: {edge: north, depth: 12 in}}
        require:
          - apart: [a, b]
            at_least: 60.96 cm
    """)
    assert str(fault.message) == "`a` and `b` are 21 in apart, and must be at least 24 in"
    assert fault.position.line == FIRST_LINE + 3


def test_one_id_twice_measures_between_its_places(faults):
    body = "features: {o: {kind: objective, places: [[10, 10], [40, 10], [46, 18]]}}\nrequire: [{apart: [o, o], %s}]"
    assert not faults(body % "at_least: 10 in")
    assert "10 in apart" in str(faults(body % "at_least: 12 in")[0].message)
    assert codes(faults(body % "at_most: 9 in")) == ["too-far"]


def test_a_circle_that_touches_from_within_is_inside(faults):
    body = """
        zones: {big: {at: [20, 20], radius: 10 in}}
        features: {small: {kind: objective, at: [23, 24], radius: %s}}
        require: [{inside: [small, big]}]
    """
    assert not faults(body % "5 in")
    (fault,) = faults(body % "5.5 in")
    assert fault.code == "not-inside" and "0.5 in out of `big`" in str(fault.message)


def test_a_place_over_a_hole_is_not_inside(faults):
    (fault,) = faults("""
        zones: {hole: {at: centre, size: 4 in}, ring: {at: centre, size: 30 in, minus: hole}}
        features: {camp: {kind: camp, at: centre, size: 10 in}}
        require: [{inside: [camp, ring]}]
    """)
    assert "2 in out of `ring`, at [36, 24]" in str(fault.message)


def test_a_road_may_leave_at_a_slant_but_nothing_may_stand_off_the_table(faults):
    assert not faults("features: {lane: {kind: road, path: [[0, 0], [72, 48]], width: 4 in}}")
    (fault,) = faults("features: {wood: {kind: woods, at: [70, 24], radius: 5 in}}")
    assert str(fault.message) == "`wood` reaches 3 in past the edge of the 72 x 48 in table, at [75, 24]"


def test_a_fault_at_one_combination_of_range_ends_is_found_and_named(faults):
    (fault,) = faults(
        """
        zones: {a: {edge: south, depth: twice}, b: {edge: north, depth: 10-14 in}}
        require: [{apart: [a, b], at_least: 19 in}]
        """,
        figures="{near: 4-8 in, twice: 2 * near}",
    )
    assert str(fault.message).startswith("with map.zones.b.depth = 14 in, near = 8 in, `a` and `b` are 18 in apart")


def test_a_range_has_one_value_wherever_it_is_used(faults):
    body = """
        zones: {a: {edge: south, depth: depth}, b: {edge: north, depth: rest}}
        require: [{apart: [a, b], at_least: 18 in, at_most: depth.max - 2 in}]
    """
    assert not faults(body, figures="{depth: 10-20 in, rest: 30 in - depth}")


def test_an_extension_may_come_to_nothing_at_the_end_of_its_range(faults):
    body = "zones: {a: {kind: %s, edge: south, offset: 12 in, depth: 0-8 in}}"
    assert not faults(body % "extension")
    assert codes(faults(body % "deployment")) == ["empty-place"]


def test_a_table_too_shallow_for_the_gap_is_reported_in_that_variant_alone(faults):
    body = """
        features: {stray: {kind: figure, at: [-1, 5]}}
        variants:
          short: {zones: {a: {edge: west, depth: (table.width - 90 cm) / 2}}}
          long: {zones: {a: {edge: south, depth: (table.depth - 90 cm) / 2}}}
    """
    shared, own = faults(body, size="180 x 90 cm")
    assert shared.code == "off-table" and "variant" not in str(shared.message)
    assert str(own.message) == "in variant `long`, `a` is empty: its `depth` comes to 0 cm"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("zones: {a: {edge: south, depth: 12}}", "missing-unit"),
        ("features: {a: {kind: camp, at: centre, size: 20 x 20}}", "missing-unit"),
        ("zones: {a: {edge: south, depth: 2d6}}", "bad-quantity"),
        ("zones: {a: {edge: south, depth: 12+ in}}", "bad-quantity"),
        ("zones: {a: {edge: south, depth: nowhere}}", "unknown-name"),
        ("zones: {a: {edge: south, depth: -3 in}}", "empty-place"),
        ("zones: {a: {half: south, offset: 24 in}}", "empty-place"),
        ("zones: {a: {diagonal: south-west, offset: 40 in}}", "empty-place"),
        ("zones: {a: {half: south}, b: {edge: south, depth: 5 in, minus: a}}", "empty-place"),
        ("zones: {a: {edge: south, depth: 49 in}}", "off-table"),
        ("zones: {a: {side: red}}", "bad-shape"),
        ("zones: {a: {edge: south}}", "bad-shape"),
        ("zones: {a: {edge: sout, depth: 1 in}}", "bad-shape"),
        ("zones: {a: {edge: south, half: north, depth: 1 in}}", "bad-shape"),
        ("zones: {a: {half: south, radius: 1 in}}", "bad-shape"),
        ("zones: {a: {half: south, offset: -1 in}}", "bad-shape"),
        ("zones: {a: {at: centre}}", "bad-shape"),
        ("zones: {a: {polygon: [[0, 0], [9, 9], [9, 0], [0, 9]]}}", "bad-shape"),
        ("zones: {a: {at: a, size: 1 in}}", "bad-shape"),
        ("features: {a: {kind: road, path: [[0, 0]]}}", "bad-shape"),
        ("features: {a: {kind: entry, at: centre}}", "bad-shape"),
        ("zones: {a: {half: south}}\nfeatures: {b: {kind: exit, edge: west, minus: a}}", "bad-shape"),
        ("features: {a: {kind: figure, at: middle}}", "unknown-place"),
        ("features: {a: {kind: figure, at: centre, side: green}}", "unknown-side"),
        ("features: {a: {kind: figure, at: centre, rings: alarm}}", "bad-rings"),
        ("zones: {a: {half: south}}\nfeatures: {a: {kind: figure, at: centre}}", "duplicate-place"),
        ("zones: {a: {half: south}}\nrequire: [{inside: [a, b]}]", "unknown-place"),
        ("zones: {a: {half: south}}\nrequire: [{apart: [a, a]}]", "bad-requirement"),
        ("zones: {a: {half: south}}\nrequire: [{apart: [a, a], at_least: 1 in}]", "bad-requirement"),
        ("zones: {a: {side: red, half: south}, b: {side: blue, half: west}}", "zones-overlap"),
    ],
)
def test_a_faulty_map_gets_one_located_problem_with_a_mend(faults, body, code):
    (fault,) = faults(body)
    assert (fault.code, fault.position.line >= FIRST_LINE, bool(fault.hint)) == (code, True, True)


def test_a_task_names_only_places_of_the_map(faults):
    rest = "tasks: {job: {name: Job, options: {go: {name: Go, text: Go., place: brige}}}}"
    (fault,) = faults("features: {bridge: {kind: objective, at: centre}}", rest=rest)
    assert (fault.code, str(fault.hint)) == ("unknown-place", "did you mean `bridge`?")


def test_a_range_is_drawn_within_its_ends(faults):
    found = faults("zones: {a: {edge: south, depth: deep}}", figures="{deep: {value: 6-9 in, drawn: 10 in}}")
    assert codes(found) == ["bad-quantity"]


def test_too_many_ranges_are_reported_as_not_proved(faults):
    points = ", ".join(f"[{x}-{x + 1}, 5]" for x in range(1, 10))
    assert codes(faults(f"features: {{a: {{kind: figure, places: [{points}]}}}}")) == ["map-not-proved"]


def test_only_a_schematic_may_do_without_a_table_size(faults, plan):
    zones = "zones: {a: {edge: south, depth: 20%}}"
    assert codes(faults(zones, size=None)) == ["missing-table-size"]
    assert codes(faults(zones, size="72 x 48")) == ["missing-unit"]
    assert codes(faults(zones, size="0 x 48 in")) == ["bad-quantity"]
    assert not faults(f"schematic: true\n{zones}", size=None)
    assert table_size(plan(f"schematic: true\n{zones}", size=None)) is None


def test_the_system_supplies_the_table_and_its_unit(game):
    files = {"content/systems/own.yaml": "format: 1\nlanguage: en\nname: Own\nunit: cm\ntable: 100 x 80\n"}
    assert table_size(game(HEAD + "system: own\n", files=files)) == Size(Fraction(100), Fraction(80), "cm")
    assert table_size(game(HEAD + "system: own\nmap: {size: 60 x 40}", files=files)) == Size(60, 40, "cm")
