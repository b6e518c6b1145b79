cimport cython
from libc.stdint cimport uint32_t

from demoniak_core._core.context cimport Context
from demoniak_core._core.hand cimport Hand
from demoniak_core._core.lines cimport WINDOW
from demoniak_core._core.move cimport Move
from demoniak_core._core.placement cimport Placed


@cython.final
@cython.no_gc
cdef class Decision:
    cdef Context context
    cdef readonly Move move
    cdef Hand hand
    cdef uint32_t found, allowed
    cdef Placed placed
    cdef uint32_t[WINDOW] window


cdef Decision decide(Context context, Move move, object hand, uint32_t allowed)
cdef tuple words_formed(Context context, Move move)
