"""The pinned tools that compile for Pyodide, installed on first use.

`pyodide-build` fetches its headers and its compiler from outside the package registries, so this
does its job with them alone: a native Python of the same version builds under Pyodide's settings.
"""

import os
import re
import runpy
import shutil
import subprocess
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
CACHE = ROOT / "browser" / ".cache"

# These go together: a Pyodide release fixes its Python, its Emscripten and its wheels' tag.
PYODIDE_VERSION = "0.29.5"
PLATFORM = "pyodide_2025_0_wasm32"
_PYTHON = "3.13"
_CONDA_PACKAGES = ["emscripten=4.0.9", "clang=21.1.8", f"python={_PYTHON}", "pip"]
_BUILD_PACKAGES = ["Cython==3.3.2", "setuptools==84.2.1", "setuptools-scm==10.3.4"]

_TOOLS = CACHE / "tools"
PYTHON = _TOOLS / "bin" / "python"

_SETTINGS = "_sysconfigdata__emscripten_wasm32-emscripten"
_COMPILE = "-O2 -g0 -DNDEBUG -fPIC -fvisibility=hidden -fwasm-exceptions"
# Not optimised again: this Emscripten comes with an older Binaryen, whose optimiser fails.
_LINK = "-O0 -sSIDE_MODULE=1 -sWASM_BIGINT -fwasm-exceptions -Wl,--strip-debug"


def run(*command: str | Path, cwd: Path | None = None, env: dict[str, str] | None = None) -> None:
    if shutil.which(command[0]) is None:
        raise SystemExit(f"This build needs {command[0]}: see docs/browser.md")
    subprocess.run(command, cwd=cwd, env=env, check=True)


def pyodide() -> Path:
    """The folder of Pyodide's own files."""
    return npm_package("pyodide", PYODIDE_VERSION)


def npm_package(name: str, version: str) -> Path:
    prefix = CACHE / "npm" / f"{name}-{version}"
    if not (prefix / "package-lock.json").exists():
        run("npm", "install", "--loglevel=error", "--prefix", prefix, f"{name}@{version}")
    return prefix / "node_modules" / name


@cache
def cross_environment() -> dict[str, str]:
    """The variables under which `PYTHON -m pip wheel` makes wheels for Pyodide."""
    _install_tools()
    target = CACHE / "target"
    with zipfile.ZipFile(pyodide() / "python_stdlib.zip") as library:
        settings = runpy.run_path(library.extract(f"{_SETTINGS}.py", target))["build_time_vars"]
    headers = _write_headers(target / "include", settings)
    (target / f"{_SETTINGS}.py").write_text(f"build_time_vars = {settings | _compilers(headers)}")
    native_settings = ("CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "LDSHARED", "AR")
    return {name: value for name, value in os.environ.items() if name not in native_settings} | {
        "PATH": f"{PYTHON.parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(target),
        "_PYTHON_SYSCONFIGDATA_NAME": _SETTINGS,
        "_PYTHON_HOST_PLATFORM": PLATFORM,
    }


def _install_tools() -> None:
    pins, installed = " ".join(_CONDA_PACKAGES + _BUILD_PACKAGES), _TOOLS / "pins.txt"
    if not installed.exists() or installed.read_text() != pins:
        channel = "--override-channels", "--channel", "conda-forge"
        run("micromamba", "create", "--quiet", "--yes", "-p", _TOOLS, *channel, *_CONDA_PACKAGES)
        run(PYTHON, "-m", "pip", "install", "--quiet", *_BUILD_PACKAGES)
        installed.write_text(pins)


def _compilers(headers: Path) -> dict[str, str]:
    return {
        "CC": "emcc",
        "CXX": "em++",
        "AR": "emar",
        "CFLAGS": f"{_COMPILE} -I{headers}",
        "CCSHARED": "",
        "LDSHARED": f"emcc {_LINK}",
        "LDCXXSHARED": f"em++ {_LINK}",
    }


def _write_headers(folder: Path, settings: dict[str, Any]) -> Path:
    """Python's headers, with each macro of `pyconfig.h` as Pyodide was compiled with it."""
    shutil.copytree(_TOOLS / "include" / f"python{_PYTHON}", folder, dirs_exist_ok=True)
    config = folder / "pyconfig.h"
    names = dict.fromkeys(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text()))
    macros = [f"#define {name} {settings[name]}\n" for name in names if settings.get(name)]
    config.write_text("#pragma once\n#define _GNU_SOURCE 1\n" + "".join(macros))
    return folder
