"""The JavaScript package, as a folder for `npm pack`."""

import gzip
import json
import runpy
from pathlib import Path

from browser.runtime import Runtime, write_files
from browser.toolchain import ROOT, npm_package, run

_SOURCE = ROOT / "browser" / "package"
BRIDGE = _SOURCE / "demoniak_bridge.py"


def build_package(folder: Path, runtime: Runtime) -> None:
    description = {
        "name": "demoniak-core",
        "version": runpy.run_path(str(ROOT / "demoniak_core" / "_version.py"))["__version__"],
        "description": "A referee for the French word game Demoniak (unofficial)",
        "license": "SEE LICENSE IN NOTICES.txt",
        "type": "module",
        "exports": {"types": "./index.d.ts", "default": "./index.js"},
        "engines": {"node": ">=20.16"},
    }
    sources = ("README.md", "index.js", "index.d.ts", "start.js")
    write_files(
        folder,
        {name: (_SOURCE / name).read_bytes() for name in sources}
        | runtime.scripts
        | {f"runtime/{name}": content for name, content in runtime.pyodide.items()}
        | {
            "runtime/library.bin": gzip.compress(b"".join(runtime.library), 6, mtime=0),
            # Under Node, Pyodide's own script is no module.
            "runtime/package.json": b'{"type": "commonjs"}\n',
            "NOTICES.txt": runtime.notices.encode(),
            "package.json": json.dumps(description, indent=2).encode(),
        },
    )
    generator = npm_package("json-schema-to-typescript", "17.0.2") / "dist" / "src" / "index.js"
    run("node", ROOT / "browser" / "write-types.mjs", generator.as_uri(), cwd=folder)
