"""Huge and far-flung input, each in a process with a cap on its memory and processor time."""

import platform
import subprocess
import sys

import pytest

pytestmark = [
    pytest.mark.memory,
    pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="relies on Linux and glibc"),
]

PRELUDE = """
import ctypes, os, resource
os.environ["OPENBLAS_NUM_THREADS"] = "1"
from itertools import islice
import numpy
from demoniak_core import *
from demoniak_core import game, scribe

def used():
    return int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()

def refused(action):
    try:
        action()
    except InvalidInput:
        return True
    return False

referee = Referee()
grid = referee.play(Grid(), Move("olympique", 0, 0, "right"))
grid = referee.play(grid, Move("stade", -4, 8, "down"))
resource.setrlimit(resource.RLIMIT_AS, (used() + 300 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
"""

CASES = {
    "long words and hands": """
        text = "a" * 50_000_000
        assert text not in referee.lexicon
        assert refused(lambda: referee.check_word(text))
        assert refused(lambda: referee.check_word("or", theme=text))
        assert refused(lambda: referee.check_word("or", hand=text))
        assert refused(lambda: referee.moves(grid, hand="a" * 1001))
    """,
    "too many tiles": """
        assert refused(lambda: referee.read_grid(("A" * 1000 + "\\n") * 10_000))
        assert refused(lambda: referee.read_grid("." * 20_000_000 + "A"))
    """,
    "a field of jokers": """
        jokers = referee.read_grid(("*" * 63 + "\\n") * 63)
        assert not referee.check(jokers, Move("xx", 63, 0, "right")).faults[0].chain
        assert referee.check_many(jokers, referee.moves(jokers, hand="AE**")).ok.all()
    """,
    "deep nesting": """
        for parse in (Grid.from_json, game.Game.from_json, scribe.Game.from_json):
            assert refused(lambda: parse("[" * 5_000_000))
            assert refused(lambda: parse('{"a":' * 1_000_000))
    """,
    "endless files": """
        assert refused(lambda: game.Game.load("/dev/zero"))
        assert refused(lambda: game.Decks(tiles="/dev/zero"))
    """,
    "words far apart": """
        far = referee.read_grid("@ -1000000000,-1000000000\\nMER\\n@ 1000000000,999999998\\nRAT")
        assert len(str(far)) < 200 and len(far.to_svg()) < 50_000
        assert Grid.from_json(far.to_json()) == far
        moves = referee.moves(far, hand="AEIST")
        assert {move.row > 0 for move in moves} == {True, False}
        assert all(Move(m.word, m.row, m.col, m.direction) == m for m in moves)
    """,
    "the whole pool": """
        pool = "".join(tile.letter for tile in game.Decks().tiles)
        assert len(referee.moves(grid, hand=pool, limit=10)) == 10
        assert len(referee.moves(grid, hand=pool[::4], limit=1000)) == 1000
        start = used()
        assert sum(1 for _ in islice(referee.iter_moves(grid, hand=pool), 2_000_000)) == 2_000_000
        assert used() - start < 20 * 2**20
    """,
    "the core frees what it allocates": """
        def churn(times):
            for _ in range(times):
                other = referee.play(grid, Move("or", 0, 0, "down"))
                referee.check_many(other, referee.moves(other, hand="AST", limit=5))
                referee.placements(other, "mer")
                next(referee.iter_moves(other, hand="AST"))
                Lexicon.from_words(["chat", "rat"]).with_words(add=["or"]).suggest("chta")
            # Bytes from malloc, which the core uses: Python's own small objects are elsewhere.
            return mallinfo().fields[7]
        class Counts(ctypes.Structure):
            _fields_ = [("fields", ctypes.c_int * 10)]
        mallinfo = ctypes.CDLL(None).mallinfo
        mallinfo.restype = Counts
        settled = churn(1500)
        assert churn(3000) - settled < 3000 * 32, "one small block a turn would be more"
    """,
}


@pytest.mark.parametrize("case", CASES)
def test_within_a_cap(case):
    script = f"{PRELUDE}if True:{CASES[case]}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
