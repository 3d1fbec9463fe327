"""The daggers that show what an edition supplied."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from markupsafe import escape

from publisher.model.prose import Ruling


def linked(classes: str, links: str | None, target: str) -> tuple[str, str]:
    """The tags around words that lead to `target`, in a document whose ids begin with `links`."""
    if links is None:
        return f'<span class="{classes}">', "</span>"
    return f'<a class="{classes}" href="#{escape(links)}-{escape(target)}">', "</a>"


def ruling_numbers(rulings: Mapping[str, Ruling]) -> dict[str, int]:
    """Readings have none."""
    marked = (id for id, ruling in rulings.items() if ruling.kind != "reading")
    return {id: number for number, id in enumerate(marked, 1)}


@dataclass(frozen=True)
class Marks:
    rulings: Mapping[str, Ruling]
    links: str | None = None
    sparing: bool = False
    """The document is for use in play. Of what is `supplied` it marks only figures, and with a bare dagger."""

    def shown(self, ids: Iterable[str], *, figure: bool) -> list[str]:
        hidden = ("reading", "supplied") if self.sparing and not figure else ("reading",)
        return [id for id in ids if id in self.rulings and self.rulings[id].kind not in hidden]

    def html(self, ids: Iterable[str]) -> str:
        """In the order of their numbers."""
        wanted, daggers = set(ids), dict[str, str]()
        for id, number in ruling_numbers(self.rulings).items():
            if id in wanted:
                daggers["†" if self.sparing and self.rulings[id].kind else f"†{number}"] = id
        if len(daggers) > 1:
            daggers.pop("†", None)
        return "".join(sign.join(linked("mark", self.links, f"ruling-{id}")) for sign, id in daggers.items())
