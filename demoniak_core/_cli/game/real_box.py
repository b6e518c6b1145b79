"""Referees the real box. A Démonaz needs only the word; a round, its player and leftovers too."""

import re
from functools import partial

from demoniak_core import InvalidInput, Move
from demoniak_core._cli.common.output import echo, language, paint, say
from demoniak_core._cli.common.verdicts import painted
from demoniak_core._cli.game import review, screen
from demoniak_core._cli.game.placing import WHO_RANG, pick_place, read_word
from demoniak_core._cli.game.report import tell
from demoniak_core._cli.game.session import Session
from demoniak_core._cli.gameplay.prompts import ask, ask_until, ask_who, choose, confirm
from demoniak_core._text import Text, excerpt, keyword, printable
from demoniak_core.game import (
    Accept,
    Event,
    Game,
    OverruleLink,
    Propose,
    Reject,
    Ruling,
    Table,
    Variant,
    Veto,
    dispute_subject,
)

_THEMES_SUGGESTED = 3
_REFUSE, _VETO = "r", "v"


def ask_theme(session: Session) -> None:
    game = session.game
    name = printable(game.waiting_for[0])
    own = {Variant.OWN_THEME, Variant.SPEED} & {*game.variants}
    question = (
        Text(f"Le thème de {name}", f"{name}'s theme") if own else Text("Le thème", "The theme")
    )
    hint = Text("(ou /tirer)", "(or /draw)")
    if (typed := ask(f"{say(question)} {say(hint)}")) and (theme := _mended(game, typed)):
        session.table.announce(theme)


def hear(session: Session, line: str) -> None:
    word = read_word(line)
    if isinstance(word, str) and (demonaz := session.table.demonaz(word)) is not None:
        return _refuse(session, word, None, demonaz)
    return _play(session, word, None, overrule=False)


def _mended(game: Game, typed: str) -> str:
    """Enter never keeps a theme that the referee cannot read."""
    theme, shown = game.referee.theme(typed), excerpt(typed, 80)
    if theme.known and not theme.suggestions:
        return typed
    options: dict[str, Text | str] = {
        meant: printable(meant) for meant in theme.suggestions[:_THEMES_SUGGESTED]
    }
    options[""] = Text("le retaper", "type it again")
    options[typed] = Text("le garder tel quel", "keep it as it is")
    question = Text(f"Je ne connais pas « {shown} ».", f"I do not know '{shown}'.")
    return choose(question, options, default=next(iter(options)))


def _refuse(session: Session, word: str | Move, player: str | None, ruling: Ruling) -> None:
    tell(painted(ruling.lines(language())))
    if isinstance(word, Move):
        screen.show_faulty_squares(session.game, word, ruling)
    session.overrule = None
    if ruling.can_be_overruled:
        session.overrule = partial(_play, session, word, player, overrule=True)
        hint = Text("La table peut passer outre : /accepter", "The table may overrule: /accept")
        echo(paint(f"  {say(hint)}", "dim"))


def _play(session: Session, word: str | Move, player: str | None, *, overrule: bool) -> None:
    """The word is tried on a copy of the game, until every question has been answered."""
    game, view = session.game, session.view
    player = player or view.ringer or ask_who(WHO_RANG, session.people)
    if isinstance(word, str) and view.follows_grid and (view.grid or session.with_grid):
        if (move := pick_place(session, player, word)) is None:
            return None
        word = move
    meets_card = None
    if view.asks_about_card(player, placed=isinstance(word, Move)):
        question = Text("La carte est-elle respectée ?", "Is the card's condition met?")
        meets_card = confirm(question, default=True)
    play = partial(Table.play, player=player, word=word, meets_card=meets_card, overrule=overrule)
    ruling = game.check(Propose(player, word, meets_card=meets_card))
    if not ruling.ok and not (overrule and ruling.can_be_overruled):
        return _refuse(session, word, player, ruling)
    ruling = play(trial := Table(game.at(game.turn)))[-1].ruling or ruling
    tell(painted(ruling.lines(language())))
    leftover, decision = _ask_the_table(trial)
    turn = game.turn
    play(session.table, leftover=leftover)
    session.catch_up(is_told=False)
    for event in decision:
        session.table.send(event)
    session.catch_up()
    return review.offer_to_keep(session, turn)


def _ask_the_table(trial: Table) -> tuple[int, list[Event]]:
    """The tiles left over, and the events by which the table accepts the word or turns it down."""
    game = trial.game
    opening: list[Event] = [OverruleLink()] if trial.who_may(OverruleLink) else []
    for event in opening:
        trial.send(event)
    doubts, vetoers = game.view().disputable, trial.who_may(Veto)
    keys = {
        _REFUSE: doubts and Text("r : la table refuse", "r: the table refuses it"),
        _VETO: vetoers and Text("v : veto", "v: veto"),
    }
    question = Text("Tuiles en trop ? [0]", "Tiles left over? [0]")
    if Variant.SPEED in game.variants:
        question = Text("Entrée : le mot est posé", "Enter: the word is laid")
    labels = {key: say(label) for key, label in keys.items() if isinstance(label, Text)}
    answer = ask_until(" · ".join([say(question), *labels.values()]), partial(_read, [*labels]))
    if answer == _VETO:
        return 0, [*opening, Veto(vetoers[0])]
    if answer == _REFUSE:
        subjects = {doubt: dispute_subject(doubt, language()) for doubt in doubts}
        why = doubts[0] if len(doubts) == 1 else choose(Text("Pour quoi ?", "On what?"), subjects)
        return 0, [*opening, Reject(why)]
    return int(answer or 0), [Accept()]


def _read(keys: list[str], text: str) -> str:
    if keyword(text) in keys:
        return keyword(text)
    if not re.fullmatch("[0-9]{0,3}", text):
        raise InvalidInput(
            f"« {excerpt(text)} » n’est pas un nombre de tuiles",
            f"'{excerpt(text)}' is not a number of tiles",
        )
    return text
