import itertools
import threading

import numpy as np
import pytest

from demoniak_core import Grid, InvalidInput, InvalidWord, Kind, Lexicon, Move, Referee
from demoniak_core._lexicon.access import house_words, is_shipped


def test_the_shipped_lexicon_is_opened_once():
    lexicon = Lexicon.french()
    assert lexicon is Lexicon.french()
    assert len(lexicon) == len(set(lexicon)) >= 440_000
    assert all(word in lexicon for word in ("élève", "eleve", "ÉLÈVE"))
    assert not any(thing in lexicon for thing in ("", "a", "chat*", None, 5, b"chat"))
    assert {"côte", "côté", "cote"} <= {entry.spelling for entry in lexicon.lookup("cote")}
    assert lexicon.lookup("c0te") == lexicon.lookup("qqq") == ()


ARRAYS = [
    lambda words: np.array(words),
    lambda words: np.array(words, dtype=">U9"),
    lambda words: np.array(words, dtype=object),
    lambda words: np.char.encode(words, "utf-8"),
    lambda words: np.array(words).repeat(2)[::2],
    np.char.array,
    lambda words: np.char.array(np.char.encode(words, "utf-8")),
    np.ma.array,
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
    with pytest.raises(TypeError, match="from_words"):
        Lexicon(["chat"])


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


def test_house_words_can_be_listed_and_applied_again():
    french = Lexicon.french()
    house = french.with_words(add=["Zorglub", "blourp"], remove=["zut"])
    house = house.with_words(add=["zût"], remove=["blourp"])
    base, added, removed, _ = house_words(house)
    assert (base, added, removed) == (french, ("Zorglub", "zût"), ("BLOURP", "ZUT"))
    again = base.with_words(add=added, remove=removed)
    assert all(again.lookup(word) == house.lookup(word) for word in ("zorglub", "zut", "blourp"))
    own = Lexicon.from_words(["chat"])
    assert house_words(own) == (own, (), (), ())
    assert [is_shipped(each) for each in (french, house, own)] == [True, False, False]


@pytest.mark.parametrize("dtype", ["U", "S", object])
def test_a_masked_element_is_no_word(dtype):
    words = np.ma.array([["or", "as"], ["qq", "os"]], mask=[[0, 1], [0, 0]], dtype=dtype)
    assert Lexicon.french().contains_many(words).tolist() == [[True, False], [False, True]]


def test_contains_many_while_another_thread_changes_the_list():
    lexicon, words, done = Lexicon.from_words(["chat"]), [], threading.Event()

    def churn():
        while not done.is_set():
            words[:] = ["CHAT".lower() for _ in range(5_000)]
            words[-1] = "CHAT".title()
            del words[10:]

    thread = threading.Thread(target=churn)
    thread.start()
    try:
        assert all(lexicon.contains_many(words).all() for _ in range(20_000))
    finally:
        done.set()
        thread.join()


def test_too_many_words_are_refused_before_any_is_read():
    with pytest.raises(InvalidInput, match="too many words: 10000000 at most"):
        Lexicon.from_words(itertools.repeat("chat"))
    with pytest.raises(InvalidInput, match="too many words"):
        Lexicon.french().with_words(add=np.broadcast_to("r2d2", 10_000_001))


def test_the_repr_says_where_the_words_come_from():
    own = Lexicon.from_words(["chat", "or"])
    assert repr(own) == "<Lexicon of 2 keys: own list>"
    house = Lexicon.french().with_words(add=["zorglub", "blourp"], remove=["zut"])
    assert repr(house) == f"<Lexicon of {len(house)} keys: French, 2 added, 1 removed>"
