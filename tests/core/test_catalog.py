import random

import pytest

from demoniak_core import InvalidPack, fold
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.catalog import TRAITS, Catalog, rank_edges, shape_of
from demoniak_core._lexicon import catalog, records
from demoniak_core._lexicon.disguises import likely_slip
from lexicons.recipes.index.slurs import is_slur


@pytest.mark.parametrize("seed", range(5))
def test_keys_are_numbered_in_alphabetical_order(seed):
    rng = random.Random(seed)
    tried = {"".join(rng.choices("ABZ", k=rng.randint(1, 6))) for _ in range(300)}
    keys = sorted(rng.sample(sorted(tried), 60))
    automaton = Automaton.build(keys)
    numbered = Catalog(automaton, rank_edges(automaton), *[bytes(60)] * 3, [])
    for key in tried:
        assert numbered.number(key) == (keys.index(key) if key in keys else None)


def test_the_shipped_traits_are_those_of_the_records():
    french, keys = catalog.french_catalog(), list(records.french_keys())
    assert len(french) == len(keys)
    for number in random.Random(0).sample(range(len(keys)), 5000):
        key = keys[number]
        readings = records.entries(key)
        slip = likely_slip(key, records.french_keys(), records.entries)
        assert french.number(key) == number
        assert french.frequency(key) == round(20 * readings[0].frequency)
        assert french.traits(key) == (
            catalog.traits_of(readings)
            + TRAITS["offensive"] * records.is_offensive(key)
            + TRAITS["likely slip"] * (slip is not None)
            + TRAITS["slur"] * is_slur(readings)
        )


@pytest.mark.parametrize(
    "spelling", ["chat", "vélo", "été", "cœur", "là-bas", "aujourd’hui", "à œufs"]
)
def test_a_shape_gives_its_spelling_back(spelling):
    automaton = Automaton.build([fold(spelling)])
    shaped = Catalog(automaton, rank_edges(automaton), b"\0", b"\0", b"\1", [shape_of(spelling)])
    assert (shaped.sole_spelling(fold(spelling)), shaped.sole_spelling("zz")) == (spelling, None)


def test_most_shipped_keys_are_spelt_without_their_records():
    keys = random.Random(1).sample(list(records.french_keys()), 5000)
    spelt = {key: sole for key in keys if (sole := catalog.french_catalog().sole_spelling(key))}
    assert len(spelt) > 0.7 * len(keys)
    for key, sole in spelt.items():
        assert {(entry.spelling, entry.is_name) for entry in records.entries(key)} == {
            (sole, False)
        }


def test_a_pack_numbered_for_other_words_is_refused(monkeypatch):
    monkeypatch.setattr(catalog, "numbering", lambda: 0)
    with pytest.raises(InvalidPack, match="another word list"):
        catalog.numbered_pack("index")
