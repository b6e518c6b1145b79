import pytest

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.pack import shipped_pack
from demoniak_core._lexicon.records import inflection_evidence

PAIRS = Automaton(shipped_pack("keys").section("inflections"))


def keys_of(pair):
    return pair[pair.index("[") + 1 : pair.index("]")], pair.replace("[", "").replace("]", "")


@pytest.mark.parametrize(
    "pair",
    [
        *["[CHAT]S", "[JEU]X", "[CHOU]X", "[PIQUE]S", "[PORTE]S", "[PORTECLE]S", "[AVION]S"],
        *["[GRAND]E", "[CHAT]TE", "[LION]NE", "[PRINCE]SSE", "[AMI]ES"],
        *["[PARLE]Z", "[MANGE]R", "[FINI]SSONS", "[ACHETE]Z", "AUR[ONT]"],
    ],
)
def test_another_form_is_a_fault(pair):
    assert PAIRS.is_marked(pair)
    assert inflection_evidence(*keys_of(pair)).other is None


@pytest.mark.parametrize(
    ("pair", "other"),
    [
        ("[COUR]S", "cours"),
        ("[FIL]S", "fils"),
        ("[PORTE]R", "porte"),
        ("[ARME]E", "armée"),
        ("[BOUCHE]R", "boucher"),
        ("[CUISINIER]E", "cuisinière"),
        ("[CAPITAL]E", "capitale"),
        ("[BLANC]HE", "blanche"),
        ("[PLU]MES", "plumes"),
        ("[MIS]SIONS", "missions"),
    ],
)
def test_another_meaning_makes_it_a_doubt(pair, other):
    assert PAIRS.has_key(pair)
    assert not PAIRS.is_marked(pair)
    assert inflection_evidence(*keys_of(pair)).other == other


@pytest.mark.parametrize(
    "pair", ["[MER]E", "[MER]CI", "[CHANT]EUR", "OLYM[PIQUE]", "RE[FAIRE]", "[PLANT]E"]
)
def test_another_word_is_no_pair(pair):
    assert not PAIRS.has_key(pair)
    assert inflection_evidence(*keys_of(pair)) is None


def test_the_pack_agrees_with_the_evidence():
    for pair in list(PAIRS)[::101]:
        assert (inflection_evidence(*keys_of(pair)).other is None) == PAIRS.is_marked(pair), pair
