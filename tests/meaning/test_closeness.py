"""The compiled scores, against a plain reading of the same tables."""

import math
import random
from collections import Counter

import pytest

from demoniak_core._core.meaning.closeness import Closeness, strength_of_score
from demoniak_core._core.meaning.nearness import (
    OBVIOUS_SCORE,
    VECTOR_LENGTH,
    Nearness,
)
from demoniak_core._core.meaning.network import LAYOUT
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.catalog import french_catalog
from demoniak_core._lexicon.records import everyday_words
from demoniak_core._meaning.kinds import facts, find_kind, labels_of
from demoniak_core._meaning.ways import Term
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
    totals = Counter()
    for seed, _, share in seeds:
        for node, bonus in (network().bonuses(seed) | {seed: 600}).items():
            totals[node] += bonus * share // 100
    pulled = ([pull * number for number in vector(node)] for node, pull, _ in seeds)
    mean = [sum(column) for column in zip(*pulled, strict=True)]
    scale = 10 * max(pull for _, pull, _ in seeds) / math.hypot(*mean) / VECTOR_LENGTH

    def score(node):
        cosine = scale * sum(a * b for a, b in zip(mean, vector(node), strict=True))
        return cosine, min(totals[node], 2047)

    return score


@pytest.mark.parametrize("seed", range(8))
def test_scores_are_those_of_the_plain_twin(seed):
    chance = random.Random(seed)
    hinted = [node for node, handicap in enumerate(by_node("handicaps")) if handicap != NO_HINT]
    nodes = chance.sample(hinted, 1 + seed % 3)
    seeds = [(node, chance.randint(30, 100), chance.randint(30, 100)) for node in nodes]
    nearness, twin = Nearness(network(), seeds), plain_scores(seeds)
    near = [other for node in nodes for other, _ in edges(node)][:60]
    further = [other for node in near for other, _ in edges(node)[:3]]
    for node in (*nodes, *near, *further, *chance.sample(range(len(network())), 100)):
        score, bonus = nearness.score(node)
        assert (score - bonus, bonus) == (pytest.approx(twin(node)[0], abs=2), twin(node)[1])


def test_a_key_is_as_close_as_its_closest_plain_sense():
    nearness = Nearness(network(), [(find("mer"), 100, 100)])
    compared = 0
    for key in everyday_words()[:3000]:
        senses = network().senses(key)
        if senses and all(kind == LAYOUT["plain"] for _, kind in senses):
            best = max(nearness.score(node)[0] for node, _ in senses)
            assert nearness.of(key) == best
            compared += len(senses) > 1
    assert compared > 100


def test_every_edge_is_stored_at_both_its_ends():
    for node in random.Random(0).sample(range(len(network())), 200):
        for other, relation in edges(node):
            assert node in network().neighbours(other, relation ^ BACK)
            assert node in network().bonuses(other)


def test_strength_is_one_half_at_the_obvious_score():
    assert strength_of_score(OBVIOUS_SCORE - 1) < strength_of_score(OBVIOUS_SCORE) == 0.5


def plain_term(term, labels, word):
    near = term.nearness.of(word) if term.nearness else 0
    standings = {is_sure for label, is_sure in facts().of(word) if label in labels}
    if True in standings:
        score = term.floor if near is None else max(near + term.shift, term.floor)
    elif standings:
        score = (OBVIOUS_SCORE // 2 if near is None else near) + term.loose_shift
    elif near is None:
        return -math.inf
    else:
        score = min(near + term.shift, term.ceiling)
    return 2 * OBVIOUS_SCORE - 1 - score if term.is_denied else score


@pytest.mark.parametrize("seed", range(6))
def test_a_word_scores_the_worst_term_of_its_best_way(seed):
    chance = random.Random(seed)

    def any_term():
        name = chance.choice(("fruit", "animal", "objet", "métier", "lieu"))
        near, kind = Nearness(network(), [(find(name), 100, 100)]), find_kind(name)
        scores = (chance.randint(-200, 800) for _ in range(4))
        term = Term(chance.choice((near, None)), labels_of([kind]), *scores, chance.random() < 0.3)
        return term, set(kind.labels)

    ways = [[any_term() for _ in range(chance.randint(1, 3))] for _ in range(1 + seed % 3)]
    closeness = Closeness(french_catalog(), [[t for t, _ in way] for way in ways], [], NOTHING)
    for word in chance.sample(everyday_words(min_zipf=2), 400):
        best = max(min(plain_term(*term, word) for term in way) for way in ways)
        assert closeness.of(word) == (0 if best == -math.inf else strength_of_score(best))


def test_without_a_way_only_the_certain_keys_have_a_strength():
    closeness = Closeness(french_catalog(), [], [], Automaton.build(["ZORGLUB"]))
    assert [closeness.of(word) for word in ("zorglub", "zorglu", "chat")] == [1, 0, 0]
    assert closeness.way("chat") is None


def test_without_a_seed_nothing_is_near():
    nearness = Nearness(network(), [])
    assert (nearness.hints(), nearness.of("chat"), nearness.path("chat")) == ([], None, None)


@pytest.mark.parametrize(
    "seeds", [[(-1, 100, 100)], [(10**7, 100, 100)], [(0, 101, 1)], [(0, 1, 0)], [(0, 1, 1)] * 99]
)
def test_bad_seeds_are_refused(seeds):
    with pytest.raises((IndexError, ValueError)):
        Nearness(network(), seeds)


def test_a_score_that_is_remembered_is_the_same():
    ways = [[Term(Nearness(network(), [(find("mer"), 100, 100)]))]]
    words = everyday_words(min_zipf=2)  # more than the memo holds
    first, second = (Closeness(french_catalog(), ways, [], NOTHING) for _ in range(2))
    forwards = [*map(first.of, words)]
    assert forwards == [*map(second.of, words[::-1])][::-1] == [*map(first.of, words)]
