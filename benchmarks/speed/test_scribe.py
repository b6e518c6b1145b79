from benchmarks.scribe_solver import workloads


def test_solver(timed):
    timed(*workloads(), rounds=5)
