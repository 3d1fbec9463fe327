"""Noticing that a file was saved."""

from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Event

from watchfiles import Change, watch

from publisher.load.folders import stamp_of

FOLDERS = ("content", "locales", "templates")
_EDITORS_ENDINGS = ("~", ".swp", ".swx", ".tmp", ".bak", ".mo", ".pot")
_QUIET, _LONGEST_BURST, _GLANCE = 40, 500, 250
"""Milliseconds: the pause that ends a burst of saves, the longest wait for it, and the time between two glances."""


def watch_project(root: Path, assets: Callable[[], Iterable[Path]], changed: Callable[[], None], stop: Event) -> None:
    """Call `changed` once the watch has begun, and after each burst of saves, until `stop` is set."""
    polling = None
    while not stop.is_set():
        try:
            _watch_present_folders(root, assets, changed, stop, polling)
        except (OSError, RuntimeError):
            # The system may have no watches left. Looking at the files is slower, but always works.
            polling = True
            stop.wait(_GLANCE / 1000)


def _watch_present_folders(
    root: Path, assets: Callable[[], Iterable[Path]], changed: Callable[[], None], stop: Event, polling: bool | None
) -> None:
    """Ends when a folder comes or goes. The whole project is not watched: it may hold thousands of other files."""
    folders, seen = _folders(root), None
    if not folders:
        changed()
        while not stop.wait(_GLANCE / 1000) and not _folders(root):
            pass
        return
    bursts = watch(
        *folders,
        watch_filter=_matters,
        step=_QUIET,
        debounce=_LONGEST_BURST,
        rust_timeout=_GLANCE,
        yield_on_timeout=True,
        stop_event=stop,
        force_polling=polling,
        ignore_permission_denied=True,
    )
    for burst in bursts:
        if _folders(root) != folders or any(c == Change.deleted and Path(name) in folders for c, name in burst):
            return
        stamps = {path: stamp_of(path) for path in assets()}
        if burst or seen is None or any(seen.get(path, stamp) != stamp for path, stamp in stamps.items()):
            changed()
        seen = stamps


def _folders(root: Path) -> dict[Path, int]:
    return {folder: folder.stat().st_ino for name in FOLDERS if (folder := root / name).is_dir()}


def _matters(_change: Change, path: str) -> bool:
    """An editor that saves by renaming its own file is noticed by the name that the file ends up with."""
    name = Path(path).name.lower()
    return not name.startswith((".", "~", "#")) and not name.endswith(_EDITORS_ENDINGS)
