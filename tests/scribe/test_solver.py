import random
from collections import Counter

import pytest

from demoniak_core import InvalidInput, InvalidWord, Lexicon
from demoniak_core.scribe import BuyClue, Cover, Deck, Guess, solve
from tests.scribe.helpers import OTHER_WORD, WORD, arranged

FRENCH = Lexicon.french()


def test_no_letter_gives_every_ten_letter_key_once():
    assert sorted(solve("?" * 10)) == [key for key in FRENCH if len(key) == 10]


def test_agrees_with_a_scan_of_the_lexicon():
    everything, chance = solve("?" * 10), random.Random(6)
    for known in (2, 5, 8, 10):
        word = chance.choice(everything)
        letters = "".join(chance.sample(word, known))
        wanted = Counter(letters).items()
        expected = [key for key in everything if all(key.count(a) >= n for a, n in wanted)]
        assert solve(letters.ljust(10, "?")) == expected
        assert word in expected


def test_the_commonest_comes_first():
    found = solve("conservera")
    assert {"CONSERVERA", "CONVERSERA"} <= set(found)
    assert found.index("CONSERVERA") < found.index("CONVERSERA")
    assert solve("?" * 10, limit=100).count("MAINTENANT") == 1


@pytest.mark.parametrize("letters", ["manœuvres", "S E R V U Œ N A M", "?serve\u0301uona"])
def test_letters_fold_as_words_do(letters):
    assert "MANOEUVRES" in solve(letters)


def test_a_view_gives_the_solver_its_arguments():
    game, deal = arranged()
    game.apply(Cover("Ana", deal.letters[8]))
    game.apply(Cover("Ana", deal.letters[3]))
    game.apply(Guess("Bob", OTHER_WORD))
    for _ in range(3):
        game.apply(BuyClue("Bob"))
    view = game.view("Bob")
    assert (sorted(view.letters), view.ending) == (sorted("LAB?RINT?E"), "T?E")
    assert solve(view.letters, ending=view.ending, wrong=view.wrong)[0] == WORD.upper()


def test_options_narrow_a_users_own_list_ranked_by_french_use():
    lexicon = Lexicon.from_words(["zorglubien", "trampoline", "abcdefghij", "maintenant", "chat"])

    def fits(letters="?" * 10, **options):
        return solve(letters, lexicon=lexicon, **options)

    assert fits() == ["MAINTENANT", "TRAMPOLINE", "ABCDEFGHIJ", "ZORGLUBIEN"]
    assert fits(limit=1) == fits("tt????????") == fits(ending="nt") == ["MAINTENANT"]
    assert fits(ending="i??", wrong=["Zorglubien", "chat"]) == ["TRAMPOLINE"]
    assert fits(deck=Deck("TRAMPOLINE")) == ["TRAMPOLINE"]
    assert fits(limit=0) == []


def test_lexicons_share_nothing_and_may_be_empty():
    assert solve("schtroumpf", lexicon=Lexicon.from_words([])) == []
    assert solve(WORD, lexicon=FRENCH.with_words(add=["thylbarine"], remove=[WORD])) == [
        "THYLBARINE"
    ]
    assert solve(WORD) == [WORD.upper()]


@pytest.mark.parametrize(
    ("letters", "options", "error", "cause"),
    [
        ("abc", {}, InvalidInput, "has 3"),
        ("", {}, InvalidInput, "has 0"),
        ("?" * 11, {}, InvalidInput, "has 11"),
        ("abc1??????", {}, InvalidWord, "1 at position 4"),
        ("abc*??????", {}, InvalidWord, r"\* at position 4"),
        ("abcд??????", {}, InvalidWord, "U\\+0434"),
        ("?" * 10**6, {}, InvalidWord, "too long"),
        (WORD, {"ending": "z"}, InvalidInput, "cannot be made"),
        (WORD, {"ending": "?"}, InvalidInput, "cannot be made"),
        ("?" * 10, {"ending": "e" * 11}, InvalidInput, "cannot be made"),
        (WORD, {"wrong": ["4"]}, InvalidWord, "position 1"),
        (WORD, {"wrong": WORD}, TypeError, "list"),
        (WORD, {"limit": -1}, InvalidInput, "negative"),
        (WORD, {"deck": "ABC"}, TypeError, "Deck"),
        (WORD, {"lexicon": ["chat"]}, TypeError, "Lexicon"),
        (None, {}, TypeError, "str"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_names_its_cause(letters, options, error, cause):
    with pytest.raises(error, match=cause):
        solve(letters, **options)
