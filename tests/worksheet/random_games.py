"""Seeded scenarios that use every form in the language of formulas, and end states for them."""

from random import Random

SIDES = {"red": "Red", "blue": "Blue", "green": "Green"}
WEATHER = {"clear": "Clear", "fog": "Fog", "rain": "Rain"}
TURNS = 3
TABLES = {
    "loot": {
        "name": "Loot",
        "by": {"name": "Sacks", "range": "any", "whole": False},
        "rows": {
            "few": {"range": "up to 0", "value": -1},
            "some": {"range": "over 0 to 2", "value": 2},
            "more": {"range": "over 2 to 5", "value": "2.5"},
            "most": {"range": "over 5", "value": 7},
        },
    },
    "march": {
        "name": "March",
        "across": {"name": "Load", "range": "0+"},
        "columns": {"light": {"name": "Light", "range": "under 3"}, "heavy": {"name": "Heavy", "range": "3+"}},
        "rows": {
            id: {"name": name, "cells": {"light": {"value": f"{6 - n} in"}, "heavy": {"value": f"{3 - n} in"}}}
            for n, (id, name) in enumerate({"clear": "Dry", "fog": "Fog", "rain": "Wet"}.items())
        },
    },
    "nerve": {
        "name": "Nerve",
        "test": "d10",
        "rows": {id: {"name": name, "needs": f"{2 + n}+"} for n, (id, name) in enumerate(WEATHER.items())},
    },
}


class RandomGame:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.sides = list(SIDES)[: random.choice([2, 2, 3])]
        self.numbers, self.flags, self.words, self.functions = (
            ["rounds"],
            ["night", "alarm"],
            ["weather", "forecast"],
            [],
        )
        self.own_numbers, self.own_flags, self.holders = ["kills", "morale", "held"], ["fled"], ["holder"]
        self.side = self.turn = self.totals = False
        self.arguments, self.tasks = [], False
        self.points, self.clock = random.random() < 0.85, random.random() < 0.4
        self.rosters = self.row = self.decided = False
        self.seed = seed
        self.scenario = self._scenario()

    def pick(self, *choices):
        choice = self.random.choice([choice for choice in choices if choice])
        return choice() if callable(choice) else choice

    def owner(self):
        return self.pick(*self.sides, *self.holders, *(["side"] * 4 + ["enemy"] * 2 if self.side else []))

    def constant(self):
        return self.pick("1", "2", "3", "5", "0", "-2", "0.5", "bonus", "third", "share")

    def roster(self):
        return self.pick("wagons", *[f"{side}.units" for side in [*self.sides, *["side", "enemy"] * 2 * self.side]])

    def over_rows(self, depth):
        """Inside it, only what a column of the roster's grid can hold: nothing of this turn, or of another side."""
        roster, outer = self.roster(), dict(vars(self))
        own = roster.startswith(("side", "wagons")) or (roster.startswith("enemy") and len(self.sides) == 2)
        vars(self).update(row=True, turn=False, side=self.side and own, totals=False, arguments=[], functions=[])
        self.numbers, self.own_numbers, self.flags, self.own_flags = ["rounds"], ["kills"], ["night"], ["fled"]
        self.holders = ["holder"]
        cell = self.pick("row.cost", lambda: f"row.cost * {self.number(0)}", lambda: self.number(depth))
        test = self.pick(" ", " if row.lost", " if not row.lost", lambda: f" if {self.condition(depth)}")
        vars(self).update(outer)
        return self.pick(
            *[f"sum({cell} for row in {roster}{test})"] * 3,
            *[f"count(row for row in {roster}{test})"] * 2,
            f"count({roster})",
            f"sum({roster}.cost)",
            f"{roster}.2.cost",
        )

    def number(self, depth):
        if self.rosters and not self.row and self.random.random() < 0.2:
            return self.over_rows(min(depth, 1))
        if depth <= 0 or self.random.random() < 0.15:
            return self.pick(
                *["row.cost"] * 6 * self.row,
                self.constant,
                *self.numbers,
                *self.arguments * 3,
                *[lambda: f"{self.owner()}.{self.pick(*self.own_numbers)}"] * 4,
                lambda: f"{self.owner()}.held.2",
                self.turn and "this_turn",
                *[self.totals and (lambda: f"{self.owner()}.score")] * 4,
            )
        n, c = lambda: self.number(depth - 1), lambda: self.condition(depth - 1)
        return self.pick(
            *[lambda: f"({n()} {self.pick(*'++--*')} {n()})"] * 4,
            lambda: f"({self.constant()} * {n()})",
            lambda: f"({n()} {self.pick('/', '//', '%')} {self.pick('2', '3', 'third', '-2')})",
            lambda: f"({n()} {self.pick('/', '//', '%')} rounds if rounds > 0 else {n()})",
            lambda: f"({self.constant()} * floor({self.owner()}.kills / 2))",
            lambda: f"(-{n()})",
            lambda: f"({n()} if {c()} else {n()})",
            lambda: f"{self.pick('min', 'max')}({n()}, {n()}{self.pick(' ', lambda: ', ' + n())})",
            lambda: f"max(0, min(4, {n()}))",
            lambda: f"{self.pick('abs', 'floor', 'ceil')}({n()})",
            lambda: f"abs({n()} - {n()})",
            lambda: f"({c()} {self.pick(*'+*-')} {self.pick(n, c)})",
            lambda: f"loot({n()})",
            lambda: f"({self.length(depth - 1)} {self.pick('/', '//')} {self.pick('2 in', '5 cm')})",
            lambda: "(" + " + ".join(f"{side}.kills" for side in self.sides) + ")",
            self.functions and (lambda: f"{self.pick(*self.functions).format(self.owner())}({n()}, {n()})"),
        )

    def length(self, depth):
        return self.pick(
            lambda: f"march({self.word(depth)}, {self.owner()}.kills)",
            lambda: f"({self.number(depth)} * 3 cm)",
            lambda: f"floor(rounds * 1.5 in + {self.pick('2 cm', '1 in')})",
        )

    def word(self, depth):
        branches = lambda: f"({self.pick('weather', 'forecast')} if {self.condition(depth - 1)} else weather)"  # noqa: E731
        return self.pick(*self.words, depth > 0 and branches)

    def condition(self, depth):
        if depth <= 0:
            return self.pick(
                *self.flags,
                *["row.lost", "(row.sky == fog)", "(row.cost > 1)"] * 2 * self.row,
                *[lambda: f"{self.owner()}.won"] * 3 * self.decided,
                *[lambda: f"{self.owner()}.{self.pick(*self.own_flags)}"] * 2,
                lambda: f"({self.word(0)} {self.pick('==', '!=')} {self.pick(*WEATHER)})",
                lambda: f"({self.owner()} {self.pick('==', '!=')} {self.pick(self.owner, 'nobody')})",
                lambda: f"({self.number(0)} {self.pick('>', '<', '>=', '<=', '==', '!=')} {self.number(0)})",
                self.side and "(side.kills > enemy.kills)",
                self.tasks and "mission.done",
                self.tasks and "(mission == raid)",
            )
        n, c = lambda: self.number(depth - 1), lambda: self.condition(depth - 1)
        return self.pick(
            *[lambda: f"({c()} {self.pick('and', 'or')} {c()})"] * 3,
            lambda: f"(not {c()})",
            lambda: f"(not {c()} and not {c()})",
            lambda: f"({n()} {self.pick('>', '<', '>=', '<=', '==', '!=')} {n()})",
            lambda: f"({n()} - {n()} {self.pick('>', '>=')} 2)",
            lambda: f"({n()} >= {n()} + 1)",
            lambda: f"(0 < {self.number(0)} - {self.number(0)} {self.pick('<', '<=')} 3)",
            lambda: f"({n()} >= share * {self.number(0)})",
            lambda: f"({self.word(depth)} {self.pick('in', 'not in')} (fog, rain))",
            lambda: f"({n()} in (1, 2, {n()}))",
            lambda: f"({self.word(0)} {self.pick('==', '!=')} {self.pick('omen', 'weather')})",
            lambda: f"({c()} {self.pick('==', '!=')} {self.pick(c, 'true')})",
            lambda: f"({c()} if {c()} else {c()})",
            lambda: f"(1 <= {self.number(0)} < 4)",
            lambda: "(" + self.pick(" and ", " or ", " and not ").join(f"{side}.fled" for side in self.sides) + ")",
            lambda: "(" + " + ".join(f"{side}.fled" for side in self.sides) + " >= 2)",
            self.totals and "(abs(red.score - blue.score) > 2)",
            lambda: f"nerve({self.word(0)}, rounds + 1)",
            lambda: f"({self.length(depth - 1)} > 4 in)",
        )

    def within(self, make, depth=2, **scope):
        """A formula for a place where these names mean something."""
        vars(self).update(scope)
        formula = make(self.random.randint(0, depth))
        vars(self).update(dict.fromkeys(scope, False) | {"arguments": []})
        return formula

    def sometimes(self, key, make, depth=1, chance=0.3, **scope):
        return {key: self.within(make, depth, **scope)} if self.random.random() < chance else {}

    def _facts(self):
        facts = {
            "rounds": {"kind": "count", "range": "0-4"},
            "night": {"kind": "flag"},
            "alarm": {"kind": "flag", "label": "Was the alarm raised?"},
            "weather": {"kind": "choice", "options": WEATHER},
            "forecast": {"kind": "choice", "options": WEATHER},
            "omen": {"kind": "choice", "options": {"fog": "Grey bird", "rain": "Black bird"}, "when": "night"},
            "holder": {"kind": "side", "label": "Who holds the hill?"},
            "kills": {"kind": "count", "per": "side", "range": "0-6"},
            "morale": {"kind": "count", "per": "side", "range": "-3 to 3"},
            "fled": {"kind": "flag", "per": "side"},
            "held": {"kind": "count", "per": "side", "each_turn": True, "range": "0-2"},
            "spoils": {
                "kind": "count",
                "per": "side",
                "range": "0-4",
                "when": self.within(self.condition, 1, side=True),
            },
            "carts": {"kind": "count", "range": "0-4", "when": "mission == raid" + self.pick(" ", " and night")},
            "scouts": {"kind": "flag", "each_turn": True, "when": self.pick("true", "this_turn >= 2")},
        }
        self.own_numbers.append("spoils")
        self.numbers += ["carts", "(0 + scouts)"]
        self.rosters = self.seed % 3 == 0
        columns = {
            "cost": {"kind": "count", "range": "0-5"},
            "lost": {"kind": "flag"},
            "sky": {"kind": "choice", "options": WEATHER},
        }
        for id, per in {"units": {"per": "side"}, "wagons": {"when": "not night"}}.items() if self.rosters else ():
            labelled = {name: {"label": f"{id.capitalize()} {name}"} | column for name, column in columns.items()}
            facts[id] = {"kind": "roster", "rows": 3, "columns": labelled} | per
        facts |= {"played": {"kind": "count", "range": "1-3", "label": "Turns played"}} if self.clock else {}
        return {id: {"label": id.capitalize()} | fact for id, fact in facts.items()}

    def _values(self):
        values = {}
        for number in range(self.random.randint(1, 5)):
            id, sided = f"v{number}", self.random.random() < 0.6
            kind = self.pick("number", "number", "condition", "function", not sided and "side")
            value = ({"per": "side"} if sided else {}) | (
                {"label": f"Value {number}"} if self.random.random() < 0.5 else {}
            )
            value |= self.sometimes("when", self.condition, side=sided)
            if kind == "function":
                value |= {"takes": ["x", "y"], "value": self.within(self.number, side=sided, arguments=["x", "y"])}
                self.functions.append("{}." * sided + id)
            elif kind == "side":
                value["value"] = f"holder if {self.within(self.condition, 1)} else red"
                self.holders.append(id)
            else:
                value["value"] = self.within(getattr(self, kind), side=sided)
                names = {"number": (self.numbers, self.own_numbers), "condition": (self.flags, self.own_flags)}
                names[kind][sided].append(id)
            values[id] = value
        return values

    def _line(self, number):
        each_turn = self.random.random() < 0.3
        scope = {"side": True, "turn": each_turn}
        line = {"label": f"Line {number}", "points": self.within(self.number, 3, **scope), "each_turn": each_turn}
        line |= self.sometimes("when", self.condition, 2, 0.5, **scope)
        line |= self.sometimes("cap", lambda depth: self.pick("3", "-2", lambda: self.number(depth)), side=True)
        line |= self.sometimes("side", lambda _: self.pick(*self.sides), chance=0.2)
        if each_turn:
            line |= self.sometimes("from_turn", lambda _: "2")
            line |= self.sometimes("turn_cap", lambda depth: self.pick("2", "-1", lambda: self.number(depth)), **scope)
        return line

    def _reward(self, number):
        per = self.pick("side", "units", "units")
        scope = {"side": True, "row": per == "units", "decided": True, "totals": self.points}

        def gain(label):
            return {"label": label, "amount": self.within(self.number, **scope)} | self.sometimes(
                "when", self.condition, chance=0.5, **scope
            )

        reward = gain(f"Prize {'xy'[number]}") | {"per": per} | self.sometimes("cap", lambda _: "4")
        reward |= {"at_least": "1"} if number else {}
        if self.random.random() < 0.5:
            del reward["amount"]
            reward["gains"] = {f"g{n}": gain(f"Gain {'xy'[number]}{letter}") for n, letter in enumerate("ab")}
        return reward

    def _outcomes(self):
        def measure(depth):
            return self.pick(self.points and "side.score", lambda: self.number(depth), lambda: self.condition(depth))

        best = [self.within(measure, 1, side=True, totals=self.points) for _ in range(self.random.randint(1, 3))]
        first, second = (self.within(self.condition, totals=self.points) for _ in range(2))
        outcomes = [
            ("rout", {"label": "Rout", "when": first, "winner": "red", "overrides": ["truce", "best"]}),
            ("truce", {"label": "Truce", "when": second, "overrides": "best"}),
            ("best", {"label": "On merit", "best": best}),
        ]
        return dict(self.random.sample(outcomes, 3))

    def _scenario(self):
        facts, count = self._facts(), len(self.sides)
        done = {"raid": self.pick("carts >= 2", lambda: self.within(self.condition, side=True))}
        done["hold"] = self.pick("carts < 1", lambda: self.within(self.condition, side=True))
        options = {id: {"name": id.capitalize(), "text": "Do it.", "done": when} for id, when in done.items()}
        self.tasks = True
        scenario = {
            "format": 1,
            "language": "en",
            "title": "Chance",
            "figures": {"bonus": 4, "third": "1/3", "share": "50%"},
            "length": {"turns": TURNS} | ({"fact": "played"} if self.clock else {}),
            "sides": {id: {"name": SIDES[id], "enemy": self.sides[(n + 1) % count]} for n, id in enumerate(self.sides)},
            "tables": TABLES,
            "facts": facts,
            "tasks": {"mission": {"name": "Mission", "side": "red", "options": options}},
            "values": self._values(),
            "outcomes": self._outcomes(),
        }
        if self.clock:
            scenario["endings"] = {"early": {"label": "Early end", "when": self.within(self.condition, 1, side=True)}}
        if self.rosters:
            scenario["rewards"] = {f"r{n}": self._reward(n) for n in range(self.random.randint(1, 2))}
        if self.points:
            scenario["scoring"] = {f"l{n}": self._line(n) for n in range(self.random.randint(1, 4))}
            total = self.sometimes("at_most", self.number, side=True) | self.sometimes(
                "at_least", self.number, side=True
            )
            scenario |= {"total": total} if total else {}
            points = self.sometimes("points", self.number, 2, 0.5, side=True, totals=True)
            scenario |= {"conversion": {"label": "League points"} | points} if points else {}
        return scenario


def random_state(program, random):
    """An answer to every question, whether it is asked or not. One that lasts from the turn before may be None."""

    def answer(question):
        if (
            question.default is not None
            and program.steps[question.default].operator == "fact"
            and random.random() < 0.5
        ):
            return None
        if question.kind == "count":
            return random.randint(question.low, question.low + 8 if question.high is None else question.high)
        return random.choice(question.options or [True, False])

    return {name: answer(question) for name, question in program.questions.items()}
