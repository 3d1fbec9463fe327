"""Starting and stopping the preview's threads."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from publisher.preview.page import PreviewPage
from publisher.preview.server import Server, listen
from publisher.preview.session import PreviewSession
from publisher.preview.watching import watch_project


@contextmanager
def serving(root: Path, port: int | None, language: str | None) -> Iterator[Server]:
    """Listen and watch. The caller's own thread does `session.work`, so that a layout can be interrupted."""
    session, stop = PreviewSession(root), Event()
    with listen(port, session, PreviewPage(language)) as server:
        watcher = Thread(
            target=watch_project, args=(root, lambda: session.menu.assets, session.changed, stop), daemon=True
        )
        watcher.start()
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield server
        finally:
            stop.set()
            server.shutdown()
            session.changed()  # lets go of the browsers that wait for news
            watcher.join()
