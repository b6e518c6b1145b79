import random
from functools import partial

import dawg
import marisa_trie
import pytest
from unidecode import unidecode

from benchmarks.speed import workloads
from demoniak_core import Lexicon


@pytest.fixture(scope="module")
def holders():
    keys = workloads.french_keys()
    return {
        "lexicon": Lexicon.french(),
        "marisa-trie": marisa_trie.Trie(keys),
        "DAWG2": dawg.DAWG(keys),
        "frozenset": frozenset(keys),
    }


def answers(words, queries):
    return [word in words for word in queries]


def assert_they_agree(works):
    ours, *others = (list(work()) for work in works.values())
    assert all(theirs == ours for theirs in others)


def test_keys(timed, holders):
    queries = workloads.key_queries()
    works = {f"in/{name}": partial(answers, words, queries) for name, words in holders.items()}
    assert_they_agree(works)
    timed(works, len(queries))


def test_a_few_repeated_keys(timed, holders):
    queries = workloads.key_queries()[:10] * 20_000
    works = {
        f"repeated/{name}": partial(answers, holders[name], queries)
        for name in ("lexicon", "frozenset")
    }
    assert_they_agree(works)
    timed(works, len(queries))


def test_accented_words(timed, holders):
    trie, queries = holders["marisa-trie"], workloads.accented_queries()
    works = {
        "accented/lexicon": partial(answers, holders["lexicon"], queries),
        "accented/marisa-trie": lambda: [unidecode(word).upper() in trie for word in queries],
    }
    assert_they_agree(works)
    timed(works, len(queries))


def test_a_batch(timed, holders):
    queries = workloads.key_queries()
    works = {
        "batch/lexicon": partial(holders["lexicon"].contains_many, queries),
        "batch/marisa-trie": partial(answers, holders["marisa-trie"], queries),
    }
    assert_they_agree(works)
    timed(works, len(queries))


def test_keys_in_a_tenfold_lexicon(timed):
    lexicon, rng = workloads.tenfold_lexicon(), random.Random(4)
    queries = workloads.half_off(rng.sample(list(lexicon), workloads.LOOKUPS), rng)
    timed({"in/lexicon x10": partial(answers, lexicon, queries)}, len(queries))
