"""What a whole process costs: the time to start, and memory."""

import os
import subprocess
import sys
import sysconfig
from functools import partial
from pathlib import Path

import pytest

from benchmarks.speed import workloads

DEMONIAK = str(Path(sysconfig.get_path("scripts")) / "demoniak")
COMMANDS = {
    "demoniak": ([DEMONIAK, "check", "douceurs", "--theme", "Doux"], 1),
    "numpy": ([sys.executable, "-c", "import numpy"], 0),
}

MEMORY_PROBE = """
import sys
from demoniak_core import Lexicon

def resident():
    with open("/proc/self/status") as status:
        return next(1024 * int(line.split()[1]) for line in status if line.startswith("VmRSS"))

holder, keys_file, queries_file = sys.argv[1:]
queries = [line.strip() for line in open(queries_file)]
before = resident()
words = Lexicon.french() if holder == "lexicon" else frozenset(map(str.strip, open(keys_file)))
found = sum(word in words for word in queries)
print(found, resident() - before)
"""


def test_start_up(timed):
    # An installed package has its bytecode. A checkout gets it in the warm-up round.
    settings = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}

    def run(command, status):
        assert subprocess.run(command, capture_output=True, env=settings).returncode == status

    timed({f"process/{name}": partial(run, *how) for name, how in COMMANDS.items()}, rounds=41)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory(costs, tmp_path):
    keys, queries = tmp_path / "keys.txt", tmp_path / "queries.txt"
    keys.write_text("\n".join(workloads.french_keys()))
    queries.write_text("\n".join(workloads.key_queries()))
    found = {}
    for holder in ("lexicon", "frozenset"):
        output = subprocess.check_output(
            [sys.executable, "-c", MEMORY_PROBE, holder, keys, queries]
        )
        found[holder], costs[f"memory/{holder}"] = map(int, output.split())
    assert found["lexicon"] == found["frozenset"]
