"""The variants, sentence by sentence."""

import pytest

from demoniak_core import Direction, InvalidInput, Move
from demoniak_core.game import (
    ChooseColour,
    Colour,
    Decks,
    Dispute,
    Game,
    Overrule,
    Pass,
    Phase,
    Player,
    Propose,
    Take,
    Veto,
    Vote,
)
from tests.game.helpers import (
    across,
    assert_refused,
    codes,
    down,
    new_game,
    pass_rounds,
    propose,
    racing,
    start,
    win,
)

TRIO = ("Ana", "Bob", "Eve")
FAR_FETCHED = ("armoire", "nuage", "tulipe", "cerise")
MARKED_TILES = """letter;colour;symbol
B;rose;lune
U;rose;lune
U;gris;soleil
T;rose;soleil
T;noir;lune
"""


def cards_seen(game, rounds):
    return [past.card for past in pass_rounds(game, rounds).rounds]


def test_each_round_opens_with_a_card_from_a_pile_of_ten_out_of_twelve():
    game = new_game(variants=["constraints"])
    assert game.view("Ana").card is not None
    cards, deck = cards_seen(game, 10), Decks().constraints
    assert (len(set(cards)), len(set(deck))) == (10, 12)
    assert set(cards) < set(deck)


@pytest.mark.parametrize(
    ("condition", "meets", "misses"),
    [
        ("length;;5;;", "stade", "ballon"),
        ("length;;;5;6", "ballon", "vélo"),
        ("tiles;;4;;", "vélo", "but"),
        ("letters;L;2;;", "ballon", "vélo"),
        ("letters;é;0;;", "but", "vélo"),
        ("letters;X, Y;;1;", "boxe", "but"),
        ("initial;AV;;;", "vélo", "stade"),
        ("initial;AV;0;;", "stade", "vélo"),
        ("backwards;;;;", Move("but", 0, 0, Direction.UP), down("but")),
    ],
)
def test_red_makes_the_condition_compulsory(condition, meets, misses):
    game = racing(card=f"red;everyone;{condition}")
    ruling = propose(game, "Ana", misses)
    assert (codes(ruling.faults), ruling.meets_card) == (["constraint"], False)
    assert_refused(game, Overrule(), "language only")
    assert propose(game, "Bob", meets).ok


def test_a_count_of_tiles_leaves_out_those_on_the_grid():
    game = racing(card="red;everyone;tiles;;4")
    win(game, "Ana", across("vélo"))
    assert propose(game, "Bob", down("stade", -4, 1)).ok


@pytest.mark.parametrize(
    ("condition", "laid"),
    [
        ("colours;rose;3", ["rose", "rose", "rose"]),
        ("colours;;3", ["rose", "gris", "noir"]),
        ("symbols;soleil;2", ["rose", "gris", "rose"]),
        ("symbols;;1", ["rose", "rose", "noir"]),
        ("colours;gris;2", None),
        ("symbols;;3", None),
    ],
)
def test_an_exact_count_of_colours_or_symbols_is_met_if_the_hand_allows(condition, laid):
    game = racing(tiles=MARKED_TILES, card=f"red;everyone;{condition}")
    assert game.plans("Ana", "but")[0].breaks_card == (laid is None)
    game.apply(Take("Ana", "BUUTT"))
    ruling = game.check(Propose("Ana", across("but")))
    assert [tile.colour for tile in ruling.tiles] == (laid or [])
    assert ruling.ok == (laid is not None)


@pytest.mark.parametrize(
    ("scope", "after_one", "after_two"),
    [
        ("everyone", TRIO, TRIO),
        ("leaders", ("Ana",), ("Ana", "Bob")),
        ("trailers", ("Bob", "Eve"), ("Eve",)),
    ],
)
def test_a_scope_is_everyone_the_leaders_or_the_trailers_ties_included(scope, after_one, after_two):
    game = new_game(TRIO, card=f"red;{scope};length;;5")
    assert game.view("Ana").bound == TRIO
    win(game, "Ana", "stade")
    assert game.view("Ana").bound == after_one
    win(game, "Bob", "match")
    assert game.view("Ana").bound == after_two
    assert propose(game, "Eve", "but").ok == ("Eve" not in after_two)


def test_green_gives_a_bonus_when_it_is_met():
    game = new_game(card="green;everyone;length;;5;;;bonus;3")
    assert (win(game, "Ana", "stade").points, win(game, "Ana", "ballon").points) == (5, 3)


@pytest.mark.parametrize(("extra", "points"), [("E", 2), ("EEEE", 0)])
def test_a_bonus_is_added_before_the_floor_at_zero(extra, points):
    game = new_game(card="green;everyone;length;;3;;;bonus;3")
    assert win(game, "Ana", "but", extra=extra).points == points


def test_a_help_forgives_leftover_tiles():
    game = new_game(card="green;everyone;;;;;;leftover;2")
    assert win(game, "Ana", "ballon", extra="E").points == 3
    assert win(game, "Ana", "arbitre", extra="EEE").points == 3


@pytest.mark.parametrize(("reward", "word"), [("same root", "douceur"), ("translation", "sweet")])
def test_a_help_allows_the_root_or_a_translation_to_those_in_scope(reward, word):
    game = new_game(theme="Doux", card=f"green;trailers;;;;;;{reward}")
    win(game, "Ana", "laine")
    assert reward.replace(" ", "_") in codes(propose(game, "Ana", word).faults)
    game.apply(Pass())
    assert win(game, "Bob", word).overruled == ()


def test_a_help_gives_a_head_start():
    game = new_game(card="green;trailers;;;;;;head start;8")
    win(game, "Ana", "stade")
    assert [start(game).view(name).start_time for name in ("Ana", "Bob")] == [8, 0]


def test_a_help_never_waives_a_placement_rule_or_a_missing_tile():
    game = new_game(card="green;everyone;;;;;;same root")
    win(game, "Ana", "but")
    ruling = start(game).check(Propose("Bob", across("sportif", 9, 9)))
    assert codes(ruling.faults) == ["disconnected", "missing_tiles"]


def test_the_family_option_binds_only_the_adults_and_treats_every_card_as_red():
    players = ["Ana", Player("Bob", child=True)]
    game = racing(players, card="green;everyone;length;;5;;;bonus;3", variants=["family"])
    assert codes(propose(game, "Ana", "but").faults) == ["constraint"]
    assert win(game, "Bob", "ballon").points == 3
    assert win(game, "Ana", "stade").points == 2


def test_help_cards_are_left_out_when_all_cards_count_as_red():
    cards = cards_seen(new_game(variants=["family"]), 10)
    assert all(card.is_red and card.condition for card in cards)
    with pytest.raises(InvalidInput, match="leaves helps out"):
        new_game(card="green;everyone;;;;;;same root", variants=["family"])


def test_an_empty_constraint_pile_is_reshuffled():
    cards = cards_seen(Game(["Ana", "Bob"], seed=1, variants=["constraints"], rounds=20), 20)
    assert set(cards[:10]) == set(cards[10:])
    assert cards[:10] != cards[10:]


@pytest.mark.parametrize("course", [[], ["own-theme"], ["speed"]])
def test_constraints_and_vetoes_combine_with_any_variant(course):
    game = racing(card="red;everyone;length;;7", variants=[*course, "constraints", "veto"])
    assert codes(propose(game, "Bob", "but").faults) == ["constraint"]
    propose(game, "Ana", "armoire")
    game.apply(Veto("Bob"))
    assert (game.view("Ana").vetoes, game.view("Ana").round) == ({"Ana": 3, "Bob": 2}, 2)


def personal(variant):
    game = Game(["Ana", "Bob"], seed=2, variants=[variant])
    game.apply(ChooseColour("Bob", Colour.BLUE))
    assert game.view("Bob").theme is None
    game.apply(ChooseColour("Ana", Colour.YELLOW))
    return game


def test_own_theme_gives_four_themes_each_in_the_colour_chosen_so_four_rounds():
    game, seen = personal("own-theme"), []
    while game.phase is not Phase.OVER:
        seen.append(game.view("Ana").themes)
        game.apply(Pass())
    faces = [face for card in Decks().themes for face in card]
    anas, bobs = ({themes[name] for themes in seen} for name in ("Ana", "Bob"))
    assert len(game.rounds) == len(anas) == len(bobs) == 4
    assert anas < {face.yellow for face in faces}
    assert bobs < {face.blue for face in faces}


def test_a_word_is_judged_against_its_own_players_theme():
    game = new_game(variants=["own-theme"])
    game.apply(ChooseColour("Bob", Colour.BLUE))
    assert codes(propose(game, "Ana", "sportif").faults) == ["same_root"]
    game.apply(Pass())
    win(game, "Bob", "sportif")
    assert game.rounds[1].theme == "Cuisine"


def test_own_theme_scores_as_usual_and_a_word_moves_everybody_on():
    game = personal("own-theme")
    before = game.view("Ana").themes
    win(game, "Ana", "armoire", extra="E")
    assert game.scores == {"Ana": 3, "Bob": 0}
    assert not set(before.values()) & set(game.view("Ana").themes.values())


def test_in_speed_there_are_no_points_and_a_word_moves_only_its_author_on():
    game = personal("speed")
    before = game.view("Ana").themes
    assert win(game, "Ana", "armoire").points == 0
    after = game.view("Ana").themes
    assert (after["Bob"], game.scores) == (before["Bob"], {"Ana": 0, "Bob": 0})
    assert after["Ana"] not in (None, before["Ana"])


def test_in_speed_whoever_clears_all_four_first_wins():
    game = new_game(variants=["speed", "veto"])
    words = ["ballon", "stade", "tennis", "vélo", "arbitre", "course", "match"]
    for player, word in zip("AABBBAB", words, strict=True):
        assert game.winners == ()
        win(game, {"A": "Ana", "B": "Bob"}[player], word)
    assert (game.winners, game.scores) == (("Bob",), {"Ana": 0, "Bob": 0})


def test_in_speed_a_pass_replaces_everyones_current_theme():
    game = personal("speed")
    before = game.view("Ana").themes
    game.apply(Pass())
    view = game.view("Ana")
    assert not {None, *before.values()} & set(view.themes.values())
    assert view.rounds_won == {"Ana": 0, "Bob": 0}


def test_speed_ends_with_the_most_themes_cleared_when_the_cards_run_out():
    game = new_game(variants=["speed"])
    win(game, "Bob", "but")
    assert pass_rounds(game).winners == ("Bob",)


def test_in_speed_a_veto_leaves_the_themes_as_they_are():
    game = start(Game(["Ana", "Bob"], seed=2, variants=["speed", "veto"]))
    before = game.view("Ana").themes
    propose(game, "Ana", "nonobstant")
    game.apply(Veto("Bob"))
    assert game.view("Ana").themes == before


def test_in_speed_a_vetoed_word_cannot_be_proposed_again_for_that_theme():
    game = start(Game(["Ana", "Bob"], seed=2, variants=["speed", "veto"]))
    propose(game, "Ana", "nonobstant")
    game.apply(Veto("Bob"))
    win(game, "Bob", "tiroir")
    assert (game.view("Ana").refused, game.view("Bob").refused) == (("NONOBSTANT",), ())
    (fault,) = propose(game, "Ana", "nonobstant").faults
    assert (fault.code, "pour ce thème" in fault.message()) == ("repeated_proposal", True)
    game.apply(Pass())
    assert propose(game, "Ana", "nonobstant").ok


@pytest.mark.parametrize(("scope", "bound"), [("leaders", ("Bob",)), ("trailers", ("Ana", "Eve"))])
def test_in_speed_leaders_and_trailers_go_by_themes_cleared(scope, bound):
    game = racing(TRIO, card=f"red;{scope};length;;;3", variants=["speed", "constraints"])
    win(game, "Bob", "football")
    assert game.view().bound == bound


def test_in_speed_bonus_cards_are_left_out():
    cards = cards_seen(Game(["Ana", "Bob"], seed=1, variants=["speed", "constraints"]), 10)
    assert set(cards) == {card for card in Decks().constraints if card.reward != "bonus"}


@pytest.mark.parametrize(("variant", "themes"), [("veto", 3), ("own-theme", 6)])
def test_a_short_game_needs_few_themes(variant, themes):
    options = {"seed": 1, "variants": [variant], "decks": Decks(themes=["Mer"] * themes)}
    game = Game.from_json(Game(["Ana", "Bob"], rounds=3, **options).to_json())
    assert (game.view().last_round, len(pass_rounds(game).rounds)) == (3, 3)
    with pytest.raises(InvalidInput, match="play fewer rounds"):
        Game(["Ana", "Bob"], rounds=4, **options)


def test_in_speed_rounds_are_the_themes_to_clear():
    game = racing(variants=["speed"], rounds=2)
    for player, word in ("Ana", "stade"), ("Bob", "judo"), ("Ana", "tennis"):
        win(game, player, word)
    assert (game.view().themes_to_clear, game.winners) == (2, ("Ana",))


@pytest.mark.parametrize("rounds", [0, -1, 101, 2.5, True, "3"])
def test_rounds_are_a_whole_number_within_limits(rounds):
    with pytest.raises(InvalidInput, match=r"1 to 100|whole number"):
        Game(["Ana", "Bob"], seed=1, rounds=rounds)


@pytest.mark.parametrize("accept", [True, False])
@pytest.mark.parametrize("author", ["Ana", "Lutin"])
def test_where_a_person_votes_the_people_decide(author, accept):
    bots = [Player(name, bot="easy") for name in ("Lutin", "Troll", "Ogre")]
    game = racing(["Ana", "Bob", *bots] if author == "Ana" else ["Bob", *bots])
    propose(game, author, "armoire")
    game.apply(Dispute("Bob"))
    for voter in game.waiting_for:
        step = game.apply(Vote(voter, accept=accept == (voter == "Bob")))
    assert len(game.rounds) == accept
    assert ("1 pour (Bob), 0 contre." if accept else "0 pour, 1 contre (Bob).") in step.message()


def test_vetoes_are_an_option_for_two_players():
    with pytest.raises(InvalidInput, match="two players"):
        new_game(TRIO, variants=["veto"])
    game = racing()
    propose(game, "Ana", "armoire")
    assert_refused(game, Veto("Bob"), "holds no veto")


def test_each_player_holds_three_vetoes_and_spending_one_voids_the_round():
    game = new_game(variants=["veto"])
    for word in FAR_FETCHED[:3]:
        propose(game, "Ana", word)
        assert_refused(game, Veto("Ana"), "their own word")
        assert_refused(game, Dispute("Bob"), "veto, not a vote")
        game.apply(Veto("Bob"))
    assert [(past.word, past.vetoed_by) for past in game.rounds] == [(None, "Bob")] * 3
    assert (len(game.grid), game.scores["Ana"]) == (0, 0)
    propose(game, "Ana", FAR_FETCHED[3])
    assert_refused(game, Veto("Bob"), "holds no veto")


def test_there_is_no_veto_on_an_obvious_link():
    game = racing(variants=["veto"])
    propose(game, "Ana", "football")
    assert_refused(game, Veto("Bob"), "obvious")


def test_final_totals_add_twice_the_vetoes_kept():
    game = new_game(variants=["veto"])
    propose(game, "Ana", "armoire")
    game.apply(Veto("Bob"))
    win(game, "Bob", "vélo")
    assert game.scores == {"Ana": 0, "Bob": 1}
    assert (pass_rounds(game).scores, game.winners) == ({"Ana": 6, "Bob": 5}, ("Ana",))
