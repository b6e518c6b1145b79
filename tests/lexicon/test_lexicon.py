import numpy as np
import pytest

from demoniak_core import Grid, InvalidWord, Kind, Lexicon, Move, Referee


def test_the_shipped_lexicon_is_opened_once():
    lexicon = Lexicon.french()
    assert lexicon is Lexicon.french()
    assert len(lexicon) == len(set(lexicon)) >= 440_000
    assert all(word in lexicon for word in ("élève", "eleve", "ÉLÈVE"))
    assert not any(thing in lexicon for thing in ("", "a", "[chat]s", None, 5, b"chat"))
    assert {"côte", "côté", "cote"} <= {entry.spelling for entry in lexicon.lookup("cote")}
    assert lexicon.lookup("c0te") == lexicon.lookup("qqq") == ()


ARRAYS = [
    lambda words: np.array(words),
    lambda words: np.array(words, dtype=">U9"),
    lambda words: np.array(words, dtype=object),
    lambda words: np.char.encode(words, "utf-8"),
    lambda words: np.array(words).repeat(2)[::2],
    tuple,
    iter,
]


@pytest.mark.parametrize("container", ARRAYS)
def test_contains_many_takes_strings_in_any_container(container):
    found = Lexicon.french().contains_many(container(["cœur", "", "qqq", "Été", "été2"]))
    assert found.dtype == np.bool_
    assert found.tolist() == [True, False, False, True, False]


def test_contains_many_keeps_the_shape_and_refuses_what_is_not_strings():
    lexicon = Lexicon.french()
    grid = np.array([["or", "qq"], ["qq", "as"]])
    assert lexicon.contains_many(grid).tolist() == [[True, False], [False, True]]
    assert lexicon.contains_many([]).shape == lexicon.contains_many(np.array([])).shape == (0,)
    for wrong in ("chat", np.arange(3)):
        with pytest.raises(TypeError):
            lexicon.contains_many(wrong)


def test_own_words_keep_their_spellings_and_are_common():
    lexicon = Lexicon.from_words(["côte", "Côté", "côte", "chevaux", " Poke\u0301\u202eball\n"])
    assert list(lexicon) == ["CHEVAUX", "COTE", "POKEBALL"]
    assert [entry.spelling for entry in lexicon.lookup("cote")] == ["côte", "Côté"]
    assert lexicon.lookup("chevaux")[0].lemma == "cheval"
    assert lexicon.lookup("pokeball")[0].kind == Kind.COMMON
    assert lexicon.suggest("pokebal") == ["Pokéball"]


def test_own_words_that_are_no_words_are_reported():
    with pytest.raises(InvalidWord, match="r2d2"):
        Lexicon.from_words(["chat", "r2d2"])
    with pytest.warns(UserWarning, match="two tiles or more: à"):
        assert list(Lexicon.from_words(["à", "or"])) == ["OR"]
    with pytest.raises(TypeError):
        Lexicon.from_words("chat")


def test_house_words_make_a_new_lexicon():
    french = Lexicon.french()
    house = french.with_words(add=["Zorgluball", "ONU"], remove=["zut", "qqq"])
    assert ("zorgluball" in house, "zut" in house, len(house)) == (True, False, len(french))
    assert ("zorgluball" in french, "zut" in french) == (False, True)
    assert (house.lookup("zut"), house.lookup("chat")) == ((), french.lookup("chat"))
    referee = Referee(house)
    assert referee.check(referee.read_grid("ON"), Move("usine", 0, 2, "down")).ok
    assert Move("zorgluball", 0, 0, "up") in referee.moves(Grid(), hand="*ORGLUBALL")


def test_house_words_pile_up_without_limit():
    lexicon = Lexicon.from_words(["chat", "or"])
    for _ in range(600):
        lexicon = lexicon.with_words(add=["rat"], remove=["or"])
        lexicon = lexicon.with_words(add=["ôr"], remove=["rat"])
    assert list(lexicon) == ["CHAT", "OR"]
    assert [entry.spelling for entry in lexicon.lookup("or")] == ["ôr"]


def test_many_house_words_give_the_same_as_a_few():
    keys = [key for key in Lexicon.french() if len(key) == 4]
    house = Lexicon.from_words(["or", *keys[:3000]]).with_words(add=keys[2000:], remove=keys[:2500])
    assert list(house) == sorted(["OR", *keys[2000:]])
    assert house._automaton.is_marked("OR")
