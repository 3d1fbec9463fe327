"""All that the build, the preview and the site ask of a kind of document, with the usual answers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from publisher.kinds.planning import Given, Reads, Selection, Target
from publisher.problems import Phrase, Problem

if TYPE_CHECKING:
    from markupsafe import Markup

    from publisher.model.collection import Collection
    from publisher.model.scenario import Game
    from publisher.press.settings import PrintSettings
    from publisher.render.document import Document, Master
    from publisher.render.html.builder import DocumentBuilder
    from publisher.render.html.context import RenderContext
    from publisher.translate.text.translator import Translator

EDITIONS = ("screen", "home", "press")


@dataclass(frozen=True)
class Job:
    """One document to compose, and what it may call on."""

    context: RenderContext
    target: Target
    given: Given
    kinds: Mapping[str, Kind]
    typeset: Callable[[Document], Master]
    """Through the cache."""
    master_of: Callable[[Target], Master]
    """One of its parts."""


class Kind(ABC):
    """Unless it says otherwise, a document is loose sheets of the printer's paper, printed on one side."""

    name: str
    styles: tuple[str, ...]
    """Its own sheets in `templates/styles/`."""
    id: str | None = None
    """What the command line calls it, if it is named there like a scenario."""
    editions: tuple[str, ...] = EDITIONS
    urgency: float = 1
    """What takes longest, or is waited for, starts first."""
    both_sides = is_folded = lists_press_files = False
    waits_for_its_words = False
    """It is newer than some clubs' catalogues. Unless it is asked for by name, lacking its words is no error."""

    # Planning

    @abstractmethod
    def file_stem(self, target: Target) -> str: ...

    @abstractmethod
    def wanted(self, selection: Selection) -> Iterable[Target]: ...

    @abstractmethod
    def reads(self, target: Target, selection: Selection) -> Reads: ...

    @abstractmethod
    def is_gone(self, target: Target, selection: Selection) -> bool:
        """Whether this build has found that it cannot be made."""

    @abstractmethod
    def is_reviewed(self, target: Target, selection: Selection) -> bool:
        """Whether this build should see if an earlier build's file, which it does not want, has gone stale."""

    def is_excused(self, target: Target, selection: Selection, named: Container[str]) -> bool:
        """Whether it may wait for its words. `named` are the kinds that the command line names."""
        return False

    def scenarios(self, selection: Selection) -> Iterable[str]:
        """Those that must be checked for it, besides the ones that were asked for."""
        return ()

    def remarks(self, selection: Selection) -> Iterable[Problem]:
        return ()

    def parts(self, target: Target, selection: Selection) -> list[Target]:
        """The documents whose pages are bound into it. It is held back without them."""
        return []

    def waits_for(self, target: Target, selection: Selection, planned: Iterable[Target]) -> list[Target]:
        return self.parts(target, selection)

    # Composing

    def page_size(self, settings: Collection) -> tuple[float, float]:
        """Trimmed, in millimetres. The margins are the style sheets' business."""
        return {"a4": (210, 297), "letter": (215.9, 279.4)}[settings.paper]

    def builder(self, job: Job, html_kind: str | None = None, language: str | None = None) -> DocumentBuilder:
        from publisher.render.html.builder import DocumentBuilder

        name, size = self.file_stem(job.target), self.page_size(job.context.settings)
        return DocumentBuilder(
            job.context, name, html_kind or self.name, language or job.target.language, size, *self.styles
        )

    @abstractmethod
    def compose(self, job: Job) -> Document | None:
        """None when there is nothing to show. `Document.fitted_by` says how it is fitted."""

    def rebind(self, job: Job, earlier: Master, recall: Callable[[str], Master | None]) -> Master | None:
        """For a kind with parts: its earlier pages round the parts as they are now. None has it composed anew."""
        return None

    def standalone(self, job: Job, document: Document, master: Master) -> Document:
        """As it was finally laid out, with its styles inside it, for `--keep-html`."""
        return replace(document, html=document.render(inline=document.styles, **master.choices))

    # Imposing

    def home(self, master: Master, settings: PrintSettings, slug: bytes, filler: bytes) -> bytes:
        from publisher.press.editions import home_sheet

        return home_sheet(master.pdf, settings, slug=slug)

    def press(self, master: Master, settings: PrintSettings, filler: bytes) -> bytes:
        from publisher.press.editions import press_sheet

        return press_sheet(master.pdf, settings)

    # Describing

    def finishing(self, translator: Translator, pages: int) -> Markup:
        """For the job sheet."""
        return translator.word(
            "job.sheet", "Colour on one side (4/0), on uncoated paper that takes a pen. Loose sheets."
        )

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup] | None:
        """For the site: its name, and what its screen and home editions are for. None keeps it off the site."""
        return None


class ScenarioKind(Kind):
    """One for each scenario and language. `--kind` and the preview offer it."""

    label: Phrase
    of_packs = False
    """It is made for each pack instead."""

    @property
    def option(self) -> str:
        """What `--kind` and its file's name call it."""
        return self.name.removeprefix("pack-")

    @abstractmethod
    def compose_scenario(self, builder: DocumentBuilder, game: Game) -> Document | None: ...

    def compose(self, job: Job) -> Document | None:
        return self.compose_scenario(self.builder(job, self.option), job.context.project.game(str(job.target.scenario)))

    def file_stem(self, target: Target) -> str:
        return f"{target.scenario}-{self.option}-{target.language}"

    def wanted(self, selection: Selection) -> Iterable[Target]:
        ids = (id for id in selection.sound if self._covers(id, selection))
        return [Target(self.name, language, id) for id in ids for language in selection.languages_of(id)]

    def reads(self, target: Target, selection: Selection) -> Reads:
        id = str(target.scenario)
        domains = selection.checked[id].domains
        shown = (id, *selection.checked[id].missions)
        return Reads(shown, tuple((domain, half) for domain in domains for half in target.language.split("+")))

    def is_gone(self, target: Target, selection: Selection) -> bool:
        is_made = target.scenario in selection.sound and self.suits(target.scenario, selection)
        return not is_made and (target.scenario in selection.checked or not selection.ids)

    def is_excused(self, target: Target, selection: Selection, named: Container[str]) -> bool:
        is_named = self.option in named or (self.of_packs and target.scenario in selection.ids)
        return self.waits_for_its_words and not is_named

    def is_reviewed(self, target: Target, selection: Selection) -> bool:
        return not selection.languages and self._covers(target.scenario, selection)

    def _covers(self, id: str | None, selection: Selection) -> bool:
        is_asked_for = self.option in selection.kinds and (id in selection.ids or not selection.ids)
        return is_asked_for and self.suits(id, selection)

    def suits(self, id: str | None, selection: Selection) -> bool:
        return (id in selection.outline.packs) == self.of_packs
