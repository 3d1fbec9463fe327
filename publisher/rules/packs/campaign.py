"""The ways through a campaign."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from publisher.model.pack import END, OTHERWISE, Battle, Pack, PackGame
from publisher.model.scenario import Game
from publisher.problems import Problem, error, nearest, say, warning
from publisher.rules.packs.standings import scored_games
from publisher.rules.proving.prover import Answer, Prover
from publisher.rules.scoring.results import program_of

Links = Mapping[str, Iterable[str]]
"""The battles to which each may lead, with `end`."""


def links_of(pack: Pack) -> Links:
    return {id: [way.to for way in pack.ways_from(id).values()] for id in pack.campaign}


def reached_from(starts: Iterable[str], links: Links) -> set[str]:
    reached, fresh = set[str](), set(starts)
    while fresh:
        reached |= fresh
        fresh = {to for id in fresh for to in links.get(id, ())} - reached
    return reached


class _Fork:
    """When each way from a battle is taken."""

    def __init__(self, battle: Battle, game: Game) -> None:
        self.battle, self.outcomes, self.program = battle, game.scenario.outcomes, program_of(game)
        self.prover = Prover(self.program)
        self.build = build = self.prover.build
        self.taken = {key: self._condition(key) for key in battle.next if key != OTHERWISE}
        self.rest = build.every([self.program.over, build.negate(build.some(self.taken.values()))])

    def _condition(self, key: str) -> int:
        """Sides that come out level have not won."""
        build, verdicts = self.build, self.program.outcomes
        if key in verdicts:
            return verdicts[key].holds

        def outright(id: str) -> int:
            winners = build.total(map(build.count, verdicts[id].wins.values()))
            return build.compare("==", winners, build.one) if self.outcomes[id].best else build.true

        return build.some(build.every([it.wins[key], outright(id)]) for id, it in verdicts.items() if key in it.wins)

    def _can(self, *conditions: int) -> bool:
        return self.prover.find(self.build.every(conditions)) is not Answer.NEVER

    def open_ways(self) -> list[str]:
        return [key for key in self.battle.next if self._can(self.taken.get(key, self.rest))]

    def problems(self) -> Iterator[Problem]:
        ways = self.battle.next
        for id, verdict in self.program.outcomes.items() if OTHERWISE not in ways else ():
            if self._can(verdict.holds, self.rest):
                message, key = say("the outcome `{name}` leads nowhere", name=id), id
                if self._can(verdict.holds, self.build.negate(self.rest)):
                    message, key = say("the outcome `{name}` does not always lead somewhere", name=id), OTHERWISE
                hint = say("add `{key}: {value}`", key=key, value=END)
                yield error("dead-end", self.battle.at("next"), message, hint)
        for first, second in combinations(self.taken, 2):
            if ways[first].to != ways[second].to and self._can(self.taken[first], self.taken[second]):
                message = say("`{first}` and `{second}` can both hold", first=first, second=second)
                yield error("outcome-overlap", ways[second].at(), message, say("remove one of them"))


def campaign_problems(pack: PackGame) -> Iterator[Problem]:
    """A way counts only if some end state takes it."""
    own, scored = pack.scenario, scored_games(pack)
    if misnamed := list(_misnamed(pack)):
        yield from misnamed
        return
    links, is_whole = dict(links_of(own)), not pack.unread
    for id, battle in own.campaign.items():
        if battle.next.keys() - {OTHERWISE} and (game := scored.get(battle.play or pack.id)):
            fork = _Fork(battle, game)
            faults, open_ways = list(fork.problems()), fork.open_ways()
            yield from faults
            is_whole &= not faults
            links[id] = [battle.next[key].to for key in open_ways]
            for key in (key for key in battle.next if key not in open_ways):
                message, hint = say("`{name}` can never apply", name=key), say("remove this entry")
                yield warning("never-applies", battle.next[key].at(), message, hint)
    if is_whole:
        yield from _cut_off(own, links)


def _misnamed(pack: PackGame) -> Iterator[Problem]:
    battles = pack.scenario.campaign
    for id, battle in battles.items():
        if id == END:
            hint = say("choose another, such as `{name}`", name="finale")
            yield error("reserved-id", battle.at(), say("the name `{name}` is reserved", name=id), hint)
        game = pack.game_of(battle)
        for key, way in battle.next.items():
            if way.to not in (*battles, END, *pack.unread):
                message = say("there is no `{name}` under `{section}`", name=way.to, section="campaign")
                yield error("unknown-reference", way.at("to"), message, nearest(way.to, [*battles, END]))
            if game is None or key == OTHERWISE or game.unread:
                continue
            results = [*game.scenario.outcomes, *(game.scenario.sides if game.scenario.outcomes else ())]
            if battle.mission and not results:
                message = say("nothing says how a mission of the rulebook can end")
                yield error(
                    "unknown-outcome",
                    battle.at("next"),
                    message,
                    say("give the pack `sides` and `outcomes`, or let it `use` a module that has them"),
                )
                break
            if key not in results:
                message = say("`{name}` is neither an outcome nor a winning side of `{game}`", name=key, game=game.id)
                hint = nearest(key, [*results, OTHERWISE]) if results else say("add the key `{key}`", key="outcomes")
                yield error("unknown-outcome", way.at(), message, hint)


def _cut_off(pack: Pack, links: Links) -> Iterator[Problem]:
    reached = reached_from([*pack.campaign][:1], links)
    for id in (id for id in pack.campaign if id not in reached):
        hint = say("name it under the `next` of another battle, or remove it")
        yield error("unreachable-battle", pack.campaign[id].at(), say("no result leads to `{name}`", name=id), hint)
    if endless := [id for id in pack.campaign if id in reached and END not in reached_from([id], links)]:
        message = say("from these battles the campaign can never end: {names}", names=", ".join(endless))
        hint = say("let one of their results lead to `end`")
        yield error("endless-campaign", pack.campaign[endless[-1]].at("next"), message, hint)
