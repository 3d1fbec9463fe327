"""How the time grows when a scenario has ten times the usual units, roster rows, turns, features or cells."""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from publisher.load.project import open_project
from publisher.pipeline.checking import check_scenario
from publisher.render.maps import MapStyle, draw_map
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator

MOST_TIMES = 12
HEAD = "format: 1\nlanguage: en\ntitle: Large\nsides: {red: Red, blue: Blue}\n"
BEST = "outcomes: {best: {label: The higher score wins, best: side.score}}\n"
ROUTED = "scoring: {routed: {label: Routed, points: sum(row.cost for row in enemy.army if row.routed)}}\n"


def units(count: int) -> str:
    kinds = "".join(f"  u{n}: {{name: Unit {n}, stats: [6 in, {n % 6}], cost: {10 + n}}}\n" for n in range(count))
    troops = ", ".join(f"u{n}: 1" for n in range(count))
    forces = "".join(f"  {side}_army: {{side: {side}, troops: {{{troops}}}}}\n" for side in ("red", "blue"))
    columns = "{cost: {kind: count, from: points, label: Cost}, routed: {kind: flag, label: Routed}}"
    roster = f"facts: {{army: {{kind: roster, per: side, from: troops, label: Army, columns: {columns}}}}}\n"
    profile = "profiles: {p: {stats: {move: Move, fight: Fight}}}\n"
    return f"length: 6\n{profile}units:\n{kinds}forces:\n{forces}{roster}{ROUTED}{BEST}"


def rows(count: int) -> str:
    columns = "{cost: {kind: count, range: 0-100, label: Cost}, routed: {kind: flag, label: Routed}}"
    roster = f"facts: {{army: {{kind: roster, per: side, rows: {count}, label: Army, columns: {columns}}}}}\n"
    reward = "rewards: {fame: {label: Fame, per: army, when: not row.routed, amount: 1}}\n"
    return f"length: 6\n{roster}{ROUTED}{BEST}{reward}"


def turns(count: int) -> str:
    return (
        f"length: {count}\n"
        "facts: {holder: {kind: side, each_turn: true, lasts: true, label: Holder}}\n"
        "scoring: {bridge: {label: Bridge, each_turn: true, when: holder == side, points: 1}}\n"
        f"endings: {{race: {{label: Race, each_turn: true, when: side.score >= {count * 2 // 3}}}}}\n{BEST}"
    )


def features(count: int) -> str:
    dice, kinds = random.Random(0), ("woods", "hill", "building", "objective", "field")
    places = ((kinds[n % 5], dice.randint(4, 68), dice.randint(4, 44)) for n in range(count))
    entries = (
        f"f{n}: {{kind: {kind}, name: Place {n}, at: [{x}, {y}], radius: 2 in}}"
        for n, (kind, x, y) in enumerate(places)
    )
    return f"map: {{size: 72 x 48 in, features: {{{', '.join(entries)}}}}}\n"


def cells(count: int) -> str:
    dice, rows = random.Random(0), round((count * 9 / 11) ** 0.5)
    names = [f"{column:02}{row:02}" for column in range(1, count // rows + 1) for row in range(1, rows + 1)]
    entries = [
        f"{kind}: {{kind: {kind}, cells: [{', '.join(dice.sample(names, count // 16))}]}}"
        for kind in ("woods", "hill", "troops")
    ]
    entries.append(f"road: {{kind: road, cells: 0301-03{rows:02}}}")
    grid = f"shape: hex, size: {count // rows} x {rows}, numbering: '0101'"
    return f"map: {{grid: {{{grid}}}, features: {{{', '.join(entries)}}}}}\n"


def drawing(root: Path) -> None:
    """From the file to the map's SVG, at a booklet's size."""
    game = (project := open_project(root)).game("large")
    draw_map(game, Translator("en", Catalogues(project), game), width=120, max_height=100, style=MapStyle())


def checking(root: Path) -> None:
    if problems := check_scenario(open_project(root), "large").problems:
        raise SystemExit("\n".join(map(str, problems)))


def seconds(work: Callable[[Path], None], body: str) -> float:
    """The quickest of three, in one process, so that starting up flatters no ratio."""
    times = []
    for run in range(3):
        with tempfile.TemporaryDirectory() as root:
            (folder := Path(root, "content/scenarios")).mkdir(parents=True)
            (folder / "large.yaml").write_text(f"{HEAD}summary: Run {run}.\n{body}", encoding="utf-8")
            start = time.process_time()
            work(Path(root))
            times.append(time.process_time() - start)
    return min(times)


WORK = {
    "Checking units": (checking, units, 12),
    "Checking roster rows": (checking, rows, 10),
    "Checking turns": (checking, turns, 6),
    "Drawing features": (drawing, features, 10),
    "Drawing cells": (drawing, cells, 99),
}


def main() -> int:
    reached = True
    for name, (work, scenario, usual) in WORK.items():
        small, large = (seconds(work, scenario(count)) for count in (usual, 10 * usual))
        found = f"{large / small:.1f} times, from {usual} to {10 * usual} ({small:.2f} s to {large:.2f} s)"
        is_reached = large / small <= MOST_TIMES
        print(f"{name:<36}{found:<55} {MOST_TIMES:<17} {'ok' if is_reached else 'MISSED'}", flush=True)
        reached &= is_reached
    return 0 if reached else 1


if __name__ == "__main__":
    sys.exit(main())
