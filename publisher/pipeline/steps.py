"""Runs steps, except those whose last result still holds."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from publisher.pipeline.cache.sources import Inputs, Sources
from publisher.pipeline.cache.store import Cache
from publisher.pipeline.records import MASTER, Findings, Memo, Print, Printed, Rehearse, Step, digest
from publisher.pipeline.workers.pool import WorkerPool
from publisher.problems import MachineError, has_errors


class StepQueue:
    def __init__(
        self, sources: Sources, cache: Cache, pool: WorkerPool, is_delivered: Callable[[Print, str, str], bool]
    ) -> None:
        self.sources, self.cache, self.pool = sources, cache, pool
        self.is_delivered = is_delivered
        self.worked = False
        self._known: deque[tuple[Step, Any]] = deque()
        self._inputs: dict[Step, Inputs] = {}

    def ask(self, step: Step, inputs: Inputs, urgency: float = 0) -> bool:
        """Says whether the step has to be run."""
        memo = None if self.pool.setup.force else self.cache.recall("steps", _key(step), Memo)
        if memo and memo.inputs == self._seal(step, inputs, memo.result) and self._serves(memo.result, step):
            self._known.append((step, memo.result))
            return False
        self._inputs[step] = inputs
        self.pool.add(step, urgency)
        return True

    def results(self) -> Iterator[tuple[Step, Any]]:
        """Until nothing is left. More may be asked meanwhile."""
        while True:
            while self._known:
                yield self._known.popleft()
            if (done := self.pool.next_result()) is None:
                return
            step, result = done
            self.worked = True
            if isinstance(result, Findings) and result.machine:
                raise MachineError(*result.problems)
            if not isinstance(step, Rehearse):
                self._remember(step, result)
                yield done

    def _remember(self, step: Step, result: Any) -> None:
        """Not a failure: it may come from a file that is missing, or from the machine."""
        inputs = self._inputs.pop(step)
        products = result.products.values() if isinstance(result, Printed) else ()
        if has_errors(result.problems) or any(product.state == "failed" for product in products):
            return
        if isinstance(step, Print):
            result = replace(result, fresh=())
        seal = self._seal(step, inputs, result)
        if self.sources.are_untouched(inputs | self._found_by(result)):
            self.cache.remember("steps", _key(step), Memo(seal, result))

    def _seal(self, step: Step, inputs: Inputs, result: Any) -> str:
        given = (step.chapters, step.draft_chapters, step.press_files) if isinstance(step, Print) else ()
        return digest(self.sources.tool, sorted((inputs | self._found_by(result)).items()), given)

    def _found_by(self, result: Any) -> Inputs:
        """The inputs that only running a step reveals: its pictures and fonts, and a scenario's system."""
        system = getattr(result, "system", "")
        return self.sources.files(getattr(result, "assets", ())) | (self.sources.system(system) if system else {})

    def _serves(self, result: Any, step: Step) -> bool:
        """Whether it has every edition asked for, with the bytes still in the cache."""
        if not isinstance(step, Print) or result.state in ("held", "empty"):
            return True
        for edition in step.editions:
            product = result.products.get(edition)
            if edition == MASTER:
                if not result.uses:
                    return False
            elif product is None:
                return False
            elif product.state == "draft" or (product.digest and not self.is_delivered(step, edition, product.digest)):
                files = (product.digest, *product.assets.values())
                if any(self.cache.read(file) is None for file in files):
                    return False
        return True


def _key(step: Step) -> str:
    if isinstance(step, Print):
        return digest(step.id, step.kind, step.language, step.overrides, step.draft)
    return digest(step)
