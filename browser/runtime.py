"""What `engine.js` starts: Pyodide, and one block that holds the library and its packs."""

import json
import shutil
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from browser.toolchain import PYODIDE_VERSION, PYTHON, ROOT, pyodide, run

# No line of the library leads to these, and the first load would pay for them.
_UNUSED = [
    *("stdlib/" + name for name in ("_pyrepl", "dbm", "email", "http", "multiprocessing")),
    *("stdlib/" + name for name in ("unittest", "wsgiref", "xml", "xmlrpc", "zoneinfo")),
    *("library/demoniak_core/" + name for name in ("_cli", "_pyinstaller", "_web/static")),
]
_PACK_ALIGNMENT = 64


class Runtime(NamedTuple):
    """`library` is the block in pieces, which `contents.js` locates."""

    pyodide: dict[str, bytes]
    library: list[bytes]
    scripts: dict[str, bytes]
    notices: str


def build_runtime(wheels: Path, scratch: Path, *modules: Path) -> Runtime:
    """`modules` are Python files to put beside the library."""
    stdlib, library = scratch / "stdlib", scratch / "library"
    shutil.unpack_archive(pyodide() / "python_stdlib.zip", stdlib)
    for wheel in wheels.glob("*.whl"):
        shutil.unpack_archive(wheel, library, "zip")
    for module in modules:
        shutil.copy(module, library)
    notices = _notices(library)
    for folder in [*(scratch / name for name in _UNUSED), *library.glob("*.dist-info")]:
        shutil.rmtree(folder, ignore_errors=True)
    # Compiling its own modules is most of a bare Pyodide's start.
    options = "-q", "-b", "--invalidation-mode=unchecked-hash", "-s", scratch
    run(PYTHON, "-m", "compileall", *options, stdlib, library)
    files = {
        name: (pyodide() / name).read_bytes()
        for name in ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
    }
    with zipfile.ZipFile(scratch / "stdlib.zip", "w") as archive:
        for name, content in _shipped(stdlib):
            archive.writestr(zipfile.ZipInfo(name), content)
    files["python_stdlib.zip"] = (scratch / "stdlib.zip").read_bytes()
    pieces, contents = _block(_shipped(library))
    contents["pyodide"] = json.loads((pyodide() / "pyodide-lock.json").read_bytes())["info"]
    scripts = {
        "engine.js": (ROOT / "browser" / "engine.js").read_bytes(),
        "contents.js": as_module(contents),
    }
    return Runtime(files, pieces, scripts, notices)


def as_module(value: object) -> bytes:
    return f"export default {json.dumps(value, separators=(',', ':'))};\n".encode()


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _shipped(folder: Path) -> list[tuple[str, bytes]]:
    return [file for file in files_in(folder).items() if not file[0].endswith((".py", ".pyi"))]


def _block(files: Iterable[tuple[str, bytes]]) -> tuple[list[bytes], dict[str, object]]:
    """Each pack is a piece of its own, so that an update brings only those that changed."""
    pieces, places, size = [bytearray()], {}, 0
    for name, content in sorted(files, key=lambda file: not file[0].endswith(".pack")):
        places[name] = size, len(content)
        padded = content + bytes(-len(content) % _PACK_ALIGNMENT)
        pieces[-1] += padded
        size += len(padded)
        if name.endswith(".pack"):
            pieces.append(bytearray())
    return [*map(bytes, pieces)], {"size": size, "files": places}


def _notices(library: Path) -> str:
    parts = [
        f"Pyodide {PYODIDE_VERSION}, under the Mozilla Public License 2.0.\n"
        "Its source is at https://github.com/pyodide/pyodide.",
        "Python\n\n" + next(PYTHON.parents[1].glob("lib/python3*/LICENSE.txt")).read_text("utf-8"),
    ]
    for folder in sorted(library.glob("*.dist-info")):
        for name, text in files_in(folder / "licenses").items():
            parts.append(f"{folder.stem}: {name}\n\n{text.decode()}")
    return f"\n\n{'=' * 80}\n".join(parts)
