"""The compiled scores, against a plain reading of the same tables."""

import math
import random
from collections import Counter

import pytest

from demoniak_core._core.meaning.closeness import (
    OBVIOUS_SCORE,
    SHARED_SCALE,
    VECTOR_LENGTH,
    Closeness,
    strength_of_score,
)
from demoniak_core._core.meaning.network import LAYOUT
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.records import everyday_words
from demoniak_core._meaning.word_space import BACK, NO_HINT, by_node, find, network

NOTHING = Automaton.build(())


def vector(node):
    size = LAYOUT["dimensions"] // 2
    row = by_node("vectors")[node * size : (node + 1) * size]
    return [byte % 16 - 7.5 for byte in row] + [byte // 16 - 7.5 for byte in row]


def edges(node):
    relations = range(LAYOUT["relations"])
    return [(other, kind) for kind in relations for other in network().neighbours(node, kind)]


def plain_scores(seeds):
    """A function from a node to its cosine and its bonus."""
    bonuses, steps, telling, focus = map(by_node, ("bonuses", "steps", "telling", "focus"))
    totals = Counter()
    for seed, _, share in seeds:
        shared, direct = Counter(), Counter()
        for middle, first in edges(seed):
            direct[middle] = max(direct[middle], 10 * bonuses[first])
            for node, second in edges(middle):
                shared[node] += steps[first] * telling[middle] * steps[second ^ BACK]
        for node in shared.keys() | direct.keys() | {seed}:
            around = min(300, shared[node] * focus[seed] * focus[node] // SHARED_SCALE)
            totals[node] += (600 if node == seed else around + direct[node]) * share // 100
    pulled = ([pull * number for number in vector(node)] for node, pull, _ in seeds)
    mean = [sum(column) for column in zip(*pulled, strict=True)]
    scale = 10 * max(pull for _, pull, _ in seeds) / math.hypot(*mean) / VECTOR_LENGTH

    def score(node):
        cosine = scale * sum(a * b for a, b in zip(mean, vector(node), strict=True))
        return cosine, min(totals[node], 2047) if totals[node] >= 12 else 0

    return score


@pytest.mark.parametrize("seed", range(8))
def test_scores_are_those_of_the_plain_twin(seed):
    chance = random.Random(seed)
    hinted = [node for node, handicap in enumerate(by_node("handicaps")) if handicap != NO_HINT]
    nodes = chance.sample(hinted, 1 + seed % 3)
    seeds = [(node, chance.randint(30, 100), chance.randint(30, 100)) for node in nodes]
    closeness, twin = Closeness(network(), seeds, NOTHING), plain_scores(seeds)
    near = [other for node in nodes for other, _ in edges(node)][:60]
    further = [other for node in near for other, _ in edges(node)[:3]]
    for node in (*nodes, *near, *further, *chance.sample(range(len(network())), 100)):
        score, bonus = closeness.score(node)
        assert (score - bonus, bonus) == (pytest.approx(twin(node)[0], abs=2), twin(node)[1])


def test_a_key_is_as_close_as_its_closest_plain_sense():
    closeness = Closeness(network(), [(find("mer"), 100, 100)], NOTHING)
    compared = 0
    for key in everyday_words()[:3000]:
        senses = network().senses(key)
        if senses and all(kind == LAYOUT["plain"] for _, kind in senses):
            best = max(closeness.score(node)[0] for node, _ in senses)
            assert closeness.of(key) == strength_of_score(best)
            compared += len(senses) > 1
    assert compared > 100


def test_every_edge_is_stored_at_both_its_ends():
    for node in random.Random(0).sample(range(len(network())), 200):
        for other, relation in edges(node):
            assert node in network().neighbours(other, relation ^ BACK)


def test_strength_is_one_half_at_the_obvious_score():
    assert strength_of_score(OBVIOUS_SCORE - 1) < strength_of_score(OBVIOUS_SCORE) == 0.5


def test_without_a_seed_only_the_certain_keys_have_a_strength():
    closeness = Closeness(network(), [], Automaton.build(["ZORGLUB"]))
    assert [closeness.of(word) for word in ("zorglub", "zorglu", "chat")] == [1, 0, 0]
    assert closeness.hints() == []
    assert closeness.path("chat") is None


@pytest.mark.parametrize(
    "seeds", [[(-1, 100, 100)], [(10**7, 100, 100)], [(0, 101, 1)], [(0, 1, 0)], [(0, 1, 1)] * 99]
)
def test_bad_seeds_are_refused(seeds):
    with pytest.raises((IndexError, ValueError)):
        Closeness(network(), seeds, NOTHING)
