"""The preview's addresses. No address is ever turned into a file's name."""

import json
import re
import secrets
import sys
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl

from publisher.preview.building import Builds
from publisher.preview.editor import Editor
from publisher.preview.menu import View
from publisher.preview.page import PreviewPage
from publisher.preview.session import PreviewSession
from publisher.problems import MachineError, Position, error, own_fault, say, system_error
from publisher.shipped import SHIPPED

LOOPBACK, USUAL_PORT = "127.0.0.1", 8040
_PORTS_TRIED = 20
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
_PDF = re.compile(r"/pdf/(?P<digest>[0-9a-f]+)/[^/]+\.pdf")
_PICTURE = re.compile(r"/pdf/(?P<digest>[0-9a-f]+)/(?P<page>[1-9][0-9]{0,4})-(?P<width>[0-9]{1,5})\.png")
_SPOTS = re.compile(r"/pdf/(?P<digest>[0-9a-f]+)/(?P<page>[1-9][0-9]{0,4}|unfinished)\.json")
_LARGEST_REQUEST = 20_000_000
_SCRIPTS = ("preview", "pages", "common", "spots", "form", "drawer", "map", "source", "editor")
_SANS = "fonts/ibm-plex-sans-condensed/IBMPlexSansCondensed"
_STATIC_FILES = {
    **{f"/{name}.css": (f"preview/{name}.css", "text/css; charset=utf-8") for name in ("preview", "editor")},
    **{f"/{name}.js": (f"preview/{name}.js", "text/javascript; charset=utf-8") for name in _SCRIPTS},
    "/icon.svg": ("preview/icon.svg", "image/svg+xml"),
    "/regular.woff": (f"{_SANS}-Regular.woff", "font/woff"),
    "/bold.woff": (f"{_SANS}-SemiBold.woff", "font/woff"),
}
_ALWAYS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'"


@dataclass(frozen=True)
class Response:
    body: bytes = b""
    type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    headers: dict[str, str] = field(default_factory=dict)


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    allow_reuse_address = sys.platform != "win32"  # there, it would let two previews share a port

    def __init__(self, port: int, session: PreviewSession, page: PreviewPage) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.session, self.page = session, page
        self.editor, self.builds = Editor(session, page), Builds(session.root, page)
        self.token = secrets.token_urlsafe()
        self.address = f"http://{LOOPBACK}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no news
            super().handle_error(request, client_address)


def listen(port: int | None, session: PreviewSession, page: PreviewPage) -> Server:
    """On the port that was asked for, or else on the first free one from the usual."""
    for candidate in (*range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED), 0) if port is None else (port,):
        try:
            return Server(candidate, session, page)
        except OSError as failure:
            reason = failure.strerror or failure
    message = say("the preview cannot use port {port}: {reason}", port=candidate, reason=reason)
    raise MachineError(error("port-taken", Position(), message, say("leave out `--port`, and a free one is chosen")))


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        self._send(
            self._answer(path, dict(parse_qsl(query))) if self._is_ours(path) else _refusal(HTTPStatus.FORBIDDEN)
        )

    def do_POST(self) -> None:
        self._send(
            self._edit(self.path.removeprefix("/edit/")) if self._may_write() else _refusal(HTTPStatus.FORBIDDEN)
        )

    def _send(self, answer: Response) -> None:
        self.send_response(answer.status)
        described = {"Content-Type": answer.type, "Content-Length": str(len(answer.body))}
        for name, value in (_ALWAYS | described | answer.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet."""

    def _is_ours(self, path: str) -> bool:
        """Another site may link to the preview, but not read it, even by pointing its own name at this machine."""
        is_foreign = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and path != "/"
        return bool(_OWN_HOST.fullmatch(self.headers.get("Host", ""))) and not is_foreign

    def _may_write(self) -> bool:
        """Only the preview's own page has its origin, and can have read the token."""
        has_token = secrets.compare_digest(self.headers.get("X-Token", "").encode(), self.server.token.encode())
        return self._is_ours("") and self.headers.get("Origin") == f"http://{self.headers['Host']}" and has_token

    def _edit(self, name: str) -> Response:
        server, length = self.server, self.headers.get("Content-Length", "")
        if name != "build" and name not in server.editor.requests:
            return _refusal(HTTPStatus.NOT_FOUND)
        if not re.fullmatch("[0-9]{1,12}", length) or int(length) > _LARGEST_REQUEST:
            return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        try:
            asked = json.loads(self.rfile.read(int(length)))
            return _json(server.builds.run(asked["scenario"]) if name == "build" else server.editor.answer(name, asked))
        except Exception as failure:  # the page must hear of it, and keep what was typed
            problem = system_error(failure) if isinstance(failure, OSError) else own_fault(name, failure)
            return replace(_json({"problems": [server.page.problem(problem)]}), status=HTTPStatus.BAD_REQUEST)

    def _answer(self, path: str, query: dict[str, str]) -> Response:
        if path == "/":
            page = self.server.page.page().encode("utf-8")
            return Response(page, "text/html; charset=utf-8", headers={"Content-Security-Policy": _POLICY})
        if path == "/state":
            return self._state(query)
        if path == "/looking":
            indexes = tuple(map(int, re.findall("[0-9]{1,5}", query.get("pages", ""))))
            self.server.session.looks_at(_view(query), indexes)
            return Response(status=HTTPStatus.NO_CONTENT)
        if path in _STATIC_FILES:
            name, type = _STATIC_FILES[path]
            return Response((SHIPPED / "templates" / name).read_bytes(), type)
        if found := _PICTURE.fullmatch(path):
            return self._picture(found["digest"], int(found["page"]), int(found["width"]))
        if (found := _PDF.fullmatch(path)) and (tracing := self.server.session.tracing(found["digest"])):
            return Response(tracing.pages.pdf, "application/pdf")
        if (found := _SPOTS.fullmatch(path)) and (tracing := self.server.session.tracing(found["digest"])):
            if found["page"] == "unfinished":
                return _json(tracing.unfinished())
            if int(found["page"]) <= len(tracing.pages.sizes):
                return _json(tracing.on_page(int(found["page"]) - 1))
        if built := self.server.builds.file(path):
            return Response(built, "application/pdf")
        return _refusal(HTTPStatus.NOT_FOUND)

    def _state(self, query: dict[str, str]) -> Response:
        after = int(query["after"]) if re.fullmatch("[0-9]{1,12}", query.get("after", "")) else None
        state = self.server.page.state(self.server.session.state(_view(query), after))
        return _json(state | self.server.editor.history | {"token": self.server.token})

    def _picture(self, digest: str, number: int, width: int) -> Response:
        pages = self.server.session.pages(digest)
        if pages is None or number - 1 not in pages.indexes:
            return _refusal(HTTPStatus.NOT_FOUND)
        picture = pages.picture(number - 1, width)
        tag = f'"{picture.digest}"'
        if self.headers.get("If-None-Match") == tag:
            return Response(status=HTTPStatus.NOT_MODIFIED, headers={"ETag": tag})
        return Response(picture.png(), "image/png", headers={"ETag": tag})


def _view(query: dict[str, str]) -> View:
    """A + that was typed in the address bar arrives as a space."""
    return View(query.get("scenario", ""), query.get("kind", ""), query.get("language", "").replace(" ", "+"))


def _json(data: object) -> Response:
    return Response(json.dumps(data).encode("ascii"), "application/json")


def _refusal(status: HTTPStatus) -> Response:
    return Response(status.phrase.encode("ascii"), status=status)
