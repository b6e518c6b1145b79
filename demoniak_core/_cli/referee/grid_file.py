"""Opens the grid that `--grid` names."""

import re
from collections.abc import Iterator
from itertools import count, takewhile

from demoniak_core import Direction, Grid, InvalidGrid, InvalidInput, Lexicon, Referee
from demoniak_core._cli.common import output
from demoniak_core._cli.common.inputs import read_document
from demoniak_core._files import in_file
from demoniak_core._text import Text, excerpt, printable


def open_grid(referee: Referee, path: str | None) -> Grid:
    if path is None:
        return Grid()
    text, path = read_document(path, InvalidGrid)
    try:
        if ("{" in text and '"' in text) or text.lstrip().startswith(("{", "[")):
            return Grid.from_json(text)
        grid = referee.read_grid(text)
    except InvalidGrid as error:
        raise in_file(error, path) from None
    if not text.strip():
        output.warn(printable(path) + output.say(Text(" : fichier vide", ": empty file")))
    _mention_unknown_runs(grid, referee.lexicon, path)
    return grid


def _mention_unknown_runs(grid: Grid, lexicon: Lexicon, path: str) -> None:
    """Tiles that spell nothing may be an overruled name, but also a typing slip or a title."""
    spelt = {frozenset(word.squares) for word in grid.words}
    unplayed = (run for run in _runs(grid) if frozenset(run) not in spelt)
    runs = ("".join(map(grid.tiles.__getitem__, run)) for run in unplayed)
    if unknown := [run for run in runs if not (_reads(run, lexicon) or _reads(run[::-1], lexicon))]:
        shown = excerpt(", ".join(unknown), 80)
        output.warn(
            Text(
                f"{printable(path)} : sur cette grille, le lexique ne connaît pas {shown}",
                f"{printable(path)}: on this grid, the lexicon does not know {shown}",
            )
        )


def _reads(faces: str, lexicon: Lexicon) -> bool:
    try:
        keys = lexicon.words(pattern=faces.replace("*", "?"))
    except InvalidInput:  # longer than any word
        return False
    return any(re.fullmatch(faces.replace("*", "[WXYZ]"), key) for key in keys)


def _runs(grid: Grid) -> Iterator[list[tuple[int, int]]]:
    tiles = grid.tiles
    for row, col in sorted(tiles):
        for down, across in (Direction.RIGHT.step, Direction.DOWN.step):
            if (row - down, col - across) not in tiles and (row + down, col + across) in tiles:
                onwards = zip(count(row, down), count(col, across))
                yield list(takewhile(tiles.__contains__, onwards))
