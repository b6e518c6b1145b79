"""Fuzzes every parser with atheris, on a core built with the sanitizers (Linux, Clang)."""

import argparse
import importlib.util
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.fuzz.sanitizers import FLAGS, ROOT, build_copy, environment, runtime_library
from tests.fuzz.targets import TARGETS

FINDINGS = ROOT / "build" / "fuzz"


def fuzz(name, seconds, folder, settings):
    FINDINGS.mkdir(parents=True, exist_ok=True)
    log = FINDINGS / f"{name}.log"
    with log.open("wb") as output:
        status = subprocess.call(
            [sys.executable, "-m", "tests.fuzz.runner", name, str(seconds), FINDINGS],
            cwd=folder,
            env=settings,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    last_line = log.read_text("utf-8", "replace").splitlines()[-1]
    print(f"{name}: {f'FAILED, see {log}' if status else last_line}", flush=True)
    return status == 0


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"all by default: {', '.join(TARGETS)}")
    parser.add_argument("--seconds", type=int, default=300, help="of CPU, for each target")
    parser.add_argument("--jobs", type=int, default=2, help="targets at a time")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"unknown target: {min(unknown)}")
    atheris = importlib.util.find_spec("atheris")
    if atheris is None or shutil.which("clang") is None:
        parser.error('fuzzing needs clang, and atheris: pip install -e ".[fuzz]"')
    runtime = str(Path(atheris.origin).parents[1] / "asan_with_fuzzer.so")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(arguments.jobs) as pool:
        # Cython's own code adds 0 to NULL for a call without arguments, which only Clang reports.
        build_copy(folder, "clang", f"{FLAGS},fuzzer-no-link -fno-sanitize=pointer-overflow")
        settings = environment(folder, runtime, runtime_library("clang", "libstdc++.so"))
        # Noting the stack of each of Python's allocations took nearly half the time.
        settings["ASAN_OPTIONS"] += ":malloc_context_size=0:quarantine_size_mb=32"
        names = arguments.targets or TARGETS
        passed = list(pool.map(lambda name: fuzz(name, arguments.seconds, folder, settings), names))
    return 0 if all(passed) else 1


sys.exit(main())
