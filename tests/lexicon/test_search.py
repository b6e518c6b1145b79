import enum
import fnmatch
import inspect
import pickle
import random
import sys
import threading
from bisect import bisect_left as bisect
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core import InvalidInput, InvalidWord, Kind, Lexicon, fold
from demoniak_core._lexicon import records

FRENCH = Lexicon.french()


def frequency_of(key):
    return max((entry.frequency for entry in FRENCH.lookup(key)), default=0)


RANKS = {"alphabetical": lambda key: 0, "length": len, "frequency": frequency_of}


def plain_words(
    keys,
    *,
    prefix="",
    pattern=None,
    letters=None,
    containing="",
    length=None,
    min_length=0,
    max_length=64,
    order="alphabetical",
    limit=None,
):
    """The twin of the compiled walk. It takes folded text."""
    return [
        key
        for key in sorted(keys, key=lambda key: (-RANKS[order](key), key))
        if key.startswith(prefix)
        and Counter(containing) <= Counter(key)
        and min_length <= len(key) <= max_length
        and (length is None or len(key) == length)
        and (pattern is None or fnmatch.fnmatchcase(key, pattern))
        and (letters is None or (Counter(key) - Counter(letters)).total() <= letters.count("?"))
    ][:limit]


def plain_sieve(lexicon, keys, *, kind=None, min_frequency=0, inoffensive=False):
    """The twin of the compiled sieve."""
    return [
        key
        for key in keys
        if (kind is None or kind in {entry.kind for entry in lexicon.lookup(key)})
        and frequency_of(key) >= min_frequency
        and not (inoffensive and records.is_offensive(key))
    ]


@cache
def french_keys():
    return list(FRENCH)


KEYS = st.lists(st.text("ABZ", min_size=2, max_size=6), max_size=40, unique=True)
QUERIES = st.fixed_dictionaries(
    {},
    optional={
        "prefix": st.text("ABZ", max_size=3),
        "pattern": st.text("ABZ?**", max_size=7),
        "letters": st.text("ABZ?", max_size=8),
        "length": st.integers(0, 7),
        "containing": st.text("ABZ", max_size=4),
        "min_length": st.integers(0, 7),
        "max_length": st.integers(0, 7),
        "order": st.sampled_from(sorted(RANKS)),
        "limit": st.integers(0, 9),
    },
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(KEYS, KEYS, st.lists(QUERIES, min_size=1, max_size=5))
def test_small_lexicons_against_the_twin(keys, changed, queries):
    added, removed = changed[::2], [*changed[1::2], *keys[::3]]
    own = Lexicon.from_words(keys)
    house = own.with_words(add=added, remove=removed)
    for lexicon, held in ((own, keys), (house, {*keys} - {*removed} | {*added})):
        for query in queries:
            assert lexicon.words(**query) == plain_words(held, **query)
            prefix = query.get("prefix", "")
            assert lexicon.has_prefix(prefix) is any(key.startswith(prefix) for key in held)


def blurred(key, rng):
    """A pattern that the key matches."""
    return "".join(rng.choice([letter, letter, "?", "*", letter + "*"]) for letter in key)


def test_long_keys_against_the_twin():
    rng = random.Random(1)
    lengths = [2, 29, 30, 31, 32, 33, 34, 62, 63, 64] * 4
    keys = {"A" * (length - 2) + "".join(rng.choices("AB", k=2)) for length in lengths}
    keys |= {"".join(rng.choices("AB", k=length)) for length in lengths}
    lexicon = Lexicon.from_words(keys)
    for key in sorted(keys):
        for query in (
            {"prefix": key},
            {"length": len(key)},
            {"containing": key[::-1], "order": "length"},
            {"min_length": len(key) - 1, "max_length": len(key) + 1},
            {"letters": key[1:] + "?"},
            {"pattern": "?" * len(key)},
            {"pattern": f"*{key}*"},
            {"pattern": blurred(key, rng)},
        ):
            assert key in lexicon.words(**query)
            assert lexicon.words(**query) == plain_words(keys, **query), query


def test_french_prefixes_against_the_twin():
    rng, keys = random.Random(3), french_keys()
    for key in [keys[0], keys[-1], "ZZZZZZ", *rng.sample(keys, 1000)]:
        prefix = key[: rng.randint(3, 12)] + rng.choice(["", "", "E"])
        expected = keys[bisect(keys, prefix) : bisect(keys, prefix + "a")]
        assert FRENCH.words(prefix=prefix) == expected
        assert FRENCH.has_prefix(prefix) is bool(expected)


def test_french_against_the_twin():
    rng = random.Random(2)
    assert FRENCH.words() == french_keys()
    for key in rng.sample(french_keys(), 12):
        near = [other for other in french_keys() if other[0] == key[0] and len(other) == len(key)]
        query = {"prefix": key[0], "length": len(key), "pattern": blurred(key, rng)}
        if rng.random() < 0.5:
            query["letters"] = key[2:] + "??"
        assert key in FRENCH.words(**query)
        assert FRENCH.words(**query) == plain_words(near, **query)


@pytest.mark.parametrize("kind", [None, *Kind])
def test_kinds_frequencies_and_offence_against_the_twin(kind):
    own = ["Paris", "pute", "Pazorglub", "PME", "pomme de terre", "puis"]
    house = FRENCH.with_words(add=own, remove=["PME", "pur"])
    for lexicon in (FRENCH, house, Lexicon.from_words(own).with_words(add=["Pau"])):
        keys = [
            key
            for start in ("PAZ", "PARI", "PM", "PUT", "POMMED")
            for key in lexicon.words(prefix=start)
        ] + lexicon.words(prefix="P", length=3)
        for others in ({}, {"inoffensive": True}, {"min_frequency": 3.35}, {"min_frequency": 0.01}):
            found = set(lexicon.words(prefix="p", kind=kind, **others))
            expected = plain_sieve(lexicon, keys, kind=kind, **others)
            assert [key for key in keys if key in found] == expected


@pytest.mark.parametrize("order", RANKS)
@pytest.mark.parametrize("containing", ["KZ", "QQ", "WY"])
def test_french_orders_against_the_twin(containing, order):
    query = {"containing": containing, "min_length": 6, "max_length": 9, "order": order}
    near = [key for key in french_keys() if containing[0] in key and containing[1] in key]
    expected = plain_words(near, **query)
    assert len(expected) > 5
    assert (FRENCH.words(**query), FRENCH.words(**query, limit=5)) == (expected, expected[:5])


def test_a_frequency_that_an_entry_shows_is_high_enough():
    for key in FRENCH.words(prefix="ba", length=4):
        frequency = FRENCH.lookup(key)[0].frequency
        assert FRENCH.words(pattern=key, min_frequency=frequency) == [key]
        assert FRENCH.words(pattern=key, min_frequency=frequency + 0.001) == []


def test_the_limit_counts_the_words_that_pass():
    wanted = {"length": 7, "kind": "common", "min_frequency": 3.5, "inoffensive": True}
    assert FRENCH.words(**wanted, limit=100) == FRENCH.words(**wanted)[:100]
    assert FRENCH.words(length=10**30) == FRENCH.words(min_frequency=float("inf")) == []
    assert FRENCH.words(pattern="or", limit=10**30, min_frequency=-(10**400)) == ["OR"]


def test_queries_are_folded_as_words_are():
    assert fold("Cœur") == "COEUR"
    assert FRENCH.words(pattern="cœ-?r") == FRENCH.words(prefix="CŒUR", limit=1) == ["COEUR"]
    assert FRENCH.words(prefix="(cœur)", limit=1) == ["COEUR"]
    assert "ELEVE" in FRENCH.words(letters="é è e l v")
    assert all(map(FRENCH.has_prefix, ["", "-", "Élè", "cœ", "pomme de t", "aujourd’", "chat"]))
    assert not any(map(FRENCH.has_prefix, ["chatqq", "ch4", "ch*", "кот", "a" * 2000, "cœqq-"]))


def test_a_pattern_full_of_runs_is_one_walk():
    lexicon = Lexicon.from_words(["a" * 64, "a" * 63 + "b", "b" + "a" * 63])
    assert lexicon.words(pattern="*a" * 32 + "*" * 900 + "b") == ["A" * 63 + "B"]
    assert FRENCH.words(pattern="*?" * 20 + "*") == [k for k in french_keys() if len(k) >= 20]


@pytest.mark.parametrize(
    ("query", "error", "cause"),
    [
        ({"prefix": "ch?"}, InvalidWord, r"\? at position 3"),
        ({"pattern": "c[ha]t"}, InvalidWord, "position 2"),
        ({"letters": "ta*i"}, InvalidWord, "no joker"),
        ({"pattern": "?" * 65}, InvalidWord, "64 letters"),
        ({"prefix": "a" * 65}, InvalidWord, "64 letters"),
        ({"letters": "a" * 1001}, InvalidWord, "1000 characters"),
        ({"length": -1}, InvalidInput, "negative"),
        ({"min_length": -1}, InvalidInput, "negative"),
        ({"max_length": "9"}, TypeError, "integer"),
        ({"containing": "k?"}, InvalidWord, "position 2"),
        ({"order": "score"}, InvalidInput, "alphabetical, length, frequency"),
        ({"order": None}, TypeError, "order"),
        ({"limit": -1}, InvalidInput, "negative"),
        ({"kind": "offensive"}, InvalidInput, "common, proper, acronym, expression"),
        ({"min_frequency": float("nan")}, InvalidInput, "number"),
        ({"min_frequency": "3"}, TypeError, "number"),
        ({"pattern": "c.a"}, InvalidWord, "write \\? for any letter"),
        ({"letters": "wagons."}, InvalidWord, "write \\? for any letter"),
        ({"kind": 1}, TypeError, "kind"),
        ({"prefix": b"ch"}, TypeError, "str"),
        ({"length": 2.0}, TypeError, "integer"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_query_is_refused_with_its_cause(query, error, cause):
    with pytest.raises(error, match=cause):
        FRENCH.words(**query)


def test_a_spelling_is_exact_but_for_added_capitals_and_the_keyboard():
    right = [
        "chat",
        "Chat",
        "ÉLÈVE",
        "e\u0301le\u0300ve",
        "aujourd'hui",
        "aujourd’hui",
        "Marseille",
    ]
    wrong = ["chât", "eleve", "ELEVE", "cHat", "marseille", "aujourdhui", "ch-at", "qqq", "", "2"]
    assert [word for word in right + wrong if FRENCH.is_spelt(word)] == right
    house = FRENCH.with_words(add=["chât"], remove=["chat"])
    assert (house.is_spelt("chât"), house.is_spelt("chat")) == (True, False)


def test_a_str_subclass_is_read_by_its_value():
    class Word(str, enum.Enum):  # noqa: UP042
        CAT = "chat"
        SLIP = "chta"
        KIND = "common"

    own = Lexicon.from_words([Word.CAT])
    assert type(own.lookup(Word.CAT)[0].spelling) is str
    assert own.words(prefix=Word.CAT, pattern=Word.CAT, letters=Word.CAT, kind=Word.KIND) == [
        "CHAT"
    ]
    assert (own.has_prefix(Word.CAT), own.is_spelt(Word.CAT)) == (True, True)
    assert own.suggest(Word.SLIP) == ["chat"]


def test_threads_may_make_the_first_search_together():
    lexicon = pickle.loads(pickle.dumps(FRENCH.with_words(add=["chaaan"])))
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda _: lexicon.words(pattern="c?a*n", kind="common"), range(8)))
    assert found == [sorted(["CHAAAN", *FRENCH.words(pattern="c?a*n", kind="common")])] * 8


@pytest.mark.parametrize("call", ["words", "contains_many"])
def test_another_thread_runs_during_a_long_call(call):
    keys, ticks, is_over = french_keys(), [], threading.Event()
    work = {
        "words": lambda: FRENCH.words(pattern="*e*e*q"),
        "contains_many": lambda: FRENCH.contains_many(keys),
    }[call]

    def tick():
        while not is_over.wait(0.0005):
            ticks.append(None)

    work()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # the ticker then runs only when the GIL is given up
    with ThreadPoolExecutor(1) as pool:
        try:
            pool.submit(tick)
            before = len(ticks)
            assert any(work() is not None and len(ticks) > before for _ in range(200))
        finally:
            is_over.set()
            sys.setswitchinterval(interval)


def test_help_shows_signatures():
    assert list(inspect.signature(FRENCH.has_prefix).parameters) == ["prefix"]
    assert list(inspect.signature(fold).parameters) == ["text"]


@pytest.mark.parametrize("seed", range(4))
def test_a_prefix_finds_its_keys_however_many_letters_they_share(seed):
    rng = random.Random(seed)

    def drawn(least, most):
        return "".join(rng.choices("ABZ", k=rng.randint(least, most)))

    stems = [drawn(1, 20) for _ in range(6)]
    keys = sorted({rng.choice(stems) + drawn(1, 8) for _ in range(16 * 5**seed)})
    lexicon = Lexicon.from_words(keys)
    for key in rng.choices(keys, k=300):
        prefix, limit = key[: rng.randint(0, 28)] + drawn(0, 2), rng.choice([None, 0, 1, 20])
        expected = [each for each in keys if each.startswith(prefix)][:limit]
        assert lexicon.words(prefix=prefix, limit=limit) == expected, prefix
