"""`publisher locales`: update, add and survey translations."""

import click

from publisher.cli.locales.catalogues import add_command, override_command, review_command, update_command
from publisher.cli.locales.sheets import export_command, import_command
from publisher.cli.locales.status import status_command
from publisher.cli.usage import Group

_COMMANDS = (
    add_command,
    update_command,
    status_command,
    export_command,
    import_command,
    override_command,
    review_command,
)


@click.group("locales", cls=Group, commands=_COMMANDS)
def command() -> None:
    """Update, add and survey translations."""
