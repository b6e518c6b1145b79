"""Draws a grid in the terminal, with marks that need no colour."""

from collections.abc import Collection, Mapping

from demoniak_core import Grid, Verdict
from demoniak_core._cli.common.output import paint, say
from demoniak_core._text import Text

JOKER = "*"

Square = tuple[int, int]
Tiles = Mapping[Square, str]


def draw_grid(grid: Grid, *, new: Tiles | None = None, faulty: Collection[Square] = ()) -> str:
    """The tiles with their coordinates: `[A]` for a `new` one, `!A!` on a `faulty` square."""
    new = new or {}
    tiles = {**grid.tiles, **new}
    areas = [_draw_area(*area, tiles, new, faulty) for area in grid.areas([*new, *faulty])]
    return "\n\n".join(areas) or paint(say(Text("(grille vide)", "(empty grid)")), "dim")


def new_tiles(grid: Grid, verdict: Verdict) -> Tiles:
    """What a judged move lays on empty squares."""
    return {square: face for square, face in verdict.new_tiles if square not in grid.tiles}


def draw_move(grid: Grid, verdict: Verdict) -> str:
    """The grid as it was before the move, with the move on it and a key to the marks."""
    new = new_tiles(grid, verdict)
    faulty = {square for fault in verdict.faults for square in fault.squares}
    legend = []
    if new.keys() - faulty:
        legend.append(Text("[A] tuile posée", "[A] new tile"))
    if faulty:
        legend.append(Text("!A! case en cause", "!A! offending square"))
    if JOKER in (*grid.tiles.values(), *new.values()):
        legend.append(Text("* joker (W, X, Y ou Z)", "* joker (W, X, Y or Z)"))
    drawing = draw_grid(grid, new=new, faulty=faulty)
    return f"{drawing}\n{paint('   '.join(map(say, legend)), 'dim')}" if legend else drawing


def _draw_area(
    rows: range, cols: range, tiles: Tiles, new: Collection[Square], faulty: Collection[Square]
) -> str:
    gutter = max(len(str(row)) for row in (rows[0], rows[-1]))
    # Each number ends above its column's letters. Long numbers push the columns apart.
    digits = max(2, *(len(str(col)) for col in (cols[0], cols[-1])))
    gap = " " * (digits - 2)
    labels = "".join(str(col).rjust(digits + 1) for col in cols)
    lines = [paint(" " * gutter + labels, "dim")]
    for row in rows:
        cells = (
            _draw_square(tiles.get((row, col)), (row, col) in new, (row, col) in faulty)
            for col in cols
        )
        lines.append(f"{paint(str(row).rjust(gutter), 'dim')} {gap}{gap.join(cells)}".rstrip())
    return "\n".join(lines)


def _draw_square(face: str | None, is_new: bool, is_faulty: bool) -> str:
    if is_faulty:
        return paint(f"!{face or '·'}!", "faulty tile")
    if face is None:
        return f" {paint('·', 'dim')} "
    return paint(f"[{face}]", "new tile") if is_new else paint(f" {face} ", "tile")
