"""`publisher schema`: the file format for editors."""

import click

from publisher.cli.report import project_root, tell_written
from publisher.load.saving import write_whole
from publisher.scaffold.schema import MODELS, schema_files, schema_text


@click.command("schema")
@click.argument("kind", type=click.Choice(list(MODELS)), default="scenario")
@click.option("--update", is_flag=True, help="Renew the project's copies in schemas/ instead of printing one.")
def command(kind: str, update: bool) -> None:
    """Print the JSON Schema of a scenario, a module, a pack, a system or collection.yaml."""
    if not update:
        click.echo(schema_text(kind), nl=False)
        return
    root, files = project_root(), schema_files()
    for name, data in files.items():
        write_whole(root / name, data)
    tell_written(files)
