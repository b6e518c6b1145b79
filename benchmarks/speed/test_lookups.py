from functools import cache

import dawg
import marisa_trie
import pytest
from unidecode import unidecode

from benchmarks.speed import workloads
from demoniak_core import Lexicon

HOLDERS = {
    "lexicon": lambda keys: Lexicon.french(),
    "marisa-trie": marisa_trie.Trie,
    "DAWG2": dawg.DAWG,
    "frozenset": frozenset,
}


@cache
def holder(name):
    return HOLDERS[name](workloads.french_keys())


def answers(words, queries):
    return [word in words for word in queries]


@pytest.mark.parametrize("name", HOLDERS)
def test_keys(timed, name):
    words, queries = holder(name), workloads.key_queries()
    assert answers(words, queries) == answers(set(workloads.french_keys()), queries)
    timed(f"in/{name}", lambda: answers(words, queries), len(queries))


@pytest.mark.parametrize("name", ["lexicon", "frozenset"])
def test_a_few_repeated_keys(timed, name):
    words, queries = holder(name), workloads.key_queries()[:10] * 20_000
    assert answers(words, queries) == answers(holder("marisa-trie"), queries)
    timed(f"repeated/{name}", lambda: answers(words, queries), len(queries))


def test_accented_words(timed):
    lexicon, queries = holder("lexicon"), workloads.accented_queries()
    folded = [unidecode(word).upper() for word in queries]
    assert answers(lexicon, queries) == answers(holder("marisa-trie"), folded)
    timed("accented/lexicon", lambda: answers(lexicon, queries), len(queries))


def test_accented_words_with_unidecode(timed):
    trie, queries = holder("marisa-trie"), workloads.accented_queries()

    def fold_and_look_up():
        return [unidecode(word).upper() in trie for word in queries]

    timed("accented/marisa-trie", fold_and_look_up, len(queries))


def test_a_batch(timed):
    lexicon, queries = holder("lexicon"), workloads.key_queries()
    assert lexicon.contains_many(queries).tolist() == answers(holder("marisa-trie"), queries)
    timed("batch/lexicon", lambda: lexicon.contains_many(queries), len(queries))


def test_a_batch_in_marisa_trie(timed):
    trie, queries = holder("marisa-trie"), workloads.key_queries()
    timed("batch/marisa-trie", lambda: answers(trie, queries), len(queries))
