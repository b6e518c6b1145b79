cimport cython
from libc.stdint cimport uint8_t

from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.words.catalog cimport Catalog


@cython.final
cdef class Sieve:
    cdef Catalog french
    cdef Automaton own
    cdef int kinds, unwanted, min_frequency

    cdef bint keeps(self, const uint8_t* letters, int length) noexcept
