cimport cython
from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.words.catalog cimport Catalog
from demoniak_core._core.words.graph cimport Graph

cdef struct Term:  # see `_meaning/ways.py`
    void* nearness  # or NULL
    void* labels  # or NULL
    int shift, loose_shift, floor, ceiling
    bint is_denied
    bint ends_way

cdef struct Spelling:  # see `_meaning/letters.py`
    const Graph* pieces  # NULL to count the tiles themselves
    bint at_start, at_end
    int least, most


@cython.final
cdef class Closeness:
    cdef Catalog catalog
    cdef Automaton certain, doubted
    cdef void* doubted_labels  # or NULL
    cdef list borrowed  # the objects that the terms and spellings point into
    cdef Term* terms
    cdef Spelling* spellings
    cdef int term_count, spelling_count
    cdef uint32_t* memo  # the latest scores, by key number

    cdef float strength(self, const uint8_t* letters, int length) noexcept nogil
    cdef float strength_of(
        self, int number, const uint8_t* letters, int length
    ) noexcept nogil  # quicker where the `key_number` is at hand

    cdef int _score(self, int number, int* best_way) noexcept nogil


cdef inline double shown_strength(float strength) noexcept nogil:
    """The same four places, without the noise of single precision."""
    return <int>(10000.0 * strength + 0.5) / 10000.0
