"""A game's hints can be played as they are."""

import json

import pytest

from demoniak_core import IllegalAction, InvalidInput
from demoniak_core._meaning.levels import WordLevel, keys_of
from demoniak_core.game import (
    Accept,
    AnnounceTheme,
    Decks,
    Game,
    Player,
    Ring,
    Table,
    Take,
    play_out,
)
from tests.game.helpers import new_game, pass_rounds, propose, racing, start, win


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


def ten_colours(card):
    tiles = [
        f"{tile.letter};c{index % 10};s{index * 7 % 9}" for index, tile in enumerate(Decks().tiles)
    ]
    return new_game(tiles="\n".join(["letter;colour;symbol", *tiles]), card=card)


def best_by_trying_everything(game, player):
    """Each place of each of a child's words, ruled on as in play."""
    referee, theme, best = game.referee, game.view(player).theme, 0
    for key in keys_of(WordLevel.CHILD):
        if not referee.link(theme, key).obvious:
            continue
        for plan in game.plans(player, key):
            if plan.points > best and not plan.breaks_card:
                trial = game.at(game.turn)
                ruling = [trial.apply(event) for event in plan.events(player)][-1].ruling
                best = ruling.points if ruling.ok and not ruling.doubts else best
    return best


@pytest.mark.parametrize(
    "card",
    [
        "red;everyone;colours;;2",
        "red;everyone;colours;c3;3",
        "red;everyone;symbols;;;8",
        "red;everyone;tiles;;3",
        "green;everyone;colours;;;;3;bonus;9",
        "green;everyone;backwards;;;;;bonus;1",
        "green;everyone;;;;;;leftover;2",
        "green;everyone;;;;;;same root",
    ],
)
def test_no_better_word_of_the_level_is_missed(card):
    game = start(ten_colours(card))
    win(game, "Bob", game.hints("Bob", level="expert")[-1].move)
    start(game).apply(Take("Ana", "EU"))
    best = [plan.points for plan in game.hints("Ana", level="child", limit=1)]
    assert sum(best) == best_by_trying_everything(game, "Ana")


def test_a_child_gets_a_childs_words():
    game = racing(["Ana", Player("Léo", child=True)])
    assert game.hints("Léo") == game.hints("Ana", level="child") != game.hints("Ana")
    assert all(keys_of(WordLevel.CHILD).has_key(plan.move.key) for plan in game.hints("Léo"))
    with pytest.raises(InvalidInput, match="everyday"):
        game.hints("Ana", level="genius")


def test_the_real_box_is_not_hinted_a_word_again_once_its_grid_is_lost():
    table = Table(Game(["Ana", "Bob"], seed=1, real_box=True))
    table.announce("Mer")
    best = table.game.hints("Ana")[0].move
    table.play("Ana", best.word)
    table.send(Accept())
    table.announce("Mer")
    assert best.key not in [plan.move.key for plan in table.game.hints("Ana")]


@pytest.mark.parametrize(
    "variants", [(), ("constraints",), ("own-theme", "constraints"), ("speed",)]
)
def test_a_review_shows_plays_that_each_round_allowed(variants):
    game = Game([Player(name, bot="easy") for name in "AB"], seed=3, variants=variants, rounds=3)
    play_out(game)
    reviews = Game.from_json(game.to_json()).review()
    assert [review.round for review in reviews] == [*game.rounds]
    for number, review in enumerate(reviews):
        then = next(
            copy
            for copy in map(game.at, range(game.turn))
            if copy.phase == "racing" and len(copy.rounds) == number
        )
        assert (review.grid, review.player) == (then.grid, review.round.player)
        assert review.missed == max(0, review.best[0].points - review.round.points)
        assert review.best[0].move.word in json.loads(json.dumps(review.to_dict()))["message"]
        for plan in review.best:
            ruling = propose(then.at(then.turn), review.player, plan.move)
            assert (ruling.ok, ruling.doubts, ruling.points) == (True, (), plan.points)


def test_a_review_covers_passed_rounds_and_any_players_card():
    game = new_game(card="red;leaders;length;;4")
    win(game, "Ana", "golf")
    start(pass_rounds(game, 1))
    bound, free = (game.review(name)[1] for name in ("Ana", "Bob"))
    assert (len(game.review()), bound.missed, free.card) == (2, 1, None)
    assert free.missed > 5
    assert free.message("en").startswith("No word was laid. One could play: ")
