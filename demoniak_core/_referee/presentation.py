"""A verdict as players read and see it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from demoniak_core._codes import FaultCode
from demoniak_core._core.judge.verdict import Verdict
from demoniak_core._grid.faces import Square, faces_of
from demoniak_core._lexicon.entry import spellings_to_show
from demoniak_core._meaning.reasons import Reason
from demoniak_core._text import Text, glue, printable

if TYPE_CHECKING:
    from demoniak_core._grid.grid import Grid

_MAX_SPELLINGS = 4
_ALLOWED = Text("✓ Admis par la table : ", "✓ Allowed by the table: ")
_LINKED = Text("✓ Lien : ", "✓ Link: ")


def message(verdict: Verdict, lang: str, reason: Reason | None) -> str:
    """A headline, then a marked line for each fault, doubt, overruling, and the link's reason."""
    lines = [_headline(verdict, lang)]
    for mark, findings in (
        ("✗ ", verdict.faults),
        ("? ", verdict.doubts),
        (_ALLOWED.say(lang), verdict.overruled),
    ):
        lines += [f"  {mark}{printable(finding.message(lang))}" for finding in findings]
    if reason and verdict.ok:
        lines.append(f"  {_LINKED.say(lang)}{printable(reason.message(lang))}")
    if FaultCode.UNKNOWN_WORD in verdict.fault_codes and verdict.suggestions:
        lines.append(did_you_mean(verdict.suggestions).say(lang))
    return "\n".join(lines)


def did_you_mean(spellings: Iterable[str]) -> Text:
    close = printable(", ".join(spellings))
    return Text(f"  Vouliez-vous dire : {close} ?", f"  Did you mean: {close}?")


def shown_spellings(verdict: Verdict, lang: str) -> str:
    first, *others = spellings_to_show(verdict.word, verdict.spellings)[:_MAX_SPELLINGS]
    alternatives = f" ({Text('ou', 'or').say(lang)} {', '.join(others)})" if others else ""
    return printable(first + alternatives)


def drawing(grid: "Grid | None", verdict: Verdict, lang: str) -> str:
    from demoniak_core._grid.svg import draw_svg

    tiles, new, faulty = marked_tiles(grid, verdict)
    lines = [_headline(verdict, lang), *(fault.message(lang) for fault in verdict.faults)]
    return draw_svg(tiles, new=new, faulty=faulty, caption=glue("\n".join(lines)))


def marked_tiles(
    grid: "Grid | None", verdict: Verdict
) -> tuple[dict[Square, str], set[Square], set[Square]]:
    """The tiles once the move is laid, the squares that it fills, and those of its faults."""
    if grid is None:
        alone = {(0, col): face for col, face in enumerate(faces_of(verdict.key))}
        return alone, set(alone), set()
    laid = {square: face for square, face in verdict.new_tiles if square not in grid.tiles}
    faulty = {square for fault in verdict.faults for square in fault.squares}
    return {**grid.tiles, **laid}, set(laid), faulty


def _headline(verdict: Verdict, lang: str) -> str:
    score, ruling = verdict.score, Text(" : Démonaz !", ": Démonaz!")
    if verdict.ok:
        ruling = Text(
            f" : valable, {score} point{'s' * (score > 1)}",
            f": valid, {score} point{'s' * (score != 1)}",
        )
    return shown_spellings(verdict, lang) + ruling.say(lang)
