"""Makes a checkout ready to work: system packages, then `.venv` from the pinned versions. Needs only Python."""

import argparse
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
LOCK = ROOT / "requirements.lock"
HOMEBREW_LIBRARIES = ("/opt/homebrew/lib", "/usr/local/lib")


class Need(NamedTuple):
    """A library or a program, and the package that brings it."""

    name: str
    apt: str
    brew: str
    dnf: str
    optional: bool = False


LIBRARIES = (
    Need("libpango-1.0", "libpango-1.0-0", "pango", "pango"),
    Need("libpangoft2-1.0", "libpangoft2-1.0-0", "pango", "pango"),
    # It only makes builds faster, and older systems do not have it.
    Need("libharfbuzz-subset", "libharfbuzz-subset0", "harfbuzz", "harfbuzz", optional=True),
)
TEST_PROGRAMS = (
    Need("msgfmt", "gettext", "gettext", "gettext"),
    Need("pdftotext", "poppler-utils", "poppler", "poppler-utils"),
    Need("chromium", "chromium", "chromium", "chromium"),
)
LOCALE_SOURCES = Need("/usr/share/i18n/locales/pl_PL", "locales", "", "glibc-locale-source")
VENV_MODULE = Need("ensurepip", "python{}.{}-venv".format(*sys.version_info), "python", "python3")


def has_library(name: str) -> bool:
    if sys.platform == "darwin":
        return any(Path(folder, f"{name}.0.dylib").exists() for folder in HOMEBREW_LIBRARIES)
    # In a process of its own, since this one would not see a library that was installed after it started.
    probe = [sys.executable, "-S", "-c", f"import ctypes; ctypes.CDLL('{name}.so.0')"]
    return subprocess.run(probe, stderr=subprocess.DEVNULL, check=False).returncode == 0


def has_pip(environment: Path) -> bool:
    return (environment / "bin/python").exists() and any(environment.glob("lib/python*/site-packages/pip"))


def missing_needs(for_tests: bool) -> list[Need]:
    importlib.invalidate_caches()
    needs = [need for need in LIBRARIES if not has_library(need.name)]
    if not has_pip(VENV) and not importlib.util.find_spec("ensurepip"):
        needs.append(VENV_MODULE)
    if for_tests:
        needs += [n for n in TEST_PROGRAMS if not (shutil.which(n.name) or shutil.which(f"{n.name}-browser"))]
        if shutil.which("localedef") and sys.platform == "linux" and not Path(LOCALE_SOURCES.name).exists():
            needs.append(LOCALE_SOURCES)
    return needs


def install_commands(needs: list[Need]) -> list[list[str]]:
    if sys.platform == "darwin":
        return [["brew", "install", *sorted({need.brew for need in needs})]]
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if shutil.which("dnf") and not shutil.which("apt-get"):
        return [[*sudo, "dnf", "install", "-y", *sorted({need.dnf for need in needs})]]
    patient = ["-o", "DPkg::Lock::Timeout=120"]  # a new machine is often busy with its first updates
    install = ["apt-get", "install", "-y", "--no-install-recommends", *patient, *sorted({need.apt for need in needs})]
    return [[*sudo, "apt-get", "update"], [*sudo, *install]]


def attempt(commands: list[list[str]]) -> None:
    """Run what can be run. Whether it helped is seen afterwards, from what is still missing."""
    for command in commands:
        if not shutil.which(command[0]):
            return
        print(f"Running: {shlex.join(command)}", flush=True)
        if command[0] == "sudo" and not sys.stdin.isatty():
            command.insert(1, "-n")  # nobody is there to type a password
        subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)


def install_system_packages(for_tests: bool) -> None:
    if not (needs := missing_needs(for_tests)):
        return
    print("This machine lacks " + ", ".join(need.name for need in needs) + ". Installing what is missing.")
    attempt(install_commands(needs))
    left = missing_needs(for_tests)
    required = [need for need in left if not need.optional]
    if required and required != left:
        attempt(install_commands(required)[-1:])
        left = missing_needs(for_tests)
    if left:
        print("Could not install them. Run this as an administrator, then `make` again:")
        print("    " + " && ".join(map(shlex.join, install_commands(left))))
    if not all(need.optional for need in left):
        sys.exit(3)


def run(*command: object) -> None:
    words = list(map(str, command))
    if subprocess.run(words, cwd=ROOT, check=False).returncode:
        print(f"Set-up stopped, because this failed: {shlex.join(words)}")
        sys.exit(3)


def install_python_packages() -> None:
    stamp = VENV / "set-up-from"
    # The folder counts too: an environment that was moved still points at the old one.
    wanted = hashlib.sha256(LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if has_pip(VENV) and stamp.is_file() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Installing the pinned Python packages into .venv", flush=True)
    if not has_pip(VENV):
        run(sys.executable, "-m", "venv", "--clear", VENV)
    pip = (VENV / "bin/python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*pip, "--requirement", LOCK)
    run(*pip, "--no-deps", "--no-build-isolation", "--editable", ".")
    stamp.write_text(wanted, encoding="ascii")


def write_lock() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run(sys.executable, "-m", "venv", scratch)
        pip = [f"{scratch}/bin/python", "-m", "pip"]
        run(*pip, "install", "--quiet", ".[dev]")
        excluded = [word for name in ("publisher", "pip", "setuptools") for word in ("--exclude", name)]
        LOCK.write_bytes(subprocess.check_output([*pip, "list", "--format=freeze", *excluded]))


def main() -> None:
    if sys.hexversion < 0x030B0000:
        print("publisher needs Python 3.11 or newer. Name one like this: make PYTHON=python3.12")
        sys.exit(3)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tests", action="store_true", help="also install the programs that the tests run")
    parser.add_argument("--lock", action="store_true", help="write requirements.lock anew, and install nothing")
    arguments = parser.parse_args()
    if arguments.lock:
        write_lock()
    else:
        install_system_packages(arguments.tests)
        install_python_packages()


if __name__ == "__main__":
    main()
