cimport cython
from libc.stdint cimport uint32_t

from demoniak_core._core.judge.context cimport Context
from demoniak_core._core.grid.move cimport Move


@cython.final
@cython.no_gc
cdef class Verdict:
    cdef object stands  # `ok`, which is found by its place just before `score`
    cdef readonly int score
    cdef uint32_t allowed
    cdef Context context  # None once pickled: the evidence then holds everything
    cdef Move subject
    cdef object hand
    cdef object evidence
