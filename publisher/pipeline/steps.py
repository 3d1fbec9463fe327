"""Runs steps, except those whose last result still holds."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from publisher.pipeline.cache.sources import Inputs, Sources
from publisher.pipeline.cache.store import Cache
from publisher.pipeline.records import MASTER, Findings, Memo, Print, Printed, Setup, Step, digest
from publisher.pipeline.request import Request
from publisher.pipeline.workers.pool import WorkerPool
from publisher.problems import MachineError, has_errors


class StepQueue:
    def __init__(self, request: Request) -> None:
        root = request.root.resolve()
        self.sources, self.cache = Sources(root), Cache(request.folder / ".cache")
        options = request.force, request.overrides, request.draft
        self.setup = Setup(str(root), str(self.cache.folder), self.sources.tool, *options)
        self.is_delivered: Callable[[str, str], bool] = lambda _name, _digest: False
        """Whether the output folder has this file already, so that the cache need not."""
        self.worked = False
        self._pool = WorkerPool(self.setup, request.jobs)
        self._known: deque[tuple[Step, Any]] = deque()
        self._inputs: dict[Step, Inputs] = {}

    def ask(self, step: Step, inputs: Inputs, urgency: float = 0) -> bool:
        """Says whether the step has to be run."""
        memo = None if self.setup.force else self.cache.recall("steps", self._key(step), Memo)
        if memo and memo.inputs == self._seal(step, inputs, memo.result) and self._serves(memo.result, step):
            if isinstance(step, Print):  # it may have had more editions last time
                products = {edition: it for edition, it in memo.result.products.items() if edition in step.editions}
                memo = Memo(memo.inputs, replace(memo.result, products=products))
            self.settle(step, memo.result)
            return False
        self._inputs[step] = inputs
        self._pool.add(step, urgency)
        return True

    def settle(self, step: Step, result: object) -> None:
        """Give a step its result without running it."""
        self._known.append((step, result))

    def results(self) -> Iterator[tuple[Step, Any]]:
        """Until nothing is left. More may be asked meanwhile."""
        while True:
            while self._known:
                yield self._known.popleft()
            if (done := self._pool.next_result()) is None:
                return
            step, result = done
            self.worked = True
            if isinstance(result, Findings) and result.machine:
                raise MachineError(*result.problems)
            self._remember(step, result)
            yield done

    def close(self) -> None:
        self._pool.close()

    def _key(self, step: Step) -> str:
        return digest(step.target, self.setup.overrides, self.setup.draft) if isinstance(step, Print) else digest(step)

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
            self.cache.remember("steps", self._key(step), Memo(seal, result))

    def _seal(self, step: Step, inputs: Inputs, result: Any) -> str:
        given = step.given if isinstance(step, Print) else ()
        return digest(self.sources.tool, sorted((inputs | self._found_by(result)).items()), given)

    def _found_by(self, result: Any) -> Inputs:
        """The inputs that only running a step reveals: its pictures and fonts, a scenario's modules and system."""
        system = getattr(result, "system", "")
        found = self.sources.files(getattr(result, "assets", ())) | (self.sources.system(system) if system else {})
        return found | (self.sources.packs if getattr(result, "asked_packs", False) else {})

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
            elif product.state == "draft" or (
                product.digest and not self.is_delivered(step.file(edition), product.digest)
            ):
                files = (product.digest, *product.assets.values())
                if any(self.cache.read(file) is None for file in files):
                    return False
        return True
