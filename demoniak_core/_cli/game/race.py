"""The race: people type while the bots take their tiles on the clock."""

from functools import partial

from demoniak_core._cli.game import laying, review, screen, slash_commands
from demoniak_core._cli.game.session import Session
from demoniak_core._cli.gameplay.prompts import ask_in_time
from demoniak_core._text import Text
from demoniak_core.game import Phase


def run(session: Session) -> None:
    """Until one line has been typed and dealt with, or a bot rings."""
    if review.offer_to_overrule(session):
        return None
    if session.first_time("table", session.view.round):
        screen.show_table(session)
    if not session.people:
        return slash_commands.give_up(session)
    line = _read_against_the_clock(session)
    if line is None:
        screen.bell(session)
    elif line:
        laying.ring_with(session, line)
    return None


def _read_against_the_clock(session: Session) -> str | None:
    """What was typed, or None if a bot rang first."""
    is_alone = len(session.people) == 1
    session.next_bot_event()  # the bots think before the clock starts
    session.clock.start()
    try:
        return ask_in_time(
            Text("Votre mot", "Your word") if is_alone else Text("Le mot", "The word"),
            until=partial(_a_bot_rings, session),
            status=None if session.game.real_box else partial(screen.race_status, session),
        )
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
