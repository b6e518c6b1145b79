"""Takes a session from phase to phase, starting from whichever it was saved in."""

from collections.abc import Callable
from functools import partial

from demoniak_core import ActionCode, IllegalAction, InvalidFile, InvalidInput
from demoniak_core._cli.common.output import echo, paint, say
from demoniak_core._cli.game import laying, race, real_box, review, screen, slash_commands
from demoniak_core._cli.game.report import show_ending
from demoniak_core._cli.game.session import Session
from demoniak_core._cli.gameplay.prompts import (
    CommandTyped,
    allowing_commands,
    ask,
    complain,
)
from demoniak_core._text import Text, printable
from demoniak_core.game import ChooseColour, Phase, Withdraw


def play(session: Session) -> None:
    steps = {
        Phase.CHOOSING: real_box.ask_theme if session.game.real_box else _choose_colour,
        Phase.RACING: race.run,
        Phase.PROPOSING: _ask_after_the_bell,
        Phase.REVIEWING: review.review,
        Phase.VOTING: review.vote,
    }
    if session.people:
        echo(paint(say(slash_commands.INVITATION), "dim"))
    if session.game.phase in (Phase.PROPOSING, Phase.REVIEWING, Phase.VOTING):
        screen.recall_proposal(session)
    while _plays_on(session):
        try:
            _take_step(session, steps[session.game.phase])
        except (IllegalAction, InvalidInput) as error:
            is_full = isinstance(error, IllegalAction) and error.code is ActionCode.LIMIT_REACHED
            if isinstance(error, InvalidFile) or is_full:
                raise
            complain(error)
    show_ending(session.game)


def _plays_on(session: Session) -> bool:
    """Tell what has happened, with all that the bots do at once. False once the game is over."""
    session.open_round(session.game.at(session.told))
    session.tick()
    session.catch_up()
    return session.game.phase is not Phase.OVER


def _take_step(session: Session, step: Callable[[Session], None]) -> None:
    """A command may be typed at any question, even a command's own. The step then starts again."""
    with allowing_commands():
        while True:
            try:
                return step(session)
            except CommandTyped as typed:
                step = partial(slash_commands.obey, line=typed.line)


def _choose_colour(session: Session) -> None:
    player = session.table.who_may(ChooseColour)[0]
    session.do(ChooseColour(player, slash_commands.ask_colour(player)))


def _ask_after_the_bell(session: Session) -> None:
    """In a game that was stopped right after a person rang."""
    (player,) = session.game.waiting_for
    name = printable(player)
    line = ask(
        Text(
            f"{name} a sonné. Son mot (Entrée pour renoncer)",
            f"{name} has rung. The word (Enter to withdraw)",
        )
    )
    if line:
        (real_box if session.game.real_box else laying).hear(session, line)
    else:
        session.do(Withdraw(player))
