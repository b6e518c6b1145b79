cimport cython
from libc.stdint cimport uint32_t

from demoniak_core._core.judge.context cimport Context
from demoniak_core._core.grid.hand cimport Hand
from demoniak_core._core.grid.lines cimport WINDOW
from demoniak_core._core.grid.move cimport Move
from demoniak_core._core.grid.placement cimport Placed
from demoniak_core._core.judge.phrase cimport Phrase


@cython.final
@cython.no_gc
cdef class Decision:
    cdef Context context
    cdef readonly Move move
    cdef readonly Phrase phrase  # None for a word that is only its tiles
    cdef object kept  # `spelt`
    cdef Hand hand
    cdef uint32_t found, allowed
    cdef Placed placed
    cdef uint32_t[WINDOW] window


cdef Decision decide(Context context, Move move, object hand, uint32_t allowed)
cdef tuple words_formed(Context context, Move move)
