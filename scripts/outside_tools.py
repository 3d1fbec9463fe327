"""The programs that only `make conformance` needs. A missing one is installed from conda-forge."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

TOOLS = Path(os.environ.get("CONFORMANCE_TOOLS") or Path.home() / ".cache" / "publisher-conformance")


def find_or_install(program: str, package: str = "") -> list[str]:
    """The command that starts it."""
    if found := shutil.which(program):
        return [found]
    if not (TOOLS / program / "bin" / program).exists():
        create_environment(TOOLS / program, package or program)
    return [_micromamba(), "run", "--prefix", str(TOOLS / program), program]


def create_environment(prefix: Path, *packages: str) -> None:
    print(f"Installing {', '.join(packages)} in {prefix}", flush=True)
    create = [_micromamba(), "create", "--yes", "--quiet", "--prefix", str(prefix), "--channel", "conda-forge"]
    if subprocess.run([*create, *packages], check=False).returncode:
        sys.exit(f"{', '.join(packages)} could not be installed.")


def _micromamba() -> str:
    return shutil.which("micromamba") or sys.exit("Install micromamba, so that the checkers can be fetched.")


def run(*command: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
    environment = os.environ | variables
    return subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
