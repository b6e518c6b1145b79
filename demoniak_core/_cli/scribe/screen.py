"""What the people at the keyboard see. They share one screen, so it shows the onlooker's view."""

import sys

from demoniak_core._cli.common.output import can_redraw, echo, language, paint
from demoniak_core._cli.gameplay import prompts
from demoniak_core._cli.scribe.drawing import draw_cards, draw_heading
from demoniak_core._cli.scribe.results import describe_round
from demoniak_core.scribe import View

_RECENT_NOTES = 6


class Screen:
    """A terminal is wiped at each change, or scrolling back would show the covered letters.

    A pipe or a log gets each note once, and the table before each question.
    """

    def __init__(self, turn: int, footer: str) -> None:
        self._told_up_to = turn
        self._footer = footer
        self._drawn: View | None = None

    def update(self, view: View) -> None:
        if can_redraw(sys.stdout):
            self.draw(view)
            return
        for note in view.history:
            if note.turn > self._told_up_to:
                echo(note.message(language()))
        self._told_up_to = max([self._told_up_to, *(note.turn for note in view.history[-1:])])

    def draw(self, view: View) -> None:
        if view == self._drawn:
            return
        self._drawn = view
        is_wiped = can_redraw(sys.stdout)
        prompts.clear_screen()
        if is_wiped:
            for done in view.rounds if view.scribe else ():
                echo(paint(describe_round(done), "dim"))
        if view.scribe is not None:
            echo(draw_heading(view.round, len(view.scores), view.scribe))
        if view.cards:
            echo(draw_cards(view))
        if is_wiped:
            echo()
            self._tell_recent_notes(view)
            echo(paint(self._footer, "dim") if view.scribe else "")

    def _tell_recent_notes(self, view: View) -> None:
        for note in view.history[-_RECENT_NOTES:]:
            is_latest = note.turn == view.history[-1].turn
            echo(paint(note.message(language()), "bold" if is_latest else "dim"))
