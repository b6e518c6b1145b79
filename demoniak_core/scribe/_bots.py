"""Asks a game's bots what they do. Each is shown its own views and nothing else.

Bots keep no state, so they play the same after an undo or a reload.
"""

from collections.abc import Iterator

from demoniak_core.scribe._events import Cover, Event
from demoniak_core.scribe._game import Game
from demoniak_core.scribe._scribe_bot import ScribeBot
from demoniak_core.scribe._seeker_bot import SeekerBot
from demoniak_core.scribe._views import View


def bot_event(game: Game, *, patient: bool = False) -> Event | None:
    """What the bots do next, for `game.apply`; None when it is up to people, or the game is over.

    Bots hide, cover and guess first. Then, unless `patient`, they turn a card, which ends the
    others' chance to guess. They spend the purse only where no seeker is a person.
    """
    seed, waiting = game._setup.seed, []
    for player in sorted(game.players, key=lambda player: player.name != game.scribe):
        if player.bot is None or not game.actions(player.name):
            continue
        view = game.view(player.name)
        event: Event | None
        if player.name == game.scribe:
            scribe = ScribeBot(player.name, player.bot, seed, game.lexicon, game.deck)
            event = scribe.act(view)
        else:
            seeker = SeekerBot(player.name, player.bot, seed, game.lexicon, game.deck)
            event = seeker.guess(view, _views_before_covers(game, player.name))
            waiting.append((seeker, view))
        if event:
            return event
    if patient:
        return None
    people_seek = any(each.bot is None and each.name != game.scribe for each in game.players)
    moves = (seeker.move_on(view) for seeker, view in waiting if view.turner or not people_seek)
    return next(filter(None, moves), None)


def _views_before_covers(game: Game, player: str) -> Iterator[View]:
    """The player's last sight of each letter that the present scribe has covered."""
    for turn, entry in enumerate(game.history):
        if isinstance(entry, Cover) and entry.player == game.scribe:
            yield game.at(turn).view(player)
