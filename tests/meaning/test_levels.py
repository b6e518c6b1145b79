from itertools import pairwise

import pytest

from demoniak_core import fold
from demoniak_core._lexicon.records import offensive_keys
from demoniak_core._meaning.levels import WordLevel, keys_of


@pytest.mark.parametrize(
    ("word", "least"),
    [
        ("girafe", "child"),
        ("chats", "child"),
        ("baromètre", "everyday"),
        ("palétuvier", "expert"),
        ("pomme de terre", "expert"),
        ("Victor Hugo", "expert"),
        ("immatriculation", "expert"),
        ("chantâmes", None),
        ("bonnes nuits", None),
    ],
)
def test_a_word_comes_in_at_the_level_that_could_find_it(word, least):
    assert next((level for level in WordLevel if keys_of(level).has_key(fold(word))), None) == least


def test_each_level_holds_the_one_before_and_nothing_offensive():
    for narrow, wide in pairwise(map(keys_of, WordLevel)):
        assert set(narrow) < set(wide)
    assert set(keys_of(WordLevel.EXPERT)).isdisjoint(offensive_keys())


def test_base_forms_are_marked():
    assert [keys_of(WordLevel.CHILD).is_marked(key) for key in ("CHEVAL", "CHEVAUX")] == [
        True,
        False,
    ]
