"""The core's layers, in the files that `lint-imports` does not read: .pyx, .pxd and .pyi."""

import re
from pathlib import Path

import pytest

CORE = Path(__file__).parents[2] / "demoniak_core" / "_core"
LEAVES = {"_codes", "_direction", "_errors", "_limits", "_notation", "_text"}
BELOW = {
    "base": set(),
    "words": {"base"},
    "meaning": {"base", "words"},
    "grid": {"base", "words"},
    "judge": {"base", "words", "meaning", "grid"},
    "search": {"base", "words", "meaning", "grid", "judge"},
}
IMPORT = re.compile(
    r"^[ \t]*(?:from +([\w.]+) +c?import +(\([^)]*\)|.*)|c?import +([\w., ]+)$)", re.MULTILINE
)


def imported(source):
    for package, names, modules in IMPORT.findall(source):
        for name in re.findall(r"[\w.]+", re.sub(r" as \w+", "", names or modules)):
            yield f"{package}.{name}" if package else name


def trespasses(layer, source):
    allowed = [*LEAVES, *(f"_core.{lower}" for lower in BELOW[layer] | {layer})]
    starts = tuple(f"demoniak_core.{name}." for name in allowed)
    ours = (name for name in imported(source) if name.startswith(("demoniak_core", ".")))
    return [name for name in ours if not f"{name}.".startswith(starts)]


def test_the_core_names_nothing_above_it():
    sources = [path for path in CORE.rglob("*") if path.suffix in (".pyx", ".pxd", ".pyi")]
    assert {path.parent.name for path in sources} == set(BELOW)
    found = {path.name: trespasses(path.parent.name, path.read_text("utf-8")) for path in sources}
    assert {name: names for name, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "line",
    [
        "from demoniak_core._core.judge.context cimport Context",
        "from demoniak_core._core.meaning.topic cimport (\n    Forbidden,\n)",
        "    from demoniak_core._referee.verdict import Verdict",
        "from demoniak_core import _limits, Lexicon",
        "cimport demoniak_core._core.search.walk as walk",
        "from ..judge import judge",
    ],
)
def test_an_upward_import_is_seen(line):
    assert len(trespasses("grid", f"from demoniak_core import _text\n{line}\n")) == 1
