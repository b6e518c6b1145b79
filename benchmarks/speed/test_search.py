"""`has_prefix` and `words`, on queries made from keys drawn at random."""

import random
import re
from collections import Counter

import dawg
import pytest

from benchmarks.speed import workloads
from demoniak_core import Lexicon


@pytest.fixture(scope="module")
def completer():
    return dawg.CompletionDAWG(workloads.french_keys())


def drawn_keys(count, lengths, rng):
    return rng.sample([key for key in workloads.french_keys() if len(key) in lengths], count)


def compare(timed, works, queries, **settings):
    """Time each function over the queries, once they are seen to give the same answers."""
    ours, theirs = works.values()
    assert all(ours(query) == theirs(query) for query in queries)

    def over_the_queries(work):
        def run():
            for query in queries:
                work(query)

        return run

    timed({name: over_the_queries(work) for name, work in works.items()}, len(queries), **settings)


@pytest.mark.parametrize(
    ("name", "least", "most", "count"),
    [("initial", 1, 1, 10), ("prefix", 2, 6, 300), ("stem", 7, 12, 5000)],
)
def test_keys_with_a_prefix(timed, completer, name, least, most, count):
    lexicon, rng = Lexicon.french(), random.Random(5)
    prefixes = [key[: rng.randint(least, most)] for key in drawn_keys(count, range(most, 65), rng)]
    works = {
        f"{name}/lexicon": lambda prefix: lexicon.words(prefix=prefix),
        f"{name}/DAWG2": lambda prefix: completer.keys(prefix),
    }
    compare(timed, works, prefixes)


def test_has_prefix(timed, completer):
    lexicon, rng = Lexicon.french(), random.Random(6)
    keys = rng.sample(workloads.french_keys(), workloads.LOOKUPS)
    prefixes = workloads.half_off([key[: rng.randint(1, len(key))] for key in keys], rng)
    works = {
        "has_prefix/lexicon": lambda: [lexicon.has_prefix(each) for each in prefixes],
        "has_prefix/DAWG2": lambda: [completer.has_keys_with_prefix(each) for each in prefixes],
    }
    ours, theirs = works.values()
    assert ours() == theirs()
    timed(works, len(prefixes))


def compare_patterns(timed, name, patterns):
    lexicon, keys = Lexicon.french(), workloads.french_keys()
    regexes = {each: re.compile(each.replace("?", ".").replace("*", ".*")) for each in patterns}
    works = {
        f"{name}/lexicon": lambda pattern: lexicon.words(pattern=pattern),
        f"{name}/regex": lambda pattern: list(filter(regexes[pattern].fullmatch, keys)),
    }
    compare(timed, works, patterns, rounds=5)


def test_a_pattern(timed):
    """As in a crossword: three letters are known, anywhere."""
    rng, patterns = random.Random(7), ["??A?T??E"]
    for key in drawn_keys(19, range(6, 11), rng):
        known = rng.sample(range(len(key)), 3)
        patterns.append("".join(each if at in known else "?" for at, each in enumerate(key)))
    compare_patterns(timed, "pattern", patterns)


def test_a_pattern_with_runs(timed):
    compare_patterns(timed, "runs", ["C?A*N", "*TION", "*OU*OU*", "RE*EZ", "*A*E*I*O*U*"])


def test_words_from_letters(timed):
    lexicon, keys, rng = Lexicon.french(), workloads.french_keys(), random.Random(8)
    racks = ["".join(rng.sample(key, 6)) + "?" for key in drawn_keys(10, range(7, 13), rng)]

    def fits(key, stock, blanks):
        for letter in set(key):
            lacking = key.count(letter) - stock.get(letter, 0)
            if lacking > 0 and (blanks := blanks - lacking) < 0:
                return False
        return True

    def scan(rack):
        stock, size, blanks = dict(Counter(rack)), len(rack), rack.count("?")
        return [key for key in keys if len(key) <= size and fits(key, stock, blanks)]

    works = {"letters/lexicon": lambda rack: lexicon.words(letters=rack), "letters/scan": scan}
    compare(timed, works, racks, rounds=3)
