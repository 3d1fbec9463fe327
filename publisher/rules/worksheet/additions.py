"""The entries that not every game has: its rewards."""

from dataclasses import replace

from publisher.model.rewards import Reward
from publisher.rules.scoring.forms import Form, Key
from publisher.rules.worksheet import algebra as a
from publisher.rules.worksheet.deriving import Deriving
from publisher.rules.worksheet.entries import Entry


class Additions(Deriving):
    def additions(self) -> None:
        for id, reward in self.scenario.rewards.items():
            self._reward(id, reward)

    def _reward(self, id: str, reward: Reward) -> None:
        key = Key("reward", id, roster=reward.per if reward.per and reward.per != "side" else "")
        owner, gains = self.own if any(self.lowering.earners(reward)) else None, list[Form]()
        for name, gain in reward.gains.items():
            part = Entry(key._replace(kind="gain", id=f"{id}.{name}"), gain, gain.label, a.number(0))
            self._keep_in_rows(self._scored(part, gain.when, gain.amount, gain.explain))
            gains.append(Form("read", value=part.key, owner=owner))
        entry = Entry(key, reward, reward.label, a.number(0), limits=self._limit(reward.cap), unseen=tuple(gains))
        if reward.amount:
            self._keep_in_rows(self._scored(entry, reward.when, reward.amount, reward.explain))
        else:
            self._keep_in_rows(replace(entry, when=self._made(reward.when, self._when, None)))

    def _keep_in_rows(self, entry: Entry) -> None:
        self.keep(replace(entry, unseen=(*self._rows_of(entry.key), *entry.unseen)))
