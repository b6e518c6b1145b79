"""The race: people type while the bots take their tiles on the clock."""

from demoniak_core._cli.output import echo
from demoniak_core._cli.play import commands, laying, review, screen
from demoniak_core._cli.play.session import Session
from demoniak_core._cli.prompts import (
    CommandTyped,
    is_command,
    read_line,
    show_prompt,
    wait_for_line,
)
from demoniak_core._text import Text
from demoniak_core.game import Phase

_TICK_SECONDS = 0.25


def run(session: Session) -> None:
    """Until one line has been typed and dealt with, or a bot rings."""
    if review.offer_to_overrule(session):
        return None
    if session.first_time("table", session.view.round):
        screen.show_table(session)
    if not session.people:
        return commands.give_up(session)
    line = _read_against_the_clock(session)
    if line is None:
        screen.bell(session)
    elif is_command(line):
        raise CommandTyped(line)
    elif line:
        laying.ring_with(session, line)
    return None


def _read_against_the_clock(session: Session) -> str | None:
    """What was typed, or None if a bot rang first."""
    ticks = screen.can_tick() and not session.game.real_box
    if ticks:
        echo()
    is_alone = len(session.people) == 1
    show_prompt(Text("Votre mot", "Your word") if is_alone else Text("Le mot", "The word"))
    session.next_bot_event()  # the bots think before the clock starts
    session.clock.start()
    try:
        while True:
            line = read_line() if wait_for_line(_TICK_SECONDS) else None
            if _a_bot_rings(session):
                if line is None:
                    echo()
                return None
            if line is not None:
                return line
            if ticks:
                screen.tick(session)
    finally:
        session.clock.stop()


def _a_bot_rings(session: Session) -> bool:
    """Let the bots do all that they have had time for."""
    now = session.clock.now()
    while session.game.phase is Phase.RACING:
        event = session.next_bot_event()
        if event is None or (event.time or 0) > now:
            return False
        session.do(event)
    return True
