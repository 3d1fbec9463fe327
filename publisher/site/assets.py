"""What all pages share: the style sheet, the scripts, and the fonts with their licences."""

import re
from hashlib import sha256
from pathlib import Path

from publisher.load.folders import is_inside
from publisher.load.images.copies import copy_of
from publisher.render.html.context import RenderContext

_SCRIPTS = ("site.js", "engine.js", "calculator.js", "offline.js")
_LICENCE = re.compile(r"(licen[cs]e|ofl|copying)[\w-]*(\.txt|\.md)?", re.IGNORECASE)


class Assets:
    def __init__(self, context: RenderContext) -> None:
        self._theme, templates = context.theme, context.templates
        sheets = map(self._theme.sheet, ("base", "text", "forces", "tree", "site", "site-club"))
        self._css = "\n".join([self._theme.font_faces("; font-display: swap"), *sheets])
        self._files = {"site.css": self._css.encode("utf-8"), ".nojekyll": b""}
        for name in _SCRIPTS:
            path = templates.find(f"site/{name}")
            assert path is not None, name
            self._files[name] = templates.read(path).encode("utf-8")
        self.licences: list[tuple[str, str]] = []
        """The name of each typeface's folder, and the address of its licence."""
        for folder in dict.fromkeys(path.parent for paths in self._theme.fonts.values() for path in paths):
            self._add_licences(folder)

    def address(self, name: str) -> str:
        """It changes with the content, so that no browser runs an old script on a new page."""
        return f"{name}?v={sha256(self._files[name]).hexdigest()[:10]}"

    def files(self, pages: list[str]) -> dict[str, bytes]:
        """With the pictures that these pages show, and no others."""
        used = self._theme.assets_in(self._css, *pages)
        return self._files | {address: copy_of(path) for address, path in used.items()}

    def _add_licences(self, folder: Path) -> None:
        for path in sorted(folder.iterdir()):
            if _LICENCE.fullmatch(path.name) and path.is_file() and is_inside(path, folder):
                address = f"assets/font-licence-{len(self.licences) + 1}.txt"
                self._files[address] = path.read_bytes()
                self.licences.append((folder.name.replace("-", " "), address))
