cimport cython
from libc.stdint cimport uint32_t

from demoniak_core._core.grid.move cimport Move
from demoniak_core._core.judge.context cimport Context


@cython.no_gc
cdef class VerdictCore:
    cdef object stands  # `ok`
    cdef readonly int score
    cdef uint32_t allowed
    cdef uint32_t found  # only once pickled
    cdef Context context  # None once pickled
    cdef readonly Move _subject
    cdef object hand
    cdef dict notes
