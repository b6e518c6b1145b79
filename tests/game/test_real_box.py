"""A game whose tiles and theme cards are on a real table."""

import pytest

from demoniak_core import InvalidInput, InvalidWord
from demoniak_core.game import (
    Accept,
    AnnounceTheme,
    Bot,
    ChooseColour,
    Colour,
    Finish,
    Game,
    Propose,
    Ring,
    Take,
)
from tests.game.helpers import (
    across,
    assert_refused,
    codes,
    down,
    new_game,
    racing,
    snapshot,
)


def at_the_table(**options):
    game = new_game(real_box=True, **options)
    game.apply(AnnounceTheme("Ana", "Sport"))
    return game


def report(game, player, move, **facts):
    game.apply(Ring(player))
    return game.apply(Propose(player, move, **facts)).ruling


def next_round(game, winner):
    game.apply(Accept())
    game.apply(AnnounceTheme(winner, "Sport"))


def test_players_give_the_theme_the_word_and_the_tiles_left_over():
    game = at_the_table()
    assert codes(report(game, "Ana", "sportif").faults) == ["same_root"]
    assert report(game, "Bob", "ATHLETE", leftover=1).points == 3
    game.apply(Accept())
    past = game.rounds[0]
    assert (past.theme, past.word, past.move, past.hand) == ("Sport", "athlète", None, None)
    assert snapshot(Game.from_json(game.to_json())) == snapshot(game)


def test_the_pool_and_the_cards_are_not_the_games():
    assert_refused(new_game(real_box=True), ChooseColour("Ana", Colour.BLUE), "on the table")
    assert_refused(at_the_table(), Take("Ana", "A"), "on the table")
    assert_refused(new_game(), AnnounceTheme("Ana", "Mer"), "real box")
    assert_refused(racing(), Finish(), "real box")
    with pytest.raises(InvalidInput, match="real box"):
        Bot("Ana").act(at_the_table())


def test_a_theme_must_have_letters_and_leftover_cannot_be_negative():
    with pytest.raises(InvalidWord):
        new_game(real_box=True).apply(AnnounceTheme("Ana", "???"))
    game = at_the_table()
    game.apply(Ring("Ana"))
    assert_refused(game, Propose("Ana", "but", leftover=-1), "negative")


def test_a_bare_word_cannot_be_played_twice():
    game = at_the_table()
    report(game, "Ana", "vélo")
    next_round(game, "Ana")
    assert codes(report(game, "Bob", "VELO").faults) == ["already_played"]


def test_the_grid_is_judged_until_a_word_comes_without_its_place():
    game = at_the_table()
    report(game, "Ana", across("vélo"))
    next_round(game, "Ana")
    assert codes(report(game, "Ana", across("but", 5, 5)).faults) == ["disconnected"]
    report(game, "Ana", "stade")
    next_round(game, "Ana")
    game.apply(Ring("Ana"))
    assert_refused(game, Propose("Ana", down("voile")), "bare word")


def test_the_table_says_whether_a_card_that_only_it_can_see_is_met():
    game = at_the_table(card="green;everyone;colours;fuchsia;2;;;bonus;2")
    game.apply(Ring("Ana"))
    assert_refused(game, Propose("Ana", "stade"), "meets_card")
    points = [game.check(Propose("Ana", "stade", meets_card=met)).points for met in (True, False)]
    assert points == [4, 2]


def test_what_the_game_can_see_of_a_card_it_judges_itself():
    game = at_the_table(card="red;everyone;length;;5")
    assert codes(report(game, "Ana", "but", meets_card=True).faults) == ["constraint"]


def test_in_speed_only_the_author_announces_a_new_theme():
    game = at_the_table(variants=["speed"])
    game.apply(AnnounceTheme("Bob", "Mer"))
    report(game, "Bob", "vague")
    game.apply(Accept())
    assert game.view("Ana").themes == {"Ana": "Sport", "Bob": None}
    assert [AnnounceTheme in game.actions(name) for name in ("Ana", "Bob")] == [False, True]


def test_the_table_ends_the_game_when_its_pool_is_spent():
    game = at_the_table()
    report(game, "Bob", "stade")
    game.apply(Accept())
    game.apply(Finish())
    assert game.winners == ("Bob",)
