cimport cython
from libc.stdint cimport uint8_t, uint64_t

from demoniak_core._core.search.anchors cimport Anchors
from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.grid.hand cimport Hand

cdef struct Anagrams:  # a Bloom filter: the first letters of the words that some tiles spell
    uint64_t* bits
    uint64_t mask


@cython.final
cdef class Outlook:
    cdef uint8_t* heights  # by state: the most letters that can follow
    cdef Anagrams anagrams


cdef Outlook outlook_of(Automaton words)
cdef bint weigh_anchors(
    const Anagrams* anagrams, Anchors* anchors, const Hand* hand
) noexcept nogil
