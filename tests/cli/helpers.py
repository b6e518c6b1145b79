import contextlib
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import demoniak_core
from demoniak_core._cli import run

COMMAND = [sys.executable, "-m", "demoniak_core"]


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def fault_codes(self):
        return [fault["code"] for verdict in self.objects for fault in verdict["faults"]]


def demoniak(*arguments):
    """Run a command line in this process."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = run([str(argument) for argument in arguments])
    return Result(status, out.getvalue(), err.getvalue())


def environment(**settings):
    """This process's, without its colour and encoding settings, and with the same library."""
    unwanted = ("NO_COLOR", "FORCE_COLOR", "PYTHONIOENCODING", "PYTHONUNBUFFERED")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    folders = [
        str(Path(demoniak_core.__file__).parents[1]),
        *filter(None, [kept.get("PYTHONPATH")]),
    ]
    return kept | {"PYTHONPATH": os.pathsep.join(folders), "TERM": "xterm"} | settings


def process(*arguments, stdin=b"", encoding="utf-8", **settings):
    """Run a command line as a real process, whose output must be in `encoding`."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=environment(PYTHONIOENCODING=encoding, **settings),
        timeout=120,
        check=False,
    )
    return Result(done.returncode, done.stdout.decode(encoding), done.stderr.decode(encoding))
