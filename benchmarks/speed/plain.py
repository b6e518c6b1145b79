"""The baseline: a referee as one would write it in plain Python, with care for speed.

A dict holds the grid, frozensets hold the words, keys come folded, and it stops at the first fault.
"""

from itertools import product

from demoniak_core import Grid, Lexicon, Move
from demoniak_core._lexicon.access import automaton_of
from demoniak_core._referee.extensions import inflection_pairs

PlainMove = tuple[str, int, int, int, int]
Square = tuple[int, int]

REFUSED = -1
_FACES = str.maketrans("WXYZ", "****")


def plain_move(move: Move) -> PlainMove:
    return move.key, move.row, move.col, *move.direction.step


class PlainGrid:
    def __init__(self, grid: Grid) -> None:
        self.tiles = dict(grid.tiles)
        self.played = frozenset(word.key for word in grid.words)
        # Where a word that is still its whole run starts, and its length.
        self.starts = {
            (row, col, down, across): len(key)
            for key, row, col, down, across in map(plain_move, grid.words)
            if (row - down, col - across) not in self.tiles
            and (row + len(key) * down, col + len(key) * across) not in self.tiles
        }


class PlainReferee:
    def __init__(self, lexicon: Lexicon) -> None:
        self.words = frozenset(lexicon)
        marked = automaton_of(lexicon).is_marked
        self.cross_words = frozenset(key for key in self.words if len(key) > 3 or marked(key))
        self.inflections = frozenset(filter(inflection_pairs().is_marked, inflection_pairs()))

    def check(self, grid: PlainGrid, move: PlainMove) -> int:
        """The score, or REFUSED."""
        key, row, col, down, across = move
        tiles, length = grid.tiles, len(key)
        if key not in self.words or key in grid.played:
            return REFUSED
        if (row - down, col - across) in tiles:
            return REFUSED
        if (row + length * down, col + length * across) in tiles:
            return REFUSED
        laid = crossed = 0
        for index, face in enumerate(key.translate(_FACES)):
            tile = tiles.get((row, col))
            if tile is None:
                laid += 1
                if (row + across, col + down) in tiles or (row - across, col - down) in tiles:
                    crossed += 1
                    if not self._cross_word_stands(grid, face, row, col, across, down):
                        return REFUSED
            elif tile != face:
                return REFUSED
            elif covered := grid.starts.get((row, col, down, across)):
                stop = index + covered
                if f"{key[:index]}[{key[index:stop]}]{key[stop:]}" in self.inflections:
                    return REFUSED
            row += down
            col += across
        if not laid or (tiles and laid == length and not crossed):
            return REFUSED
        return max(0, length - 3)

    def _cross_word_stands(
        self, grid: PlainGrid, face: str, row: int, col: int, down: int, across: int
    ) -> bool:
        before = _tiles_from(grid.tiles, row, col, -down, -across)
        after = _tiles_from(grid.tiles, row, col, down, across)
        inflected, valid = set(), set()
        for head, tail, sign in ((before, after, 1), (after, before, -1)):
            faces, hole = head[::-1] + face + tail, len(head)
            step = (sign * down, sign * across)
            for key in _spellings(faces) if "*" in faces else (faces,):
                if key not in self.cross_words:
                    continue
                valid.add(key)
                if (
                    (row - hole * step[0], col - hole * step[1], *step) in grid.starts
                    and f"[{key[:hole]}]{key[hole:]}" in self.inflections
                ) or (
                    (row + step[0], col + step[1], *step) in grid.starts
                    and f"{key[: hole + 1]}[{key[hole + 1 :]}]" in self.inflections
                ):
                    inflected.add(key)
                elif key != key[::-1]:
                    return True
        return valid > inflected


def _tiles_from(tiles: dict[Square, str], row: int, col: int, down: int, across: int) -> str:
    run = ""
    while tile := tiles.get((row := row + down, col := col + across)):
        run += tile
    return run


def _spellings(faces: str) -> list[str]:
    return ["".join(key) for key in product(*("WXYZ" if f == "*" else f for f in faces))]
