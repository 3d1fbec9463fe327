"""Which rules, steps and tables belong on a card together."""

from dataclasses import dataclass
from typing import Any

from publisher.model.base import Text
from publisher.model.prose import Section
from publisher.model.scenario import Scenario
from publisher.model.scoring import Task, TaskSet
from publisher.problems import Position
from publisher.render.views.citing import GRIDS, Item, cited_by, hosts_of

_KINDS = ("sequence", "rule", *GRIDS)


@dataclass
class Group:
    name: Text
    items: list[Item]
    section: Section
    origin: Position
    chosen: bool = False
    """The author made it."""

    @property
    def loose(self) -> bool:
        """A rule by itself, which stands with its like under the section's title."""
        return not self.chosen and len(self.items) == 1 and self.items[0][0] == "rule"


def task_grids(scenario: Scenario, task: Task) -> list[Item]:
    """The tables that only this task uses, which go on its card if that is not secret."""
    host = hosts_of(scenario, anywhere=True)
    shown = {item for card in scenario.cards.values() for item in card.show}
    return [
        (kind, id)
        for kind, id in sorted(cited_by(task))
        if isinstance(host.get((kind, id)), TaskSet) and f"{kind}:{id}" not in shown
        if getattr(scenario, f"{kind}s")[id].on_card
    ]


def groups_of(scenario: Scenario) -> list[Group]:
    """The author's cards; and of the rest, each roll with the rules that use or modify it, and with its results."""
    things: dict[Item, Any] = {(kind, id): t for kind in _KINDS for id, t in getattr(scenario, f"{kind}s").items()}
    groups, hosts = [], hosts_of(scenario, anywhere=False)
    for card in scenario.cards.values():
        if items := [(kind, id) for kind, _, id in (item.partition(":") for item in card.show)]:
            first = hosts.get(items[0]) or things.get(items[0])
            section: Section = getattr(first, "section", "tasks") if first else "forces"
            groups.append(Group(card.name, items, section, card.at(), chosen=True))
    taken = {item for group in groups for item in group.items}
    drawn = (task for tasks in scenario.tasks.values() if not tasks.secret for task in tasks.options.values())
    taken |= {item for task in drawn for item in task_grids(scenario, task)}
    left = [item for item, t in things.items() if item not in taken and (t.card if item[0] == "rule" else t.on_card)]
    cites = {item: cited_by(thing) for item, thing in things.items()}

    def belongs(item: Item, group: Group) -> bool:
        if item[0] in GRIDS and any(item in cites.get(other, ()) for other in group.items):
            return True
        grids = [other for other in group.items if other[0] in GRIDS and not group.chosen]
        return item[0] == "rule" and any(grid in cites[item] or item in cites[grid] for grid in grids)

    def gather(group: Group) -> None:
        while item := next((item for item in left if belongs(item, group)), None):
            left.remove(item)
            group.items.append(item)

    for group in groups:
        gather(group)
    # A rule has the first claim on a table, since a sequence often only names it.
    for item in sorted(left, key=lambda item: item[0] != "rule"):
        if item in left:
            left.remove(item)
            groups.append(Group(things[item].name, [item], things[item].section, things[item].at()))
            gather(groups[-1])
    return sorted(groups, key=lambda group: (group.items[0][0] != "sequence", not group.chosen, not group.loose))
