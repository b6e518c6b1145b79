"""The race: people type while the bots take their tiles on the clock."""

from functools import partial

from demoniak_core._cli.game import laying, real_box, review, screen
from demoniak_core._cli.game.session import Session
from demoniak_core._cli.gameplay.prompts import ask_in_time
from demoniak_core._text import Text
from demoniak_core.game import Pass, Ring


def run(session: Session) -> None:
    """Until one line has been typed and dealt with, or a bot rings."""
    if review.offer_to_overrule(session):
        return
    if session.first_time("table", session.view.round):
        screen.show_table(session)
    if not session.people:
        session.table.send(Pass())
    elif line := _read_against_the_clock(session):
        (real_box if session.game.real_box else laying).hear(session, line)


def _read_against_the_clock(session: Session) -> str | None:
    """What was typed, or None if a bot rang first."""
    game, start = session.game, session.game.turn

    def a_bot_has_rung() -> bool:
        session.tick()
        return any(isinstance(step.event, Ring) for step in game.history[start:])

    is_alone = len(session.people) == 1
    with session.clock.running():
        return ask_in_time(
            Text("Votre mot", "Your word") if is_alone else Text("Le mot", "The word"),
            until=a_bot_has_rung,
            status=None if game.real_box else partial(screen.race_status, session),
        )
