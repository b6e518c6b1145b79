cimport cython
from libc.stdint cimport int16_t, uint8_t, uint32_t

from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.meaning.network cimport DIMENSIONS, Meanings, Network

cdef enum:
    MOST_SEEDS = 12


@cython.final
cdef class Closeness:
    cdef Network network
    cdef Automaton certain
    cdef const Meanings* meanings
    cdef int16_t[DIMENSIONS] vector
    cdef int offset
    cdef uint32_t[MOST_SEEDS] seeds
    cdef int seed_count
    cdef uint32_t* reached  # a hash table of the nodes that have a bonus
    cdef int shift

    cdef float strength(self, const uint8_t* letters, int length) noexcept nogil
    cdef float strength_of(
        self, int number, const uint8_t* letters, int length
    ) noexcept nogil  # quicker where the `key_number` is at hand

    cdef int _aim(self, list seeds) except -1
    cdef int _spread(self, list seeds) except -1
    cdef int _keep(self, const uint32_t* totals) except -1
    cdef inline uint32_t _reach(self, uint32_t node) noexcept nogil
    cdef inline int _cosine(self, uint32_t node) noexcept nogil
    cdef int _key_score(self, int number, uint32_t* best_sense) noexcept nogil
    cdef uint32_t _edge_to_seed(self, uint32_t node) noexcept nogil


cdef inline double shown_strength(float strength) noexcept nogil:
    """The same four places, without the noise of single precision."""
    return <int>(10000.0 * strength + 0.5) / 10000.0
