"""Asks a game's bots what they do. Each is shown what it has seen and nothing else.

Bots keep no state, so they play the same after an undo or a reload.
"""

from demoniak_core._gameplay.values import check_option
from demoniak_core.scribe._events import Event
from demoniak_core.scribe._game import Game
from demoniak_core.scribe._scribe_bot import ScribeBot
from demoniak_core.scribe._seeker_bot import SeekerBot
from demoniak_core.scribe._views import build_view


def bot_event(game: Game, *, patient: bool = False) -> Event | None:
    """What the bots do next, for `game.apply`; None when it is up to people, or the game is over.

    Bots hide, cover and guess first. Then, unless `patient`, they turn a card, which ends the
    others' chance to guess. They spend the purse only where no seeker is a person.
    """
    check_option(game, Game)
    state, room, waiting = game._state, game._room(), []
    for player in sorted(game.players, key=lambda player: player.name != state.scribe):
        name, level = player.name, player.bot
        if level is None or not game.actions(name):
            continue
        # No bot reads the notes, which would make each poll longer than the last.
        view = build_view(state, game.players, (), name, room)
        event: Event | None
        if state.spread is None or name == state.scribe:
            event = ScribeBot(name, level, game.seed, game.lexicon, game.deck).act(view)
        else:
            spread, seeker = (
                state.spread,
                SeekerBot(name, level, game.seed, game.lexicon, game.deck),
            )
            # Only a letter that everyone has seen can be covered.
            seen = {card: spread.letter(card) or "" for card in spread.covered}
            event = seeker.guess(view, seen, spread.wrong_by.count(name))
            waiting.append((seeker, view))
        if event:
            return event
    if patient:
        return None
    people_seek = any(each.bot is None and each.name in state.seekers for each in game.players)
    moves = (seeker.move_on(view) for seeker, view in waiting if view.turner or not people_seek)
    return next(filter(None, moves), None)
