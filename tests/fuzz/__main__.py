"""Fuzzes every parser with atheris, on a core built with the sanitizers (Linux, Clang)."""

import argparse
import importlib.util
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.fuzz.sanitizers import FLAGS, ROOT, build_copy, environment, runtime_library
from tests.fuzz.targets import seeds

FINDINGS = ROOT / "build" / "fuzz"
SEEDS = {target.__name__: inputs for target, inputs in seeds().items()}

RUNNER = """
import sys, atheris
with atheris.instrument_imports(include=["demoniak_core"]):
    import demoniak_core._cli.place, demoniak_core._grid.json_format, demoniak_core._grid.picture
    import demoniak_core._lexicon.wordlist
    from tests.fuzz import targets
target = getattr(targets, sys.argv.pop(1))
atheris.Setup(sys.argv, lambda data: targets.feed(target, data))
atheris.Fuzz()
"""


def fuzz(name, seconds, folder, settings):
    corpus = FINDINGS / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(SEEDS[name]):
        (corpus / f"seed-{number}").write_bytes(data)
    options = [f"-max_total_time={seconds}", "-timeout=30", f"-artifact_prefix={FINDINGS}/{name}-"]
    done = subprocess.run(
        [sys.executable, "-c", RUNNER, name, str(corpus), *options],
        cwd=folder,
        env=settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    log = FINDINGS / f"{name}.log"
    log.write_text(done.stdout, encoding="utf-8")
    outcome = f"FAILED, see {log}" if done.returncode else done.stdout.splitlines()[-1]
    print(f"{name}: {outcome}", flush=True)
    return done.returncode == 0


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"all by default: {', '.join(SEEDS)}")
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(SEEDS):
        parser.error(f"unknown target: {min(unknown)}")
    atheris = importlib.util.find_spec("atheris")
    if atheris is None or shutil.which("clang") is None:
        parser.error('fuzzing needs clang, and atheris: pip install -e ".[fuzz]"')
    runtime = str(Path(atheris.origin).parents[1] / "asan_with_fuzzer.so")
    with tempfile.TemporaryDirectory() as folder:
        # Cython's own code adds 0 to NULL for a call without arguments, which only Clang reports.
        build_copy(folder, "clang", f"{FLAGS},fuzzer-no-link -fno-sanitize=pointer-overflow")
        settings = environment(folder, runtime, runtime_library("clang", "libstdc++.so"))
        names = arguments.targets or SEEDS
        passed = [fuzz(name, arguments.seconds, folder, settings) for name in names]
    return 0 if all(passed) else 1


sys.exit(main())
