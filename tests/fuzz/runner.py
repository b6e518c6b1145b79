"""One fuzzer's process: `python -m tests.fuzz.runner TARGET SECONDS FOLDER`, once built."""

import importlib
import os
import pkgutil
import shutil
import sys
import time
import traceback
from pathlib import Path

import atheris

# These run for every value of a record, and their coverage would tell the fuzzer nothing new.
UNWATCHED = ["demoniak_core._gameplay.values", "demoniak_core._gameplay.envelope"]

with atheris.instrument_imports(include=["demoniak_core"], exclude=UNWATCHED):
    import demoniak_core

    for module in pkgutil.walk_packages(demoniak_core.__path__, "demoniak_core."):
        if not any(part in module.name for part in ("__main__", "_pyinstaller", "._cli.", "._web")):
            importlib.import_module(module.name)

from tests.fuzz import inputs, targets  # noqa: E402


class Run:
    """Counts CPU time, which a busy machine cannot shorten, and goes on after an exception."""

    def __init__(self, target, seconds, folder):
        self.target, self.seconds, self.folder = target, seconds, folder
        self.fed, self.accepted, self.findings = 0, 0, set()
        self.start, self.next_report = time.process_time(), 0

    def feed(self, data):
        self.fed += 1
        try:
            self.accepted += targets.feed(targets.TARGETS[self.target], data)
        except Exception as error:
            self.keep(data, error)
        spent = time.process_time() - self.start
        if spent >= min(self.next_report, self.seconds):
            self.next_report = spent + 5
            self.report(spent)
        if spent >= self.seconds:
            shutil.rmtree(inputs.scratch_folder())
            os._exit(bool(self.findings))  # libFuzzer takes any other way out for a crash

    def keep(self, data, error):
        frame = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
        name = f"{self.target}-{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
        if name not in self.findings:
            self.findings.add(name)
            (self.folder / name).write_bytes(data)
            print(f"Finding {name}: {data!r}", file=sys.stderr)
            traceback.print_exception(error)

    def report(self, spent):
        print(
            f"{spent:.0f} s of CPU, {self.fed} inputs, {self.accepted} accepted,"
            f" {len(self.findings)} findings",
            flush=True,
        )


def main(target, seconds, folder):
    corpus = Path(folder, target)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(targets.SEEDS[targets.TARGETS[target]]):
        (corpus / f"seed-{number}").write_bytes(data)
    options = ["-timeout=60", "-print_funcs=0", "-detect_leaks=0", f"-artifact_prefix={corpus}-"]
    atheris.Setup([target, str(corpus), *options], Run(target, int(seconds), Path(folder)).feed)
    atheris.Fuzz()


main(*sys.argv[1:])
