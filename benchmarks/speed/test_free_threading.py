"""Single checks on two threads. Run it by itself, with a free-threaded Python."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.speed import workloads
from demoniak_core import Move


@pytest.mark.skipif(getattr(sys, "_is_gil_enabled", lambda: True)(), reason="the GIL is on")
def test_single_checks(timed, referee):
    grid, _, moves = workloads.positions()[-1]

    def count_legal(referee, grid, moves):
        legal = 0
        for _ in range(40):
            for move in moves:
                legal += referee.check(grid, move, theme="Sport").ok
        return legal

    # The threads share the referee, the grid and the theme. Each task has its own moves.
    copies = [[Move(**move.to_dict()) for move in moves] for _ in range(4)]
    tasks = [[referee] * 4, [grid] * 4, copies]
    with ThreadPoolExecutor(2) as two, ThreadPoolExecutor(1) as one:
        works = {
            "check/2 threads": lambda: list(two.map(count_legal, *tasks)),
            "check/1 thread": lambda: list(one.map(count_legal, *tasks)),
        }
        in_threads, serially = (run() for run in works.values())
        assert in_threads == serially
        timed(works, 4 * 40 * len(moves))
