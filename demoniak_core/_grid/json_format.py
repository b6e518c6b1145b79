"""A grid as versioned JSON: its tiles, and every word formed, in order."""

import json
from collections.abc import Iterable
from typing import Any

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._core.grid.move import Move
from demoniak_core._direction import Direction
from demoniak_core._errors import InvalidGrid
from demoniak_core._files import FilePath, check_version, in_file, parse_json
from demoniak_core._grid.faces import FACES, Square
from demoniak_core._grid.layout import Tiles
from demoniak_core._limits import MAX_COORDINATE, MAX_GRID_TILES

FORMAT = "demoniak-grid"
VERSION = 1

_DIRECTIONS = [direction.value for direction in Direction]

StoredWord = tuple[str, int, int, str]


def dump_grid(tiles: Tiles, words: Iterable[Move]) -> str:
    """One line of ASCII, the same for equal grids."""
    document = {
        "format": FORMAT,
        "version": VERSION,
        "tiles": [[row, col, face] for (row, col), face in sorted(tiles.items())],
        "words": [word.to_dict() for word in words],
    }
    return json.dumps(document, separators=(",", ":"))


def looks_like_json(text: str) -> bool:
    return ("{" in text and '"' in text) or text.lstrip().startswith(("{", "["))


def parse_grid(
    text: str, path: FilePath | None = None
) -> tuple[dict[Square, str], list[StoredWord]]:
    """The tiles, and each word as (word, row, col, direction). Raises InvalidGrid."""
    document = parse_json(text, error=InvalidGrid, path=path)
    try:
        _check_format(document)
        return _read_tiles(_list(document, "tiles")), _read_words(_list(document, "words"))
    except InvalidGrid as error:
        raise error if path is None else in_file(error, path) from None


def _check_format(document: Any) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InvalidGrid(
            f'ce JSON n’est pas une grille : il y manque "format": "{FORMAT}"',
            f'this JSON is not a grid: it lacks "format": "{FORMAT}"',
        )
    check_version(document.get("version"), VERSION, error=InvalidGrid)


def _list(document: dict[str, Any], name: str) -> list[Any]:
    if not isinstance(items := document.get(name), list):
        raise InvalidGrid(f'"{name}" doit être une liste', f'"{name}" must be a list')
    return items


def _read_tiles(items: list[Any]) -> dict[Square, str]:
    if len(items) > MAX_GRID_TILES:
        raise InvalidGrid(
            f"trop de tuiles : {MAX_GRID_TILES} au plus",
            f"too many tiles: {MAX_GRID_TILES} at most",
        )
    tiles: dict[Square, str] = {}
    for index, item in enumerate(items):
        where = f"tiles[{index}]"
        if not isinstance(item, list) or len(item) != 3:
            raise _expected(where, "[ligne, colonne, face]", "[row, col, face]")
        square = _square(item[0], item[1], where)
        if not isinstance(item[2], str) or item[2] not in FACES:
            raise _expected(where, "une face de A à V, ou *", "a face from A to V, or *")
        if square in tiles:
            raise InvalidGrid(
                f"{where} : la case {square} a déjà une tuile",
                f"{where}: the square {square} already has a tile",
            )
        tiles[square] = item[2]
    return tiles


def _read_words(items: list[Any]) -> list[StoredWord]:
    words = []
    for index, item in enumerate(items):
        where = f"words[{index}]"
        if not isinstance(item, dict):
            raise _expected(where, "un objet", "an object")
        word, direction = item.get("word"), item.get("direction")
        if not isinstance(word, str) or not fold_or_none(word):
            raise _expected(where, 'un mot dans "word"', 'a word in "word"')
        if not isinstance(direction, str) or direction not in _DIRECTIONS:
            names = ", ".join(_DIRECTIONS)
            raise _expected(where, f'"direction" parmi {names}', f'"direction" among {names}')
        words.append((word, *_square(item.get("row"), item.get("col"), where), direction))
    return words


def _square(row: Any, col: Any, where: str) -> Square:
    if not all(type(place) is int and abs(place) <= MAX_COORDINATE for place in (row, col)):
        raise _expected(
            where,
            f"une ligne et une colonne entières, jusqu’à ±{MAX_COORDINATE}",
            f"a whole row and column, up to ±{MAX_COORDINATE}",
        )
    return row, col


def _expected(where: str, fr: str, en: str) -> InvalidGrid:
    return InvalidGrid(f"{where} : il faut {fr}", f"{where}: expected {en}")
