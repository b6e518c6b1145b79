"""Takes a session from phase to phase, starting from whichever it was saved in."""

from collections.abc import Callable
from functools import partial

from demoniak_core import ActionCode, IllegalAction, InvalidFile, InvalidInput
from demoniak_core._cli.common.output import echo, paint, say
from demoniak_core._cli.common.verdicts import question_theme
from demoniak_core._cli.game import laying, race, review, screen, slash_commands
from demoniak_core._cli.game.report import show_ending
from demoniak_core._cli.game.session import Session
from demoniak_core._cli.gameplay.prompts import (
    CommandTyped,
    allowing_commands,
    ask,
    choose,
    complain,
    confirm,
)
from demoniak_core._text import Text, printable
from demoniak_core.game import AnnounceTheme, ChooseColour, Colour, Phase

_COLOURS = {
    Colour.YELLOW: Text("jaune, facile", "yellow, easy"),
    Colour.BLUE: Text("bleu, corsé", "blue, advanced"),
}


def play(session: Session) -> None:
    steps = {
        Phase.CHOOSING: _announce_theme if session.game.real_box else _choose_colour,
        Phase.RACING: race.run,
        Phase.PROPOSING: laying.propose_after_bell,
        Phase.REVIEWING: review.review,
        Phase.VOTING: review.vote,
    }
    if session.people:
        echo(paint(say(slash_commands.INVITATION), "dim"))
    if session.game.phase in (Phase.PROPOSING, Phase.REVIEWING, Phase.VOTING):
        screen.recall_proposal(session)
    while session.game.phase is not Phase.OVER:
        screen.open_round(session)
        try:
            _take_step(session, steps[session.game.phase])
        except (IllegalAction, InvalidInput) as error:
            is_full = isinstance(error, IllegalAction) and error.code is ActionCode.LIMIT_REACHED
            if isinstance(error, InvalidFile) or is_full:
                raise
            complain(error)
    show_ending(session.game)


def _take_step(session: Session, step: Callable[[Session], None]) -> None:
    """A command may be typed at any question, even a command's own. The step then starts again."""
    with allowing_commands():
        while True:
            try:
                return step(session)
            except CommandTyped as typed:
                step = partial(slash_commands.obey, line=typed.line)


def _choose_colour(session: Session) -> None:
    if isinstance(event := session.next_bot_event(), ChooseColour):
        name, (fr, en) = printable(event.player), _COLOURS[event.colour]
        session.do(event)
        echo(Text(f"{name} choisit : {fr}.", f"{name} picks {en}."))
        return
    player = session.people_who_may(ChooseColour)[0]
    name = printable(player)
    question = Text(f"{name}, quelle couleur ?", f"{name}, which colour?")
    colour = choose(question, _COLOURS, default=Colour.YELLOW)
    session.do(ChooseColour(player, colour))


def _announce_theme(session: Session) -> None:
    player = session.people_who_may(AnnounceTheme)[0]
    name = printable(player)
    answer = ask(Text(f"{name}, quel est le thème tiré ?", f"{name}, which theme was drawn?"))
    if answer:
        theme = session.game.referee.theme(answer)
        question_theme(theme)
        keep = Text("Le garder tel quel ?", "Keep it as it is?")
        if not theme.suggestions or confirm(keep, default=True):
            session.do(AnnounceTheme(player, answer))
