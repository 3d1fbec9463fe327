"""The preview's page, and what it is told of a document, in the user's language."""

from dataclasses import asdict
from typing import Any

from jinja2 import Environment, StrictUndefined

from publisher.kinds import SCENARIO_KINDS
from publisher.preview.labels import LABELS
from publisher.preview.session import PreviewState
from publisher.problems import Phrase, Problem, say
from publisher.shipped import SHIPPED
from publisher.translate.domains import PRODUCT_LANGUAGE
from publisher.translate.messages import phrase_translator
from publisher.translate.text.conventions import name_of

Data = dict[str, Any]
"""What goes to the browser or comes from it, as JSON."""
_SEVERITIES = {"error": say("Error"), "warning": say("Warning"), "note": say("Note")}
_MOST_NOTICES = 100


class PreviewPage:
    def __init__(self, language: str | None) -> None:
        self._translate = phrase_translator(language)
        shipped = (folder.name for folder in (SHIPPED / "locales").iterdir() if folder.is_dir())
        spoken = (code for code in shipped if phrase_translator(code) is self._translate)
        self.language = PRODUCT_LANGUAGE if self._translate is str else next(spoken)

    def page(self) -> str:
        source = (SHIPPED / "templates/preview/preview.html.j2").read_text(encoding="utf-8")
        template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)
        labels = {key: self.say(words) for key, words in LABELS.items()}
        return template.render(language=self.language, labels=labels, kinds=SCENARIO_KINDS)

    def state(self, state: PreviewState) -> Data:
        showing, entries, view = state.showing, state.menu.entries, state.view
        offered = entries[view.scenario].languages if view.scenario in entries else ()
        titles = [entry.title for entry in entries.values()]
        scenarios = {id: e.title if titles.count(e.title) == 1 else f"{e.title} ({id})" for id, e in entries.items()}
        sizes = showing.pages.sizes if showing.pages else []
        mood, status = _status(state)
        return {
            "version": state.version,
            "view": asdict(view),
            "scenarios": list((scenarios | {view.scenario: scenarios.get(view.scenario, view.scenario)}).items()),
            "languages": [(code, language_name(code)) for code in dict.fromkeys((*offered, view.language))],
            "kinds": {option: self.say(label) for option, label in state.menu.kinds_of(view.scenario).items()},
            "mood": mood,
            "status": self.say(status),
            "pdf": showing.pages and showing.pages.digest,
            "glimpse": showing.glimpse and {"pdf": showing.glimpse.digest, "pages": showing.glimpse.indexes},
            "outdated": showing.outdated,
            "unfinished": len(showing.tracing.waiting) if showing.tracing else 0,
            "pages": [
                {"width": width, "height": height, "label": self.say(say("Page {number}", number=number))}
                for number, (width, height) in enumerate(sizes, 1)
            ],
            "heading": self._heading(state),
            "problems": [self.problem(it.problem) | {"excerpt": it.excerpt} for it in showing.notices[:_MOST_NOTICES]],
        }

    def _heading(self, state: PreviewState) -> str:
        waiting = state.showing.tracing.waiting if state.showing.tracing and not state.showing.outdated else []
        faulty = sum(wording.state == "faulty" for wording in waiting)
        others = (it.problem for it in state.showing.notices if not (waiting and _is_entry(it.problem)))
        severities = [problem.severity for problem in others]
        errors, warnings = severities.count("error"), severities.count("warning")
        parts = [
            errors and say("Errors: {count}.", count=errors),
            faulty and say("Faulty entries: {count}.", count=faulty),
            len(waiting) - faulty and say("Entries to translate: {count}.", count=len(waiting) - faulty),
            warnings and say("Warnings: {count}.", count=warnings),
            state.showing.outdated and state.showing.pages and say("These are the last good pages."),
        ]
        return " ".join(self.say(part) for part in parts if isinstance(part, Phrase)) or self.say(say("Note"))

    def problem(self, problem: Problem) -> Data:
        file, line = problem.position.file, problem.position.line
        return {
            "code": problem.code,
            "severity": problem.severity,
            "label": self.say(_SEVERITIES[problem.severity]),
            "place": self.say(say("{file}, line {line}", file=file, line=line)) if line else file,
            "line": line,
            "file": file,
            "message": self.say(problem.message),
            "hint": problem.hint and self.say(say("hint: {hint}", hint=problem.hint)),
        }

    def say(self, phrase: Phrase) -> str:
        return phrase.worded(self._translate)


def _is_entry(problem: Problem) -> bool:
    return problem.severity == "warning" and problem.position.file.endswith(".po")


def _status(state: PreviewState) -> tuple[str, Phrase]:
    if state.busy:
        return "busy", LABELS["busy"]
    if any(notice.problem.severity == "error" for notice in state.showing.notices):
        return "faulty", say("Needs mending")
    return ("draft", say("Draft")) if state.showing.draft else ("ready", say("Up to date"))


def language_name(language: str) -> str:
    """Each in its own words, so that its readers find it."""
    names = (name_of(code, code) for code in language.split("+") if code)
    return " + ".join(name[0].upper() + name[1:] for name in names)
