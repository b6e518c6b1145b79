import pytest

from benchmarks.scribe_solver import workloads


@pytest.mark.parametrize("name", ["scribe/solver", "scribe/plain"])
def test_solver(timed, name):
    works, searches = workloads()
    timed(name, works[name], searches, rounds=5)
