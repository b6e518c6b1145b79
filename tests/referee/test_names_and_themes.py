import pickle

import pytest

from demoniak_core import Grid, InvalidInput, Move, Referee, fold
from demoniak_core._lexicon.records import is_offensive
from tests.referee.helpers import codes, laid


@pytest.mark.parametrize("typed", ["Zidane Tokyo", "Lyon Mozart Léa", "zidane-tokyo"])
def test_an_unlisted_run_of_names_stands_in_doubt(referee, typed):
    assert codes(referee.check_word(typed).doubts) == ["unlisted_name"]
    verdict = referee.check(Grid(), Move(typed, 0, 0, "down"), theme="Football")
    assert (verdict.ok, verdict.doubt_codes) == (True, ("theme_link", "unlisted_name"))
    link = referee.link("Football", typed)
    assert (link.obvious, link.strength < 0.5) == (False, True)
    assert not referee.check_word(fold(typed)).ok


@pytest.mark.parametrize("typed", ["Marie Curie", "mariecurie", "LOUISXIV", "le roi lion"])
def test_a_listed_name_stands_however_it_is_typed(referee, typed):
    verdict = referee.check_word(typed)
    assert (verdict.ok, verdict.doubts) == (True, ())
    assert " " in verdict.spellings[0]


@pytest.mark.parametrize(
    ("theme", "word"),
    [("France", "France France"), ("Tokyo", "Zidane Tokyo"), ("Tour Eiffel", "Gustave Eiffel")],
)
def test_every_part_of_a_name_is_held_to_the_root(referee, theme, word):
    move = Move(word, 0, 0, "right")
    verdict = referee.check(Grid(), move, theme=theme)
    assert verdict.fault_codes == ("same_root",)
    assert verdict.faults[0].chain[0] == word
    assert not referee.check_many(Grid(), [move], theme=theme).ok[0]
    assert referee.placements(Grid(), word, theme=theme) == []
    assert referee.check(Grid(), move, theme=theme, allow={"same_root"}).ok
    assert not referee.check(Grid(), move, theme=theme, allow={"unknown_word"}).ok


@pytest.mark.parametrize(
    ("typed", "bare"),
    [
        ("le chat", "chat"),
        ("L’aide", "aide"),
        ("LA MONTAGNE", "montagne"),
        ("l oiseau", "oiseau"),
        ("se coiffer", "coiffer"),
        ("S’habiller", "habiller"),
        ("l'avion", "avion"),
        ("de la confiture", "confiture"),
        ("une pomme de terre", "pomme de terre"),
    ],
)
def test_an_article_or_a_pronoun_takes_no_tile(referee, typed, bare):
    verdict = referee.check_word(typed)
    assert (verdict.fault_codes, verdict.suggestions[0]) == (("unknown_word",), bare)
    assert f"posez « {bare} »" in verdict.faults[0].message()
    assert f"lay '{bare}'" in verdict.faults[0].message("en")


def test_suggestions_are_never_offensive(referee):
    offensive = [key for key in referee.lexicon.words(length=6) if is_offensive(key)]
    assert len(offensive) > 100
    for key in offensive[::5]:
        for typed in (key, key[:-1] + "Q", key[1:], f"le {key}"):
            assert not any(is_offensive(fold(word)) for word in referee.lexicon.suggest(typed))


def test_a_misspelt_theme_is_a_doubt_with_a_suggestion(referee):
    theme = referee.theme("Chevaus")
    assert (theme.known, theme.words, dict(theme.translations)) == (False, ("Chevaus",), {})
    assert "chevaux" in theme.suggestions
    verdict = referee.check_word("chevaux", theme="Chevaus")
    assert (verdict.ok, verdict.doubt_codes) == (True, ("theme_link", "unknown_theme"))
    assert verdict.doubts[1].word == theme.suggestions[0]


def test_how_a_theme_is_read(referee):
    theme = referee.theme("Les chiens des années 80")
    assert (theme.known, theme.suggestions) == (True, ())
    assert {"chien", "80"} <= set(theme.words)
    assert theme.translations["dog"] == ("en",)
    found = {(finding.code, finding.chain[0]) for finding in theme.findings()}
    assert {("same_root", "chien"), ("translation", "dog")} <= found
    assert pickle.loads(pickle.dumps(theme)) == theme
    assert referee.theme("Oiseaus de la ferme").suggestions[0] == "oiseaux de la ferme"
    assert (referee.theme("1789").known, referee.theme("1789").words) == (True, ("1789",))


def test_a_table_teaches_its_own_links(referee):
    taught = Referee(links={"Tonton Zorglub": ["moustache"]})
    for judge in (taught, pickle.loads(pickle.dumps(taught)), Referee(links=taught.house.links)):
        verdict = judge.check_word("moustaches", theme="tonton zorglub")
        assert (verdict.doubts, verdict.to_dict()["link"]["reason"]["source"]) == ((), "taught")
    assert "theme_link" in referee.check_word("moustaches", theme="tonton zorglub").doubt_codes
    assert Referee(links={"Zzyzx": ["désert"]}).theme("Zzyzx").known


@pytest.mark.parametrize("min_link", [0.2, 0.5, 0.9])
def test_moves_that_fit_a_theme_are_those_whose_link_says_so(referee, min_link):
    grid, hand = laid(referee, ("olympique", 0, 0, "right")), "AELLBTRS*"
    every = referee.moves(grid, hand=hand, theme="Tennis")
    strengths = {key: referee.link("Tennis", key).strength for key in {move.key for move in every}}
    expected = [move for move in every if strengths[move.key] >= min_link]
    assert 0 < len(expected) < len(every)
    assert referee.moves(grid, hand=hand, theme="Tennis", min_link=min_link) == expected
    assert (
        referee.moves(grid, hand=hand, theme="Tennis", min_link=min_link, limit=3) == expected[:3]
    )


@pytest.mark.parametrize(("theme", "min_link"), [(None, 0.5), ("Mer", 2), ("Mer", float("nan"))])
def test_a_min_link_that_means_nothing_is_refused(referee, theme, min_link):
    with pytest.raises(InvalidInput, match="min_link"):
        referee.moves(Grid(), hand="MER", theme=theme, min_link=min_link)
