"""A grid as a picture of the table: one row a line, `.` for an empty square, `*` for the joker.

The first character is at (0, 0). A line `@ ROW,COL` puts the next one elsewhere.
"""

import re
from typing import NamedTuple

from demoniak_core._core.base.fold import fold_character
from demoniak_core._errors import InvalidFile, InvalidGrid
from demoniak_core._files import FilePath, in_file, unify_lines
from demoniak_core._files.sheets import cut
from demoniak_core._grid.faces import JOKER, Square, faces_of
from demoniak_core._grid.layout import TABLE_SIDE, Block, Tiles, blocks
from demoniak_core._limits import MAX_COORDINATE, MAX_DOCUMENT_BYTES, MAX_GRID_TILES
from demoniak_core._text import excerpt, printable

_EMPTY = "."
_MAX_LINES = 10 * MAX_GRID_TILES
_ORIGIN = r"@\s*([-+]?[0-9]{1,20})\s*[,; ]\s*([-+]?[0-9]{1,20})"
# A lone # is how crosswords draw a black square, so a comment needs a word after it. The others
# are a Markdown fence and the line that tells Excel the separator.
_COMMENT = r"#+\s.*\w\w|```|sep=.?$"
_INVISIBLE = "[\u00ad\u200b-\u200f\u2060\ufeff\u0300-\u036f]"


class _Line(NamedTuple):
    number: int
    text: str


def format_picture(tiles: Tiles) -> str:
    """A picture that reads back as the same tiles on the same squares."""
    parts = blocks(tiles)
    if len(parts) == 1 and all(0 <= axis.start <= TABLE_SIDE for axis in parts[0]):
        return _draw(Block(*(range(axis.stop) for axis in parts[0])), tiles)
    return "\n".join(f"@ {part.rows[0]},{part.cols[0]}\n{_draw(part, tiles)}" for part in parts)


def parse_picture(text: str, path: FilePath | None = None) -> dict[Square, str]:
    """The face on each occupied square. Raises InvalidGrid."""
    if not isinstance(text, str):
        raise TypeError(f"a picture is a str, not {type(text).__name__}")
    text = unify_lines(text)
    if len(text) > MAX_DOCUMENT_BYTES or text.count("\n") > _MAX_LINES:
        raise InvalidGrid(
            f"dessin trop grand : {MAX_DOCUMENT_BYTES} caractères et {_MAX_LINES} lignes au plus",
            f"the picture is too large: {MAX_DOCUMENT_BYTES} characters and {_MAX_LINES} lines"
            " at most",
            path=path,
        )
    tiles: dict[Square, str] = {}
    try:
        for (top, left), lines in _sections(text):
            for row, line in enumerate(_close_up(_join_cells(lines)), top):
                _lay_row(tiles, row, left, line)
    except InvalidGrid as error:
        raise error if path is None else in_file(error, path) from None
    return tiles


def _draw(block: Block, tiles: Tiles) -> str:
    return "\n".join(
        "".join(tiles.get((row, col), _EMPTY) for col in block.cols) for row in block.rows
    )


def _sections(text: str) -> list[tuple[Square, list[_Line]]]:
    """The lines that draw something, grouped under their origin."""
    sections: list[tuple[Square, list[_Line]]] = [((0, 0), [])]
    text = re.sub(_INVISIBLE, "", text).replace("…", _EMPTY * 3).replace("·", _EMPTY)
    for number, line in enumerate(text.split("\n"), 1):
        bare = line.strip()
        if bare.startswith("@"):
            if not (origin := re.fullmatch(_ORIGIN, bare)):
                raise InvalidGrid(
                    f"« {excerpt(bare)} » : une origine s’écrit @ LIGNE,COLONNE",
                    f"'{excerpt(bare)}': an origin is written @ ROW,COL",
                    line=number,
                )
            sections.append(((int(origin[1]), int(origin[2])), []))
        elif (bare or "\t" in line) and not re.match(_COMMENT, bare[:200]):
            sections[-1][1].append(_Line(number, line))
    return sections


def _join_cells(lines: list[_Line]) -> list[_Line]:
    """Turn rows saved from a spreadsheet, one square a cell, into plain rows."""
    drawn = [line for line in lines if line.text.strip()]
    for separator in ";,\t":
        # Tabs at the ends of lines are stray, unless every row has as many cells.
        counts = {line.text.count(separator) for line in drawn}
        if 0 in counts or not drawn or (separator == "\t" and len(counts) > 1):
            continue
        rows = [
            (line.number, _cells(line, separator))
            for line in lines
            if line.text.count(separator) >= min(counts)
        ]
        crowded = next(((n, cell) for n, cells in rows for cell in cells if len(cell) > 1), None)
        if not crowded:
            return [_Line(n, "".join(cell or _EMPTY for cell in cells)) for n, cells in rows]
        if separator != "\t":
            raise InvalidGrid(
                f"« {excerpt(crowded[1])} » : un tableau a une seule lettre par cellule",
                f"'{excerpt(crowded[1])}': in a table, each cell holds one letter at most",
                line=crowded[0],
            )
    return drawn


def _cells(line: _Line, separator: str) -> list[str]:
    try:
        ((_, cells),) = cut(line.text, separator)
        if len(cells) == 1 and cells[0]:
            # A spreadsheet that took the whole row for one cell has quoted it.
            ((_, cells),) = cut(cells[0], separator)
    except InvalidFile as error:
        raise InvalidGrid(*error._cause, line=line.number) from None
    return [cell.strip() for cell in cells]


def _close_up(lines: list[_Line]) -> list[_Line]:
    """Remove stray spaces, but refuse those that might stand for empty squares."""
    closed = [_Line(line.number, "".join(line.text.split())) for line in lines]
    if len(lines) > 1 and len({len(line.text) for line in closed}) == 1:
        return closed
    # Dots show that spaces are stray, unless it takes the spaces to line the rows up.
    is_lined_up = len(lines) > 1 and len({len(line.text.rstrip()) for line in lines}) == 1
    has_dots = any(_EMPTY in line.text for line in lines) and not is_lined_up
    margin = min((_indent(line.text) for line in lines), default=0)
    for line in lines:
        parts = line.text.split()
        is_spaced_out = all(len(part) == 1 for part in parts)
        has_gap = len(parts) > 1 and not (
            is_spaced_out and (has_dots or "  " not in line.text.strip())
        )
        if has_gap or (not has_dots and _indent(line.text) > margin):
            raise InvalidGrid(
                f"« {excerpt(line.text.rstrip())} » : simples espaces, ou cases vides ?"
                " Mettez un point par case vide, et # devant un titre",
                f"'{excerpt(line.text.rstrip())}': are these spaces empty squares?"
                " Write a dot for each empty square, and # before a title",
                line=line.number,
            )
    return closed


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _lay_row(tiles: dict[Square, str], row: int, left: int, line: _Line) -> None:
    for found in re.finditer(r"[^.]", line.text):
        square = row, left + found.start()
        if max(map(abs, square)) > MAX_COORDINATE:
            raise InvalidGrid(
                f"case trop éloignée : les coordonnées vont jusqu’à ±{MAX_COORDINATE}",
                f"a square is too far: coordinates go up to ±{MAX_COORDINATE}",
                line=line.number,
            )
        if square in tiles:
            raise InvalidGrid(
                f"la case {square} est dessinée deux fois",
                f"the square {square} is drawn twice",
                line=line.number,
            )
        if len(tiles) == MAX_GRID_TILES:
            raise InvalidGrid(
                f"trop de tuiles : {MAX_GRID_TILES} au plus",
                f"too many tiles: {MAX_GRID_TILES} at most",
                line=line.number,
            )
        tiles[square] = _face(found[0], found.start(), line)


def _face(character: str, index: int, line: _Line) -> str:
    letters = character if character == JOKER else fold_character(character) or ""
    if len(letters) == 1:
        return faces_of(letters)
    fr, en = (
        f"case {index + 1} : « {printable(character)} »",
        f"square {index + 1}: '{printable(character)}'",
    )
    if letters:
        raise InvalidGrid(
            f"{fr} prend plusieurs tuiles ; écrivez {letters}",
            f"{en} takes several tiles; write {letters}",
            line=line.number,
        )
    raise InvalidGrid(
        f"{fr} n’est ni une lettre, ni un point (case vide), ni * (joker)",
        f"{en} is not a letter, a dot (empty square) or * (joker)",
        line=line.number,
    )
