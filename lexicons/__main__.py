"""The commands that rebuild the packs and trace a word."""

import gc
import importlib
import pkgutil
from pathlib import Path
from typing import Any

import click

from demoniak_core import InvalidWord
from demoniak_core._files import write_atomic
from demoniak_core._lexicon.catalog import numbering
from demoniak_core._lexicon.pack import Pack
from lexicons import curated, origins, recipes
from lexicons.notices import notice
from lexicons.progress import step
from lexicons.sources import SourceError

PACKS = Path(__file__).parent / "packs"
_FIRST = ("words", "index", "roots", "translations", "links", "senses", "levels")


def recipe_names() -> list[str]:
    """In the order in which they read each other's packs."""
    names = [module.name for module in pkgutil.iter_modules(recipes.__path__)]
    return sorted(names, key=lambda name: ((*_FIRST, name).index(name), name))


@click.group()
def main() -> None:
    """Rebuild the shipped language data from its pinned sources."""


@main.command()
@click.argument("names", nargs=-1, type=click.Choice(recipe_names()))
@click.option("--all", "everything", is_flag=True, help="Run every recipe.")
@click.option("--check", is_flag=True, help="Write nothing; fail if a file would change.")
def build(names: tuple[str, ...], everything: bool, check: bool) -> None:
    """Run the named recipes, or else those whose lists have changed.

    Those whose tables are numbered by a pack that has changed follow.
    """
    changed = []
    for name in recipe_names():
        is_asked = name in names if names else check or _has_newer_lists(name)
        if not (everything or is_asked or _is_misnumbered(name)):
            continue
        step(f"recipe {name}")
        for path, content in _run(name).items():
            if not path.exists() or path.read_bytes() != content:
                step(f"{path.name} changes: {len(content):,} bytes")
                changed.append(path.name)
                if not check:
                    write_atomic(path, content, overwrite=True)
    if check and changed:
        raise click.ClickException(f"a rebuild would change {', '.join(changed)}")
    step("done" if changed else "nothing changes")


@main.command()
@click.argument("word")
def where(word: str) -> None:
    """Say which packs, sources and curated lines have WORD."""
    try:
        click.echo("\n".join(origins.report(word)))
    except (InvalidWord, curated.ListError) as error:
        raise click.ClickException(str(error)) from error


def _about(recipe: str) -> dict[str, Any]:
    pack = "keys" if recipe == "words" else recipe
    path = PACKS / f"{pack}.pack"
    return Pack(path.read_bytes(), pack).about if path.exists() else {}


def _has_newer_lists(recipe: str) -> bool:
    about = _about(recipe)
    return not about or curated.digests(*about.get("lists", {})) != about.get("lists", {})


def _is_misnumbered(recipe: str) -> bool:
    about = _about(recipe)
    return ("numbering" in about and about["numbering"] != numbering()) or (
        "nodes" in about and about["nodes"] != _about("links").get("nodes")
    )


def _run(recipe: str) -> dict[Path, bytes]:
    try:
        packs = importlib.import_module(f"{recipes.__name__}.{recipe}").build()
    except (SourceError, curated.ListError) as error:
        raise click.ClickException(str(error)) from error
    files = {}
    for name, data in packs.items():
        files[PACKS / f"{name}.pack"] = data
        files[PACKS / f"{name}.NOTICE.txt"] = notice(name, data).encode()
    return files


if __name__ == "__main__":
    gc.disable()  # recipes make millions of lasting tuples, and no cycles
    main(prog_name="python -m lexicons")
