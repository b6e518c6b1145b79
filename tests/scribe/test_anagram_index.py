"""The compiled solver against a plain Python twin."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core._core.words.anagrams import AnagramIndex

ALPHABET = "ABEZ"
KEYS = st.text(ALPHABET, min_size=10, max_size=10)


def twin(keys, loose, ending, wrong, stock):
    start = 10 - len(ending)
    return [
        key
        for key in keys
        if all(card in ("?", letter) for card, letter in zip(ending, key[start:], strict=True))
        and all(key[:start].count(letter) >= loose.count(letter) for letter in loose)
        and key not in wrong
        and (stock is None or all(key.count(letter) <= stock[ord(letter) - 65] for letter in key))
    ]


@st.composite
def searches(draw):
    """Keys that fill several 64-bit blocks, and a query made from one of them."""
    chance = draw(st.randoms(use_true_random=True))
    size = draw(st.sampled_from([0, 1, 31, 33, 63, 64, 65, 128, 300]))
    keys = ["".join(chance.choices(ALPHABET, k=10)) for _ in range(size)]
    keys += draw(st.lists(KEYS, max_size=2))
    target = chance.choice(keys) if keys else draw(KEYS)
    start = draw(st.integers(0, 10))
    ending = "".join(chance.choice(letter + "?") for letter in target[start:])
    loose = "".join(chance.sample(target, draw(st.integers(0, start))))
    wrong = chance.sample(keys, chance.randint(0, size // 2)) + draw(st.lists(KEYS, max_size=2))
    stock = draw(st.sampled_from([None, bytes(chance.choices([0, 3, 4, 5, 9, 10, 255], k=26))]))
    return keys, loose, ending, wrong, stock


@settings(derandomize=True, max_examples=500, deadline=None)
@given(searches(), st.integers(0, 70))
def test_finds_what_the_plain_twin_finds(search, limit):
    keys, *query = search
    index, expected = AnagramIndex(keys), twin(keys, *query)
    assert index.find(*query) == expected
    assert index.find(*query, limit) == expected[:limit]
    assert index.count(*query) == len(expected)


@pytest.mark.parametrize("letter", ascii_uppercase)
def test_one_letter_ten_times(letter):
    index = AnagramIndex(each * 10 for each in ascii_uppercase)
    assert index.find(letter * 10, "") == index.find("", letter * 10) == [letter * 10]
    assert index.find(letter, "", stock=bytes([9] * 26)) == []


def test_a_letter_under_a_blank_is_not_one_of_the_loose_cards():
    index = AnagramIndex(["AAAAAAAAAZ", "ZAAAAAAAAA"])
    assert index.find("Z", "?") == ["ZAAAAAAAAA"]


@pytest.mark.parametrize("key", ["", "A" * 9, "A" * 11, "a" * 10, "É" * 10, "@" * 10, None, 7])
def test_refuses_what_is_not_a_key(key):
    with pytest.raises((ValueError, TypeError)):
        AnagramIndex([key])
    with pytest.raises((ValueError, TypeError)):
        AnagramIndex([]).find("", "", [key])


@pytest.mark.parametrize(
    "query",
    [
        ("A" * 11, ""),
        ("A" * 6, "?" * 5),
        ("", "A" * 100_000),
        ("?", ""),
        ("[", ""),
        ("", "\0"),
        ("\U0001f600", ""),
        (None, ""),
        ("", "", (), b"short"),
        ("", "", (), None, -1),
        ("", "", (), None, "3"),
        ("", "", (), None, float("nan")),
        ("", "", (), None, -0.5),
    ],
)
def test_refuses_a_malformed_query(query):
    with pytest.raises((ValueError, TypeError)):
        AnagramIndex(["A" * 10]).find(*query)


def test_a_huge_limit_allocates_nothing_huge():
    assert AnagramIndex(["A" * 10]).find("", "", limit=10**30) == ["A" * 10]


def test_pickles():
    copy = pickle.loads(pickle.dumps(AnagramIndex(["B" * 10, "A" * 10])))
    assert (len(copy), copy.find("", "")) == (2, ["B" * 10, "A" * 10])


def test_threads_give_the_serial_answers():
    index = AnagramIndex(a * 4 + b * 6 for a in ascii_uppercase for b in ascii_uppercase)
    queries = [a + b for a in ascii_uppercase for b in ascii_uppercase]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda loose: index.find(loose, "?"), queries))
    assert answers == [index.find(loose, "?") for loose in queries]
