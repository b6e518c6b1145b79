"""What a person can type in place of an answer, starting with a slash."""

from collections.abc import Callable

from demoniak_core._cli.game_report import score_table, tell
from demoniak_core._cli.output import echo, paint, say
from demoniak_core._cli.play import screen
from demoniak_core._cli.play.session import Quit, Session
from demoniak_core._cli.prompts import complain, confirm
from demoniak_core._cli.terminal import console
from demoniak_core._table.keywords import keyword
from demoniak_core._text import Text, excerpt, printable
from demoniak_core.game import AnnounceTheme, Finish, Pass, Phase, Ring, Take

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
    console().print(score_table(session.game))


def _hint(session: Session) -> None:
    game = session.game
    views = {view.theme: view for view in map(game.view, session.people) if view.theme}
    if not views:
        complain(Text("il n’y a pas encore de thème", "there is no theme yet"))
    for theme, view in views.items():
        tiles = None if game.real_box else "".join(tile.letter for tile in view.hand + view.pool)
        hints = game.referee.hints(view.grid, theme=theme, hand=tiles, limit=_HINTS)
        keys = [hint.key for hint in hints]
        starts = [key[: len(key) // 2] + "·" * (len(key) - len(key) // 2) for key in keys]
        echo(f"  {printable(theme)} → {'  '.join(starts) or say(Text('aucune idée', 'no idea'))}")


def give_up(session: Session) -> None:
    """People give up. If a bot has a word, the clock jumps to it."""
    event = session.next_bot_event() if session.game.phase is Phase.RACING else None
    if event is None:
        session.do(Pass(time=session.clock.now()))
    while event is not None:
        session.do(event)
        event = None if isinstance(event, Ring) else session.next_bot_event()
    if session.game.phase is Phase.PROPOSING:
        screen.bell(session)


def _undo(session: Session) -> None:
    """Go back to before a person's last word, theme or pass."""
    events = [step.event for step in session.game.history]
    decisions = [
        turn
        for turn, event in enumerate(events)
        if isinstance(event, Pass)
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


def _quit(session: Session) -> None:
    raise Quit


_COMMANDS: list[tuple[Text, Text, Callable[[Session], None]]] = [
    (Text("aide", "help"), Text("affiche cette aide", "show this help"), _help),
    (Text("grille", "grid"), Text("montre la table", "show the table"), screen.show_table),
    (Text("scores", "scores"), Text("montre les scores", "show the scores"), _scores),
    (Text("indice", "hint"), Text("souffle des débuts de mots", "give the starts of words"), _hint),
    (Text("passer", "pass"), Text("abandonne la manche", "give up the round"), give_up),
    (Text("annuler", "undo"), Text("reprend le dernier coup", "take back the last move"), _undo),
    (Text("fin", "end"), Text("finit : la pioche est épuisée", "end: the pool is spent"), _finish),
    (Text("quitter", "quit"), Text("arrête, pour reprendre plus tard", "stop for now"), _quit),
]
