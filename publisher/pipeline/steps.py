"""Runs steps, except those whose last result still holds."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from publisher.pipeline.cache.entries import EntryChanges, catalogues_in
from publisher.pipeline.cache.sources import Inputs, Sources, is_saved_after
from publisher.pipeline.cache.store import Cache
from publisher.pipeline.records import MASTER, Findings, Memo, Print, Printed, Setup, Step, digest
from publisher.pipeline.request import Request
from publisher.pipeline.workers.pool import WorkerPool
from publisher.problems import MachineError, has_errors


class StepQueue:
    def __init__(self, request: Request) -> None:
        root = request.root.resolve()
        self.cache, self._pool = Cache(request.folder / ".cache"), WorkerPool(request.jobs)
        if is_saved_after(root, self.cache.folder / "steps"):
            self._pool.warm_up()
        self.sources = Sources(root)
        options = request.force, request.overrides, request.draft
        self.setup = Setup(str(root), str(self.cache.folder), self.sources.tool, *options)
        self.is_delivered: Callable[[str, str], bool] = lambda _name, _digest: False
        """Whether the output folder has this file already, so that the cache need not."""
        self.worked = False
        self._pool.setup = self.setup
        self._entries = EntryChanges(self.sources, self.cache)
        self._known: deque[tuple[Step, Any]] = deque()
        self._inputs: dict[Step, Inputs] = {}

    def ask(self, step: Step, inputs: Inputs, urgency: float = 0) -> bool:
        """Says whether the step has to be run."""
        memo = None if self.setup.force else self.cache.recall("steps", self._key(step), Memo)
        if memo and self._holds(memo, step, inputs):
            if memo.given == _given(step) and self._serves(memo.result, step):
                if memo.catalogues != _catalogues(step, inputs):
                    self._store(step, inputs, memo.result)
                result = memo.result
                if isinstance(step, Print):  # it may have had more editions last time
                    result = replace(
                        result, products={it: result.products[it] for it in result.products if it in step.editions}
                    )
                self.settle(step, result)
                return False
            if isinstance(step, Print) and step.given.parts and memo.result.is_flawless:
                step = replace(step, earlier=memo.result)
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
        self._store(step, inputs, result)

    def _store(self, step: Step, inputs: Inputs, result: Any) -> None:
        memo = Memo(self._seal(step, inputs, result), result, _given(step), _catalogues(step, inputs))
        if self.sources.are_untouched(inputs | self._found_by(result)):
            self._entries.keep(memo.catalogues)
            self.cache.remember("steps", self._key(step), memo)

    def _holds(self, memo: Memo, step: Step, inputs: Inputs) -> bool:
        """A problem names its line, so a document that has one follows any change of its catalogues."""
        if memo.inputs != self._seal(step, inputs, memo.result):
            return False
        if memo.catalogues == (now := _catalogues(step, inputs)):
            return True
        return bool(memo.result.is_flawless) and self._entries.spare(memo.result.keys.split("\n"), memo.catalogues, now)

    def _seal(self, step: Step, inputs: Inputs, result: Any) -> str:
        whole = inputs | self._found_by(result) | dict.fromkeys(_catalogues(step, inputs), "")
        return digest(self.sources.tool, sorted(whole.items()))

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


def _given(step: Step) -> str:
    return digest(step.given) if isinstance(step, Print) else ""


def _catalogues(step: Step, inputs: Inputs) -> Inputs:
    return catalogues_in(inputs) if isinstance(step, Print) else {}
