"""A build from end to end. This process only plans and delivers, so it imports none of the heavy libraries."""

from contextlib import closing, suppress
from graphlib import TopologicalSorter

from publisher.kinds import KINDS
from publisher.kinds.planning import Given, Target
from publisher.pipeline import messages
from publisher.pipeline.output.delivery import Delivery
from publisher.pipeline.output.folder import OutputFolder
from publisher.pipeline.output.lock import locked
from publisher.pipeline.plan import Plan
from publisher.pipeline.records import HTML, MASTER, Print, Printed, Step
from publisher.pipeline.request import BuildReport, Progress, Request
from publisher.pipeline.steps import StepQueue
from publisher.problems import MachineError, Problem, Severity, has_errors


def build(request: Request, progress: Progress | None = None) -> BuildReport:
    """Problems in the user's files are in the report. Only an unknown id or the machine raises ProblemError."""
    progress = progress or Progress()
    with locked(request.folder, progress.waiting), closing(StepQueue(request)) as steps:
        folder = OutputFolder(request.folder, steps.cache)
        steps.is_delivered = folder.holds
        try:
            report = _Build(Plan(request, steps), folder, progress).run()
        except BaseException:
            with suppress(MachineError):
                folder.save(steps.cache.unfinished)
            raise
        folder.save(steps.cache.unfinished)
        if steps.worked:
            steps.cache.sweep()
        return report


class _Build:
    """Runs each document as soon as all that it waits for is done."""

    def __init__(self, plan: Plan, folder: OutputFolder, progress: Progress) -> None:
        self.plan, self.request, self.selection = plan, plan.request, plan.selection
        self.folder, self.progress, self.report = folder, progress, BuildReport()
        self.delivery = Delivery(plan.request, folder, self.report)
        self.severity: Severity = "error" if self.request.languages and not self.request.draft else "warning"
        """Of a document that is held back."""
        self.gaps: dict[Problem, Severity] = {}
        self.printed: dict[Target, Printed] = {}

    def run(self) -> BuildReport:
        selection, report, documents = self.selection, self.report, self._documents()
        refused = self._check_catalogues()
        order = TopologicalSorter[Target]()
        for target in documents:
            awaited = KINDS[target.kind].waits_for(target, selection, documents)
            order.add(target, *(other for other in awaited if other in documents))
        order.prepare()
        results, running, worked = self.plan.steps.results(), set[Step](), 0
        while order.is_active():
            for step in [Print(target, documents[target], self._given(target)) for target in order.get_ready()]:
                if step.target in refused:
                    self.plan.steps.settle(step, Printed("failed"))
                elif self._missing_parts(step.target):
                    self.plan.steps.settle(step, Printed("held"))
                elif self.plan.ask_to_print(step):
                    running.add(step)
            done, result = next(results)
            if not isinstance(done, Print):
                report.problems += result.problems
                continue
            self._receive(done, result if isinstance(result, Printed) else Printed("failed", "", result.problems))
            order.done(done.target)
            if done in running:
                worked += 1
                self.progress.advance(worked, worked + len(documents) - len(self.printed), done.name)
        report.problems += [problem for _, result in results for problem in result.problems]
        return self._finish()

    def _documents(self) -> dict[Target, tuple[str, ...]]:
        """With their editions: those asked for, those of earlier builds that may have gone stale, and their parts."""
        selection, documents = self.selection, {}
        for target in selection.wanted:
            editions = (edition for edition in KINDS[target.kind].editions if edition in selection.editions)
            documents[target] = (*editions, HTML) if self.request.keep_html else tuple(editions)
        for target in sorted(self.delivery.documents() - documents.keys(), key=str):
            if KINDS[target.kind].is_gone(target, selection):
                self.delivery.deliver(Print(target), Printed("failed"))
            elif KINDS[target.kind].is_reviewed(target, selection):
                documents[target] = ()
        for target, wanted in list(documents.items()):
            for part in KINDS[target.kind].parts(target, selection):
                if not documents.get(part) and part.scenario in selection.sound:
                    documents[part] = (MASTER,) if wanted else ()
        return documents

    def _check_catalogues(self) -> set[Target]:
        """The checks run beside the documents. But with --strict they come first, and a doubt refuses a document."""
        checks = {target: self.plan.catalogue_checks(target) for target in self.selection.wanted}
        for step in dict.fromkeys(step for steps in checks.values() for step in steps):
            self.plan.ask_to_check(step)
        found = {step: result.problems for step, result in self.plan.steps.results()} if self.request.strict else {}
        self.report.problems += [problem for problems in found.values() for problem in problems]
        return {target for target, steps in checks.items() if any(found.get(step) for step in steps)}

    def _missing_parts(self, target: Target) -> list[str]:
        parts = {part: self.printed.get(part) for part in KINDS[target.kind].parts(target, self.selection)}
        return [str(part.scenario) for part, it in parts.items() if not (it and it.source) or has_errors(it.problems)]

    def _given(self, target: Target) -> Given:
        kind = KINDS[target.kind]
        parts = {part: self.printed[part] for part in kind.parts(target, self.selection) if part in self.printed}
        return Given(
            tuple((part, printed.source) for part, printed in parts.items()),
            any(printed.state == "draft" for printed in parts.values()),
            self.delivery.press_files(target) if kind.lists_press_files else (),
        )

    def _receive(self, step: Print, printed: Printed) -> None:
        self.printed[step.target], report = printed, self.report
        self.delivery.deliver(step, printed)
        if not step.editions:
            return
        products = printed.products.values()
        states = {printed.state, *(product.state for product in products)}
        gaps = [*printed.gaps, *(gap for product in products for gap in product.gaps)]
        excused = KINDS[step.target.kind].is_excused(step.target, self.selection, self.request.kinds)
        severity: Severity = "warning" if excused else self.severity
        self.gaps |= {gap: severity for gap in gaps if self.gaps.get(gap) != "error"}
        report.problems += [*printed.problems, *(problem for product in products for problem in product.problems)]
        if MASTER in printed.fresh:
            report.rendered.append(step.name)
        if "empty" in states:
            report.problems.append(messages.nothing_to_show(step.name))
        elif "failed" in states:
            report.failed.append(step.name)
        elif "held" in states:
            report.held_back.append(step.name)
            report.problems.append(messages.held_back(step.name, gaps, self._missing_parts(step.target), severity))

    def _finish(self) -> BuildReport:
        report, selection = self.report, self.selection
        self.folder.discard_unused_assets()
        report.failed += [id for id in selection.checked if id not in selection.sound]
        problems = [*report.problems, *self.plan.problems, *messages.gap_problems(self.gaps)]
        report.failed += [name for name in self.delivery.refused if name not in report.failed]
        problems += [problem for refusals in self.delivery.refused.values() for problem in refusals]
        problems += [remark for kind in KINDS.values() for remark in kind.remarks(selection)]
        problems += [messages.set_aside(*names) for names in self.folder.set_aside]
        report.problems = sorted(dict.fromkeys(problems), key=lambda p: (p.position.file, p.position.line, str(p)))
        report.outdated = list({*report.outdated, *self.delivery.outdated_of(report.failed)})
        report.files.sort(key=lambda file: file.path)
        for names in (report.rendered, report.held_back, report.failed, report.outdated):
            names.sort()
        return report
