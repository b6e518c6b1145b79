"""Collects each benchmark's cost for one item, and ends the run with the table of ratios."""

import statistics
import time
from pathlib import Path

import pytest

from benchmarks.speed import report
from demoniak_core import Referee

ROUNDS = 21

_costs: dict[str, float] = {}


def pytest_addoption(parser):
    parser.addoption("--docs", type=Path, help="refresh speed.md and speed.svg in this folder")


def pytest_terminal_summary(terminalreporter, config):
    if _costs:
        terminalreporter.section("ratios")
        terminalreporter.write_line(report.summary(_costs))
        if docs := config.getoption("docs"):
            page = report.refreshed((docs / "speed.md").read_text("utf-8"), _costs)
            (docs / "speed.md").write_text(page, "utf-8")
            (docs / "speed.svg").write_text(report.chart(_costs), "utf-8")


@pytest.fixture(scope="session")
def referee():
    return Referee()


@pytest.fixture
def costs():
    return _costs


@pytest.fixture
def timed(benchmark):
    """Time some works, by name, and keep the median round of each, divided by its items.

    They take turns, so that a machine whose pace drifts slows them all alike. pytest-benchmark
    times the first; the others run between its rounds.
    """

    def run(works, items=1, rounds=ROUNDS):
        (ours, work), *others = works.items()
        times = {name: [] for name, _ in others}

        def run_the_others():
            for name, other in others:
                start = time.perf_counter()
                other()
                times[name].append(time.perf_counter() - start)

        benchmark.pedantic(work, setup=run_the_others, rounds=rounds, warmup_rounds=1)
        times = {name: taken[1:] for name, taken in times.items()}
        for name, taken in (times | {ours: benchmark.stats.stats.data}).items():
            count = items[name] if isinstance(items, dict) else items
            _costs[name] = statistics.median(taken) / count

    return run
