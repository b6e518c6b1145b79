"""The command that rebuilds the packs."""

import gc
import importlib
import pkgutil
from pathlib import Path

import click

from demoniak_core._files import write_atomic
from lexicons import recipes
from lexicons.notices import notice
from lexicons.progress import step
from lexicons.sources import SourceError

PACKS = Path(__file__).parent / "packs"
_FIRST = ("words", "index", "roots", "translations")


def recipe_names() -> list[str]:
    """In the order in which they read each other's packs."""
    names = [module.name for module in pkgutil.iter_modules(recipes.__path__)]
    public = [name for name in names if not name.startswith("_")]
    return sorted(public, key=lambda name: ((*_FIRST, name).index(name), name))


@click.group()
def main() -> None:
    """Rebuild the shipped language data from its pinned sources."""


@main.command()
@click.argument("names", nargs=-1, type=click.Choice(recipe_names()))
@click.option("--check", is_flag=True, help="Write nothing; fail if a file would change.")
def build(names: tuple[str, ...], check: bool) -> None:
    """Run the named recipes, or all of them."""
    gc.disable()  # recipes make millions of lasting tuples, and no cycles
    changed = []
    for name in recipe_names():
        if names and name not in names:
            continue
        step(f"recipe {name}")
        for path, content in _run(name).items():
            same = path.exists() and path.read_bytes() == content
            step(f"{path.name}: {len(content):,} bytes, {'unchanged' if same else 'changed'}")
            if not same:
                changed.append(path.name)
                if not check:
                    write_atomic(path, content, overwrite=True)
    if check and changed:
        raise click.ClickException(f"a rebuild would change {', '.join(changed)}")


def _run(recipe: str) -> dict[Path, bytes]:
    try:
        packs = importlib.import_module(f"{recipes.__name__}.{recipe}").build()
    except SourceError as error:
        raise click.ClickException(str(error)) from error
    files = {}
    for name, data in packs.items():
        files[PACKS / f"{name}.pack"] = data
        files[PACKS / f"{name}.NOTICE.txt"] = notice(name, data).encode()
    return files


if __name__ == "__main__":
    main(prog_name="python -m lexicons")
