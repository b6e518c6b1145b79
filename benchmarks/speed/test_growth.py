"""The same work on a grid, then a lexicon, ten times the usual size."""

import random
from functools import cache

import pytest

from benchmarks.speed import workloads
from benchmarks.speed.test_lookups import answers
from benchmarks.speed.test_moves import MOVES, check_each
from demoniak_core import Referee


@cache
def tenfold(what):
    if what == "lexicon":
        return Referee(workloads.tenfold_lexicon()), workloads.positions()
    sizes = enumerate(workloads.GRID_WORDS)
    return Referee(), [workloads.position(Referee(), 10 * words, seed) for seed, words in sizes]


@pytest.mark.parametrize("what", ["grid", "lexicon"])
def test_check(timed, what):
    referee, positions = tenfold(what)
    timed(f"check/{what} x10", lambda: check_each(referee, positions), MOVES)


@pytest.mark.parametrize("what", ["grid", "lexicon"])
def test_moves(timed, what):
    referee, positions = tenfold(what)

    def search():
        return sum(len(referee.moves(grid, hand=hand)) for grid, hand, _ in positions)

    timed(f"moves/{what} x10", search, search())


def test_lookups(timed):
    lexicon, rng = workloads.tenfold_lexicon(), random.Random(4)
    queries = workloads.half_off(rng.sample(list(lexicon), workloads.LOOKUPS), rng)
    timed("in/lexicon x10", lambda: answers(lexicon, queries), len(queries))
