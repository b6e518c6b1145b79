cimport cython
from libc.stdint cimport uint32_t

from demoniak_core._core.words.graph cimport Graph


@cython.final
cdef class Automaton:
    cdef Graph graph  # enough to step and walk; `labels_after` needs `browsable()`
    cdef object _bytes
    cdef Py_ssize_t _size
    cdef Py_ssize_t _count
    cdef dict tables  # see `table`

    cdef int _check_bounds(self) except -1
    cdef uint32_t* _checked_labels(self) except NULL
    cdef const Graph* browsable(self) except NULL
    cdef object table(self, type kind)
    cdef uint32_t _last_edge(self, str key) except? 0
