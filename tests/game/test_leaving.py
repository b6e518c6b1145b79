"""People who leave, stall, or try to keep a game from ending."""

import pytest

from demoniak_core import IllegalAction, InvalidRecord, Move, scribe
from demoniak_core._gameplay import envelope, timeline
from demoniak_core.game import (
    Accept,
    ActionCode,
    Dispute,
    Game,
    OverruleLink,
    Pass,
    Phase,
    Propose,
    Resign,
    Ring,
    Take,
    Timeout,
    Variant,
    Vote,
    Withdraw,
    play_out,
)
from tests.game.helpers import assert_refused, new_game, propose, racing, start, win
from tests.scribe.helpers import OTHER_WORD, PLAYERS, WORD, arranged, hidden

THREE = ["Ana", "Bob", "Eve"]


def voting(players=THREE):
    game = racing(players)
    propose(game, "Ana", "football")
    game.apply(OverruleLink())
    game.apply(Dispute("Bob"))
    return game


def time_out(game):
    for _ in range(300):
        if game.winners:
            return game
        game.apply(Timeout())
    raise AssertionError("the game does not end")


def test_who_resigns_returns_their_tiles_keeps_their_points_and_cannot_win():
    game = new_game(THREE)
    win(game, "Ana", "football")
    start(game).apply(Take("Ana", "EEE"))
    game.apply(Resign("Ana"))
    assert (len(game.view().pool), game.actions("Ana"), game.resigned) == (112, set(), ("Ana",))
    assert_refused(game, Ring("Ana"), "has resigned")
    assert_refused(game, Resign("Ana"), "has resigned")
    assert (time_out(game).winners, game.scores["Ana"]) == (("Bob", "Eve"), 5)


def test_the_last_player_left_wins():
    game = racing()
    win(game, "Ana", "football")
    propose(game, "Bob", "stade")
    assert game.apply(Resign("Ana")).message("en") == "Ana leaves the game. Bob wins the game."
    assert (game.phase, game.winners, len(game.view().pool)) == (Phase.OVER, ("Bob",), 112)


@pytest.mark.parametrize("variants", [[], ["own-theme"], ["speed", "constraints"]])
def test_nobody_waits_for_the_colour_of_one_who_left(variants):
    game = new_game(THREE, variants=variants)
    game.apply(Resign("Ana"))
    assert game.waiting_for == (("Bob", "Eve") if variants else ("Bob",))
    play_out(game)
    assert "Ana" not in [past.player for past in game.rounds]


def test_a_word_leaves_with_its_author():
    game = voting()
    game.apply(Resign("Ana"))
    assert (game.phase, game.view().proposal) == (Phase.RACING, None)


@pytest.mark.parametrize(("leaver", "waiting"), [("Bob", ("Eve",)), ("Eve", ())])
def test_a_vote_counts_only_those_who_stay(leaver, waiting):
    game = voting()
    game.apply(Vote("Bob", accept=False))
    game.apply(Resign(leaver))
    assert (game.waiting_for, game.phase) == (waiting, "voting" if waiting else "racing")


def test_leaders_are_among_those_who_stay():
    game = new_game(THREE, card="green;leaders;length;;3;;;bonus;1")
    win(game, "Ana", "football")
    game.apply(Resign("Ana"))
    start(game).apply(Pass())
    assert game.view().bound == ("Bob", "Eve")


def test_a_timeout_does_the_mildest_thing():
    game = new_game(THREE)
    game.apply(Timeout())
    assert (game.view().theme, game.waiting_for) == ("Sport", ())
    game.apply(Ring("Bob"))
    assert game.waiting_for == ("Bob",)
    game.apply(Timeout())
    assert game.phase is Phase.RACING
    assert game.apply(Timeout()).round.player is None
    propose(game, "Ana", "football")
    assert game.apply(Timeout()).round.points == 5


def test_a_missing_vote_counts_for_the_word():
    game = voting()
    game.apply(Vote("Bob", accept=False))
    step = game.apply(Timeout())
    assert (step.votes, step.round.player) == ((("Bob", False), ("Eve", True)), "Ana")


@pytest.mark.parametrize("real_box", [False, True])
@pytest.mark.parametrize("variants", [[], *([variant] for variant in Variant)])
def test_timeouts_end_any_game(variants, real_box):
    game = time_out(new_game(variants=variants, real_box=real_box))
    assert_refused(game, Timeout(), "over")


def test_ringing_up_to_the_limit_stops_nobody_else():
    game = racing()
    while Ring in game.actions("Ana"):
        game.apply(Ring("Ana"))
        game.apply(Withdraw("Ana"))
    with pytest.raises(IllegalAction, match="10000 events") as caught:
        game.apply(Ring("Ana"))
    assert (game.turn, caught.value.code) == (10_001, ActionCode.LIMIT_REACHED)
    win(game, "Bob", "football")
    play_out(game)
    assert len(Game.from_json(game.to_json()).rounds) == 10


def test_a_full_record_offers_only_what_will_work_and_still_ends(monkeypatch):
    game = racing()
    propose(game, "Ana", "football")
    monkeypatch.setattr(timeline, "_NONE", (game.turn, 2**20))
    assert game.actions("Bob") == {Accept}
    assert_refused(game, OverruleLink(), "limit")
    game.apply(Accept())
    assert start(game).actions("Bob") == {Pass}
    play_out(game)
    assert game.winners == ("Ana",)


def test_long_events_fill_a_record_before_it_is_too_large_to_load():
    game = racing(["😀\0" * 30, "Bob"])
    name, move = game.players[0].name, Move("zz" + "\u200b" * 900, 0, 0, "right")
    while Ring in game.actions(name):
        game.apply(Ring(name))
        game.apply(Propose(name, move))
    assert game.turn < 5_000
    assert Game.from_json(time_out(game).to_json()).turn == game.turn


def test_a_record_too_large_to_load_does_not_replace_the_last_save(tmp_path, monkeypatch):
    game, path = racing(), tmp_path / "game.json"
    game.save(path)
    monkeypatch.setattr(envelope, "MAX_DOCUMENT_BYTES", path.stat().st_size)
    game.apply(Ring("Ana"))
    with pytest.raises(InvalidRecord, match="could not be read back"):
        game.save(path, overwrite=True)
    assert Game.load(path).turn == 1


def test_moving_cards_for_ever_cannot_spoil_a_scribes_record():
    game, _ = arranged()
    while scribe.Rearrange in game.actions("Bob"):
        game.apply(scribe.Rearrange("Bob", (2, 1)))
    with pytest.raises(IllegalAction, match="limit"):
        game.apply(scribe.Rearrange("Bob", (2, 1)))
    game.apply(scribe.Guess("Zoé", WORD))
    assert scribe.Game.from_json(game.to_json()).turn == 10_001


def test_a_scribe_who_resigns_ends_the_round_with_the_points_so_far():
    game, _ = arranged()
    game.apply(scribe.BuyClue("Bob"))
    game.apply(Resign("Ana"))
    assert game.rounds == (scribe.Round("Ana", WORD, 1, None),)
    assert (game.scribe, game.view().seekers, game.actions("Ana")) == ("Bob", ("Zoé",), set())
    assert time_out(game).winners == ("Bob", "Zoé")


def test_a_seeker_who_resigns_passes_their_go_and_is_never_the_scribe():
    game, deal = hidden()
    game.apply(Resign("Bob"))
    assert game.waiting_for == ("Zoé",)
    game.apply(scribe.TurnCard("Zoé", deal.letters[0]))
    game.apply(scribe.Guess("Zoé", WORD))
    game.apply(scribe.Hide("Zoé", OTHER_WORD))
    assert (game.view().round, game.view().history[-1].round) == (3, 3)
    game.apply(Resign("Ana"))
    assert (game.winners, len(game.rounds)) == (("Zoé",), 2)


def test_the_scribes_timeouts_skip_a_scribe_turn_cards_and_buy_clues():
    game = scribe.Game(PLAYERS, seed=1)
    game.apply(Timeout())
    assert (game.waiting_for, game.rounds) == (("Bob",), ())
    deal = game.apply(scribe.Hide("Bob", WORD))
    while game.phase == "turn":
        game.apply(Timeout())
    assert game.waiting_for == ()
    game.apply(scribe.Cover("Bob", deal.letters[0]))
    assert time_out(game).rounds == (scribe.Round("Bob", WORD, 11, None),)
    assert scribe.Game.from_json(game.to_json()).view() == game.view()
