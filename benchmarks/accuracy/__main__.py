"""Measures the referee's French on a folder of labelled cases."""

from pathlib import Path

import click

from benchmarks.accuracy import links, names, roots, spelling, themes, translations
from benchmarks.accuracy.report import format_errors, format_table

_PARTS = {
    "names": names,
    "roots": roots,
    "translations": translations,
    "links": links,
    "themes": themes,
    "spelling": spelling,
}


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--errors", is_flag=True, help="List the cases that the referee gets wrong.")
@click.option("--only", multiple=True, type=click.Choice(list(_PARTS)), help="Measure this part.")
def main(folder: Path, errors: bool, only: tuple[str, ...]) -> None:
    """Print the accuracy table for the cases in FOLDER. The status is 1 if a target is missed."""
    try:
        rows = [row for name in only or _PARTS for row in _PARTS[name].measure(folder)]
    except FileNotFoundError as error:
        raise click.UsageError(f"no file of cases at {error.filename}") from error
    click.echo(format_table(rows))
    if errors:
        click.echo("\n" + format_errors(rows))
    if any(row.met is False for row in rows):
        raise SystemExit(1)


if __name__ == "__main__":
    main(prog_name="python -m benchmarks.accuracy")
