"""What one player sees of a table, as a value or as plain text."""

from collections import Counter
from collections.abc import Iterator

from demoniak_core._gameplay.values import Value
from demoniak_core._text import Text
from demoniak_core.game._state import Phase
from demoniak_core.game._steps import Step
from demoniak_core.game._view import View
from demoniak_core.game._voices import Wish


class TableView(Value, frozen=True, kw_only=True):
    """The `game` as one player sees it, and what the table adds. Times are on the game's clock.

    The table stops waiting at `deadline`. `wait` is what is left of the others' head start.
    `wishes` are those in which this player has a say. `notice` is the last Démonaz or result,
    while it is being read. `story` tells the last steps, tiles aside.
    """

    game: View
    now: float
    deadline: float | None
    wait: float
    absent: tuple[str, ...]
    wishes: tuple[Wish, ...]
    notice: Step | None
    story: tuple[Step, ...]

    def _json_story(self, lang: str) -> list[str]:
        return [step.message(lang) for step in self.story]


def board_of(view: View, lang: str) -> str:
    return "\n".join(_board(view, lang))


def _board(view: View, lang: str) -> Iterator[str]:
    yield view.title(lang)
    yield " · ".join(view.standing(name, lang) for name in view.ranking)
    if view.grid and view.follows_grid:
        yield from str(view.grid).splitlines()
    yield from view.theme_lines(lang)
    if card := view.card_line(lang):
        yield card
    if view.pool and view.phase is not Phase.OVER:
        counts = Counter(tile.letter for tile in view.pool)
        pool = " ".join(f"{letter}{count}" for letter, count in counts.items())
        yield Text(f"Pioche : {pool}", f"Pool: {pool}").say(lang)
