"""Draws a grid in the terminal, with marks that need no colour."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from demoniak_core._cli.output import paint, say
from demoniak_core._grid.faces import JOKER, Square
from demoniak_core._grid.layout import Block, Tiles, blocks
from demoniak_core._text import Text

if TYPE_CHECKING:
    from demoniak_core import Grid, Verdict


def draw_grid(tiles: Tiles, *, new: Iterable[Square] = (), faulty: Iterable[Square] = ()) -> str:
    """The tiles with their coordinates: `[A]` on a `new` square, `!A!` on a `faulty` one."""
    new, faulty = set(new), set(faulty)
    parts = blocks({*tiles, *faulty})
    if not parts:
        return paint(say(Text("(grille vide)", "(empty grid)")), "dim")
    return "\n\n".join(_draw_block(part.with_margin(), tiles, new, faulty) for part in parts)


def draw_move(grid: "Grid", verdict: "Verdict") -> str:
    """The grid as it was before the move, with the move on it and a key to the marks."""
    tiles, new, faulty = marked_tiles(grid, verdict)
    legend = []
    if new - faulty:
        legend.append(Text("[A] tuile posée", "[A] new tile"))
    if faulty:
        legend.append(Text("!A! case en cause", "!A! offending square"))
    if JOKER in tiles.values():
        legend.append(Text("* joker (W, X, Y ou Z)", "* joker (W, X, Y or Z)"))
    drawing = draw_grid(tiles, new=new, faulty=faulty)
    return f"{drawing}\n{paint('   '.join(map(say, legend)), 'dim')}" if legend else drawing


def marked_tiles(grid: "Grid", verdict: "Verdict") -> tuple[Tiles, set[Square], set[Square]]:
    """The tiles once the move is laid, the squares that it fills, and those of its faults."""
    laid = {square: face for square, face in verdict.new_tiles if square not in grid.tiles}
    faulty = {square for fault in verdict.faults for square in fault.squares}
    return {**grid.tiles, **laid}, set(laid), faulty


def _draw_block(
    block: Block, tiles: Tiles, new: Collection[Square], faulty: Collection[Square]
) -> str:
    gutter = max(len(str(row)) for row in (block.rows[0], block.rows[-1]))
    # Each number ends above its column's letters. Long numbers push the columns apart.
    digits = max(2, *(len(str(col)) for col in (block.cols[0], block.cols[-1])))
    gap = " " * (digits - 2)
    labels = "".join(str(col).rjust(digits + 1) for col in block.cols)
    lines = [paint(" " * gutter + labels, "dim")]
    for row in block.rows:
        cells = (
            _draw_square(tiles.get((row, col)), (row, col) in new, (row, col) in faulty)
            for col in block.cols
        )
        lines.append(f"{paint(str(row).rjust(gutter), 'dim')} {gap}{gap.join(cells)}".rstrip())
    return "\n".join(lines)


def _draw_square(face: str | None, is_new: bool, is_faulty: bool) -> str:
    if is_faulty:
        return paint(f"!{face or '·'}!", "faulty tile")
    if face is None:
        return f" {paint('·', 'dim')} "
    return paint(f"[{face}]", "new tile") if is_new else paint(f" {face} ", "tile")
