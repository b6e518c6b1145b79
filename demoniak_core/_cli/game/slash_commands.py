"""What a person can type in place of an answer, starting with a slash."""

from collections.abc import Callable
from operator import attrgetter

from demoniak_core._cli.common.console import console
from demoniak_core._cli.common.output import echo, paint, say
from demoniak_core._cli.game import review, screen
from demoniak_core._cli.game.report import scoreboard, tell
from demoniak_core._cli.game.session import Quit, Session
from demoniak_core._cli.gameplay.prompts import choose, complain, confirm
from demoniak_core._cli.gameplay.seating import ask_resignation
from demoniak_core._text import Text, excerpt, keyword, printable
from demoniak_core.game import Colour, Finish, Pass, Phase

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
_COLOURS = {
    Colour.YELLOW: Text("jaune, facile", "yellow, easy"),
    Colour.BLUE: Text("bleu, corsé", "blue, advanced"),
}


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
        if action not in (_draw, _finish) or session.game.real_box:
            echo(f"  {paint(f'/{say(names):11}', 'bold')} {say(explanation)}")


def _scores(session: Session) -> None:
    console().print(scoreboard(session.game))


def _hint(session: Session) -> None:
    game = session.game
    # Hints for a theme that a child shares are a child's.
    seats = sorted(
        (each for each in game.players if each.name in session.people), key=attrgetter("child")
    )
    players = {theme: each.name for each in seats if (theme := game.view(each.name).theme)}
    if not players:
        complain(Text("il n’y a pas encore de thème", "there is no theme yet"))
    for theme, name in players.items():
        keys = [plan.move.key for plan in game.hints(name, limit=_HINTS)]
        starts = [key[: len(key) // 2] + "·" * (len(key) - len(key) // 2) for key in keys]
        echo(f"  {printable(theme)} → {'  '.join(starts) or say(Text('aucune idée', 'no idea'))}")


def _give_up(session: Session) -> None:
    session.do(Pass())


def _undo(session: Session) -> None:
    if (turn := session.table.undo_turn) is not None:
        number = len(session.game.at(turn).rounds) + 1
        question = Text(f"Revenir à la manche {number} ?", f"Go back to round {number}?")
        rounds_lost = session.view.round - number
        if rounds_lost and not confirm(question, default=rounds_lost == 1):
            return
    session.undo()
    echo(Text("C’est annulé.", "Undone."))


def _draw(session: Session) -> None:
    if session.game.phase is not Phase.CHOOSING or not session.game.real_box:
        return complain(Text("on n’attend pas de thème", "no theme is awaited"))
    colour = ask_colour(session.game.waiting_for[0])
    session.table.announce(session.table.draw_theme(colour, session.decks))
    return None


def ask_colour(player: str) -> Colour:
    name = printable(player)
    question = Text(f"{name}, quelle couleur ?", f"{name}, which colour?")
    return choose(question, _COLOURS, default=Colour.YELLOW)


def _overrule(session: Session) -> None:
    if session.overrule is None:
        review.overrule(session)
    else:
        session.overrule()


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
    (Text("passer", "pass"), Text("renonce à la manche", "give up the round"), _give_up),
    (Text("annuler", "undo"), Text("reprend le dernier coup", "take back the last move"), _undo),
    (Text("accepter", "accept"), Text("lève un Démonaz", "overrule a Démonaz"), _overrule),
    (Text("tirer", "draw"), Text("tire un thème", "draw a theme"), _draw),
    (Text("fin", "end"), Text("finit : la pioche est épuisée", "end: the pool is spent"), _finish),
    (Text("abandonner", "resign"), Text("retire un joueur", "take a player out"), _resign),
    (Text("quitter", "quit"), Text("arrête, pour reprendre plus tard", "stop for now"), _quit),
]
