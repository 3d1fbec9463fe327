"""Why a picture cannot be printed."""

from publisher.problems import Phrase, Position, ProblemError, error, say


def refusal(code: str, message: Phrase, hint: Phrase) -> ProblemError:
    """It has no position yet: that is known to whoever named the picture."""
    return ProblemError(error(code, Position(), message, hint))


def not_a_picture(name: str) -> ProblemError:
    message = say("`{name}` is damaged, or is not a kind of picture that can be printed", name=name)
    return refusal("bad-picture", message, say("export it again as PNG, JPEG or SVG"))


def cannot_draw(name: str, feature: str) -> ProblemError:
    message = say("`{name}` uses `{feature}`, which cannot be printed", name=name, feature=feature)
    return refusal("bad-picture", message, say("export it as PNG"))
