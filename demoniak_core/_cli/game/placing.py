"""Lets a person pick among the places where a word fits."""

from collections import Counter
from itertools import chain

from demoniak_core import FaultCode, Move, fold
from demoniak_core._cli.common.output import count, echo, paint, say
from demoniak_core._cli.common.places import format_place
from demoniak_core._cli.game import screen
from demoniak_core._cli.game.session import Session
from demoniak_core._cli.gameplay.prompts import ask, complain
from demoniak_core._text import Text, printable
from demoniak_core.game import Plan, Propose, Tile, Variant, View

_PAGE = 5


def pick_plan(session: Session, player: str, word: str) -> Plan | None:
    """None if the word has no place, or the person gives it up."""
    view = session.view
    plans = [p for p in session.game.plans(player, word) if not (p.take and view.ringer)]
    if not plans:
        complain(_why_no_place(session, view, word))
        return None
    chosen = page = 0
    while True:
        screen.show_move(session, plans[chosen].move)
        for index in range(page, min(page + _PAGE, len(plans))):
            echo(_describe(session, view, plans, index, is_chosen=index == chosen))
        answer = _ask_choice(len(plans))
        if answer == "":
            return plans[chosen]
        if answer == "x":
            return None
        if answer == "+":
            chosen = page = page + _PAGE if page + _PAGE < len(plans) else 0
        else:
            chosen = int(answer) - 1
            page = chosen - chosen % _PAGE


def tiles_for(session: Session, player: str, move: Move) -> tuple[Tile, ...] | None:
    """What to take to have a given place judged, even a wrong one. None if tiles are lacking."""
    game, view = session.game, session.view
    if plans := game.plans(player, move):
        tiles, lacking = plans[0].take, len(plans[0].take)
    else:
        faults = game.check(Propose(player, move)).faults
        faces = "".join(f.word or "" for f in faults if f.code == FaultCode.MISSING_TILES)
        found = (
            [t for t in view.pool if t.letter == face][:n] for face, n in Counter(faces).items()
        )
        tiles, lacking = tuple(chain.from_iterable(found)), len(faces)
    if len(tiles) < lacking or (tiles and view.ringer):
        complain(_tiles_are_lacking(printable(move.word)))
        return None
    return tiles


def _ask_choice(total: int) -> str:
    numbers = [str(number) for number in range(1, total + 1)]
    choices = [Text("Entrée : poser", "Enter: lay it")]
    if total > 1:
        choices.append(Text(f"1-{total} : voir une autre place", f"1-{total}: see another place"))
    if total > _PAGE:
        choices.append(Text("+ : suite", "+: more"))
    choices.append(Text("x : renoncer", "x: give up"))
    while (answer := ask(" · ".join(map(say, choices))).lower()) not in ("", "x", "+", *numbers):
        complain(Text("ce n’est pas un des choix", "that is not one of the choices"))
    return answer


def _describe(session: Session, view: View, plans: list[Plan], index: int, is_chosen: bool) -> str:
    plan = plans[index]
    facts = [
        count(sum(square not in view.grid.tiles for square in plan.move.squares), "tuile", "tile")
    ]
    if plan.breaks_card:
        facts.append(say(Text("contraire à la carte rouge", "against the red card")))
    elif Variant.SPEED not in session.game.variants and not session.game.real_box:
        facts.append(count(plan.points, "point", "point"))
    line = f"{index + 1:>2}. {format_place(plan.move):16} {', '.join(facts)}"
    return paint(f"▶ {line}", "bold") if is_chosen else f"  {line}"


def _why_no_place(session: Session, view: View, word: str) -> Text:
    key, referee = fold(word), session.game.referee
    shown = printable(word)
    if len(key) < 2:
        return Text("un mot compte au moins deux lettres", "a word has two tiles or more")
    if any(key == played.key for played in view.grid.words):
        return Text(f"« {shown} » a déjà été joué", f"'{shown}' has already been played")
    if referee.placements(view.grid, word, allow={FaultCode.UNKNOWN_WORD}):
        return _tiles_are_lacking(shown)
    return Text(
        f"« {shown} » ne tient nulle part. Pour faire juger une place : {shown} 2,-1,bas",
        f"'{shown}' fits nowhere. To have a place judged: {shown} 2,-1,down",
    )


def _tiles_are_lacking(shown: str) -> Text:
    return Text(
        f"il manque des tuiles pour écrire « {shown} »", f"tiles are lacking to spell '{shown}'"
    )
