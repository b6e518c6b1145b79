"""The rules of a game, sentence by sentence."""

import pytest

from demoniak_core import InvalidInput, Lexicon, Referee
from demoniak_core.game import (
    Accept,
    ChooseColour,
    Colour,
    Decks,
    Dispute,
    Game,
    Overrule,
    OverruleLink,
    Pass,
    Phase,
    Player,
    Propose,
    Ring,
    Take,
    Veto,
    Vote,
    Withdraw,
)
from tests.game.helpers import (
    across,
    assert_refused,
    choosers,
    codes,
    down,
    letters,
    misplace,
    new_game,
    pass_rounds,
    propose,
    racing,
    start,
    win,
)

TRIO = ("Ana", "Bob", "Eve")
FAR_FETCHED = "armoire"


def themes_seen(seed, colour):
    game = Game(["Ana", "Bob"], seed=seed)
    while game.phase is not Phase.OVER:
        game.apply(ChooseColour("Ana", colour))
        game.apply(Pass())
    return [past.theme for past in game.rounds]


def test_each_face_of_76_cards_has_a_yellow_and_a_blue_theme():
    cards = Decks().themes
    assert [len(card) for card in cards] == [2] * 76
    faces = {(face.yellow, face.blue) for card in cards for face in card}
    drawn = zip(themes_seen(3, Colour.YELLOW), themes_seen(3, Colour.BLUE), strict=True)
    assert set(drawn) < faces


def test_ten_different_cards_are_drawn_for_ten_rounds():
    card_of = {face.yellow: card for card in Decks().themes for face in card}
    themes = themes_seen(3, Colour.YELLOW)
    assert len(themes) == len({card_of[theme] for theme in themes}) == 10
    assert themes == themes_seen(3, Colour.YELLOW) != themes_seen(4, Colour.YELLOW)


@pytest.mark.parametrize(
    ("names", "first"),
    [
        (["Ana", "Caroline", "Bob"], "Caroline"),
        (["Ana", "Marc", "Lise"], "Marc"),
        (["Jean-Luc", "Caroline"], "Caroline"),
        (["Le\u0301o", "Marc"], "Marc"),
    ],
)
def test_the_longest_name_picks_the_first_colour_and_the_first_listed_on_a_tie(names, first):
    assert choosers(new_game(names)) == [first]


def test_nobody_else_may_pick_the_colour():
    assert_refused(new_game(), ChooseColour("Bob", Colour.BLUE), "waiting for Ana")


def test_the_winner_of_a_round_picks_the_next_colour():
    game = new_game()
    win(game, "Bob", "ballon")
    assert choosers(game) == ["Bob"]
    game.apply(ChooseColour("Bob", Colour.BLUE))
    assert game.view("Ana").theme == "Cuisine"


def test_children_may_be_given_five_seconds_in_every_round():
    game = new_game(["Ana", Player("Bob", child=True)], head_start=True)
    for opening in (10, 100):
        game.apply(ChooseColour("Ana", Colour.YELLOW, time=opening))
        assert game.view("Ana").start_time == opening + 5
        game.apply(Take("Bob", "A", time=opening))
        assert_refused(game, Take("Ana", "A", time=opening + 4.9), "head start")
        assert_refused(game, Ring("Ana", time=opening + 1), "4 s more")
        game.apply(Take("Ana", "A", time=opening + 5))
        game.apply(Pass())


@pytest.mark.parametrize(
    ("children", "head_start"), [(["Bob"], False), ([], True), (["Ana", "Bob"], True)]
)
def test_nobody_waits_without_both_a_head_start_and_someone_to_give_it_to(children, head_start):
    players = [Player(name, child=name in children) for name in ("Ana", "Bob")]
    assert racing(players, head_start=head_start).view("Ana").start_time == 0


def test_time_does_not_run_backwards():
    game = racing()
    game.apply(Take("Ana", "A", time=3))
    assert_refused(game, Take("Bob", "A", time=2), "backwards")


def test_players_take_tiles_from_the_pool():
    game = racing()
    game.apply(Take("Ana", "café x*"))
    assert letters(game.view("Ana").hand) == "CAFE**"
    assert len(game.view("Bob").pool) == 114


def test_of_two_players_who_reach_for_the_last_k_the_first_has_it():
    game = racing()
    game.apply(Take("Bob", "K"))
    assert_refused(game, Take("Ana", "K"), "no K tile")
    assert_refused(game, Take("Ana", "SKI"), "no K tile")


def test_the_bell_stops_everyone():
    game = racing()
    game.apply(Ring("Ana"))
    for event in (Take("Ana", "A"), Take("Bob", "A"), Ring("Bob"), Pass()):
        assert_refused(game, event, "Ana has rung")


def test_whoever_rang_proposes_a_move():
    game = racing()
    assert_refused(game, Propose("Ana", across("but")), "nobody has rung")
    game.apply(Take("Ana", "BUT"))
    game.apply(Ring("Ana"))
    assert_refused(game, Propose("Bob", across("but")), "Bob did not ring")
    assert_refused(game, Propose("Ana", "but"), "give a Move")
    assert game.apply(Propose("Ana", across("but"))).ruling.ok


def test_a_proposal_needs_its_tiles_in_hand():
    game = racing()
    game.apply(Ring("Ana"))
    assert codes(game.apply(Propose("Ana", across("but"))).ruling.faults) == ["missing_tiles"]


def test_on_a_demonaz_the_word_is_withdrawn_and_the_round_goes_on_for_all():
    game = racing()
    ruling = propose(game, "Ana", "sportif")
    assert (codes(ruling.faults), ruling.points) == (["same_root"], 0)
    assert (len(game.grid), game.rounds) == (0, ())
    assert all({Take, Ring} <= game.actions(name) for name in ("Ana", "Bob"))


def test_after_a_demonaz_that_player_must_propose_another_word():
    game = racing()
    game.apply(Ring("Ana"))
    game.apply(Propose("Ana", across("vélo")))
    again = propose(game, "Ana", down("VELO"))
    assert codes(again.faults) == ["repeated_proposal"]
    assert_refused(game, Overrule(), "language only")
    assert propose(game, "Bob", "vélo").ok


def test_a_refused_word_is_free_again_in_the_next_round():
    game = racing()
    game.apply(Ring("Ana"))
    game.apply(Propose("Ana", across("vélo")))
    game.apply(Pass())
    assert propose(game, "Ana", "vélo").ok


def test_after_a_demonaz_the_player_keeps_the_tiles_and_pays_for_those_left():
    game = racing()
    propose(game, "Ana", "sports")
    assert letters(game.view("Ana").hand) == "SPORTS"
    ruling = win(game, "Ana", "marathons")
    assert (ruling.leftover, ruling.points) == (2, 9 - 3 - 2)


def test_points_never_go_below_zero():
    game = new_game()
    win(game, "Ana", "ballon")
    assert win(game, "Ana", "stade", extra="EEEE").points == 0
    assert game.scores["Ana"] == 3


def test_whoever_rang_may_withdraw():
    game = racing()
    game.apply(Ring("Ana"))
    game.apply(Withdraw("Ana"))
    propose(game, "Ana", "vélo")
    assert_refused(game, Withdraw("Bob"), "did not ring")
    game.apply(Withdraw("Ana"))
    assert (game.phase, game.view("Ana").refused) == (Phase.RACING, ("VELO",))


def voted(players, *accepts):
    game = racing(players)
    propose(game, "Ana", FAR_FETCHED)
    game.apply(Dispute("Bob"))
    for voter, accept in zip(players[1:], accepts, strict=False):
        game.apply(Vote(voter, accept=accept))
    return game


def test_a_disputed_link_goes_to_a_vote_of_the_other_players():
    game = voted(TRIO, False)
    assert game.phase is Phase.VOTING
    assert_refused(game, Vote("Ana", accept=True), "their own word")
    assert_refused(game, Vote("Bob", accept=False), "already voted")
    assert_refused(game, Accept(), "vote is under way")


def test_a_tie_accepts_the_word():
    assert voted(TRIO, False, True).scores["Ana"] == 4


@pytest.mark.parametrize(
    ("players", "votes"), [(TRIO[:2], [False]), ((*TRIO, "Max"), [False, True, False])]
)
def test_a_majority_against_is_a_demonaz(players, votes):
    game = voted(players, *votes)
    assert (game.phase, game.scores["Ana"]) == (Phase.RACING, 0)
    assert codes(game.view("Ana").proposal.faults) == ["off_theme"]
    assert_refused(game, Overrule(), "has not just refused")
    assert codes(propose(game, "Ana", FAR_FETCHED).faults) == ["repeated_proposal"]


def test_there_is_no_vote_on_an_obvious_link():
    game = racing()
    propose(game, "Ana", "football")
    assert_refused(game, Dispute("Bob"), "obvious")


def test_an_accepted_word_ends_the_round_and_hands_go_back_to_the_pool():
    game = racing()
    game.apply(Take("Bob", "KIR"))
    win(game, "Ana", "ballon", extra="E")
    view = game.view("Ana")
    assert (view.round, view.phase, view.scores) == (2, Phase.CHOOSING, {"Ana": 2, "Bob": 0})
    assert (view.hands, len(view.pool)) == ({"Ana": (), "Bob": ()}, 114)
    assert {square: tile.letter for square, tile in view.laid.items()} == dict(game.grid.tiles)
    assert (game.rounds[0].word, game.rounds[0].hand) == ("ballon", "BALLONE")


def test_after_round_ten_the_most_points_win():
    game = new_game()
    win(game, "Ana", "but")
    win(game, "Ana", "vélo")
    pass_rounds(game, 7)
    assert game.winners == ()
    win(game, "Bob", "stade")
    assert (game.phase, game.winners) == (Phase.OVER, ("Bob",))
    assert game.actions("Ana") == frozenset()
    assert_refused(game, Pass(), "over")


@pytest.mark.parametrize(("count", "fits"), [(1, False), (2, True), (8, True), (9, False)])
def test_two_to_eight_players(count, fits):
    names = [f"P{number}" for number in range(count)]
    if fits:
        assert len(new_game(names).players) == count
    else:
        with pytest.raises(InvalidInput, match="2 to 8"):
            new_game(names)


def test_equal_totals_share_the_win():
    game = new_game(TRIO)
    win(game, "Ana", "stade")
    win(game, "Eve", "match")
    assert pass_rounds(game).winners == ("Ana", "Eve")


def test_the_table_may_pass_and_the_same_player_picks_again():
    game = new_game()
    win(game, "Bob", "but")
    start(game).apply(Take("Ana", "K"))
    game.apply(Pass())
    assert (game.rounds[1].word, game.rounds[1].theme, choosers(game)) == (None, "Sport", ["Bob"])
    assert game.view("Ana").hand == ()


def test_after_a_veto_the_same_player_picks_again():
    game = new_game(variants=["veto"])
    win(game, "Bob", "but")
    propose(game, "Ana", FAR_FETCHED)
    game.apply(Veto("Bob"))
    assert choosers(game) == ["Bob"]


@pytest.mark.parametrize(("tiles", "is_over"), [("BUT", True), ("BUTQQ", True), ("BUTAS", False)])
def test_a_pool_that_can_spell_nothing_more_ends_the_game(tiles, is_over):
    game = racing(tiles=tiles, referee=Referee(Lexicon.from_words(["but", "tas"])))
    game.apply(Take("Bob", tiles[3:]) if tiles[3:] else Take("Ana", "B"))
    win(game, "Ana", "but")
    assert (game.phase is Phase.OVER) == is_over


def test_every_doubt_can_be_put_to_the_same_vote():
    game = racing(theme="Douleur")
    assert "translation" in codes(propose(game, "Ana", "pain").doubts)
    assert_refused(game, Dispute("Bob", "spelling"), "no 'spelling' doubt")
    game.apply(Dispute("Bob", "translation"))
    game.apply(Vote("Bob", accept=False))
    assert codes(game.view("Ana").proposal.faults) == ["translation"]


def test_a_word_that_survives_one_vote_can_face_another_doubt():
    game = new_game(theme="Fromage")
    win(game, "Bob", across("cour"))
    assert codes(propose(game, "Ana", across("cours")).doubts) == ["theme_link", "inflection"]
    game.apply(Dispute("Bob", "inflection"))
    game.apply(Vote("Bob", accept=True))
    assert game.view("Bob").disputable == ("theme_link",)
    game.apply(Dispute("Bob"))
    game.apply(Vote("Bob", accept=True))
    assert game.rounds[1].word == "cours"


@pytest.mark.parametrize(
    ("theme", "move", "fault"),
    [
        ("Sport", down("trululu", 0, 3), "unknown_word"),
        ("Sport", down("sportif", -4, 3), "same_root"),
        ("Doux", down("soft", -3, 3), "translation"),
        ("Sport", across("chats"), "inflection"),
        ("Sport", across("golf", 1, 0), "bad_cross_word"),
    ],
)
def test_the_table_has_the_last_word_on_language_and_the_record_shows_it(theme, move, fault):
    game = new_game(theme=theme)
    win(game, "Bob", across("chat"))
    assert fault in codes(propose(game, "Ana", move).faults)
    assert game.apply(Overrule()).ruling.ok
    game.apply(Accept())
    stored = Game.from_json(game.to_json())
    assert fault in stored.rounds[1].overruled
    assert stored.scores["Ana"] == len(move.key) - 3


def test_the_table_can_overrule_the_advice_that_a_link_is_obvious():
    game = racing(TRIO)
    propose(game, "Ana", "football")
    game.apply(OverruleLink())
    game.apply(Dispute("Bob"))
    game.apply(Vote("Bob", accept=False))
    game.apply(Vote("Eve", accept=True))
    assert Game.from_json(game.to_json()).rounds[0].overruled == ("obvious_link",)


def test_the_table_cannot_overrule_a_placement_or_an_old_demonaz():
    game = new_game()
    win(game, "Bob", across("chat"))
    assert codes(propose(game, "Ana", across("vélo", 9, 9)).faults) == ["disconnected"]
    assert_refused(game, Overrule(), "language only")
    propose(game, "Ana", "sportif")
    game.apply(Ring("Bob"))
    game.apply(Withdraw("Bob"))
    assert_refused(game, Overrule(), "has not just refused")


def test_a_demonaz_can_be_overruled_until_the_next_bell_and_later_tiles_cost_nothing():
    game = racing()
    propose(game, "Ana", "trululu")
    game.apply(Take("Bob", "E"))
    game.apply(Take("Ana", "EE"))
    assert game.apply(Overrule()).ruling.points == 4
    game.apply(Accept())
    assert (game.rounds[0].hand, len(game.view().pool)) == ("TRULULU", 113)


def test_a_ruling_is_true_only_if_the_word_stands():
    game = racing()
    game.apply(Take("Ana", "STADE"))
    assert game.check(Propose("Ana", across("stade")))
    assert not game.check(Propose("Ana", across("tsade")))


@pytest.mark.parametrize(
    "move",
    [
        across("stades", 9, 9),
        across("stade"),
        across("eau", 0, 4),
        across("chat"),
    ],
)
def test_a_move_that_does_not_fit_has_no_plan(move):
    game = new_game()
    win(game, "Bob", across("chat"))
    assert start(game).plans("Ana", move) == []
    assert len(game.plans("Ana", down("trululu", 0, 3))) == 1


@pytest.mark.parametrize("move", [across("chats"), across("pont", 1, 0)])
def test_a_move_that_the_table_could_allow_has_its_plan(move):
    game = new_game()
    win(game, "Bob", across("chat"))
    assert [plan.move for plan in start(game).plans("Ana", move)] == [move]


def test_a_single_letter_cannot_be_overruled():
    game = racing()
    assert not misplace(game, "Ana", across("a")).can_be_overruled
    assert Overrule not in game.actions("Bob")
    assert_refused(game, Overrule(), "language only")


def test_taking_many_tiles_is_limited_by_the_pool_and_not_by_a_words_length():
    game = racing()
    assert_refused(game, Take("Ana", "E" * 70), "too few E")
    game.apply(Take("Ana", letters(game.view().pool)))
    assert len(game.view("Ana").hand) == 120


def test_a_word_for_an_unknown_theme_stands_unless_it_is_voted_off_theme():
    game = racing(theme="Xqzt")
    assert "unknown_theme" in codes(propose(game, "Ana", "stade").doubts)
    game.apply(Dispute("Bob", "unknown_theme"))
    game.apply(Vote("Bob", accept=False))
    assert codes(game.view().proposal.faults) == ["off_theme"]


def test_a_theme_may_be_a_number():
    game = new_game(theme="1789")
    win(game, "Ana", "bastille")
    assert Game.from_json(game.to_json()).rounds[0].theme == "1789"
