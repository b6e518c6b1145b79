"""Lets bots play a game out."""

from collections.abc import Iterable

from demoniak_core._table.players import Level
from demoniak_core.game._bot import Bot
from demoniak_core.game._events import Accept, Event, Pass
from demoniak_core.game._game import Game
from demoniak_core.game._state import Phase


def play_out(game: Game) -> None:
    """Finish a game with a bot in every seat, at its player's level or else the medium one."""
    bots = [
        Bot(player.name, level=player.bot or Level.MEDIUM, seed=game.seed)
        for player in game.players
    ]
    while game.phase is not Phase.OVER:
        event = soonest(game, bots)
        game.apply(event or (Accept() if game.phase is Phase.REVIEWING else Pass()))


def soonest(game: Game, bots: Iterable[Bot]) -> Event | None:
    """The first thing that any of the bots would do."""
    wishes = filter(None, (bot.act(game) for bot in bots))
    return min(wishes, key=lambda event: event.time or 0, default=None)
