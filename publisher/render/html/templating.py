"""Templates and style sheets: a club's own over the shipped ones, run in a sandbox."""

import traceback
from pathlib import Path

from jinja2 import BytecodeCache, FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from publisher.languages import with_language_tags
from publisher.load.project import LARGEST_FILE, Project
from publisher.load.text import read_text
from publisher.problems import Position, ProblemError, error, say
from publisher.render.html.upgrades import upgraded

_SHIPPED_PREFIX = "shipped/"
"""Lets a club's template extend the one that it replaces."""


class _Compiled(BytecodeCache):
    """Templates are compiled once a process. Jinja checks each against its source before using it."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if code := self._code.get(bucket.key):
            bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class Templates:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._files: set[str] = set()
        self._environment = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(self._source),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )

    def find(self, name: str) -> Path | None:
        """The club's file of this name, or else the shipped one."""
        return self._project.template(name.removeprefix(_SHIPPED_PREFIX), name.startswith(_SHIPPED_PREFIX))

    def read(self, path: Path) -> str:
        return read_text(path, self._project.shown_name(path), LARGEST_FILE)

    def texts_of(self, name: str) -> tuple[str, ...]:
        """The template of this name, and the shipped one that it may extend."""
        return tuple(self.read(path) for path in map(self.find, (name, _SHIPPED_PREFIX + name)) if path)

    def render(self, name: str, /, **context: object) -> Markup:
        try:
            return Markup(with_language_tags(self._environment.get_template(name).render(context)))
        except ProblemError:
            raise
        except TemplateSyntaxError as fault:
            raise self._refusal(fault.filename or name, fault.lineno, fault.message) from None
        except Exception as fault:
            frames = [frame for frame in traceback.extract_tb(fault.__traceback__) if frame.filename in self._files]
            if not frames:
                raise
            raise self._refusal(frames[-1].filename, frames[-1].lineno or 0, fault) from None

    def _source(self, name: str) -> tuple[str, str, None]:
        if (path := self.find(name)) is None:
            raise TemplateNotFound(name, f"there is no template {name}")
        self._files.add(str(path))
        return upgraded(self.read(path)), str(path), None

    def _refusal(self, file: str, line: int, cause: object) -> ProblemError:
        position = Position(self._project.shown_name(Path(file)), line, 1)
        message = say("this template cannot be used: {cause}", cause=cause)
        return ProblemError(error("bad-template", position, message, say("compare it with the shipped template")))
