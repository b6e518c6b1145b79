import subprocess
import sys
from itertools import pairwise

import pytest

from demoniak_core._core.fold import fold
from demoniak_core._lexicon.records import is_offensive
from demoniak_core._meaning.links import Link, Links
from demoniak_core._meaning.theme import read_theme
from lexicons import curated_lists


def related(theme):
    return Links(read_theme(theme)).related()


@pytest.mark.parametrize(
    ("theme", "near", "far"),
    [
        # None of these themes has a curated field.
        ("Escrime", "épée", "confiture"),
        ("Orage", "tonnerre", "fourchette"),
        ("Orage", "averses", "fourchettes"),
        ("Violon", "archet", "tracteur"),
        ("Couture et tricot", "aiguilles", "volcan"),
        ("Animaux de la ferme", "cochon", "trombone"),
        ("Pomme de terre", "patate", "planète"),
        ("Fruits et légumes", "courgette", "tournevis"),
        ("Pologne", "Varsovie", "Chicago"),
        ("Compositeur", "Beethoven", "Zidane"),
        ("Footballeur", "Zinedine Zidane", "Victor Hugo"),
        ("Rapace", "balbuzard", "mandoline"),
        ("Mollusque", "bigorneau", "clavecin"),
    ],
)
def test_a_near_word_is_obvious_and_a_far_one_is_not(referee, theme, near, far):
    assert referee.link(theme, near).obvious
    assert not referee.link(theme, far).obvious


def test_a_word_too_rare_for_a_vector_is_known_by_its_definition(referee):
    assert referee.link("Oiseau", "phragmite").strength > 0
    assert referee.link("Champignon", "hypholome").obvious
    assert not referee.link("Voiture", "hypholome").obvious


@pytest.mark.parametrize(("theme", "word"), [("Zgloubitch", "table"), ("Sport", "qwxzkj")])
def test_nothing_known_is_no_link(referee, theme, word):
    assert referee.link(theme, word) == Link(0.0, False)


def test_a_theme_is_linked_to_itself(referee):
    assert referee.link("Zgloubitch", "zgloubitch") == Link(1.0, True)


def test_a_plural_with_a_meaning_of_its_own_keeps_it(referee):
    assert referee.link("Échecs", "pion").obvious
    assert referee.link("Échec", "fiasco").obvious
    assert not referee.link("Échecs", "fiasco").obvious


@pytest.mark.parametrize(("theme", "word"), [("Agriculture", "maïs"), ("Casino", "dé")])
def test_a_word_is_not_hidden_by_a_far_commoner_homograph(referee, theme, word):
    assert referee.link(theme, word).obvious


@pytest.mark.parametrize(
    "theme", ["Sport", "Orage", "Tomate", "Animaux de la ferme", "Pomme de terre"]
)
def test_related_words_are_obvious_links_best_first(theme):
    links = Links(read_theme(theme))
    words = links.related()
    assert 30 <= len(words) <= 300
    assert len(dict(words)) == len(words)
    assert all(first[1] >= second[1] for first, second in pairwise(words))
    assert [spelling for spelling, _ in words if not links.link(fold(spelling)).obvious] == []


def test_a_curated_field_leads_and_is_followed_by_more():
    for line in curated_lists.lines("theme-fields.txt"):
        theme, _, field = line.partition(": ")
        words = [spelling for spelling, _ in related(theme)]
        assert len(words) >= 25, theme
        assert len(set(field.split()) & set(words[:25])) >= 0.8 * len(field.split()), theme


@pytest.mark.parametrize("theme", ["Amour", "Femme", "Sexe", "Alcool", "Argent", "Mort"])
def test_related_words_suit_a_family_table(theme):
    words = {spelling for spelling, _ in related(theme)}
    assert words
    assert not any(is_offensive(fold(word)) for word in words)
    assert words.isdisjoint(curated_lists.items("not-hints.txt"))


def test_a_name_is_offered_only_where_it_was_curated():
    assert "Tokyo" in dict(related("Japon"))
    assert "Tokyo" not in dict(related("Corée"))


def test_an_unknown_theme_has_no_related_words():
    assert related("Zgloubitch") == ()


def test_a_theme_of_many_words_still_answers(referee):
    assert referee.link(" ".join(["mer", "plage", "bateau", "port"] * 40), "voilier").obvious


def test_a_link_needs_no_numpy():
    program = (
        "import sys; from demoniak_core import Referee;"
        "assert Referee().link('Sport', 'stade').obvious; assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
