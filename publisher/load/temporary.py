"""A folder for temporary files whose name the font libraries can read."""

import codecs
import locale
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def use_plain_temporary_folder() -> None:
    """They are given a font's path now in UTF-8 and now in the system's encoding, so the two must spell it alike."""
    encodings = {codecs.lookup(name).name for name in (locale.getpreferredencoding(False), sys.getfilesystemencoding())}
    if tempfile.gettempdir().isascii() or (encodings == {"utf-8"} and os.name != "nt"):
        return
    for folder in filter(str.isascii, _other_folders()):
        with suppress(OSError):
            # Not by mkdtemp: on Windows it tries without end where it may not write.
            (trial := Path(folder, f"publisher-{os.urandom(8).hex()}")).mkdir(0o700)
            trial.rmdir()
            tempfile.tempdir = folder
            return


def _other_folders() -> list[str]:
    if sys.platform != "win32":
        return ["/tmp", "/var/tmp"]
    import ctypes

    short = ctypes.create_unicode_buffer(1024)
    ctypes.windll.kernel32.GetShortPathNameW(tempfile.gettempdir(), short, len(short))
    return [folder for folder in (short.value, os.environ.get("PROGRAMDATA"), os.environ.get("PUBLIC")) if folder]
