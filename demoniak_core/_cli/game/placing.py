"""Lets a person pick among the places where a word fits."""

import re

from demoniak_core import FaultCode, Move, fold
from demoniak_core._cli.common.output import count, echo, language, paint, say
from demoniak_core._cli.common.places import format_place
from demoniak_core._cli.game.report import show_move
from demoniak_core._cli.game.session import Session
from demoniak_core._cli.gameplay.prompts import ask, complain
from demoniak_core._text import Text, printable
from demoniak_core.game import Plan, Variant, View

WHO_RANG = Text("Qui a sonné ?", "Who rang?")
_PAGE = 5


def read_word(line: str) -> Move | str:
    """No word holds a digit, so two numbers start a place."""
    if re.search(r"\d[\s,;]+\S?\d", line):
        return Move.parse(line)
    fold(line)
    return line


def pick_place(session: Session, player: str, word: str) -> Move | None:
    """None if the word has no place, or the person gives it up."""
    view, draft = session.view, session.game.draft(player, word)
    if draft.problem is not None:
        complain(printable(draft.problem.message(language())))
        if draft.problem.code is FaultCode.NO_PLACE:
            shown = printable(word)
            fr, en = "Pour faire juger une place :", "To have a place judged:"
            echo(Text(f"    {fr} {shown} 2,-1,bas", f"    {en} {shown} 2,-1,down"))
        return None
    plans = [*draft.plans]
    chosen = page = 0
    while True:
        show_move(session.game, plans[chosen].move)
        for index in range(page, min(page + _PAGE, len(plans))):
            echo(_describe(session, view, plans, index, is_chosen=index == chosen))
        answer = _ask_choice(len(plans))
        if answer == "":
            return plans[chosen].move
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
    facts = [
        count(sum(square not in view.grid.tiles for square in plan.move.squares), "tuile", "tile")
    ]
    if plan.breaks_card:
        facts.append(say(Text("contraire à la carte rouge", "against the red card")))
    elif Variant.SPEED not in session.game.variants and not session.game.real_box:
        facts.append(count(plan.points, "point", "point"))
    line = f"{index + 1:>2}. {format_place(plan.move):16} {', '.join(facts)}"
    return paint(f"▶ {line}", "bold") if is_chosen else f"  {line}"
