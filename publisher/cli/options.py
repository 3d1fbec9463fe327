"""Kinds of value that several commands take."""

import click

from publisher.cli.report import worded
from publisher.model.base import BadValueError
from publisher.model.language import parse_language


def language_code(_context: click.Context, _parameter: click.Parameter, value: str | None) -> str | None:
    """A callback that reads `PL` or `pl_PL` as `pl`."""
    try:
        return None if value is None else parse_language(value)
    except BadValueError as fault:
        raise click.BadParameter("; ".join(worded(part) for part in (fault.message, fault.hint) if part)) from fault
