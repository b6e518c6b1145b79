"""Short ways to bring a game to a given point."""

from demoniak_core.scribe import Game, Hide, Phase, TurnCard, bot_event

PLAYERS = ["Ana", "Bob", "Zoé"]
WORD = "labyrinthe"  # no letter twice
OTHER_WORD = "trampoline"


def hidden(word=WORD, players=PLAYERS, **options):
    """A game whose first scribe has hidden a word, and how its cards fell."""
    game = Game(players, **{"seed": 1, **options})
    return game, game.apply(Hide(game.scribe, word))


def stars(deal):
    return [card for card in range(1, 21) if card not in deal.letters + deal.firecrackers]


def turn(game, *cards):
    for card in cards:
        game.apply(TurnCard(game.view().turner, card))


def arranged(word=WORD, players=PLAYERS, **options):
    game, deal = hidden(word, players, **options)
    turn(game, *deal.letters)
    assert game.phase is Phase.ARRANGE
    return game, deal


def card(view, number):
    return next(each for each in view.cards if each.id == number)


def play_out(game):
    while event := bot_event(game):
        game.apply(event)
    return game
