"""What a person can type in place of an answer, starting with a slash."""

from collections.abc import Callable

from demoniak_core._cli.common.console import console
from demoniak_core._cli.common.output import echo, paint, say
from demoniak_core._cli.game import screen
from demoniak_core._cli.game.report import scoreboard, tell
from demoniak_core._cli.game.session import Quit, Session
from demoniak_core._cli.gameplay.prompts import complain, confirm
from demoniak_core._cli.gameplay.seating import ask_resignation
from demoniak_core._text import Text, excerpt, keyword, printable
from demoniak_core.game import AnnounceTheme, Finish, Pass, Phase, Resign, Ring, Take

INVITATION = Text(
    "Tapez /aide pour les commandes, /quitter pour arrêter.",
    "Type /help for the commands, /quit to stop.",
)
_HOW_TO_PLAY = Text(
    "Tapez un mot lié au thème, puis Entrée : c’est la sonnette. Il rapporte un point par lettre"
    " après la troisième. Pour le poser à un endroit précis : chat 2,-1,bas",
    "Type a word linked to the theme, then Enter: that is the bell. It scores a point a letter"
    " after the third. To lay it in a given place: chat 2,-1,down",
)
_HINTS = 3


def obey(session: Session, line: str) -> None:
    typed = keyword(line) or "help"
    matches = [
        action
        for names, _, action in _COMMANDS
        if any(keyword(name).startswith(typed) for name in names)
    ]
    if len(matches) == 1:
        matches[0](session)
    else:
        shown = excerpt(line)
        complain(
            Text(
                f"commande inconnue ou ambiguë : « {shown} ». Tapez /aide",
                f"unknown or ambiguous command '{shown}'. Type /help",
            )
        )


def _help(session: Session) -> None:
    tell([say(_HOW_TO_PLAY)])
    for names, explanation, action in _COMMANDS:
        if action is not _finish or session.game.real_box:
            echo(f"  {paint(f'/{say(names):9}', 'bold')} {say(explanation)}")


def _scores(session: Session) -> None:
    console().print(scoreboard(session.game))


def _hint(session: Session) -> None:
    game = session.game
    players = {theme: name for name in session.people if (theme := game.view(name).theme)}
    if not players:
        complain(Text("il n’y a pas encore de thème", "there is no theme yet"))
    for theme, name in players.items():
        keys = [plan.move.key for plan in game.hints(name, limit=_HINTS)]
        starts = [key[: len(key) // 2] + "·" * (len(key) - len(key) // 2) for key in keys]
        echo(f"  {printable(theme)} → {'  '.join(starts) or say(Text('aucune idée', 'no idea'))}")


def give_up(session: Session) -> None:
    """People give up. If a bot has a word, the clock jumps to it."""
    event = session.next_bot_event() if session.game.phase is Phase.RACING else None
    if event is None:
        session.do(Pass(time=session.clock.now()))
    while event is not None:
        session.do(event)
        event = session.next_bot_event() if isinstance(event, Take) else None
    if session.game.phase is Phase.PROPOSING:
        screen.bell(session)


def _undo(session: Session) -> None:
    """Go back to before a person's last word, theme, pass or resignation."""
    events = [step.event for step in session.game.history]
    decisions = [
        turn
        for turn, event in enumerate(events)
        if isinstance(event, Pass | Resign)
        or (isinstance(event, Ring | AnnounceTheme) and event.player in session.people)
    ]
    if not decisions:
        return complain(Text("il n’y a rien à annuler", "there is nothing to undo"))
    turn = decisions[-1]
    if isinstance(bell := events[turn], Ring):
        while isinstance(take := events[turn - 1], Take) and take.player == bell.player:
            turn -= 1
    number = len(session.game.at(turn).rounds) + 1
    question = Text(f"Revenir à la manche {number} ?", f"Go back to round {number}?")
    rounds_lost = session.view.round - number
    if not rounds_lost or confirm(question, default=rounds_lost == 1):
        session.rewind(turn)
        echo(Text("C’est annulé.", "Undone."))
    return None


def _finish(session: Session) -> None:
    session.game.at(session.game.turn).apply(Finish())
    if confirm(Text("Finir la partie ici ?", "End the game here?"), default=False):
        session.do(Finish())


def _resign(session: Session) -> None:
    if event := ask_resignation(session.game):
        session.do(event)


def _quit(session: Session) -> None:
    raise Quit


_COMMANDS: list[tuple[Text, Text, Callable[[Session], None]]] = [
    (Text("aide", "help"), Text("affiche cette aide", "show this help"), _help),
    (Text("grille", "grid"), Text("montre la table", "show the table"), screen.show_table),
    (Text("scores", "scores"), Text("montre les scores", "show the scores"), _scores),
    (Text("indice", "hint"), Text("souffle des débuts de mots", "give the starts of words"), _hint),
    (Text("passer", "pass"), Text("renonce à la manche", "give up the round"), give_up),
    (Text("annuler", "undo"), Text("reprend le dernier coup", "take back the last move"), _undo),
    (Text("fin", "end"), Text("finit : la pioche est épuisée", "end: the pool is spent"), _finish),
    (Text("abandon", "resign"), Text("retire un joueur", "take a player out"), _resign),
    (Text("quitter", "quit"), Text("arrête, pour reprendre plus tard", "stop for now"), _quit),
]
