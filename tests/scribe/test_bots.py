import random
from itertools import combinations
from statistics import mean

import pytest

from demoniak_core import InvalidInput, Lexicon
from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.records import everyday_words, is_offensive
from demoniak_core.scribe import (
    BuyClue,
    Cover,
    Deck,
    Game,
    Guess,
    Level,
    Player,
    TurnCard,
    bot_event,
    solve,
)
from tests.scribe.helpers import OTHER_WORD, PLAYERS, WORD, arranged, hidden, play_out, turn


def bots(*levels):
    return [Player(name, bot=level) for name, level in zip("ABCDEFGH", levels, strict=False)]


def first_round(scribe, seeker, seed):
    game = Game(bots(scribe, seeker), seed=seed)
    while not game.rounds:
        game.apply(bot_event(game))
    return game.rounds[0]


@pytest.mark.parametrize("size", range(2, 9))
def test_bots_of_all_levels_finish_a_game_of_any_size(size):
    game = play_out(Game(bots(*random.Random(size).choices(list(Level), k=size)), seed=size))
    assert [done.scribe for done in game.rounds] == list("ABCDEFGH"[:size])
    assert len({done.word for done in game.rounds}) == size


def test_the_seed_decides_the_game_even_across_a_reload():
    game = play_out(Game(bots("medium", "medium", "easy"), seed=4))
    for moment in range(0, game.turn, 9):
        assert bot_event(Game.from_json(game.at(moment).to_json())) == bot_event(game.at(moment))
    assert play_out(Game.from_json(game.at(30).to_json())).to_json() == game.to_json()
    assert play_out(Game(game.players, seed=5)).rounds != game.rounds


def test_better_seekers_pay_less_and_default_scores_vary():
    points = {
        level: [first_round("medium", level, seed).points for seed in range(40)] for level in Level
    }
    easy, medium, hard = (mean(points[level]) for level in Level)
    assert hard + 4 > easy > medium + 0.5 > hard + 1
    assert len(set(points["medium"])) >= 7


@pytest.mark.parametrize("level", Level)
def test_a_scribe_picks_known_inoffensive_words_that_the_deck_can_spell(level):
    deck = Deck(Deck.standard().letters.replace("R", "").replace("EEEEE", ""))
    words = {bot_event(Game(bots(level, level), seed=seed, deck=deck)).word for seed in range(50)}
    assert len(words) > 10
    assert words <= set(everyday_words(10, min_zipf=3.0))
    assert all(deck.can_spell(word) and not is_offensive(fold(word)) for word in words)


def test_bots_play_with_a_users_own_list():
    lexicon = Lexicon.from_words(["zorglubien", "Schtroumpf", "chat"])
    game = play_out(Game(bots("easy", "hard"), seed=1, lexicon=lexicon))
    assert {done.word for done in game.rounds} == {"zorglubien", "Schtroumpf"}
    with pytest.raises(InvalidInput, match="no ten-letter word"):
        bot_event(Game(bots("easy", "hard"), seed=1, lexicon=Lexicon.from_words([])))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("word", [WORD, "manœuvres", "entêtement"])
def test_a_scribe_covers_the_letters_that_leave_the_most_candidates(level, word):
    game, _ = arranged(word, [Player("Ana", bot=level), "Bob"])
    play_out(game)
    most = max(len(solve("".join(rest) + "???")) for rest in combinations(fold(word), 7))
    assert len(solve(game.view().letters)) == most


@pytest.mark.parametrize(("level", "fewest", "most"), [("hard", 40, 40), ("medium", 12, 34)])
def test_a_seeker_remembers_a_covered_letter_as_well_as_its_level_allows(level, fewest, most):
    lexicon = Lexicon.from_words(["abcdefghij", "bbcdefghij"])
    remembered = 0
    for seed in range(40):
        game, deal = arranged(
            "bbcdefghij", ["Ana", Player("Bob", bot=level)], seed=seed, lexicon=lexicon
        )
        game.apply(Cover("Ana", deal.letters[0]))
        for _ in range(10):
            game.apply(BuyClue("Bob"))
        remembered += bot_event(game) == Guess("Bob", "BBCDEFGHIJ")
    assert fewest <= remembered <= most


def test_seekers_do_the_same_whatever_lies_face_down():
    players = ["Ana", Player("Bob", bot="hard")]
    guesses = []
    for word in (WORD, OTHER_WORD):
        game, deal = hidden(word, players)
        turn(game, *(deal.letters[word.index(letter)] for letter in "lar"))
        guesses.append(bot_event(game))
    assert guesses[0] == guesses[1] == Guess("Bob", solve("lar???????")[0])


def test_bots_wait_for_people():
    players = ["Ana", Player("Bob", bot="easy"), "Zoé"]
    assert bot_event(Game(players, seed=1)) is None
    game, _ = hidden(players=players)
    assert bot_event(game, patient=True) is None
    assert isinstance(bot_event(game), TurnCard)
    game, _ = arranged(players=players)
    assert play_out(game).view().points == 0
    assert bot_event(arranged(players=PLAYERS)[0]) is None
