"""What happens at a table if nobody does anything more, and when."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from demoniak_core.game._bot import bot_event
from demoniak_core.game._events import Abstain, Accept, ChooseColour, Event, Ring, Timeout
from demoniak_core.game._game import Game
from demoniak_core.game._state import Phase
from demoniak_core.game._steps import Step
from demoniak_core.game._voices import Voices


@dataclass(frozen=True, kw_only=True)
class Pace:
    """A table's delays, in seconds. The first five are how long each phase waits for an event.

    Bots `pause` before they answer, and leave a Démonaz or a vote's result up for `reading`, or a
    round's for half of that. A player who drops out keeps a say for `grace`.
    """

    choosing: float = 45
    racing: float = 180
    proposing: float = 90
    reviewing: float = 45
    voting: float = 60
    pause: float = 2
    reading: float = 8
    grace: float = 10


UNHURRIED = Pace(
    choosing=math.inf,
    racing=math.inf,
    proposing=math.inf,
    reviewing=math.inf,
    voting=math.inf,
    pause=0,
    reading=0,
    grace=0,
)


def deadline_of(game: Game, pace: Pace) -> float:
    patience: float = getattr(pace, game.phase.value, math.inf)
    # Leaving the absent out of a vote must not give the slow more time.
    turn = game.turn
    while game.phase is Phase.VOTING and isinstance(game._steps[turn - 1].event, Abstain):
        turn -= 1
    return game._states[turn].time + patience


def last_notice(game: Game) -> Step | None:
    """The latest Démonaz, or result of a vote or a round, until the next bell."""
    for step in reversed(game._steps):
        if step.is_notice:
            return step
        if step.ruling is not None or isinstance(step.event, Ring):
            break
    return None


def read_by(notice: Step, pace: Pace) -> float:
    is_plain_result = notice.round is not None and not notice.votes
    return (notice.event.time or 0) + pace.reading / (2 if is_plain_result else 1)


def next_event(game: Game, voices: Voices, pace: Pace, now: float) -> tuple[float, Event]:
    return min(_coming(game, voices, pace, now), key=lambda each: each[0])


def _coming(game: Game, voices: Voices, pace: Pace, now: float) -> Iterator[tuple[float, Event]]:
    """Of those that are due at one time, the first prevails."""
    bot = None if game.real_box else bot_event(game)
    if bot is not None:
        yield _bots_time(game, bot, pace), bot
        if game.phase in (Phase.REVIEWING, Phase.PROPOSING):
            return  # an objection is heard before anyone can accept
    absent, awaited = voices.absent(now), game.waiting_for
    if voices.asked:
        for wish, _ in voices.open_wishes(now):
            if len(wish.by) >= wish.needed:
                yield now, wish.event
    deadline = deadline_of(game, pace)
    missing = [name for name in awaited if name in absent]
    if missing and len(missing) == len(awaited):
        deadline = now
    if missing and game.phase is Phase.VOTING:
        yield deadline, Abstain(missing[0])
    if game.phase is Phase.REVIEWING:
        author = game._state.proposal and game._state.proposal.player
        if all(name == author or name in absent for name in voices.people):
            yield game.time + pace.pause, Accept()
    yield deadline, Timeout()


def _bots_time(game: Game, event: Event, pace: Pace) -> float:
    time = game.time + pace.pause if event.time is None else event.time
    if isinstance(event, Ring | ChooseColour) and (notice := last_notice(game)):
        return max(time, read_by(notice, pace))
    return time
