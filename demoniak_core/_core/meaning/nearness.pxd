cimport cython
from libc.stdint cimport int16_t, uint32_t

from demoniak_core._core.meaning.network cimport DIMENSIONS, Meanings, Network

cdef enum:
    MOST_SEEDS = 12
    OBVIOUS = 383  # the score whose strength is one half
    NO_SCORE = -10000


@cython.final
cdef class Nearness:
    cdef Network network
    cdef const Meanings* meanings
    cdef int16_t[DIMENSIONS] vector
    cdef int offset
    cdef uint32_t[MOST_SEEDS] seeds
    cdef int seed_count
    cdef uint32_t* reached  # a hash table of the nodes that have a bonus
    cdef int shift

    cdef int key_score(self, int number, uint32_t* best_sense) noexcept nogil

    cdef int _aim(self, list seeds) except -1
    cdef int _spread(self, list seeds) except -1
    cdef inline void _add(self, uint32_t node, uint32_t bonus, uint32_t share) noexcept nogil
    cdef inline uint32_t* _slot(self, uint32_t node) noexcept nogil
    cdef inline int _cosine(self, uint32_t node) noexcept nogil
    cdef uint32_t _edge_to_seed(self, uint32_t node) noexcept nogil
