"""Collects each benchmark's cost for one item, and ends the run with the table of ratios."""

from pathlib import Path

import pytest

from benchmarks.speed import report
from demoniak_core import Referee

ROUNDS = 11

_costs: dict[str, float] = {}


def pytest_addoption(parser):
    parser.addoption("--chart", type=Path, help="also draw the ratios in this SVG file")


def pytest_terminal_summary(terminalreporter, config):
    if _costs:
        terminalreporter.section("ratios")
        terminalreporter.write_line(report.table(_costs))
        if chart := config.getoption("chart"):
            chart.write_text(report.chart(_costs), encoding="utf-8")


@pytest.fixture(scope="session")
def referee():
    return Referee()


@pytest.fixture
def costs():
    return _costs


@pytest.fixture
def timed(benchmark):
    """Time `work`, which handles that many items, and keep its median round under `name`."""

    def run(name, work, items=1, rounds=ROUNDS):
        benchmark.name = benchmark.fullname = name
        benchmark.pedantic(work, rounds=rounds, warmup_rounds=1)
        _costs[name] = benchmark.stats.stats.median / items

    return run
