"""From a typed word to a proposal: who rang, where the word goes, and its tiles."""

import re

from demoniak_core import Move
from demoniak_core._cli.output import echo
from demoniak_core._cli.play import screen
from demoniak_core._cli.play.placing import pick_plan
from demoniak_core._cli.play.session import Session, ask_who
from demoniak_core._cli.prompts import ask, ask_until, confirm, discard_typing, pause
from demoniak_core._cli.verdicts import parse_place
from demoniak_core._core.fold import fold
from demoniak_core._errors import InvalidInput
from demoniak_core._limits import MAX_HAND_TILES
from demoniak_core._text import Text, excerpt, printable
from demoniak_core.game import Propose, Ring, Take, Tile, View, Withdraw
from demoniak_core.game._variants.constraints import needs_the_table

_PLACE = re.compile(r"\s+(?=\(?[-+−–]?\d+[\s,;]+[-+−–]?\d)")
_BELL_SECONDS = 1.5


def ring_with(session: Session, line: str) -> None:
    """Nothing is applied until every question has been answered."""
    word = _read_word(line)
    player = ask_who(Text("Qui a sonné ?", "Who rang?"), session.people)
    view, now = session.game.view(player), session.clock.now()
    if session.game.real_box:
        # A real table keeps its own head start.
        now = max(now, view.start_time)
    session.game.at(session.game.turn).apply(Ring(player, time=now))
    if prepared := _prepare(session, view, word):
        takes, proposal = prepared
        for tile in takes:
            session.do(Take(player, tile.letter, colour=tile.colour, symbol=tile.symbol, time=now))
        session.do(Ring(player, time=now))
        _propose(session, proposal)


def propose_after_bell(session: Session) -> None:
    """For a bot, or for a person in a game that was stopped right after the bell."""
    if (event := session.next_bot_event()) is not None:
        pause(_BELL_SECONDS)
        # Whoever was typing may have gone on a little after the bell.
        discard_typing()
        if isinstance(event, Propose) and isinstance(event.move, Move):
            screen.show_move(session.view, event.move)
        return session.do(event)
    view = session.game.view(session.view.ringer or "")
    name = printable(view.player)
    line = ask(
        Text(
            f"{name} a sonné. Son mot (Entrée pour renoncer)",
            f"{name} has rung. The word (Enter to withdraw)",
        )
    )
    if not line:
        session.do(Withdraw(view.player))
    elif prepared := _prepare(session, view, _read_word(line)):
        _propose(session, prepared[1])
    return None


def _read_word(line: str) -> Move | str:
    word, *place = _PLACE.split(line, maxsplit=1)
    fold(word)
    return Move(word, *parse_place(place[0])) if place else word


def _prepare(
    session: Session, view: View, word: Move | str
) -> tuple[tuple[Tile, ...], Propose] | None:
    """The tiles to take and the proposal, or None if the word has no place or is given up."""
    if session.game.real_box:
        move = word if isinstance(word, Move) else _real_place(session, view, word)
        return None if move is None else ((), _ask_the_table(view, move))
    plan = pick_plan(session, view, word)
    return None if plan is None else (plan.take, Propose(view.player, plan.move))


def _propose(session: Session, proposal: Propose) -> None:
    session.do(proposal)
    view = session.view
    if view.proposal is None or not view.proposal.faults:
        return
    squares = tuple(square for fault in view.proposal.faults for square in fault.squares)
    if squares and view.proposal.move is not None:
        screen.show_move(view, view.proposal.move, squares)
    if [fault.code for fault in view.proposal.faults] == ["unknown_word"] and (
        close := session.game.referee.lexicon.suggest(view.proposal.ruling.word, limit=3)
    ):
        shown = printable(", ".join(close))
        echo(Text(f"  Vouliez-vous dire : {shown} ?", f"  Did you mean: {shown}?"))
    screen.show_hands(session)


def _real_place(session: Session, view: View, word: str) -> Move | str | None:
    if not view.follows_grid:
        return word
    if not view.grid:
        if session.follows_grid is None:
            question = Text(
                "Suivre aussi la grille, pour vérifier les mots croisés ?",
                "Follow the grid too, to check cross words?",
            )
            session.follows_grid = confirm(question, default=False)
        if not session.follows_grid:
            return word
    plan = pick_plan(session, view, word)
    return None if plan is None else plan.move


def _ask_the_table(view: View, move: Move | str) -> Propose:
    leftover = ask_until(
        Text("Combien de tuiles en trop ? [0]", "How many tiles left over? [0]"), _read_leftover
    )
    condition = view.card.condition if view.card and view.player in view.bound else None
    meets_card = None
    if condition is not None and needs_the_table(condition, placed=isinstance(move, Move)):
        question = Text(
            "La condition de la carte est-elle remplie ?", "Is the card's condition met?"
        )
        meets_card = confirm(question, default=True)
    return Propose(view.player, move, leftover=leftover, meets_card=meets_card)


def _read_leftover(text: str) -> int:
    if not re.fullmatch("[0-9]{0,4}", text) or int(text or 0) > MAX_HAND_TILES:
        raise InvalidInput(
            f"« {excerpt(text)} » n’est pas un nombre de tuiles",
            f"'{excerpt(text)}' is not a number of tiles",
        )
    return int(text or 0)
