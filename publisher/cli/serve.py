"""`publisher serve`: the live preview."""

import signal
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

import click

from publisher.cli.report import message_language, project_root, tell
from publisher.problems import say
from publisher.render.weasy.machine import require_pango


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="By default, 8040 or the next free one.")
@click.option("--open/--no-open", "opens", default=True, help="Whether to open the preview in your browser.")
def command(port: int | None, opens: bool) -> None:
    """Show the real pages in your browser, where you can edit them. Only this machine can see them."""
    root = project_root()
    with _until_ctrl_c() as stop:
        require_pango()
        from publisher.preview.running import serving

        with serving(root, port, message_language()) as server:
            tell(say("The preview is at {address}", address=server.address))
            tell(say("Click a text to change it, or save a file: the pages follow. Press Ctrl-C here to stop."))
            if opens:  # some browsers return only when they are closed
                Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
            server.session.work(stop)
    tell(say("The preview has stopped."))


@contextmanager
def _until_ctrl_c() -> Iterator[Event]:
    """Ctrl-C lets the document in hand be finished, as libraries take an interruption badly. A second one breaks in."""
    stop = Event()

    def interrupt(*_signal: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        with suppress(KeyboardInterrupt):
            yield stop
    finally:
        signal.signal(signal.SIGINT, usual)
