"""Each rule of the scribe's game."""

from collections import Counter

import pytest

from demoniak_core import IllegalAction, InvalidInput, InvalidWord, Lexicon
from demoniak_core.scribe import (
    BuyClue,
    Cover,
    Deck,
    Face,
    Game,
    Guess,
    Hide,
    Phase,
    Player,
    Rearrange,
    Round,
    TurnCard,
    Uncover,
    _permissions,
)
from tests.scribe.helpers import OTHER_WORD, PLAYERS, WORD, arranged, card, hidden, stars, turn


def refuses(game, event, cause, error=IllegalAction):
    before = game.to_json(), [game.view(player.name) for player in game.players]
    with pytest.raises(error, match=cause) as caught:
        game.apply(event)
    assert caught.value.message("fr") != caught.value.message("en")
    assert (game.to_json(), [game.view(player.name) for player in game.players]) == before


def buy(game, clues):
    for _ in range(clues):
        game.apply(BuyClue(game.view().seekers[0]))


@pytest.mark.parametrize("typed", ["manœuvres", "MANOEUVRES", " manoeu\u00advres\u00a0"])
def test_ten_tiles_make_the_word_however_it_is_typed(typed):
    game, _ = arranged(typed)
    assert sorted(game.view().letters) == sorted("MANOEUVRES")
    assert game.view("Ana").word == "manœuvres"


def test_the_spelling_that_was_typed_is_kept():
    assert hidden("travaillés")[1].word == "travaillés"
    assert hidden("travailles")[1].word == "travailles"


@pytest.mark.parametrize(
    ("word", "cause", "error"),
    [
        ("manœuvre", "has 9", IllegalAction),
        ("labyrinthes", "has 11", IllegalAction),
        ("labirynthe", "not in the lexicon", IllegalAction),
        ("labyr1nthe", "1 at position 6", InvalidWord),
        ("", "10 letters", InvalidWord),
        ("a" * 5000, "10 letters", InvalidWord),
        (None, "string", InvalidInput),
    ],
)
def test_the_word_is_checked(word, cause, error):
    refuses(Game(PLAYERS, seed=1), Hide("Ana", word), cause, error)


def test_the_deck_must_hold_each_letter_as_often_as_the_word():
    game = Game(PLAYERS, seed=1, deck=Deck("MANOEUVRS" + WORD[:-1]))
    refuses(game, Hide("Ana", "manœuvres"), "too few E cards")
    game.apply(Hide("Ana", WORD))


def test_a_users_lexicon_decides():
    game = Game(PLAYERS, seed=1, lexicon=Lexicon.from_words(["Schtroumpf"]))
    refuses(game, Hide("Ana", WORD), "not in the lexicon")
    assert game.apply(Hide("Ana", "SCHTROUMPF")).word == "Schtroumpf"


def test_twenty_cards_keep_their_place_and_tilt_when_turned():
    game, deal = hidden()
    before = game.view().cards
    assert [(each.id, each.place, each.face) for each in before] == [
        (number, number, Face.DOWN) for number in range(1, 21)
    ]
    assert len({each.tilt for each in before}) > 5
    turn(game, *deal.letters)
    after = game.view().cards
    assert [(each.place, each.tilt) for each in after] == [(c.place, c.tilt) for c in before]
    assert Counter(each.face for each in after) == {"letter": 10, "star": 7, "firecracker": 3}


def test_a_star_joins_the_purse_and_the_seeker_goes_again():
    game, deal = hidden()
    turn(game, stars(deal)[0])
    view = game.view()
    assert (view.purse, view.turner, view.guessers) == (1, "Bob", ())


def test_a_firecracker_gives_the_scribe_a_cover_and_ends_the_go():
    game, deal = hidden()
    turn(game, deal.firecrackers[0])
    view = game.view()
    assert (view.covers, view.turner, view.guessers) == (1, "Zoé", ())


def test_a_letter_gives_each_seeker_one_guess_that_contains_it():
    game, deal = hidden()
    refuses(game, Guess("Bob", WORD), "one guess")
    turn(game, deal.letters[0])
    assert (game.view().turner, game.view().required_letter) == ("Zoé", "L")
    refuses(game, Guess("Bob", "maintenant"), "must contain the letter L")
    refuses(game, Guess("Bob", "lapin"), "has 5")
    refuses(game, Guess("Bob", "lap1n"), "position 4", InvalidWord)
    game.apply(Guess("Bob", OTHER_WORD))
    refuses(game, Guess("Bob", WORD), "one guess")
    refuses(game, Guess("Zoé", OTHER_WORD), "already been guessed")
    game.apply(Guess("Zoé", "LABYRINTHE"))
    assert game.rounds == (Round("Ana", WORD, 0, "Zoé"),)


def test_an_unused_guess_lapses_when_the_next_card_is_turned():
    game, deal = hidden()
    turn(game, deal.letters[0], stars(deal)[0])
    refuses(game, Guess("Bob", WORD), "one guess")


def test_actions_out_of_turn_or_phase_change_nothing():
    game = Game(PLAYERS, seed=1)
    refuses(game, Hide("Bob", WORD), "only the scribe")
    refuses(game, TurnCard("Bob", 1), "hide a word first")
    refuses(game, Hide("Max", WORD), "not in this game")
    refuses(game, "hide", "malformed|expected|not one of", InvalidInput)
    deal = game.apply(Hide("Ana", WORD))
    refuses(game, deal, "not Deal", InvalidInput)
    refuses(game, Hide("Ana", WORD), "already hidden")
    refuses(game, TurnCard("Ana", 1), "not a seeker")
    refuses(game, TurnCard("Zoé", 1), "Bob's go")
    for number in (0, -1, 21):
        refuses(game, TurnCard("Bob", number), "no card")
    for number in (True, "3", 2.0, None, 10**30):
        refuses(
            game,
            TurnCard("Bob", number),
            "card: (expected a whole number|out of range)",
            InvalidInput,
        )
    for event in (BuyClue("Bob"), Rearrange("Bob", (1,)), Uncover("Bob", 1)):
        refuses(game, event, "must be turned first")
    turn(game, deal.letters[0])
    refuses(game, TurnCard("Zoé", deal.letters[0]), "already turned")
    refuses(game, Guess("Ana", WORD), "not a seeker")


def test_the_tenth_letter_turns_everything_and_frees_the_guesses():
    game, deal = hidden()
    turn(game, *deal.letters[:9])
    assert game.phase is Phase.TURN
    turn(game, deal.letters[9])
    view = game.view("Bob")
    assert (view.phase, view.purse, view.covers, view.turner) == (Phase.ARRANGE, 7, 3, None)
    assert view.actions == game.actions("Bob") == {Guess, Rearrange, BuyClue}
    refuses(game, TurnCard("Bob", 1), "every card")
    for word in ("maintenant", "zzzzzzzzzz", OTHER_WORD):
        game.apply(Guess("Bob", word))
    assert game.view().points == 0


def test_an_anagram_is_a_wrong_guess():
    game, _ = arranged("conservera")
    game.apply(Guess("Bob", "conversera"))
    assert (game.phase, game.view().wrong) == (Phase.ARRANGE, ("CONVERSERA",))


def test_cards_move_with_their_number_tilt_and_cover():
    game, deal = arranged()
    game.apply(Cover("Ana", deal.letters[0]))
    before = game.view()
    game.apply(Rearrange("Zoé", deal.letters))
    after = game.view()
    assert [each.place for each in after.cards] == list(range(1, 21))
    assert "".join(each.letter or "?" for each in after.cards[:10]) == "?ABYRINTHE"
    assert [each.id for each in after.cards[10:]] == sorted([*stars(deal), *deal.firecrackers])
    assert all(card(before, each.id).tilt == each.tilt for each in after.cards)
    refuses(game, Rearrange("Bob", (1, 2, 1)), "twice")
    refuses(game, Rearrange("Bob", (21,)), "no card")
    refuses(game, Rearrange("Bob", ()), "no card")


def test_a_cover_is_spent_on_a_visible_letter_at_any_moment():
    game, deal = hidden()
    turn(game, deal.letters[0], stars(deal)[0])
    refuses(game, Cover("Ana", deal.letters[0]), "no cover")
    turn(game, *deal.firecrackers)
    refuses(game, Cover("Bob", deal.letters[0]), "only the scribe")
    for number in (deal.letters[1], *stars(deal)[:2], deal.firecrackers[0]):
        refuses(game, Cover("Ana", number), "not a visible letter")
    game.apply(Cover("Ana", deal.letters[0]))
    refuses(game, Cover("Ana", deal.letters[0]), "no letter is visible")
    turn(game, *deal.letters[1:])
    game.apply(Cover("Ana", deal.letters[1]))
    buy(game, 4)
    game.apply(Cover("Ana", deal.letters[9]))
    assert (game.view().covers, game.view().ending) == (0, "NTH?")
    refuses(game, Cover("Ana", deal.letters[5]), "no cover")


def test_clues_run_from_the_tenth_letter_and_give_only_the_position_of_a_covered_card():
    game, deal = arranged()
    game.apply(Cover("Ana", deal.letters[8]))
    buy(game, 3)
    view = game.view("Bob")
    assert (view.phase, view.ending) == (Phase.BUY, "T?E")
    assert [card(view, number).position for number in deal.letters] == [None] * 7 + [8, 9, 10]
    refuses(game, Uncover("Bob", deal.letters[8]), "all ten positions")


@pytest.mark.parametrize("payments", range(13))
def test_a_right_guess_leaves_the_scribe_one_point_a_payment(payments):
    game, deal = arranged()
    for number in deal.letters[:3]:
        game.apply(Cover("Ana", number))
    buy(game, min(payments, 10))
    for number in deal.letters[: max(0, payments - 10)]:
        game.apply(Uncover("Zoé", number))
    assert (game.view().points, game.view().purse) == (payments, max(0, 7 - payments))
    game.apply(Guess("Bob", WORD))
    assert game.scores == {"Ana": payments, "Bob": 0, "Zoé": 0}


def test_the_fourth_letter_takes_the_last_star():
    game, deal = arranged()
    buy(game, 7)
    view = game.view()
    assert (card(view, deal.letters[3]).position, view.purse, view.points) == (4, 0, 7)


@pytest.mark.parametrize(("covers", "points"), [(0, 10), (1, 11), (2, 12), (3, 13)])
def test_a_word_with_nothing_left_hidden_ends_the_round(covers, points):
    game, deal = arranged()
    for number in deal.letters[:covers]:
        game.apply(Cover("Ana", number))
    buy(game, 10)
    for number in deal.letters[:covers]:
        refuses(game, BuyClue("Bob"), "every position")
        refuses(game, Uncover("Bob", deal.letters[9]), "not covered")
        game.apply(Uncover("Bob", number))
    assert game.rounds == (Round("Ana", WORD, points, None),)
    assert (game.phase, game.scribe) == (Phase.HIDE, "Bob")


def test_the_role_goes_round_once_from_the_youngest_and_ties_share():
    game = Game(PLAYERS, seed=1, youngest="Zoé")
    for scribe, seekers, clues in [
        ("Zoé", ("Ana", "Bob"), 2),
        ("Ana", ("Bob", "Zoé"), 1),
        ("Bob", ("Zoé", "Ana"), 2),
    ]:
        assert (game.scribe, game.view().seekers, game.winners) == (scribe, seekers, ())
        turn(game, *game.apply(Hide(scribe, WORD)).letters)
        buy(game, clues)
        game.apply(Guess(seekers[0], WORD))
    assert (game.phase, game.scribe, game.winners) == (Phase.OVER, None, ("Zoé", "Bob"))
    assert game.actions("Zoé") == set()
    refuses(game, Hide("Zoé", WORD), "over")


def test_a_lone_seeker_always_has_the_go():
    game, deal = hidden(players=["Ana", Player("Bob")])
    turn(game, deal.letters[0], deal.firecrackers[0])
    assert game.view().turner == "Bob"


def test_undo_steps_back_even_over_the_end_of_a_round():
    game, _ = arranged()
    before = game.view("Ana")
    game.apply(Guess("Bob", WORD))
    assert game.undo() == Guess("Bob", "LABYRINTHE")
    assert game.view("Ana") == before


def test_guesses_have_a_limit_after_which_the_round_can_still_end(monkeypatch):
    monkeypatch.setattr(_permissions, "MAX_WRONG_GUESSES", 1)
    game, _ = arranged()
    game.apply(Guess("Bob", OTHER_WORD))
    refuses(game, Guess("Bob", WORD), "at most")
    buy(game, 10)
    assert game.scores["Ana"] == 10


@pytest.mark.parametrize(
    "options",
    [
        {"players": ["Ana"]},
        {"players": list("ABCDEFGHI")},
        {"players": ["Ana", "ana"]},
        {"youngest": "Max"},
        {"seed": 1.5},
        {"seed": 2**70},
    ],
)
def test_a_table_that_cannot_play_is_refused(options):
    with pytest.raises((InvalidInput, IllegalAction)):
        Game(**{"players": PLAYERS, "seed": 1, **options})
