"""The output folder, and the manifest by which a build knows its own files from the user's."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path, PurePosixPath

from publisher.load.folders import is_inside
from publisher.pipeline.cache.store import Cache, cannot_write, leads_out, read_sealed, require_inside, sealed
from publisher.pipeline.records import EDITIONS, OutputFile

OUTDATED = "outdated"


class OutputFolder:
    """Names are relative to the output folder, with `/`."""

    def __init__(self, out: Path, cache: Cache) -> None:
        self.out, self.cache = out, cache
        self._manifest = out / ".manifest"
        read = read_sealed(self._manifest)
        listed = read.items() if isinstance(read, dict) else ()
        self.entries: dict[str, OutputFile] = {
            n: entry for n, entry in listed if isinstance(entry, OutputFile) and _is_plain(n)
        }
        self._saved = dict(self.entries)
        self.set_aside: list[tuple[str, str]] = []
        """The user's own files that stood under a name of ours, and where they are now."""

    def holds(self, name: str, digest: str) -> bool:
        return self._digest(name) == digest

    def put(self, name: str, entry: OutputFile) -> bool:
        """Copy a file from the cache, unless it is there already. Says whether it was written."""
        if not _is_plain(name):
            raise leads_out(self.out / name)
        path, is_new = self.out / name, not self.holds(name, entry.digest)
        if is_new:
            data = self.cache.read(entry.digest)
            if data is None:
                raise cannot_write(path, OSError("the cache was emptied during the build"))
            self._clear(name)
            self.cache.place(path, data, durable=True)
        self.entries[name] = replace(entry, stamp=_stamp(path))
        return is_new

    def retire(self, name: str) -> None:
        """Move a PDF that no longer matches its sources to where nobody will print it by mistake."""
        if self._digest(name) is None:
            self.entries.pop(name, None)
            return
        older = f"{OUTDATED}/{name}"
        self._clear(name)
        if (self.out / name).is_file():
            self._clear(older)
            self._move(name, older)
            if name in self.entries:
                self.entries[older] = self.entries[name]
        self.entries.pop(name, None)

    def discard(self, name: str) -> None:
        """Delete a file, if it is one of ours and nobody has changed it."""
        if name in self.entries and self._is_ours(name) and is_inside((self.out / name).parent, self.out):
            with suppress(OSError):
                (self.out / name).unlink()
                for folder in PurePosixPath(name).parents[:-1]:
                    (self.out / folder).rmdir()
        self.entries.pop(name, None)

    def discard_unused_assets(self) -> None:
        used = {name for entry in self.entries.values() for name in entry.assets}
        for name in [name for name, entry in self.entries.items() if entry.document is None and name not in used]:
            self.discard(name)

    def save(self) -> None:
        if self.entries != self._saved:
            self.cache.place(self._manifest, sealed(self.entries), durable=True)
            self._saved = dict(self.entries)

    def _clear(self, name: str) -> None:
        """Make sure that replacing this name loses nothing of the user's, such as a sheet that they filled in."""
        require_inside((self.out / name).parent, self.out)
        if (found := self._digest(name)) is not None and not self._is_ours(name):
            plain = PurePosixPath(name.removeprefix(f"{OUTDATED}/"))
            kept = f"{OUTDATED}/{plain.with_suffix(f'.yours-{found[:8]}{plain.suffix}')}"
            self._move(name, kept)
            self.set_aside.append((name, kept))

    def _move(self, name: str, new_name: str) -> None:
        target = self.out / new_name
        require_inside(target.parent, self.out)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            (self.out / name).replace(target)
        except OSError as failure:
            raise cannot_write(self.out / name, failure) from failure

    def _is_ours(self, name: str) -> bool:
        """A build that was killed had no time to list its files, but their bytes are in the cache."""
        found, entry = self._digest(name), self.entries.get(name)
        return found is not None and ((entry is not None and entry.digest == found) or self.cache.has_held(found))

    def _digest(self, name: str) -> str | None:
        path, entry = self.out / name, self.entries.get(name)
        if path.is_symlink():
            return sha256(bytes(path.readlink())).hexdigest()
        if not path.is_file():
            return None
        if entry is not None and entry.stamp == _stamp(path):
            return entry.digest
        return sha256(path.read_bytes()).hexdigest()


def _is_plain(name: str) -> bool:
    """Inside an edition's folder, and with no way out of it."""
    parts = name.split("/")
    return parts[0] in (*EDITIONS, OUTDATED) and not any(part in ("", ".", "..") or "\\" in part for part in parts)


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
