"""The output folder, in which nothing of the user's is ever lost."""

from pathlib import Path, PurePosixPath

from publisher.kinds import KINDS
from publisher.kinds.base import EDITIONS
from publisher.load.saving import cannot_write, leads_out, require_inside, write_whole
from publisher.pipeline.cache.store import Cache
from publisher.pipeline.output.manifest import Manifest, Written, is_plain, size_and_time
from publisher.pipeline.records import OutputFile

OUTDATED = "outdated"


class OutputFolder(Manifest):
    def __init__(self, out: Path, cache: Cache) -> None:
        super().__init__(out / ".manifest")
        self.cache = cache
        self.entries = {name: e for name, e in self.entries.items() if name.split("/")[0] in (*EDITIONS, OUTDATED)}
        self.set_aside: list[tuple[str, str]] = []
        """The user's own files that stood under a name of ours, and where they are now."""

    def files(self, *folders: str) -> dict[str, OutputFile]:
        """What is noted of the files under these folders."""
        noted = ((name, entry.about) for name, entry in self.entries.items() if name.startswith(folders))
        return {name: about for name, about in noted if about and (not about.target or about.target.kind in KINDS)}

    def holds(self, name: str, digest: str) -> bool:
        return self.digest_of(name) == digest

    def is_ours(self, name: str) -> bool:
        """A build that was killed had no time to list its files, but their bytes are in the cache."""
        return super().is_ours(name) or self.cache.has_held(self.digest_of(name) or "")

    def put(self, name: str, digest: str, about: OutputFile) -> None:
        """Copy a file from the cache, unless it is there already."""
        path = self.folder / name
        if not is_plain(name):  # kept HTML's assets are named by the cache, which may have come with the project
            raise leads_out(path)
        if not self.holds(name, digest):
            if (data := self.cache.read(digest)) is None:
                raise cannot_write(path, OSError("the cache was emptied during the build"))
            self._clear(name)
            write_whole(path, data, by_way_of=self.cache.unfinished)
        self.entries[name] = Written((digest,), size_and_time(path), about)

    def retire(self, name: str) -> None:
        """Move a PDF that no longer matches its sources to where nobody will print it by mistake."""
        if self.digest_of(name) is not None:
            self._clear(name)
        if (self.folder / name).is_file():
            self._clear(older := f"{OUTDATED}/{name}")
            self._move(name, older)
            if name in self.entries:
                self.entries[older] = self.entries[name]
        self.entries.pop(name, None)

    def discard(self, name: str) -> None:
        """Delete a file, if it is one of ours and nobody has changed it."""
        if name in self.entries and (not self.is_ours(name) or self.remove(name)):
            del self.entries[name]

    def discard_unused_assets(self) -> None:
        files = self.files(*EDITIONS)
        used = {name for about in files.values() for name in about.assets}
        for name in [name for name, about in files.items() if about.target is None and name not in used]:
            self.discard(name)

    def _clear(self, name: str) -> None:
        """Make sure that replacing this name loses nothing of the user's, such as a sheet that they filled in."""
        require_inside((self.folder / name).parent, self.folder)
        if (found := self.digest_of(name)) is not None and not self.is_ours(name):
            plain = PurePosixPath(name.removeprefix(f"{OUTDATED}/"))
            kept = f"{OUTDATED}/{plain.with_suffix(f'.yours-{found[:8]}{plain.suffix}')}"
            self._move(name, kept)
            self.set_aside.append((name, kept))

    def _move(self, name: str, new_name: str) -> None:
        target = self.folder / new_name
        require_inside(target.parent, self.folder)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).replace(target)
        except OSError as failure:
            raise cannot_write(self.folder / name, failure) from failure
