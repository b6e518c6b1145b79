"""What the package's own tools cannot see: the examples' imports, and the compiled core's."""

import ast
import re
from pathlib import Path

from demoniak_core._pyinstaller import CORE_IMPORTS

ROOT = Path(__file__).parents[1]


def private_imports(source):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names += [package + alias.name for alias in node.names]
    return [name for name in names if re.match(r"demoniak_core\b.*\._(?!_)", name)]


def test_private_imports_are_recognised():
    source = (
        "import demoniak_core._text, os\n"
        "from demoniak_core import Grid, _files, __version__\n"
        "from demoniak_core.game._bot import Bot"
    )
    assert len(private_imports(source)) == 3


def test_the_examples_import_only_the_public_api():
    found = {path: private_imports(path.read_bytes()) for path in ROOT.glob("examples/**/*.py")}
    assert {path: names for path, names in found.items() if names} == {}


def test_the_pyinstaller_hook_names_all_that_the_core_imports():
    sources = "\n".join(path.read_text("utf-8") for path in ROOT.glob("demoniak_core/**/*.pyx"))
    imported = re.findall(r"^\s*(?:from (\S+) import |import (\S+))", sources, re.MULTILINE)
    outside = {name for name in map("".join, imported) if not name.startswith("demoniak_core")}
    assert outside
    assert outside <= {*CORE_IMPORTS, "numpy"}
