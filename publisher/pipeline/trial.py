"""Sets one line as a build would. Libraries that load may still be unable to do that."""

from publisher.problems import Position, Problem, ProblemError, error, say
from publisher.render.document import Document
from publisher.render.typeset import typeset
from publisher.shipped import SHIPPED

_FONT = SHIPPED / "templates/fonts/source-serif-4/SourceSerif4-Regular.ttf"
_HTML = '<html lang="en"><title>Trial</title><p>Zażółć, déjà, ёж</p>'
_STYLES = ("@font-face { font-family: Trial; src: url(trial.ttf) }", "html { font-family: Trial }")


def trial_problems() -> list[Problem]:
    try:
        reasons = [p.message for p in typeset(Document("trial", "en", _HTML, _STYLES, {"trial.ttf": _FONT})).problems]
    except ProblemError as stop:
        reasons = [problem.message for problem in stop.problems]
    except Exception as failure:
        reasons = [say("the system refused: {reason}", reason=failure)]
    hint = say("set the variable TMPDIR to a folder with a plain English name, or install Pango again")
    return [
        error("cannot-set-text", Position(), say("a line of text could not be set: {reason}", reason=reason), hint)
        for reason in reasons[:1]
    ]
