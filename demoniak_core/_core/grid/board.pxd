cimport cython

from demoniak_core._core.grid.move cimport Move
from demoniak_core._core.grid.gridindex cimport GridIndex
from demoniak_core._core.grid.vocabulary cimport Vocabulary


@cython.no_gc
cdef class Board:
    cdef dict tiles
    cdef tuple words
    cdef tuple since  # None, or what those two lack: (the earlier moves, a move, its cross words)
    cdef GridIndex grid_index
    cdef Py_ssize_t tile_count

    cdef tuple _listed(self)


cdef GridIndex index_of(Board board, Vocabulary vocabulary)
cdef Board board_after(Board board, GridIndex grid_index, Move move)
