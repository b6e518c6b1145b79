"""Pyodide wheels of this package, and of the packages that the library imports."""

import shutil
from pathlib import Path

from browser.toolchain import CACHE, PYTHON, ROOT, cross_environment, run

_SOURCES = ["pyproject.toml", "setup.py", "README.md", "LICENSE", "_demoniak_launcher.py"]
_COMPILED = ["marisa-trie==1.4.2", "msgspec==0.23.0"]
_PURE = ["chardet==7.8.0", "tomlkit==0.15.3"]


def build_wheels(folder: Path) -> None:
    for pin in _COMPILED + _PURE:
        built = CACHE / "wheels" / pin
        if not any(built.glob("*.whl")):
            _wheel(pin, built, "--no-binary=:all:" if pin in _COMPILED else "--only-binary=:all:")
        shutil.copytree(built, folder, dirs_exist_ok=True)
    _wheel(_clean_copy(), folder)


def _wheel(source: str | Path, folder: Path, *options: str) -> None:
    options += "--quiet", "--no-deps", "--no-build-isolation", "--no-cache-dir"
    run(PYTHON, "-m", "pip", "wheel", *options, "-w", folder, source, env=cross_environment())


def _clean_copy() -> Path:
    """setuptools packs all that an earlier build left, so only compiled modules are kept."""
    copy = CACHE / "source"
    for folder in ("demoniak_core", "lexicons/packs"):
        shutil.rmtree(copy / folder, ignore_errors=True)
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("*.so"))
    for name in _SOURCES:
        shutil.copy2(ROOT / name, copy)
    for library in copy.glob("build/lib.*"):
        for path in library.rglob("*.*"):
            source = copy / path.parent.relative_to(library) / f"{path.name.split('.')[0]}.pyx"
            if path.suffix != ".so" or not source.exists():
                path.unlink()
    return copy
