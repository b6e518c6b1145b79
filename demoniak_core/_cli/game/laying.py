"""From a typed word to a proposal: who rang, where the word goes, and its tiles."""

import re

from demoniak_core import InvalidInput, Move, fold
from demoniak_core._cli.common.output import echo
from demoniak_core._cli.common.places import SQUARE, move_at
from demoniak_core._cli.common.verdicts import did_you_mean
from demoniak_core._cli.game import screen
from demoniak_core._cli.game.placing import pick_plan, tiles_for
from demoniak_core._cli.game.session import Session
from demoniak_core._cli.gameplay.prompts import (
    ask,
    ask_until,
    ask_who,
    confirm,
    discard_typing,
    pause,
)
from demoniak_core._text import Text, excerpt, printable
from demoniak_core.game import Propose, Ring, Take, Tile, View, Withdraw

_PLACE = re.compile(rf"\s+(?={SQUARE})")
_BELL_SECONDS = 1.5
_SUGGESTIONS = 3


def ring_with(session: Session, line: str) -> None:
    """Nothing is applied until every question has been answered."""
    word = _read_word(line)
    player = ask_who(Text("Qui a sonné ?", "Who rang?"), session.people)
    view, now = session.game.view(player), session.clock.now()
    if session.game.real_box:
        # A real table keeps its own head start.
        now = max(now, view.start_time)
    session.game.at(session.game.turn).apply(Ring(player, time=now))
    if prepared := _prepare(session, player, word):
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
            screen.show_move(session, event.move)
        return session.do(event)
    (player,) = session.game.waiting_for
    name = printable(player)
    line = ask(
        Text(
            f"{name} a sonné. Son mot (Entrée pour renoncer)",
            f"{name} has rung. The word (Enter to withdraw)",
        )
    )
    if not line:
        session.do(Withdraw(player))
    elif prepared := _prepare(session, player, _read_word(line)):
        _propose(session, prepared[1])
    return None


def _read_word(line: str) -> Move | str:
    word, *place = _PLACE.split(line, maxsplit=1)
    fold(word)
    return move_at(word, place[0]) if place else word


def _prepare(
    session: Session, player: str, word: Move | str
) -> tuple[tuple[Tile, ...], Propose] | None:
    """The tiles to take and the proposal, or None if the word has no place or is given up."""
    if session.game.real_box:
        move = word if isinstance(word, Move) else _real_place(session, player, word)
        return None if move is None else ((), _ask_the_table(session.view, player, move))
    if isinstance(word, Move):
        tiles = tiles_for(session, player, word)
        return None if tiles is None else (tiles, Propose(player, word))
    plan = pick_plan(session, player, word)
    return None if plan is None else (plan.take, Propose(player, plan.move))


def _propose(session: Session, proposal: Propose) -> None:
    session.do(proposal)
    view = session.view
    if view.proposal is None or not view.proposal.faults:
        return
    squares = tuple(square for fault in view.proposal.faults for square in fault.squares)
    if squares and view.proposal.move is not None:
        screen.show_move(session, view.proposal.move, squares)
    if close := view.proposal.ruling.suggestions[:_SUGGESTIONS]:
        echo("  " + did_you_mean(close))
    screen.show_hands(session)


def _real_place(session: Session, player: str, word: str) -> Move | str | None:
    view = session.view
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
    plan = pick_plan(session, player, word)
    return None if plan is None else plan.move


def _ask_the_table(view: View, player: str, move: Move | str) -> Propose:
    leftover = ask_until(
        Text("Combien de tuiles en trop ? [0]", "How many tiles left over? [0]"), _read_leftover
    )
    condition = view.card.condition if view.card and player in view.bound else None
    meets_card = None
    if condition is not None and condition.needs_the_table(placed=isinstance(move, Move)):
        question = Text(
            "La condition de la carte est-elle remplie ?", "Is the card's condition met?"
        )
        meets_card = confirm(question, default=True)
    return Propose(player, move, leftover=leftover, meets_card=meets_card)


def _read_leftover(text: str) -> int:
    if not re.fullmatch("[0-9]{0,3}", text):
        raise InvalidInput(
            f"« {excerpt(text)} » n’est pas un nombre de tuiles",
            f"'{excerpt(text)}' is not a number of tiles",
        )
    return int(text or 0)
