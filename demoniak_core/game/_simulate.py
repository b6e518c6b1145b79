"""Lets bots play a game out."""

from collections.abc import Iterable
from operator import itemgetter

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
    first = None
    for not_before, bot in sorted(
        ((bot._not_before(game), bot) for bot in bots), key=itemgetter(0)
    ):
        if first is not None and (first.time or 0) <= not_before:
            break
        event = bot.act(game)
        if first is None or (event is not None and (event.time or 0) < (first.time or 0)):
            first = event
    return first
