"""Slurs and obscenities: put to the table, refused before a child, and never offered."""

import pytest

from demoniak_core import IllegalAction, Referee, scribe
from demoniak_core.game import Dispute, Game, Overrule, Player, Vote, play_out
from tests.game.helpers import across, codes, propose, racing, start, win

FAMILY = ["Ana", Player("Léo", child=True)]


def test_adults_may_vote_on_an_offensive_word():
    game = racing(theme="Femme")
    assert "offensive" in codes(propose(game, "Ana", "salope").doubts)
    assert {"offensive", "theme_link"} <= {*game.view().disputable}
    game.apply(Dispute("Bob", "offensive"))
    assert "blessant" in game.apply(Vote("Bob", accept=False)).message()


def test_a_child_at_the_table_refuses_it_for_good():
    game = Game.from_json(racing(FAMILY, theme="Femme").to_json())
    assert game.draft("Ana", "salope").problem.code == "offensive"
    assert codes(propose(game, "Ana", across("salope")).faults) == ["offensive"]
    with pytest.raises(IllegalAction):
        game.apply(Overrule())
    assert not propose(game, "Ana", "trululu")
    game.apply(Overrule())
    assert game.referee.check_word("connard").fault_codes == ("offensive",)
    assert game.referee.check_word("bête").ok


def test_neither_hints_nor_bots_offer_one_even_if_it_was_taught():
    referee = Referee(links={"Xqzwk": ["salope", "connard", "jardin"]})
    game = racing([Player(name, bot="hard") for name in "AB"], theme="Xqzwk", referee=referee)
    assert [plan.move.key[:6] for plan in game.hints("A")] == ["JARDIN"]
    play_out(game)
    assert not {"salope", "connard"} & {past.word for past in game.rounds}


def test_no_hint_makes_a_rude_cross_word():
    referee, card = Referee(links={"Xqzwk": ["et"]}), "green;everyone;tiles;;2;;;bonus;5"
    game = racing(theme="Xqzwk", referee=referee, tiles="PUTET", card=card)
    win(game, "Ana", across("put"))
    (hint,) = start(game).hints("Bob")
    formed = [
        [word.key for word in referee.check(game.grid, plan.move).words]
        for plan in (game.plans("Bob", "et")[0], hint)
    ]
    assert ["PUTE" in keys for keys in formed] == [True, False]


def test_the_scribe_neither_hides_nor_guesses_one_before_a_child():
    assert scribe.Game(["Ana", "Bob"], seed=1).apply(scribe.Hide("Ana", "bougnoules"))
    game = scribe.Game(FAMILY, seed=1)
    with pytest.raises(IllegalAction, match="offensive"):
        game.apply(scribe.Hide("Ana", "bougnoules"))
    game.apply(scribe.Hide("Ana", "labyrinthe"))
    while game.phase == "turn":
        game.apply(scribe.Timeout())
    with pytest.raises(IllegalAction, match="offensive"):
        game.apply(scribe.Guess("Léo", "bougnoules"))
