"""A running preview, and a client that asks what its page asks."""

import json
import subprocess
import time
from contextlib import closing, contextmanager
from functools import cached_property
from http.client import HTTPConnection
from threading import Event, Thread
from urllib.parse import urlencode

from publisher.preview.running import serving

PATIENCE = 120
"""Seconds. Only a failing test waits this long."""


def note(title="Ford", briefing="Cross the river.", more=""):
    """A scenario that is quick to set."""
    return f"format: 1\nlanguage: en\ntitle: {title}\nbriefing: {briefing}\n{more}"


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    save(path, text.replace(old, new))


class Client:
    def __init__(self, address):
        self.address, self.host = address, address.split("/")[2]

    def get(self, path, **headers):
        return self._request("GET", path, None, {name.replace("_", "-"): text for name, text in headers.items()})

    def post(self, name, request, headers=None):
        usual = {"Origin": f"http://{self.host}", "X-Token": self._token}
        return self._request("POST", f"/edit/{name}", json.dumps(request), usual | (headers or {}))

    def ask(self, name, /, **request):
        return json.loads(self.post(name, request).body)

    @cached_property
    def _token(self):
        return json.loads(self.get("/state").body)["token"]

    def _request(self, method, path, body, headers):
        with closing(HTTPConnection(self.host, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, headers)
            answer = connection.getresponse()
            answer.body = answer.read()
            return answer

    def until(self, holds=bool, **view):
        """The first settled state of which `holds` is true."""
        after, deadline = "", time.monotonic() + PATIENCE
        while True:
            state = json.loads(self.get(f"/state?{urlencode({**view, 'after': after})}").body)
            if state["mood"] != "busy" and holds(state):
                return state
            assert time.monotonic() < deadline, state
            after = state["version"]

    def text(self, state):
        """The words of the PDF that the preview shows."""
        pdf = self.get(f"/pdf/{state['pdf']}/document.pdf").body
        words = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout
        return " ".join(words.decode("utf-8").split())

    def until_it_says(self, words, **view):
        return self.until(lambda state: words in self.text(state), **view)


@contextmanager
def previewing(root, language="en", port=0):
    with serving(root, port, language) as server:
        worker = Thread(target=server.session.work, args=(stop := Event(),))
        worker.start()
        try:
            yield Client(server.address)
        finally:
            stop.set()
            worker.join()
