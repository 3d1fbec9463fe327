"""What a rule, a sequence or a table uses."""

from publisher.model.base import Node
from publisher.model.message import references_in
from publisher.model.scenario import Scenario
from publisher.model.tables import Pool

Item = tuple[str, str]
"""A kind of thing, and an id."""
GRIDS = ("pool", "table", "deck")


def cited_by(thing: Node) -> set[Item]:
    cited = {reference for text in thing.texts() for reference in references_in(text.source)}
    return cited | {("table", thing.then)} if isinstance(thing, Pool) and thing.then else cited


def hosts_of(scenario: Scenario, *, anywhere: bool) -> dict[Item, Node]:
    """What each table follows: the pool whose hits it reads, or else the first rule, sequence or tasks to cite it.

    One whose `section` the author gave follows nothing outside that, unless it may stand `anywhere`.
    """
    users = [*scenario.rules.values(), *scenario.sequences.values(), *scenario.tasks.values()]
    uses: list[tuple[Node, set[Item]]] = [(user, cited_by(user)) for user in users]
    for id, pool in scenario.pools.items():
        in_use = any(("pool", id) in cited for _, cited in uses)
        uses.insert(0 if in_use else len(uses), (pool, {("table", pool.then or "")}))
    hosts: dict[Item, Node] = {}
    for kind in GRIDS:
        for id, grid in getattr(scenario, f"{kind}s").items():
            free = anywhere or "section" not in grid.model_fields_set
            citing = (user for user, cited in uses if (kind, id) in cited)
            allowed = (user for user in citing if free or getattr(user, "section", "tasks") == grid.section)
            if host := next(allowed, None):
                hosts[kind, id] = host
    return hosts
