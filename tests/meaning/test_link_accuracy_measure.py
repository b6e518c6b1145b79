import math

from benchmarks.accuracy.links import area_under_curve


def test_area_under_curve_counts_pairs_and_halves_ties():
    assert area_under_curve([2, 3], [0, 1]) == 1
    assert area_under_curve([0], [1]) == 0
    assert area_under_curve([1, 3], [1, 2]) == (0.5 + 0 + 1 + 1) / 4
    assert math.isnan(area_under_curve([], [1]))
