cimport cython

from demoniak_core._core.grid.move cimport Move
from demoniak_core._core.grid.position cimport Position
from demoniak_core._core.grid.vocabulary cimport Vocabulary


@cython.final
@cython.no_gc
cdef class GridIndex:
    cdef Position position
    cdef Vocabulary vocabulary
    cdef Py_ssize_t tile_count, word_count


cdef GridIndex index_grid(Vocabulary vocabulary, dict tiles, tuple words)
cdef GridIndex index_after(GridIndex before, Move move, tuple words)
