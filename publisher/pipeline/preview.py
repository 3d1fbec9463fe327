"""One document at a time, in this process, which stays warm. It shares the build's cache and publishes nothing."""

from contextlib import closing
from dataclasses import dataclass, replace

from publisher.pipeline.build import CACHE
from publisher.pipeline.cache.sources import Sources
from publisher.pipeline.cache.store import Cache
from publisher.pipeline.messages import gap_problems, nothing_to_show
from publisher.pipeline.plan import Plan
from publisher.pipeline.records import Print, Printed, Setup
from publisher.pipeline.request import Request
from publisher.pipeline.steps import StepQueue
from publisher.pipeline.workers.pool import WorkerPool
from publisher.problems import MachineError, Problem, ProblemError


@dataclass(frozen=True)
class Preview:
    pdf: bytes | None
    """None if the scenario has errors, or nothing to show."""
    problems: tuple[Problem, ...]
    draft: bool = False
    """A translation is unfinished, or something did not fit."""


def preview(settings: Request, id: str, kind: str, language: str, edition: str = "screen") -> Preview:
    """Of `settings`, only the root, the output folder and the overrides count. Call it from one thread at a time."""
    request = replace(settings, ids=(id,), languages=(language,), kinds=(kind,), strict=False)
    root = request.root.resolve()
    sources, cache = Sources(root), Cache(request.folder / CACHE)
    with closing(WorkerPool(Setup(str(root), str(cache.folder), sources.tool, force=False), jobs=1)) as pool:
        try:
            plan = Plan(request, StepQueue(sources, cache, pool, lambda *_file: False))
        except MachineError:
            raise
        except ProblemError as unknown:
            return Preview(None, unknown.problems)
        plan.check()
        if id not in plan.sound:
            return Preview(None, tuple(plan.problems))
        step = Print(id, kind, language, request.overrides, draft=True, editions=(edition,))
        plan.steps.ask(step, plan.inputs(id, language))
        [(_, printed)] = plan.steps.results()
    problems = [*plan.problems, *printed.problems]
    if not isinstance(printed, Printed) or (product := printed.products.get(edition)) is None:
        is_empty = isinstance(printed, Printed) and printed.state == "empty"
        return Preview(None, (*problems, nothing_to_show(step.name)) if is_empty else tuple(problems))
    problems += [*product.problems, *gap_problems([*printed.gaps, *product.gaps], "warning")]
    return Preview(cache.read(product.digest), tuple(problems), product.state == "draft")
