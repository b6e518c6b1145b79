"""Lets a person pick among the places where a word fits."""

from demoniak_core import Move
from demoniak_core._cli.output import count, echo, paint, say
from demoniak_core._cli.play import screen
from demoniak_core._cli.play.session import Session
from demoniak_core._cli.prompts import ask, complain
from demoniak_core._cli.verdicts import format_place
from demoniak_core._text import Text, printable
from demoniak_core.game import Plan, Variant, View
from demoniak_core.game._state import key_of

_PAGE = 5


def pick_plan(session: Session, view: View, word: Move | str) -> Plan | None:
    """None if the word has no place, or the person gives it up."""
    plans = [p for p in session.game.plans(view.player, word) if not (p.take and view.ringer)]
    if not plans:
        complain(_why_no_place(session, view, word))
        return None
    if isinstance(word, Move):
        return plans[0]
    chosen = page = 0
    while True:
        screen.show_move(view, plans[chosen].move)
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
    facts = [count(len(view.grid._new_tiles(plan.move)), "tuile", "tile")]
    if plan.breaks_card:
        facts.append(say(Text("contraire à la carte rouge", "against the red card")))
    elif Variant.SPEED not in session.game.variants and not session.game.real_box:
        facts.append(count(plan.points, "point", "point"))
    line = f"{index + 1:>2}. {format_place(plan.move):16} {', '.join(facts)}"
    return paint(f"▶ {line}", "bold") if is_chosen else f"  {line}"


def _why_no_place(session: Session, view: View, word: Move | str) -> Text:
    key, referee = key_of(word), session.game.referee
    shown = printable(word if isinstance(word, str) else word.word)
    if len(key) < 2:
        return Text("un mot compte au moins deux lettres", "a word has two tiles or more")
    if any(key == played.key for played in view.grid.words):
        return Text(f"« {shown} » a déjà été joué", f"'{shown}' has already been played")
    if isinstance(word, Move) or referee.placements(view.grid, word, allow={"unknown_word"}):
        return Text(
            f"il manque des tuiles pour écrire « {shown} »", f"tiles are lacking to spell '{shown}'"
        )
    return Text(
        f"« {shown} » ne tient nulle part. Pour faire juger une place : {shown} 2,-1,bas",
        f"'{shown}' fits nowhere. To have a place judged: {shown} 2,-1,down",
    )
