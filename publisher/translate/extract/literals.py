"""Finds the messages that are written into templates and code: `word("key", "Words")` and `say("words")`."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError, nodes

import publisher
from publisher.load.project import Project
from publisher.load.text import MEGABYTE, read_text
from publisher.model.message import parse_message
from publisher.problems import Position, Problem, ProblemError, error, say
from publisher.translate.domains import paragraphs_of_help
from publisher.translate.extract.originals import Original
from publisher.translate.extract.word_notes import explained

WORD_CALLS = ("word", "plain_word")
_COMMANDS = ("click.command", "click.group")
_PACKAGE = Path(publisher.__file__).parent


def words_in_templates(project: Project) -> tuple[tuple[Original, ...], list[Problem]]:
    """The templates' own words: the product's, and those of a club's own templates."""
    found = list(_words_in_code())
    problems: list[Problem] = []
    for folder in project.template_folders:
        for path in sorted(folder.rglob("*.j2")):
            try:
                found += _words_in_template(path, project.shown_name(path))
            except ProblemError as broken:
                problems += broken.problems
    for word in found:
        faults = parse_message(word.source).faults
        problems += [error("broken-markup", word.position, fault.message, fault.hint) for fault in faults]
    return _each_once(found), problems


@cache
def phrases_in_code() -> tuple[Original, ...]:
    note = ("A problem or a hint, shown to authors and translators. Leave {names} and `code` as they are.",)
    phrases = (Original(None, text, position, note) for position, (text,) in _calls(("say",), 1))
    return _each_once((*_help_in_code(), *phrases))


def _help_in_code() -> Iterator[Original]:
    note = ("Shown by `--help`. Leave `code`, options, their values and words in capitals as they are.",)
    for path in sorted((_PACKAGE / "cli").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.keyword(arg="help", value=ast.Constant(value=str(text))):
                    pass
                case ast.FunctionDef(decorator_list=[first, *_]) if ast.unparse(first).startswith(_COMMANDS):
                    text = ast.get_docstring(node) or ""
                case _:
                    continue
            position = Position(path.relative_to(_PACKAGE.parent).as_posix(), node.lineno)
            yield from (Original(None, paragraph, position, note) for paragraph in paragraphs_of_help(text))


@cache
def _words_in_code() -> tuple[Original, ...]:
    return tuple(_word(key, english, position) for position, (key, english) in _calls(WORD_CALLS, 2))


def _word(key: str, english: str, position: Position) -> Original:
    return explained(Original(key, english, position))


def _each_once(originals: Iterable[Original]) -> tuple[Original, ...]:
    """Sorted, so that moving a call about changes no catalogue."""
    unique = {(original.key or "", original.source): original for original in originals}
    return tuple(original for _, original in sorted(unique.items()))


def _calls(names: tuple[str, ...], literals: int) -> Iterator[tuple[Position, list[str]]]:
    for path in sorted(_PACKAGE.rglob("*.py")):
        code = path.read_text(encoding="utf-8")
        for call in ast.walk(ast.parse(code)) if any(f"{name}(" in code for name in names) else ():
            if isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", "")) in names:
                given = [argument.value for argument in call.args[:literals] if isinstance(argument, ast.Constant)]
                if len(texts := [text for text in given if isinstance(text, str)]) == literals:
                    yield Position(path.relative_to(_PACKAGE.parent).as_posix(), call.lineno), texts


@lru_cache
def _parsed(template: str) -> nodes.Template:
    return Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"]).parse(template)


def _words_in_template(path: Path, shown: str) -> Iterator[Original]:
    try:
        template = _parsed(read_text(path, shown, 2 * MEGABYTE))
    except TemplateSyntaxError as fault:
        message = say("this template cannot be read: {reason}", reason=fault.message)
        raise ProblemError(error("bad-template", Position(shown, fault.lineno, 1), message)) from None
    for call in template.find_all(nodes.Call):
        if getattr(call.node, "attr", getattr(call.node, "name", "")) in WORD_CALLS:
            given = [argument.value for argument in call.args[:2] if isinstance(argument, nodes.Const)]
            if len(given) == 2 and all(isinstance(text, str) for text in given):
                yield _word(given[0], given[1], Position(shown, call.lineno, 1))
