from itertools import islice

import pytest

from demoniak_core import (
    Direction,
    FaultCode,
    Grid,
    IllegalMove,
    InvalidInput,
    InvalidWord,
    Lexicon,
    Move,
    Referee,
    Rules,
)
from demoniak_core._referee.extensions import inflection_pairs
from tests.referee.helpers import codes, laid


def test_an_extension_scores_the_whole_word(referee):
    grid = laid(referee, ("pique", 0, 4, "right"))
    move = Move("olympique", 0, 0, Direction.RIGHT)
    assert referee.check(grid, move).score == 6
    assert referee.check(grid, move, theme="Sport", hand="OL*ME").score == 5
    assert referee.check(grid, move, hand="olym").score == 6
    assert referee.check(grid, move, hand="OLWM" + "E" * 20).score == 0


@pytest.mark.parametrize("direction", Direction)
@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("pique", "piques"),
        ("chat", "chats"),
        ("jeu", "jeux"),
        ("grand", "grande"),
        ("parle", "parlez"),
    ],
)
def test_another_form_of_a_word_is_an_inflection(referee, short, long, direction):
    grid = laid(referee, (short, 3, -2, direction))
    verdict = referee.check(grid, Move(long, 3, -2, direction))
    assert (verdict.ok, verdict.score, codes(verdict.faults)) == (False, 0, ["inflection"])
    assert verdict.faults[0].chain == (long, short)


@pytest.mark.parametrize(("short", "long"), [("mer", "merci"), ("chant", "chanteur")])
def test_a_change_of_meaning_is_no_inflection(referee, short, long):
    verdict = referee.check(laid(referee, (short, 0, 0, "down")), Move(long, 0, 0, "down"))
    assert (verdict.ok, verdict.doubts) == (True, ())


@pytest.mark.parametrize(("short", "long"), [("cour", "cours"), ("porte", "porter")])
def test_a_form_that_is_also_another_word_is_a_doubt(referee, short, long):
    verdict = referee.check(laid(referee, (short, 0, 0, "left")), Move(long, 0, 0, "left"))
    assert (verdict.ok, codes(verdict.doubts)) == (True, ["inflection"])


@pytest.mark.parametrize("word", ["pique", "serre"])
def test_a_cross_word_may_not_inflect_either(referee, word):
    verdict = referee.check(laid(referee, (word, 0, 0, "right")), Move("stade", 0, 5, "down"))
    assert (verdict.ok, codes(verdict.faults)) == (False, ["inflection"])
    assert set(verdict.faults[0].squares) == {(0, col) for col in range(6)}


def test_a_cross_word_with_another_reading_is_left_to_the_table(referee):
    verdict = referee.check(laid(referee, ("rat", 0, 0, "right")), Move("sol", 0, 3, "down"))
    assert (verdict.ok, codes(verdict.doubts)) == (True, ["inflection"])
    assert "star" in verdict.doubts[0].message()


def test_a_reversal_is_another_word(referee):
    grid = laid(referee, ("trace", 0, 0, "right"))
    assert referee.check(grid, Move("écarts", 0, 4, "left")).ok
    assert referee.check(grid, Move("écart", 0, 4, "down")).ok
    assert referee.check(grid, Move("traces", 0, 0, "down")).ok


def test_the_joker_takes_the_letter_of_each_word(referee):
    grid = laid(referee, ("taxi", 0, 0, "right"))
    assert grid.tiles[0, 2] == "*"
    assert referee.check(grid, Move("stylo", -2, 2, "down")).score == 2
    verdict = referee.check(grid, Move("stèle", -2, 2, "down"))
    assert (codes(verdict.faults), verdict.faults[0].squares) == (["tile_conflict"], ((0, 2),))


def test_a_new_joker_may_be_another_letter_in_its_cross_word(referee):
    grid = referee.read_grid("PRI")
    verdict = referee.check(grid, Move("zèbre", 0, 3, "down"), hand="*EBRE")
    assert verdict.ok
    assert [word.key for word in verdict.words] == ["ZEBRE", "PRIX"]


def test_a_cross_word_links_a_word_and_scores_nothing(referee):
    grid = laid(referee, ("mer", 0, 0, "right"))
    move = Move("table", -4, 3, "down")
    verdict = referee.check(grid, move)
    assert (verdict.ok, verdict.score) == (True, 2)
    assert [word.key for word in verdict.words] == ["TABLE", "MERE"]
    after = referee.play(grid, move)
    for again in ("mère", "mer"):
        assert codes(referee.check(after, Move(again, 0, 0, "down")).faults) == ["already_played"]


def test_a_cross_word_reads_either_way(referee):
    grid = laid(referee, ("mer", 0, 3, "left"))
    assert referee.check(grid, Move("table", -4, 0, "down")).words[1] == Move("mère", 0, 3, "left")


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (("table", 1, 3, "right"), ["disconnected"]),
        (("table", 10**9 - 4, -(10**9), "down"), ["disconnected"]),
        (("table", 0, 3, "right"), ["touching_end"]),
        (("table", 0, 0, "down"), ["tile_conflict"]),
        (("mer", 0, 0, "right"), ["already_played", "no_new_tile"]),
        (("me", 0, 0, "right"), ["touching_end", "no_new_tile"]),
        (("table", 0, 3, "down"), ["bad_cross_word"]),
        (("mqqq", 0, 0, "down"), ["unknown_word"]),
        (("a", 1, 0, "down"), ["unknown_word", "touching_end"]),
    ],
)
def test_every_fault_is_listed_in_both_languages(referee, move, expected):
    verdict = referee.check(laid(referee, ("mer", 0, 0, "right")), Move(*move))
    assert (bool(verdict), verdict.score, codes(verdict.faults)) == (False, 0, expected)
    for fault in verdict.faults:
        assert fault.message() == fault.message("fr") != fault.message("en")
        assert fault.squares or fault.word


def test_repeated_letters_count_in_a_hand(referee):
    verdict = referee.check(Grid(), Move("banane", 0, 0, "right"), hand="B, A, N, E")
    assert (codes(verdict.faults), verdict.faults[0].word) == (["missing_tiles"], "AN")
    assert not referee.check(Grid(), Move("or", 0, 0, "right"), hand="").ok
    with pytest.raises(InvalidWord, match="position 2"):
        referee.check(Grid(), Move("or", 0, 0, "right"), hand="O?")


def test_a_refused_move_changes_nothing(referee):
    grid = laid(referee, ("pique", 0, 0, "right"))
    before = grid.to_json()
    with pytest.raises(IllegalMove) as refusal:
        referee.play(grid, Move("piques", 0, 0, "right"))
    assert codes(refusal.value.verdict.faults) == [FaultCode.INFLECTION]
    assert grid.to_json() == before


def test_short_cross_words_are_common_words_unless_the_house_says_so(referee):
    grid, move = referee.read_grid("ON"), Move("usine", 0, 2, "down")
    verdict = referee.check(grid, move)
    assert codes(verdict.faults) == ["bad_cross_word"]
    assert "sigle" in verdict.faults[0].message()
    assert Referee(rules=Rules(names_in_short_cross_words=True)).check(grid, move).ok
    assert Referee(Lexicon.from_words(["ONU", "usine"])).check(grid, move).ok
    assert not referee.check(grid, move).ok


def test_the_table_overrules_language(referee):
    grid, move = laid(referee, ("pique", 0, 4, "right")), Move("Quarezma", 0, 6, "down")
    assert not referee.check(grid, move).ok
    verdict = referee.check(grid, move, allow={"unknown_word"})
    assert (verdict.ok, verdict.score, codes(verdict.overruled)) == (True, 5, ["unknown_word"])
    after = referee.play(grid, move, allow=[FaultCode.UNKNOWN_WORD])
    assert after.words[-1].word == "Quarezma"
    assert not referee.check(grid, move, allow={"inflection"}).ok
    assert not referee.check(Grid(), Move("x", 0, 0, "up"), allow={"unknown_word"}).ok


@pytest.mark.parametrize("code", ["tile_conflict", "missing_tiles", "unknown-word"])
def test_the_table_cannot_overrule_anything_else(referee, code):
    with pytest.raises(InvalidInput, match=code):
        referee.check(Grid(), Move("mer", 0, 0, "right"), allow={code})


def test_a_picture_refuses_nothing_on_a_guess(referee):
    grid = referee.read_grid("....TRACE")
    assert grid.words == ()
    assert referee.check(grid, Move("écart", 0, 8, "down")).ok
    assert referee.check(grid, Move("écarts", 0, 8, "left")).ok
    assert referee.check(grid, Move("trace", 0, 4, "down")).ok


def test_a_picture_counts_a_sole_reading_as_played(referee):
    grid = referee.read_grid("....EUQIP")
    assert [word.key for word in grid.words] == ["PIQUE"]
    assert codes(referee.check(grid, Move("pique", 0, 8, "down")).faults) == ["already_played"]
    assert codes(referee.check(grid, Move("piques", 0, 8, "left")).faults) == ["inflection"]


def test_words_up_to_the_length_limit_cross_segments():
    long = "ABCDEFGHIJKLMNOP" * 4
    referee = Referee(Lexicon.from_words([long, long[1:], "AS"]))
    for col in range(-17, 17):
        grid = laid(referee, (long[1:], 5, col + 1, "right"))
        assert referee.check(grid, Move(long, 5, col, "right")).score == 61
        assert referee.check(grid, Move("as", 5, col, "down")).ok
        assert Move(long, 5, col, "right") in referee.moves(grid, hand="A")
        full = referee.play(grid, Move(long, 5, col, "right"))
        assert not referee.check(full, Move("as", 5, col - 1, "down")).ok


def test_the_evidence_exists_for_any_pair_of_forms(referee):
    for pair in islice(inflection_pairs(), 0, None, 997):
        before, short, after = pair.replace("]", "[").split("[")
        grid = laid(referee, (short, 0, len(before), "right"))
        verdict = referee.check(grid, Move(before + short + after, 0, 0, "right"))
        [finding] = [f for f in (*verdict.faults, *verdict.doubts) if f.code == "inflection"]
        assert verdict.ok == (finding in verdict.doubts)
        assert "None" not in finding.message()


def test_notebooks_draw_any_grid_that_can_be_drawn(referee):
    assert referee.read_grid("MER")._repr_svg_().startswith("<svg")
    assert referee.read_grid("A." * 6000)._repr_svg_() is None
