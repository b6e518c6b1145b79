"""Keeps slow intermediate results in `.cache/steps/`, each under a digest of all that it came from.

That is a function's arguments, the pinned sources, and the code of its module and of what that
imports. Several builds may share the folder, and it may be deleted at any time.
"""

import ast
import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from functools import cache, wraps
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, cast

from filelock import FileLock

from demoniak_core._files import write_atomic

FOLDER = Path(__file__).parent / ".cache"

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Value = TypeVar("_Value")


def stored(name: str, inputs: object, compute: Callable[[], _Value]) -> _Value:
    """What `compute` gave before for inputs of the same `repr`, or else what it gives now."""
    path = FOLDER / "steps" / f"{name}-{digest(inputs)}.pickle"
    os.makedirs(path.parent, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if path.exists():
            return cast(_Value, pickle.loads(path.read_bytes()))
        value = compute()
        write_atomic(path, pickle.dumps(value, pickle.HIGHEST_PROTOCOL), overwrite=True)
        return value


def cached(*inputs: Callable[[], object]) -> Callable[[_Function], _Function]:
    """Like `functools.cache`, but also on disk.

    `inputs` must return whatever else the function reads: curated lists, or packs.
    """

    def decorate(function: _Function) -> _Function:
        @cache
        @wraps(function)
        def recall(*arguments: object) -> object:
            key = (code_digest(function.__module__), arguments, [read() for read in inputs])
            return stored(function.__name__.strip("_"), key, lambda: function(*arguments))

        return cast(_Function, recall)

    return decorate


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:24]


@cache
def code_digest(module: str) -> str:
    """Follows imports through `lexicons`, and one step into the library."""
    found, waiting = {}, [module]
    while waiting:
        if (name := waiting.pop()) not in found:
            found[name], imported = _code(name)
            waiting += imported if name.startswith("lexicons") else ()
    return digest(sorted(found.values()))


@cache
def _code(module: str) -> tuple[str, list[str]]:
    """A module's digest, comments and imports aside, and the project's modules that it imports."""
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(module)
    path = Path(spec.origin)
    if module == "lexicons.sources":
        return digest([pin.sha256 for pin in sys.modules[module].pins().values()]), []
    if path.suffix != ".py":  # compiled: its bytes change with much that it does not use
        stem = module.rpartition(".")[2]
        texts = [*path.parent.glob(f"{stem}.pyx"), *path.parent.glob(f"{stem}_*.h")]
        return digest([text.read_bytes() for text in sorted(texts)]), []
    body = ast.parse(path.read_bytes()).body
    imported = [
        whole if (whole := f"{node.module}.{alias.name}") in sys.modules else node.module
        for node in body
        if isinstance(node, ast.ImportFrom) and node.module
        if node.module.startswith(("lexicons", "demoniak_core")) and node.module != __name__
        for alias in node.names
    ]
    code = [ast.dump(node) for node in body if not isinstance(node, ast.Import | ast.ImportFrom)]
    return digest(code), imported
