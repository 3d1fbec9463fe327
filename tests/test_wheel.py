"""The wheel, installed away from the checkout, is the whole product."""

import os
import subprocess
import sys
import tomllib
import venv
from importlib import metadata

from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def needed_by(requirements, extras=()):
    """Every installed distribution that the requirements lead to, by name."""
    found = {}
    for requirement in map(Requirement, requirements):
        if not requirement.marker or any(requirement.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            distribution = metadata.distribution(requirement.name)
            found[canonicalize_name(requirement.name)] = distribution
            found |= needed_by(distribution.requires or (), requirement.extras)
    return found


def declared(repo):
    return tomllib.loads((repo / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_the_wheel_builds_a_new_project_in_a_clean_environment(repo, tmp_path):
    (wheel,) = WheelBuilder(str(repo)).build(directory=str(tmp_path), versions=["standard"])
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    # The declared dependencies, and nothing else, are linked in: the test needs no network, and pip still checks them.
    (packages,) = home.glob("lib/python*/site-packages")
    for distribution in needed_by(declared(repo)["dependencies"]).values():
        for top in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
            (packages / top).symlink_to(distribution.locate_file(top))

    def succeed(*command):
        environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stdout + result.stderr

    succeed(sys.executable, "-m", "pip", "--python", home / "bin/python", "install", "--no-index", wheel)
    publisher, club = home / "bin/publisher", tmp_path / "Zażółć клуб"
    succeed(publisher, "init", club, "--lang", "ru")
    succeed(publisher, "-C", club, "build", "--strict", "--jobs", "1")
    for edition in ("screen", "home"):
        for kind in ("booklet", "cards", "sheet"):
            assert (club / f"build/{edition}/ru/first-scenario-{kind}-ru.pdf").read_bytes().startswith(b"%PDF")

    for pattern in ("content/s*/*.yaml", "locales/*/LC_MESSAGES/*.po", "templates/**/*.*"):
        for path in repo.glob(pattern):
            assert (packages / "publisher" / path.relative_to(repo)).exists()


def test_the_lock_file_pins_every_dependency_by_name_and_version_alone(repo):
    pins = [Requirement(line) for line in (repo / "requirements.lock").read_text(encoding="utf-8").splitlines()]
    assert all(pin.url is None and str(pin.specifier).startswith("==") for pin in pins)
    needed = needed_by(declared(repo)["dependencies"] + declared(repo)["optional-dependencies"]["dev"])
    assert needed.keys() - {canonicalize_name(pin.name) for pin in pins} == set()
