"""What printing needs from the machine, and the command that installs it."""

import io
import platform
import warnings
from contextlib import redirect_stderr, redirect_stdout, suppress
from importlib import import_module

from publisher.load.temporary import use_plain_temporary_folder
from publisher.problems import MachineError, Phrase, Position, Problem, error, note, say, warning
from publisher.render.weasy.libraries import show_weasyprint_the_folders, without_guessing, without_rare_imports
from publisher.render.weasy.releases import PROVED_ON, unproved_releases
from publisher.shipped import SHIPPED

INSTALL_COMMANDS = {
    "Debian, Ubuntu": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "Fedora": "sudo dnf install pango harfbuzz",
    "macOS": "brew install pango",
    "Windows": 'winget install MSYS2.MSYS2; C:\\msys64\\usr\\bin\\bash -lc "pacman -S mingw-w64-ucrt-x86_64-pango"',
}
_COMPILED_PACKAGES = (
    "PIL.Image",
    "pi_heif",
    "pikepdf",
    "pydantic_core",
    "pypdfium2",
    "resvg_py",
    "shapely",
    "watchfiles",
    "yaml",
    "z3",
)


def require_pango() -> None:
    """Import WeasyPrint without its own long advice, or stop with ours."""
    show_weasyprint_the_folders()
    use_plain_temporary_folder()
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with without_guessing(), without_rare_imports():
                import weasyprint  # noqa: F401
    except OSError as failure:
        message = say("Pango, the library that sets the text, is not installed")
        raise MachineError(error("missing-pango", Position(), message, install_advice())) from failure
    except ImportError as failure:
        raise MachineError(missing_package(failure.name or "weasyprint")) from failure


def missing_package(name: str) -> Problem:
    message = say("the Python package `{name}` cannot be loaded", name=name)
    return error("missing-package", Position(), message, say("install publisher again"))


def machine_problems() -> list[Problem]:
    """What keeps this machine from working, or slows it."""
    problems = []
    for package in _COMPILED_PACKAGES:
        try:
            import_module(package)
        except (ImportError, OSError):
            problems.append(missing_package(package))
    for folder in ("templates/fonts", "templates/colour", "content/systems", "locales"):
        if not (SHIPPED / folder).is_dir():
            message = say("the folder {folder} is missing", folder=SHIPPED / folder)
            problems.append(error("missing-package", Position(), message, say("install publisher again")))
    return problems + _printing_problems()


def _printing_problems() -> list[Problem]:
    try:
        require_pango()
    except MachineError as lack:
        return list(lack.problems)
    from weasyprint.text.ffi import harfbuzz_subset

    problems = []
    if not harfbuzz_subset:
        message = say("without the library harfbuzz-subset, builds take about three times as long")
        problems.append(warning("missing-harfbuzz-subset", Position(), message, install_advice()))
    for name, version in unproved_releases().items():
        message = say("with {name} {version}, the same pages take longer to set", name=name, version=version)
        hint = say("install {release}", release=f"{name}=={PROVED_ON[name]}")
        problems.append(note("speed-patches-off", Position(), message, hint))
    return problems


def install_advice() -> Phrase:
    """The command for each system, this machine's first."""
    here = this_system()
    systems = sorted(INSTALL_COMMANDS, key=lambda system: system != here)
    commands = "".join(f"\n    {system + ':':<16}{INSTALL_COMMANDS[system]}" for system in systems)
    return say("run the command for your system (on Windows, in PowerShell):{commands}", commands=commands)


def this_system() -> str:
    if named := {"Darwin": "macOS", "Windows": "Windows"}.get(platform.system()):
        return named
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        if "fedora" in f"{release.get('ID')} {release.get('ID_LIKE')}":
            return "Fedora"
    return "Debian, Ubuntu"
