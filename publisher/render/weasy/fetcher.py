"""The only way by which WeasyPrint reads anything: a document's own assets, and data written into a URL."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urldefrag
from urllib.request import DataHandler, Request

from weasyprint.urls import URLFetcher, URLFetcherResponse

from publisher.load.images.copies import copy_of

BASE_URL = "https://document.invalid/"
"""Relative names need a base. This one names no folder, and by its suffix no host either."""

_TYPES = {".svg": "image/svg+xml", ".css": "text/css"}
"""Other files are recognised by their content."""


class AssetFetcher(URLFetcher):  # type: ignore[misc]
    """Serves the listed files by name. No URL is ever turned into a path or a connection."""

    _fail_on_errors = False

    def __init__(self, assets: Mapping[str, Path]) -> None:
        # The base class is left uninitialised on purpose: that is where its network and file handlers come from.
        self.assets = assets
        self.refused: list[str] = []
        """WeasyPrint carries on after some refusals without a word, so they are noted here."""

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        if url[:5].lower() == "data:":
            with DataHandler().data_open(Request(url)) as embedded:
                return URLFetcherResponse(url, embedded.read(), {"Content-Type": embedded.headers.get_content_type()})
        name = unquote(urldefrag(url).url.removeprefix(BASE_URL))
        if not url.startswith(BASE_URL) or name not in self.assets:
            self.refused.append(url)
            raise PermissionError(url)
        media_type = _TYPES.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")
        return URLFetcherResponse(url, copy_of(self.assets[name]), {"Content-Type": media_type})
