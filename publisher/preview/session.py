"""Keeps the documents that browsers are looking at up to date. One thread works; any may ask."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Condition, Event
from time import sleep

from publisher.load.project import Project, open_project
from publisher.pipeline.preview import Preview, preview
from publisher.pipeline.workers.garbage import no_collections
from publisher.press.editions import screen
from publisher.preview.menu import Menu, MenuReader, View
from publisher.preview.notices import Notice, notices_of
from publisher.preview.pictures import Pages
from publisher.preview.tracing import Tracing
from publisher.problems import Position, ProblemError, has_errors, note, own_fault, say
from publisher.render.glimpses import Onlooker, watched_by

_KEPT_VIEWS = 24
_AT_A_STRETCH = 8
"""Readings of the menu and layouts, after which their garbage is collected even if more are waiting."""
_BREATH = 0.08
"""Seconds in which the server's threads have Python to themselves, to hand out a glimpse."""
_NAP = 0.2
"""Seconds. The longest that an idle session takes to notice that it should stop."""


@dataclass(frozen=True)
class Showing:
    """What is known of one document."""

    saves: int = -1
    """How many bursts of saves it takes account of."""
    tracing: Tracing | None = None
    notices: tuple[Notice, ...] = ()
    outdated: bool = False
    """The pages are the last good ones, from before a mistake."""
    draft: bool = False
    glimpse: Pages | None = None
    """The pages in view, as they will be when the whole document is ready."""

    @property
    def pages(self) -> Pages | None:
        return self.tracing.pages if self.tracing else None


@dataclass(frozen=True)
class PreviewState:
    version: int
    menu: Menu
    view: View
    showing: Showing
    busy: bool


class PreviewSession:
    def __init__(self, root: Path) -> None:
        self.root, self._reader = root, MenuReader()
        self._project = open_project(root)
        self.menu = self._reader.read(self._project)
        self._saves = self._menu_saves = self._version = 0
        self._showings: dict[View, Showing] = {}
        """The one that was turned to last comes last."""
        self._waiting: Counter[View] = Counter()
        self._in_view: dict[View, tuple[int, ...]] = {}
        self._news = Condition()

    def changed(self) -> None:
        with self._news:
            self._saves += 1
            self._announce()

    def state(self, asked: View, after: int | None = None, patience: float = 20) -> PreviewState:
        """With `after`, wait for a later version than that. Without, the user has just turned to this document."""
        with self._news:
            view = self.menu.choose(asked)
            if after is None or view not in self._showings:
                self._turn_to(view)
            self._waiting[view] += 1
            self._news.notify_all()
            self._news.wait_for(lambda: self._version != after, patience)
            self._waiting -= Counter([view])
            showing = self._showings.get(view, Showing())
            return PreviewState(self._version, self.menu, view, showing, busy=showing.saves != self._saves)

    def tracing(self, digest: str) -> Tracing | None:
        with self._news:
            return next((s.tracing for s in self._showings.values() if s.pages and s.pages.digest == digest), None)

    def pages(self, digest: str) -> Pages | None:
        with self._news:
            known = (it for s in self._showings.values() for it in (s.pages, s.glimpse))
            return next((it for it in known if it and it.digest == digest), None)

    def looks_at(self, asked: View, indexes: tuple[int, ...]) -> None:
        with self._news:
            self._in_view = {self.menu.choose(asked): indexes}

    def work(self, stop: Event) -> None:
        while not stop.is_set():
            if self._has_work():
                with no_collections():  # until the browser has had a moment to fetch its pictures
                    for _ in range(_AT_A_STRETCH):
                        if stop.is_set() or not self._has_work():
                            break
                        self.catch_up()

    def _has_work(self) -> bool:
        with self._news:
            return bool(self._news.wait_for(lambda: self._menu_saves != self._saves or self._most_wanted(), _NAP))

    def catch_up(self) -> None:
        """Do the one most urgent thing."""
        with self._news:
            saves, view = self._saves, self._most_wanted()
        if self._menu_saves != saves:
            self._read_menu(saves)
        elif view:
            self._show(view, saves)

    def _most_wanted(self) -> View | None:
        """The document that was turned to last, even while its window is hidden; then those of other windows."""
        views = list(reversed(self._showings))
        wanted = views[:1] + [view for view in views if self._waiting[view]]
        return next((view for view in wanted if self._showings[view].saves != self._saves), None)

    def _turn_to(self, view: View) -> None:
        self._showings[view] = self._showings.pop(view, Showing())
        if len(self._showings) > _KEPT_VIEWS:
            del self._showings[next(iter(self._showings))]

    def _read_menu(self, saves: int) -> None:
        try:
            self._project = open_project(self.root)
            menu = self._reader.read(self._project)
        except Exception:  # the old menu serves, and the document that runs into the same fault reports it
            menu = self.menu
        with self._news:
            self.menu, self._menu_saves = menu, saves
            self._announce()

    def _show(self, view: View, saves: int) -> None:
        in_view = self._in_view.get(view, ())

        def show_early(pdf: bytes) -> None:
            glimpse = Pages(screen(pdf), in_view)
            with self._news:
                if (before := self._showings.get(view)) and before.pages:
                    self._showings[view] = replace(before, glimpse=glimpse)
                    self._announce()
            sleep(_BREATH)

        with watched_by(Onlooker(in_view, show_early)):
            made = _typeset(self._project, view)
        pages, notices = Pages(made.pdf) if made.pdf else None, notices_of(made.problems, self.root)
        tracing = Tracing(pages, made.wordings, self._project, view.scenario, view.language) if pages else None
        with self._news:
            if (before := self._showings.get(view)) is None:
                return
            if pages is None and has_errors(made.problems):
                # A mistake may be only a file caught half saved, if more saves have come since.
                is_sure = saves == self._saves
                before = replace(before, glimpse=None)
                shown = replace(before, saves=saves, notices=notices, outdated=True) if is_sure else before
            else:
                shown = Showing(saves, tracing, notices, draft=made.draft)
            self._showings[view] = shown
            self._announce()

    def _announce(self) -> None:
        self._version += 1
        self._news.notify_all()


def _typeset(project: Project, view: View) -> Preview:
    """Nothing that goes wrong here may end the preview: the next save may mend it."""
    try:
        if not view.scenario:
            hint = say("start one with `publisher new ID`")
            empty = note("no-scenarios", Position(), say("this project has no scenario yet"), hint)
            return Preview(None, (*project.problems, empty))
        if view.scenario not in project.game_files:
            return Preview(None, (*project.problems, *project.load(view.scenario)[1]))
        return preview(project.root, view.scenario, view.kind, view.language or project.collection.language)
    except ProblemError as stop:
        return Preview(None, stop.problems)
    except Exception as failure:
        return Preview(None, (own_fault(view.scenario, failure),))
