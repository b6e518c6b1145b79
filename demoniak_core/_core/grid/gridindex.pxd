cimport cython

from demoniak_core._core.grid.move cimport Move
from demoniak_core._core.grid.movelist cimport MoveList
from demoniak_core._core.grid.position cimport Position
from demoniak_core._core.grid.vocabulary cimport Vocabulary


@cython.final
@cython.no_gc
cdef class GridIndex:
    cdef Position position
    cdef Vocabulary vocabulary
    cdef Py_ssize_t tile_count
    cdef MoveList crossed  # the readings of the last move's cross words, or None


cdef GridIndex index_grid(Vocabulary vocabulary, dict tiles, tuple words)
cdef GridIndex index_after(GridIndex before, Move move)
