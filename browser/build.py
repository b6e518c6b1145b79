"""Builds the pocket referee, and if asked the Pyodide wheels and the JavaScript package."""

import argparse
import shutil
import tempfile
from pathlib import Path

from browser.npm_package import BRIDGE, build_package
from browser.runtime import build_runtime
from browser.static_site import build_site
from browser.wheels import build_wheels


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m browser.build", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the pocket referee: new, or an earlier one")
    parser.add_argument("--wheels", type=Path, metavar="FOLDER", help="keep the wheels there")
    parser.add_argument("--npm", type=Path, metavar="FOLDER", help="put the package there")
    asked = parser.parse_args()
    for folder, mark in ((asked.folder, "release.json"), (asked.npm, "engine.js")):
        is_taken = folder and folder.exists() and (folder.is_file() or any(folder.iterdir()))
        if is_taken and not (folder / mark).exists():
            parser.error(f"{folder} holds other files: choose an empty folder")
    with tempfile.TemporaryDirectory() as scratch:
        wheels = Path(scratch, "wheels")
        build_wheels(wheels)
        runtime = build_runtime(wheels, Path(scratch), BRIDGE)
        build_site(asked.folder, runtime)
        if asked.wheels:
            shutil.copytree(wheels, asked.wheels, dirs_exist_ok=True)
    if asked.npm:
        build_package(asked.npm.resolve(), runtime)
    print(f"The pocket referee is in {asked.folder}.")


if __name__ == "__main__":
    main()
