"""A game's hints can be played as they are."""

import pytest

from demoniak_core import IllegalAction
from demoniak_core.game import AnnounceTheme, Game, Ring, Take
from tests.game.helpers import new_game, propose, racing, start, win


@pytest.mark.parametrize(
    "card",
    [
        None,
        "red;everyone;letters;E;0",
        "red;everyone;tiles;;5",
        "red;everyone;backwards",
        "red;everyone;colours;;2",
        "green;everyone;length;;4;;;bonus;20",
    ],
)
def test_hints_stand_without_a_doubt_and_score_what_they_say(card):
    game = new_game(card=card)
    win(game, "Bob", start(game).hints("Bob")[-1].move)
    start(game).apply(Take("Ana", "A"))
    hints = game.hints("Ana", limit=5)
    assert len({hint.move.key for hint in hints}) == 5
    for hint in hints:
        ruling = propose(game.at(game.turn), "Ana", hint.move)
        assert (ruling.ok, ruling.doubts, ruling.points) == (True, (), hint.points)
        assert ruling.meets_card is not False
    everything = game.hints("Ana", limit=1000)
    assert hints == everything[:5]
    assert everything == sorted(everything, key=lambda hint: -hint.points)


def test_hints_keep_to_the_tiles_that_a_player_can_have():
    game = racing(tiles="STADEKIGOLF")
    game.apply(Take("Bob", "G"))
    keys = [hint.move.key for hint in game.hints("Ana")]
    assert ("STADE" in keys, "GOLF" in keys) == (True, False)
    game.apply(Take("Ana", "SKI"))
    game.apply(Ring("Ana"))
    assert [hint.move.key for hint in game.hints("Ana")] == ["SKI"]


def test_hints_need_a_theme_and_no_pool():
    game = Game(["Ana", "Bob"], seed=1, real_box=True)
    with pytest.raises(IllegalAction, match="no round"):
        game.hints("Ana")
    game.apply(AnnounceTheme("Ana", "Mer"))
    assert [len(game.hints("Ana", limit=limit)) for limit in (0, 3)] == [0, 3]
