from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core import InvalidWord
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.nearby import Nearby, Slips

EDIT, SWAP, DOUBLING = 10, 7, 3
REWRITES = [("A", "BC", 4), ("", "C", 6), ("B$", "", 5), ("CA", "B", 4)]
SLIPS = Slips(REWRITES, edit=EDIT, swap=SWAP, doubling=DOUBLING)


def plain_cost(typed, key):
    @cache
    def cost(i, j):
        rest, wanted = typed[i:], key[j:]
        if not rest and not wanted:
            return 0
        options = []
        if rest:
            options.append(cost(i + 1, j) + (DOUBLING if i and typed[i - 1] == rest[0] else EDIT))
        if wanted:
            options.append(cost(i, j + 1) + (DOUBLING if j and key[j - 1] == wanted[0] else EDIT))
        if rest and wanted:
            options.append(cost(i + 1, j + 1) + EDIT * (rest[0] != wanted[0]))
        if len(rest) > 1 and wanted[:2] == rest[1::-1]:
            options.append(cost(i + 2, j + 2) + SWAP)
        for written, meant, price in REWRITES:
            if (rest + "$").startswith(written) and wanted.startswith(meant):
                options.append(cost(i + len(written.rstrip("$")), j + len(meant)) + price)
        return min(options)

    return cost(0, 0)


WORDS = st.text("ABC", min_size=1, max_size=6)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sets(WORDS, max_size=20), WORDS, st.sets(st.integers(-1, 22), min_size=1, max_size=3))
def test_the_search_agrees_with_a_plain_edit_distance(keys, typed, budgets):
    costs = {key: plain_cost(typed, key) for key in keys}
    nearby = Nearby(SLIPS, Automaton.build(keys), typed)
    for budget in sorted(budgets):
        assert nearby.within(budget) == {key: cost for key, cost in costs.items() if cost <= budget}


def test_the_longest_words_and_a_huge_budget_end():
    automaton = Automaton.build(["A" * length for length in range(1, 65)])
    nearby = Nearby(SLIPS, automaton, "A" * 64)
    assert nearby.within(DOUBLING) == {"A" * 64: 0, "A" * 63: DOUBLING}
    assert len(nearby.within(2**31 - 1)) > 2


def test_a_text_that_is_no_word_is_refused():
    with pytest.raises(InvalidWord):
        Nearby(SLIPS, Automaton.build(["AB"]), "A1")


@pytest.mark.parametrize(
    ("rewrites", "cause"),
    [
        ([("A", "b", 1)], "from A to Z"),
        ([("A" * 7, "B", 1)], "up to 6"),
        ([("A", "B", 0)], "cost something"),
        ([("A", "B", 64)], "63 at most"),
        ([("A", "B", 1)] * 256, "more than 255"),
    ],
)
def test_bad_rewrites_are_refused(rewrites, cause):
    with pytest.raises(ValueError, match=cause):
        Slips(rewrites, edit=EDIT, swap=SWAP, doubling=DOUBLING)
