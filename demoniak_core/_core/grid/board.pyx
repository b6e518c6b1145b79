"""What the core knows of a grid. `Grid` is built on it.

A grid that follows from a move holds that move and shares the rest, so making it costs the same at
any size. Its tiles and words are listed when they are first read.
"""

cimport cython
from cpython.object cimport PyObject, PyTypeObject

from demoniak_core._core.grid.hand cimport face_of, shown_face
from demoniak_core._core.grid.gridindex cimport index_after, index_grid

from demoniak_core import _limits
from demoniak_core._errors import large_grid

cdef Py_ssize_t MAX_GRID_TILES = _limits.MAX_GRID_TILES


@cython.no_gc
cdef class Board:
    def __cinit__(self):
        self.tiles, self.words = _NO_TILES, ()

    @classmethod
    def _holding(cls, dict tiles not None, tuple words not None):
        """A new grid that owns these tiles and words."""
        cdef Board board = cls.__new__(cls)
        for word in words:
            if not isinstance(word, Move):
                raise TypeError(f"expected a Move, not {type(word).__name__}")
        board.tiles, board.words, board.tile_count = tiles, words, len(tiles)
        return board

    def __len__(self):
        return self.tile_count

    @property
    def _tiles(self):
        return self._listed()[0]

    @property
    def _words(self):
        return self._listed()[1]

    cdef tuple _listed(self):
        cdef list later = [], formed = []
        cdef Move move
        with cython.critical_section(self):
            tiles, words, since = self.tiles, self.words, self.since
        if since is None:
            return tiles, words
        while since is not None:
            later.append(since)
            since = since[0]
        tiles = dict(tiles)
        for _, move, crossed in reversed(later):
            formed.append(move)
            formed.extend(crossed or ())
            for index, square in enumerate(move.squares):
                tiles.setdefault(square, shown_face(face_of(move.letters[index])))
        words += tuple(formed)
        with cython.critical_section(self):
            self.tiles, self.words, self.since = tiles, words, None
        return tiles, words


cdef dict _NO_TILES = {}
cdef tuple _NO_ARGUMENTS = ()


cdef GridIndex index_of(Board board, Vocabulary vocabulary):
    """A grid never changes, so its last index serves until another lexicon or setting asks."""
    cdef GridIndex grid_index
    with cython.critical_section(board):
        grid_index = board.grid_index
    if (
        grid_index is None
        or grid_index.vocabulary.words is not vocabulary.words
        or grid_index.position.language.short_names != vocabulary.language.short_names
    ):
        tiles, words = board._listed()
        grid_index = index_grid(vocabulary, tiles, words)
        with cython.critical_section(board):
            board.grid_index = grid_index
    return grid_index


cdef Board board_after(Board board, GridIndex grid_index, Move move):
    """The next grid, given this one's index and a move that fits and has a new tile."""
    cdef type kind = type(board)
    cdef Board after = <Board>(<PyTypeObject*>kind).tp_new(kind, <PyObject*>_NO_ARGUMENTS, NULL)
    after.grid_index = index_after(grid_index, move)
    with cython.critical_section(board):
        after.tiles, after.words = board.tiles, board.words
        after.since = board.since, move, after.grid_index.crossed
    after.tile_count = after.grid_index.tile_count
    if after.tile_count > MAX_GRID_TILES:
        raise large_grid()
    return after
