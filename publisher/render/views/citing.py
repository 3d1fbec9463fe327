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


def procedures_of(scenario: Scenario) -> dict[Item, Node]:
    """The rule that a sequence follows: the first of its section to cite it. A section's first sequence opens it."""
    hosts: dict[Item, Node] = {}
    opened = set()
    for id, sequence in scenario.sequences.items():
        rules = (rule for rule in scenario.rules.values() if rule.section == sequence.section)
        host = next((rule for rule in rules if ("sequence", id) in cited_by(rule)), None)
        if host and sequence.section in opened:
            hosts["sequence", id] = host
        opened.add(sequence.section)
    return hosts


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
