"""Names and nouns whose tiles also spell a rare form of a verb."""

import pytest

from demoniak_core._core.meaning.network import LAYOUT
from demoniak_core._lexicon.records import all_entries
from demoniak_core._meaning.lookalikes import LOOKALIKES
from demoniak_core._meaning.word_space import name_of, network

RARE_FORM = 2.0


def borrows_from_a_verb(key, readings):
    rare = [
        entry
        for entry in readings
        if entry.part_of_speech == "verb" and entry.spelling != entry.lemma
        if all(other.frequency < RARE_FORM for other in readings if other.lemma == entry.lemma)
    ]
    if not rare:
        return False
    first = readings[0]
    is_other_noun = first.part_of_speech == "noun" and all(
        entry.spelling != first.spelling for entry in rare
    )
    if not (is_other_noun or any(entry.is_name for entry in readings)):
        return False
    plain = {name_of(node) for node, kind in network().senses(key) if kind == LAYOUT["plain"]}
    return any(entry.lemma in plain for entry in rare)


def test_the_list_is_that_of_the_shipped_words():
    several = (pair for pair in all_entries() if len(pair[1]) > 1)
    assert [key for key, readings in several if borrows_from_a_verb(key, readings)] == LOOKALIKES


@pytest.mark.parametrize(
    ("theme", "lookalike", "verb"),
    [
        ("Chat", "Lechat", "lécher"),
        ("Porte", "Fermat", "fermer"),
        ("Parking", "Garat", "garer"),
        ("Cheminée", "Ramones", "ramoner"),
        ("Dictée", "dictames", "dicter"),
    ],
)
def test_a_lookalike_borrows_no_link(referee, theme, lookalike, verb):
    assert referee.link(theme, verb).obvious
    assert not referee.link(theme, lookalike).obvious
    assert "Lien : " not in referee.check_word(lookalike, theme=theme).message()


def test_a_lookalike_keeps_its_own_links(referee):
    assert referee.link("Mathématiques", "Fermat").obvious
