"""Seeded scenarios that go from turn to turn, and that depend on what is settled on the day."""

import json

from tests.worksheet.random_games import RandomGame


class RandomDay(RandomGame):
    def __init__(self, seed):
        self.timed, self.settled = seed % 4 != 3, seed % 2 == 1
        self.now, self.before, self.running = ["held"], ["held"], False
        super().__init__(seed)

    def side_name(self):
        return self.pick(*self.sides, *(["side"] * 4 + ["enemy"] * 2 if self.side else []))

    def number(self, depth):
        if self.row or self.random.random() > 0.35:
            return super().number(depth)
        side = self.side_name()
        in_turn = [f"{side}.{self.pick(*self.now)}", f"so_far({side}.{self.pick(*self.now)})"]
        in_turn += [f"previous({side}.{self.pick(*self.before)})"] * 2 + [f"previous({side}.score)"] * self.running
        return self.pick(
            "rounds",
            "sum(side.kills)",
            *in_turn * 3 * (self.timed and self.turn),
            *[f"{side}.stock.last", f"{side}.run.2", f"{side}.run"] * (self.timed and self.totals),
            *["players", "quota", "army", "fifth"] * self.settled,
        )

    def condition(self, depth):
        if self.row or self.random.random() > 0.25:
            return super().condition(depth)
        return self.pick(
            "night",
            *[f"({keeper} == {self.side_name()})" for keeper in ("keeper", "previous(keeper)")]
            * 3
            * (self.timed and self.turn),
            *[f"(keeper.last == {self.side_name()})"] * 3 * (self.timed and self.totals),
            *[f"{self.owner()}.plays", f"(not {self.sides[-1]}.plays)"] * self.settled,
        )

    def _facts(self):
        self.own_numbers.remove("held")  # what adds up all turns cannot decide which of them are played
        facts = super()._facts()
        self.numbers.remove("(0 + scouts)")
        if self.timed:
            lasting = {"each_turn": True, "lasts": True}
            facts["keeper"] = {
                "kind": "side",
                "label": "Who keeps the gate?",
                "default": self.pick("red", "nobody"),
            } | lasting
            facts["stock"] = {"kind": "count", "per": "side", "range": "0-3", "default": 1, "label": "Stock"} | lasting
            self.now.append("stock")
            self.before += ["stock", "run", "run"]
        return facts

    def _values(self):
        values = super()._values()
        self.running = self.timed and self.points
        if self.timed:
            step = self.within(self.number, 1, side=True, turn=True)
            values["run"] = {"per": "side", "each_turn": True, "start": self.pick("0", "2", "-1", "side.kills")}
            values["run"] |= {"value": self.pick(step, f"previous(side.run) + {step}")} | self.sometimes(
                "label", lambda _: "Value 7", chance=0.7
            )
            values["run"] |= self.sometimes("when", self.condition, side=True, turn=True)
            self.now.append("run")
        return values

    def _line(self, number):
        if number or not self.timed:
            return super()._line(number)
        line = {
            "label": "Line 0",
            "each_turn": True,
            "points": f"side.held + {self.within(self.number, 1, side=True, turn=True)}",
        }
        return line | self.sometimes("cap", lambda _: "5") | self.sometimes("from_turn", lambda _: "2")

    def _scenario(self):
        scenario = super()._scenario()
        if self.timed:
            self._stop_early_or_late(scenario)
        if self.settled:
            self._settle(scenario)
        return json.loads(json.dumps(scenario).replace(".held.2", ".kills"))

    def _stop_early_or_late(self, scenario):
        reached = self.pick("side.run >= 3", "so_far(side.held) > 3", *["side.score >= 4"] * 2 * self.points)
        if self.random.random() < 0.7:
            race = {"label": "Race", "each_turn": True, "when": reached}
            scenario["endings"] = scenario.get("endings", {}) | {"race": race}
        if self.random.random() < 0.5:
            level = self.pick("keeper != red", self.points and "abs(red.score - blue.score) < 3")
            scenario["length"] |= {"turns": 2, "extra": {"more": {"when": level}}}

    def _settle(self, scenario):
        scenario["players"], counts = self.random.choice([([2, 4], 4), ("2-4", "3+"), ("1-3", [1, 3])])
        scenario["sides"][self.sides[-1]]["players"] = counts
        scenario["figures"] |= {
            "quota": {"by_players": {"1-2": 2, 3: "army - 9", 4: "0.5"}} | self.sometimes("label", lambda _: "Value 8"),
            "army": {"label": "Army size", "agreed": self.pick("10-13", "5-25")},
            "fifth": "20% * army",
        }
        scenario["facts"]["kills"]["range"] = self.pick("0-6", "0-army")
        outcomes = scenario["outcomes"]
        outcomes["truce"]["everyone_loses"] = True
        outcomes["rout"]["winner"] = self.pick("red", "holder", self.timed and "keeper.last")
