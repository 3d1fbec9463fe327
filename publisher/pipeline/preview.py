"""One document at a time, in this process, which stays warm. It shares the build's cache and publishes nothing."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from publisher.kinds import kinds_for
from publisher.kinds.planning import Target
from publisher.load.project import Project
from publisher.pipeline.messages import nothing_to_show, site_waits
from publisher.pipeline.plan import Plan
from publisher.pipeline.records import WORDINGS, Print, Printed, decode
from publisher.pipeline.request import Request
from publisher.pipeline.steps import StepQueue
from publisher.problems import Problem
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator
from publisher.translate.text.wordings import Wording


@dataclass(frozen=True)
class Preview:
    pdf: bytes | None
    """None if the scenario has errors, or nothing to show."""
    problems: tuple[Problem, ...]
    draft: bool = False
    """A translation is unfinished, or something did not fit."""
    wordings: tuple[Wording, ...] = ()


def preview(root: Path, id: str, kind: str, language: str) -> Preview:
    """Call it from one thread at a time."""
    request = Request(root, ids=(id,), languages=(language,), kinds=(kind,), jobs=1, draft=True)
    with closing(StepQueue(request)) as steps:
        plan = Plan(request, steps)
        kinds = kinds_for(pack=id in plan.outline.packs)
        step = Print(Target(kinds.get(kind, kinds["booklet"]).name, language, id), ("screen", WORDINGS))
        if id not in plan.selection.sound:
            return Preview(None, tuple(plan.problems))
        plan.ask_to_print(step)
        [(_, printed)] = steps.results()
    problems = [*plan.problems, *printed.problems]
    if not isinstance(printed, Printed) or (product := printed.products.get("screen")) is None:
        is_empty = isinstance(printed, Printed) and printed.state == "empty"
        return Preview(None, (*problems, nothing_to_show(step.name)) if is_empty else tuple(problems))
    problems += [*product.problems, *(replace(gap, severity="warning") for gap in (*printed.gaps, *product.gaps))]
    wordings = tuple(decode(steps.cache.read(printed.products[WORDINGS].digest) or b"[]"))
    if not printed.gaps and (club := _club_texts(root, step.target.language)).gaps:
        problems.append(site_waits(club.language, club.gaps))
        wordings += tuple(club.wordings)
    return Preview(steps.cache.read(product.digest), tuple(problems), product.state == "draft", wordings)


def _club_texts(root: Path, language: str) -> Translator:
    project = Project(root)
    translator = Translator(language.partition("+")[0], Catalogues(project))
    for text in project.collection.texts():
        translator.plain(text)
    return translator
