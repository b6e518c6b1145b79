import random
import unicodedata

import pytest

from demoniak_core import Lexicon
from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.disguises import likely_slip
from demoniak_core._lexicon.records import everyday_words
from tests.twin_suggestions import plain_suggestions

FRENCH = Lexicon.french()


def slip(word, lexicon=FRENCH):
    return likely_slip(fold(word), lexicon._automaton, lexicon._entries)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dévelopement", "développement"),
        ("giraffe", "girafe"),
        ("farmacie", "pharmacie"),
        ("hipopotame", "hippopotame"),
        ("chapo", "chapeau"),
        ("écureil", "écureuil"),
        ("formage", "formage"),
        ("fromgae", "fromage"),
        ("ortografe", "orthographe"),
        ("marseile", "Marseille"),
        ("pome de tere", "pomme de terre"),
        ("ELIRE", "élire"),
        ("tamponé", "tamponné"),
        ("tampone", "tamponne"),
    ],
)
def test_the_word_meant_comes_first(typed, meant):
    assert FRENCH.suggest(typed)[0] == meant
    assert FRENCH.suggest(unicodedata.normalize("NFD", typed))[0] == meant


def test_the_limit_is_kept_and_nothing_comes_twice():
    many = FRENCH.suggest("chatt", limit=40)
    assert len(set(many)) == len(many) == 40
    assert FRENCH.suggest("chatt", limit=1) == many[:1]


@pytest.mark.parametrize("typed", ["xqzwkjxqzw", "a" * 64, "eau" * 21])
def test_nonsense_gets_no_suggestion(typed):
    assert FRENCH.suggest(typed) == []


def test_an_own_list_suggests_its_own_words():
    assert Lexicon.from_words(["Pokéball", "chat"]).suggest("pokébal") == ["Pokéball"]
    assert Lexicon.from_words([]).suggest("chat") == []


def test_an_obscure_name_points_to_the_word_that_it_hides():
    assert slip("charette") == "charrette"
    assert slip("charette", FRENCH.with_words(add=["charette"])) is None
    assert slip("charette", FRENCH.with_words(remove=["charrette", "charrettes"])) is None


def test_a_verb_form_that_nobody_writes_points_to_the_word_that_it_hides(referee):
    (doubt,) = referee.check_word("metrons").doubts
    assert (doubt.code, doubt.word) == ("spelling", "mettrons")
    assert slip("metrons", FRENCH.with_words(add=["métrons"])) is None
    assert slip("metrons", Lexicon.from_words(["métrons", "mettrons"])) is None
    assert slip("chantasse") is None


def test_a_rare_word_points_to_the_word_that_it_hides():
    assert slip("suitée") == "suite"
    assert slip("Montpelier") == "Montpellier"
    assert slip("suitée", FRENCH.with_words(add=["suitée"])) is None


@pytest.mark.parametrize(
    "word",
    [
        *["Zidane", "Manet", "Bizet", "Trieste", "Messi", "Obélix", "Pelé", "Ronaldo", "Thésée"],
        *["CERN", "ABBA", "SNCF", "UFR", "chat", "xqzw"],
        *["charriot", "bonhommie", "pocher", "datte", "gardian"],
    ],
)
def test_known_names_and_common_words_raise_no_doubt(word):
    assert slip(word) is None


@pytest.mark.parametrize("lexicon", [FRENCH, FRENCH.with_words(add=["Pômme"], remove=["pommes"])])
def test_the_ranking_agrees_with_its_twin(lexicon):
    rng = random.Random(0)
    for word in [*rng.sample(everyday_words(), 150), "pomme", "Paris", "pomme de terre", "été"]:
        at, limit = rng.randrange(len(word)), rng.choice([1, 5, 20])
        for typed in (word, word[:at] + rng.choice(["", "e", "é", "ss", "Z"]) + word[at + 1 :]):
            if typed.replace(" ", "").isalpha():
                assert lexicon.suggest(typed, limit=limit) == plain_suggestions(
                    lexicon, typed, limit
                )
