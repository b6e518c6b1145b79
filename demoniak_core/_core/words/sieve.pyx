"""Keeps the keys of a kind, the frequent ones or the inoffensive ones."""

cimport cython
from libc.stdint cimport uint32_t

from demoniak_core._core.words.catalog cimport COMMON, NO_KEY, OFFENSIVE, key_number
from demoniak_core._core.words.graph cimport FINAL, MARKED, first_edge, walk


@cython.final
cdef class Sieve:
    """French gives every key its frequency and its offensiveness, and its own keys their kinds.

    `own` has the keys that a user added, which are common words; a marked one is nothing else.
    None stands for a user's whole list. `kinds` is a sum of traits, of which a key needs one.
    """

    def __cinit__(
        self, Catalog french not None, Automaton own, int kinds, int min_frequency, bint inoffensive
    ):
        self.french, self.own, self.kinds, self.min_frequency = french, own, kinds, min_frequency
        self.unwanted = OFFENSIVE if inoffensive else 0

    cdef bint keeps(self, const uint8_t* letters, int length) noexcept:
        cdef int number = key_number(&self.french.keys, letters, length), traits = 0, frequency = 0
        cdef uint32_t edge = FINAL | MARKED
        if number != NO_KEY:
            traits = self.french.keys.traits[number]
            frequency = self.french.keys.frequencies[number]
        if traits & self.unwanted or frequency < self.min_frequency:
            return False
        if self.own is not None:
            edge = walk(&self.own.graph, first_edge(&self.own.graph), letters, length)
        if edge & FINAL:
            traits = COMMON if edge & MARKED else traits | COMMON
        return (traits & self.kinds) != 0
