"""Tries the ways in which a club installs publisher: `python scripts/installs.py [TRIAL]...`. It needs the network."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from outside_tools import create_environment, find_or_install, run
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
MACHINES = {
    "Windows": ("x86_64-pc-windows-msvc", ""),
    "macOS 14 on Apple silicon": ("aarch64-apple-darwin", "14.0"),
    "macOS 15 on Intel": ("x86_64-apple-darwin", "15.0"),
}
PYTHONS = ("3.11", "3.13")
"""The oldest that is allowed, and the one that the manual installs."""
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30"><text y="20">Mill</text></svg>'
PICTURES = "\npictures:\n  a: {file: a.webp, caption: A}\n  b: {file: b.svg, caption: B}\n"
LOADED_LIBRARIES = "import weasyprint; print(open('/proc/self/maps').read())"


def failures(*commands: list[str | Path], **variables: str) -> Iterator[str]:
    """Of the first command that fails."""
    for command in commands:
        if (done := run(*command, **variables)).returncode:
            yield f"{' '.join(map(str, command))}\n{done.stdout}{done.stderr}"
            return


def workflows(scratch: Path) -> Iterator[str]:
    """The one that `init` writes, and the repository's own."""
    files = [scratch / ".github/workflows/publish.yml", *sorted(ROOT.glob(".github/workflows/*.yml"))]
    yield from failures([sys.executable, "-m", "publisher", "init", scratch], [*find_or_install("actionlint"), *files])


def wheels(_scratch: Path) -> Iterator[str]:
    """pip takes the newest release even if it must be compiled. So what it would choose must all have wheels."""
    resolve = [*find_or_install("uv"), "pip", "compile", "--quiet", "--no-header", "--no-annotate"]
    for machine, (platform, release) in MACHINES.items():
        for python, source in [*((python, "pyproject.toml") for python in PYTHONS), (PYTHONS[0], "requirements.lock")]:
            command = [*resolve, "--python-platform", platform, "--python-version", python, ROOT / source]
            options = ((), ("--only-binary", ":all:"))
            newest, ready = (run(*command, *more, MACOSX_DEPLOYMENT_TARGET=release or "14.0") for more in options)
            if ready.returncode or newest.returncode:
                yield f"{machine}, Python {python}, {source}: {ready.stderr or newest.stderr}"
            elif lacking := sorted(set(newest.stdout.split()) - set(ready.stdout.split())):
                yield f"{machine}, Python {python}, {source}: no wheel of {', '.join(lacking)}"


def lowest(scratch: Path) -> Iterator[str]:
    """The starter, on the lowest version of each library that pyproject.toml allows."""
    uv, home = find_or_install("uv"), scratch / "environment"
    install = [*uv, "pip", "install", "--python", home / "bin/python"]
    yield from failures(
        [*uv, "venv", "--python", sys.executable, home],
        [*install, "--resolution", "lowest-direct", "--only-binary", ":all:", "-r", ROOT / "pyproject.toml"],
        [*install, "--no-deps", wheel_in(scratch)],
    )
    yield from starter(home, scratch / "club")


def conda(scratch: Path) -> Iterator[str]:
    """The manual's short way, which must take nothing from the system's own Pango."""
    create_environment(home := scratch / "environment", f"python={PYTHONS[-1]}", "pango", "pip")
    yield from failures(
        ["git", "-C", ROOT, "archive", "--prefix=publisher-main/", "--output", scratch / "main.zip", "HEAD"],
        [home / "bin/python", "-m", "pip", "install", scratch / "main.zip"],
    )
    yield from starter(home, scratch / "club")
    if sys.platform == "linux":
        loaded = run(home / "bin/python", "-c", LOADED_LIBRARIES).stdout.split()
        used = {
            file for file in loaded if any(name in file for name in ("/libpango", "/libharfbuzz", "/libfontconfig"))
        }
        if not used or not all(Path(file).is_relative_to(home.resolve()) for file in used):
            yield f"The environment's own libraries were not the ones used: {sorted(used)}"


def wheel_in(folder: Path) -> str:
    return next(iter(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])))


def starter(home: Path, club: Path) -> Iterator[str]:
    """With pictures, a book and every edition, so that each library is called."""
    if not (publisher := home / "bin/publisher").exists():
        return
    yield from failures([publisher, "doctor"], [publisher, "init", club, "--lang", "pl"])
    if (scenario := club / "content/scenarios/first-scenario.yaml").exists():
        scenario.write_bytes(scenario.read_bytes() + PICTURES.encode())
        Image.new("RGB", (2000, 500), "teal").save(scenario.with_name("a.webp"))
        scenario.with_name("b.svg").write_text(DRAWING, encoding="utf-8")
        commands = ("new second", "locales update", "check --strict", "build --strict --edition press", "site --strict")
        yield from failures(*([publisher, "-C", club, *command.split()] for command in commands))


def main() -> int:
    trials = {trial.__name__: trial for trial in (workflows, wheels, lowest, conda)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", nargs="*", help=f"any of: {', '.join(trials)}")
    if unknown := set(names := parser.parse_args().trial or list(trials)) - trials.keys():
        parser.error(f"there is no trial {', '.join(unknown)}")
    failed = False
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            faults = list(trials[name](Path(scratch)))
        print(*faults, f"{name}: {'FAILED' if faults else 'ok'}", sep="\n", flush=True)
        failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
