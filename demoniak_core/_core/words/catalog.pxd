# The shipped keys, numbered in alphabetical order, and what is known of each.
#
# `ranks` runs beside the automaton's edges. An edge's rank counts the keys under the earlier edges
# of its state, and the one that it ends. So the ranks along a key add up to its place, from 1.

cimport cython
from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.words.graph cimport FINAL, LABEL, STATE_SHIFT

cdef enum:
    NO_KEY = -1

cdef enum:  # a key's traits: first the kinds of its readings, in the order of `Kind`
    COMMON = 1
    PROPER = 2
    ACRONYM = 4
    EXPRESSION = 8
    OFFENSIVE = 16  # hints and bots keep clear of it
    LIKELY_SLIP = 32  # only an obscure name, one slip away from a common word
    CAPITALISED = 64  # it can be part of a name
    SLUR = 128  # every everyday reading is a slur or an obscenity

cdef struct Keys:
    const uint32_t* edges
    const uint32_t* ranks
    const uint8_t* traits  # by number
    const uint8_t* frequencies  # by number: the commonest reading's, in twentieths of a Zipf point
    uint32_t count


@cython.final
cdef class Catalog:
    cdef Keys keys
    cdef readonly Automaton automaton
    cdef tuple sections, shapes
    cdef const uint8_t* shape_numbers


cdef inline int key_number(const Keys* keys, const uint8_t* letters, int length) noexcept nogil:
    """From 0, or NO_KEY."""
    cdef uint32_t edge = keys.edges[0], place = 0, at
    cdef int index
    for index in range(length):
        at = (edge >> STATE_SHIFT) + letters[index]
        edge = keys.edges[at]
        if (edge & LABEL) != letters[index]:
            return NO_KEY
        place += keys.ranks[at]
    return <int>place - 1 if edge & FINAL and place <= keys.count else NO_KEY
