"""Kinds of value that several commands take."""

import click

from publisher.cli.report import worded
from publisher.languages import base_of
from publisher.model.base import BadValueError
from publisher.model.language import parse_variant


def language_code(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    """A callback that reads `PL` or `pl_PL` as `pl`."""
    return (code := variant_code(context, parameter, value)) and base_of(code)


def variant_code(_context: click.Context, _parameter: click.Parameter, value: str | None) -> str | None:
    try:
        return None if value is None else parse_variant(value)
    except BadValueError as fault:
        raise click.BadParameter("; ".join(worded(part) for part in (fault.message, fault.hint) if part)) from fault
