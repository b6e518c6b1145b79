"""Ways to end that are neither a verdict nor bad input."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from demoniak_core import Referee
from tests.cli.helpers import COMMAND, demoniak, environment

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (MemoryError(), "la mémoire est épuisée"),
        (OSError(errno.ENOMEM, "mmap"), "la mémoire est épuisée"),
        (RecursionError("deep"), "panne imprévue (RecursionError: deep)"),
        (KeyError("\x1b[2J"), "panne imprévue (KeyError"),
        (ImportError("no rich"), "panne imprévue (ImportError: no rich)"),
    ],
)
@pytest.mark.parametrize("line", ["check chat", "place chat", "simulate"])
def test_an_unexpected_error_has_its_own_status_and_one_line(monkeypatch, line, failure, cause):
    def fail(*_, **__):
        raise failure

    monkeypatch.setattr(Referee, "__init__", fail)
    result = demoniak(*line.split())
    assert (result.status, result.out, result.err.count("\n")) == (3, "", 1)
    assert cause in result.err
    assert "\x1b" not in result.err


@linux_only
@pytest.mark.memory
@pytest.mark.parametrize(
    ("line", "room"), [("--lexicon big.txt", 2**26), ("--theme Doux", 2**22)], ids=["list", "packs"]
)
def test_a_lack_of_memory_is_no_demonaz(tmp_path, line, room):
    (tmp_path / "big.txt").write_text("anticonstitutionnellement\n" * 2_000_000)
    program = (
        "import resource, sys; from demoniak_core._cli import main, root;"
        "used = int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize();"
        f"resource.setrlimit(resource.RLIMIT_AS, (used + {room},) * 2); main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "check", "chat", *line.split()],
        cwd=tmp_path,
        capture_output=True,
        env=environment(PYTHONIOENCODING="utf-8"),
    )
    assert (done.returncode, done.stderr.decode()) == (3, "Erreur : la mémoire est épuisée\n")


def test_an_install_that_cannot_load_is_no_demonaz():
    program = (
        "import sys; sys.modules['demoniak_core._core.base.fold'] = None;"
        "from _demoniak_launcher import main; main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "check", "chat"], capture_output=True, env=environment()
    )
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (3, b"", 1)
    assert b"demoniak_core._core.base.fold" in done.stderr


def living_in(group):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, its_group = path.read_text().rpartition(")")[2].split()[:3]
        except OSError:
            continue
        if int(its_group) == group and state != "Z":
            found.append(path.parent.name)
    return found


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@linux_only
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGHUP", 129), ("SIGKILL", -9)])
def test_stopping_a_simulation_stops_its_workers(tmp_path, name, status):
    with subprocess.Popen(
        [*COMMAND, "simulate", "--games", "5000", "--players", "2", "--out", tmp_path],
        stderr=subprocess.PIPE,
        env=environment(),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as main:
        try:
            wait_until(lambda: any(tmp_path.glob("game-*.json")))
            assert len(living_in(main.pid)) > 1
            main.send_signal(getattr(signal, name))
            assert main.wait(60) == status
            wait_until(lambda: not living_in(main.pid))
        finally:
            if living_in(main.pid):
                os.killpg(main.pid, signal.SIGKILL)
        assert name == "SIGKILL" or main.stderr.read() == b""
