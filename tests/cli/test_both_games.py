"""What the commands of the two games do alike."""

from pathlib import Path

import pytest

from demoniak_core import game, scribe
from tests.cli.helpers import demoniak, process

SAMPLES = Path(__file__).parents[1] / "samples"
# What Python makes of "é" in Windows-1252 when the locale is UTF-8.
UNDECODED = "\udce9"


@pytest.mark.parametrize("name", ["game-v1.json", "scribe-record-1.json"])
def test_a_record_replays_from_standard_input(name):
    piped = process("replay", "-", "--json", stdin=(SAMPLES / name).read_bytes())
    assert piped.objects == demoniak("replay", SAMPLES / name, "--json").objects != []


@pytest.mark.parametrize(("command", "module"), [(["play"], game), (["scribe", "play"], scribe)])
def test_names_are_read_in_a_legacy_encoding(command, module, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    path = tmp_path / "g.json"
    demoniak(*command, "--player", f"L{UNDECODED}a", "--player", "Tom", "--save", path)
    assert list(module.Game.load(path).scores) == ["Léa", "Tom"]


def test_the_solver_reads_a_legacy_encoding():
    result = demoniak("scribe", "solve", f"{UNDECODED}pousseter", "--ending", "ter")
    assert "épousseter" in result.out.split()
