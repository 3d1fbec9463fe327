"""Help and usage errors in the user's language. Click asks gettext, which knows nothing of `--messages`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

import click
from click import core, exceptions, formatting, parser, types

from publisher.problems import say
from publisher.translate.domains import paragraphs_of_help

_CLICKS_WORDS = {
    "Usage:": say("Usage:"),
    "Options": say("Options"),
    "Commands": say("Commands"),
    "Aborted!": say("Stopped."),
    "Error: {message}": say("Error: {message}"),
    "Try '{command} {option}' for help.": say("For help, run `{command} {option}`."),
    "Missing command.": say("A command is missing."),
    "Missing argument": say("An argument is missing:"),
    "Missing option": say("An option is missing:"),
    "No such option {name!r}.": say("There is no option `{name}`."),
    "No such option: {name}": say("There is no option `{name}`."),
    "No such command {name!r}.": say("There is no command `{name}`."),
    "Did you mean {possibility}?": say("Did you mean {possibilities}?"),
    "Invalid value: {message}": say("A wrong value: {message}"),
    "Invalid value for {param_hint}: {message}": say("A wrong value for {param_hint}: {message}"),
    "Got unexpected extra argument ({args})": say("This command has no use for: {args}"),
    "Option {name!r} does not take a value.": say("`{name}` takes no value."),
    "Option {name!r} requires an argument.": say("`{name}` needs a value."),
    "Choose from:\n\t{choices}": say("Choose from: {choices}"),
    "{value!r} is not {choice}.": say("`{value}` is none of {choices}."),
    "{value!r} is not a valid {number_type}.": say("`{value}` is not a whole number."),
    "{value} is not in the range {range}.": say("{value} is outside the range {range}."),
    "{name} {filename!r} does not exist.": say("`{filename}` does not exist."),
    "{name} {filename!r} is a file.": say("`{filename}` is a file, not a folder."),
    "{name} {filename!r} is a directory.": say("`{filename}` is a folder, not a file."),
    "{name} {filename!r} is not readable.": say("`{filename}` cannot be read."),
}
_CLICKS_HELP = {
    "Show this message and exit.": say("Show this help."),
    "Show the version and exit.": say("Show the version."),
    "[required]": say("[required]"),
}


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """English is left as Click has it. No catalogue is read until something has to be said."""

    def translator() -> Callable[[str], str]:
        from publisher.translate.messages import phrase_translator

        return phrase_translator(language)

    def translated(text: str) -> str:
        own = _CLICKS_WORDS.get(text)
        return translator()(own.template) if own and translator() is not str else text

    def plural(one: str, many: str, count: int) -> str:
        return translated(one) if translated(one) != one else one if count == 1 else many

    def helped(text: str) -> str:
        own = _CLICKS_HELP.get(text)
        return text if translator() is str else translator()(own.template if own else text)

    class Formatter(click.HelpFormatter):
        def write_text(self, text: str) -> None:
            super().write_text("\n\n".join(map(helped, paragraphs_of_help(text))))

        def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
            """Click has set an option's range after its help, with two spaces."""
            said = [(term, "  ".join(map(helped, text.split("  ")))) for term, text in rows]
            super().write_dl(said, col_max, col_spacing)

    changes = [(module, "_", translated) for module in (core, exceptions, formatting, parser, types)]
    plurals = [(module, "ngettext", plural) for module in (core, exceptions, parser, types)]
    with ExitStack() as restore:
        for owner, name, value in (*changes, *plurals, (click.Context, "formatter_class", Formatter)):
            restore.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
        yield


def value_of(option: str, arguments: Iterable[str]) -> str | None:
    """For what must be known before Click has read the line, or even if it cannot."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    return next(iter(words[words.index(option) + 1 :]), None) if option in words else None


class Group(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Each with its whole first paragraph: one that is cut short has no translation."""
        with formatter.section(vars(core)["_"]("Commands")):
            formatter.write_dl(self.summaries())

    def summaries(self) -> list[tuple[str, str]]:
        return [(name, paragraphs_of_help(it.help or "")[0]) for name, it in self.commands.items()]
