"""Small games whose cards are known."""

import tempfile
from pathlib import Path

import pytest

from demoniak_core import Direction, IllegalAction, Move
from demoniak_core.game import (
    Accept,
    ChooseColour,
    Colour,
    Decks,
    Game,
    Pass,
    Phase,
    Propose,
    Ring,
    Take,
)

CARD_HEADER = "card;for;count;of;exactly;at least;at most;reward;amount"


def decks_of(**texts):
    """Decks from the text of their files."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in texts.items():
            Path(folder, f"{name}.csv").write_text(text, encoding="utf-8")
        return Decks(**{name: Path(folder, f"{name}.csv") for name in texts})


def new_game(players=("Ana", "Bob"), *, theme="Sport", tiles=None, card=None, **options):
    """Every yellow theme is `theme`, and every constraint card is `card`, a line of a deck."""
    texts = {"themes": "front yellow;front blue\n" + f"{theme};Cuisine\n" * 40}
    if tiles is not None:
        texts["tiles"] = tiles if "\n" in tiles else "\n".join(["letter", *tiles])
    if card is not None:
        texts["constraints"] = f"{CARD_HEADER}\n{card}"
        options.setdefault("variants", ["constraints"])
    return Game(players, **{"seed": 1, "decks": decks_of(**texts), **options})


def racing(*arguments, **options):
    return start(new_game(*arguments, **options))


def start(game):
    for player in choosers(game):
        game.apply(ChooseColour(player, Colour.YELLOW))
    return game


def choosers(game):
    return [name for name in game.scores if ChooseColour in game.actions(name)]


def across(word, row=0, col=0):
    return Move(word, row, col, Direction.RIGHT)


def down(word, row=0, col=0):
    return Move(word, row, col, Direction.DOWN)


def propose(game, player, word, *, extra=""):
    """Take the tiles for a move, or for a word's best place, ring, and propose it."""
    if not (plans := start(game).plans(player, word)):
        return misplace(game, player, word)
    plan = plans[0]
    for tile in plan.take:
        game.apply(Take(player, tile.letter, colour=tile.colour, symbol=tile.symbol))
    if extra:
        game.apply(Take(player, extra))
    game.apply(Ring(player))
    return game.apply(Propose(player, plan.move)).ruling


def misplace(game, player, move):
    squares = zip(move.squares, move.key, strict=True)
    game.apply(Take(player, "".join(key for at, key in squares if at not in game.grid.tiles)))
    game.apply(Ring(player))
    return game.apply(Propose(player, move)).ruling


def win(game, player, word, *, extra=""):
    ruling = propose(game, player, word, extra=extra)
    assert ruling.ok, ruling.faults
    game.apply(Accept())
    return ruling


def pass_rounds(game, count=100):
    while count and game.phase is not Phase.OVER:
        start(game).apply(Pass())
        count -= 1
    return game


def codes(remarks):
    return [remark.code for remark in remarks]


def letters(tiles):
    return "".join(tile.letter for tile in tiles)


def snapshot(game):
    return game.history, game.winners, [game.view(name) for name in game.scores]


def assert_refused(game, event, cause):
    before = snapshot(game)
    with pytest.raises(IllegalAction, match=cause) as caught:
        game.apply(event)
    assert snapshot(game) == before
    assert caught.value.message("fr") != caught.value.message("en")
