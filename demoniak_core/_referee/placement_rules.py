"""The faults of a move on the grid, with their evidence.

The core decides the same rules without saying why; the tests hold the two to the same answers.
"""

from collections.abc import Iterator
from typing import NamedTuple

from demoniak_core._core.move import Move
from demoniak_core._direction import Direction
from demoniak_core._grid.faces import Square, beyond, run_through
from demoniak_core._grid.grid import Grid
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._referee.findings import FaultCode, Finding
from demoniak_core._referee.readings import readings
from demoniak_core._referee.word_rules import listed
from demoniak_core._text import Text, excerpt, printable


class CrossWord(NamedTuple):
    faces: str
    squares: tuple[Square, ...]
    readings: tuple[Move, ...]


def cross_words(
    lexicon: Lexicon, grid: Grid, move: Move, *, short_names: bool
) -> Iterator[CrossWord]:
    across = Direction.RIGHT if move.direction.step[0] else Direction.DOWN
    for square, face in grid._new_tiles(move):
        run = run_through(grid.tiles, square, across)
        if len(run) > 1:
            faces = "".join(grid.tiles.get(other, face) for other in run)
            valid = readings(lexicon, faces, run, across, short_names=short_names)
            yield CrossWord(faces, tuple(run), tuple(valid))


def placement_faults(grid: Grid, move: Move) -> Iterator[Finding]:
    for rule in (_already_played, _disconnected, _tile_conflict, _touching_end, _no_new_tile):
        if fault := rule(grid, move):
            yield fault


def bad_cross_word(lexicon: Lexicon, cross: CrossWord) -> Finding:
    shown = excerpt(cross.faces)
    names = readings(lexicon, cross.faces, list(cross.squares), Direction.DOWN, short_names=True)
    if name := next(names, None):
        text = Text(
            f"Le mot croisé {shown} n’est qu’un nom propre ou un sigle (« {name.word} ») :"
            " à deux ou trois lettres, il faut un mot commun.",
            f"The cross word {shown} is only a name or an acronym ('{name.word}'):"
            " with two or three tiles it must be a common word.",
        )
    else:
        text = Text(
            f"Le mot croisé {shown} n’existe ni dans un sens ni dans l’autre.",
            f"The cross word {shown} is a word in neither direction.",
        )
    return Finding(FaultCode.BAD_CROSS_WORD, text, squares=cross.squares, word=cross.faces)


def _already_played(grid: Grid, move: Move) -> Finding | None:
    earlier = grid._first_played(move.key)
    if earlier is None:
        return None
    word, square = printable(earlier.word), (earlier.row, earlier.col)
    text = Text(
        f"« {word} » a déjà été joué, en {square}.", f"'{word}' was already played, at {square}."
    )
    return Finding(FaultCode.ALREADY_PLAYED, text, squares=earlier.squares, word=earlier.word)


def _disconnected(grid: Grid, move: Move) -> Finding | None:
    near = (beyond(square, way) for square in move.squares for way in Direction)
    if not grid.tiles or any(square in grid.tiles for square in (*move.squares, *near)):
        return None
    text = Text(
        "Le mot n’est pas relié à la grille : il doit en reprendre une lettre ou en toucher une"
        " par un côté. Un coin ne suffit pas.",
        "The word is not linked to the grid: it must reuse a tile or touch one side by side."
        " A corner is no contact.",
    )
    return Finding(FaultCode.DISCONNECTED, text, squares=move.squares)


def _tile_conflict(grid: Grid, move: Move) -> Finding | None:
    squares = grid._conflicts(move)
    if not squares:
        return None
    letters = dict(zip(move.squares, move.key, strict=True))
    fr = [f"{grid.tiles[square]} au lieu de {letters[square]} en {square}" for square in squares]
    en = [f"{grid.tiles[square]} instead of {letters[square]} at {square}" for square in squares]
    text = Text(
        f"La place est prise : la grille porte {listed(fr, 'et')}.",
        f"The place is taken: the grid holds {listed(en, 'and')}.",
    )
    return Finding(FaultCode.TILE_CONFLICT, text, squares=squares)


def _touching_end(grid: Grid, move: Move) -> Finding | None:
    ends = beyond(move.squares[0], move.direction, -1), beyond(move.squares[-1], move.direction)
    squares = tuple(square for square in ends if square in grid.tiles)
    if not squares:
        return None
    fr = listed([f"{grid.tiles[square]} en {square}" for square in squares], "et")
    en = listed([f"{grid.tiles[square]} at {square}" for square in squares], "and")
    text = Text(
        f"Le mot bute sur {fr} : il doit comprendre toutes les lettres qui se suivent.",
        f"The word runs into {en}: it must be the whole run of tiles.",
    )
    return Finding(FaultCode.TOUCHING_END, text, squares=squares)


def _no_new_tile(grid: Grid, move: Move) -> Finding | None:
    if grid._new_tiles(move):
        return None
    text = Text("Le mot ne pose aucune nouvelle lettre.", "The word lays no new tile.")
    return Finding(FaultCode.NO_NEW_TILE, text, squares=move.squares)
