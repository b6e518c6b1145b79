# What is known of each key, as labels: what it is, what its definition names, how it ends.
#
# `counts` gives, by key number, how many facts a key has. They follow each other in `lists`, each a
# label above one flag. `_meaning/kinds.py` says what the labels are.

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t

from demoniak_core._core.words.catalog cimport Catalog

cdef enum:
    LOOSELY = 1  # it holds of a lesser sense, or on weak evidence
    LABEL_COUNT = 1 << 15
    BLOCK = 8  # keys

cdef enum:  # how a key stands with a set of labels
    OUTSIDE = 0
    LOOSE = 1
    SURE = 2


@cython.final
cdef class Facts:
    cdef Catalog catalog
    cdef tuple sections
    cdef const uint8_t* counts
    cdef const uint16_t* lists
    cdef uint32_t* starts  # of each block's facts


@cython.final
cdef class Labels:
    cdef Facts facts
    cdef uint8_t[LABEL_COUNT >> 3] bits


cdef inline const uint16_t* facts_of(Facts facts, int number) noexcept nogil:
    cdef const uint16_t* first = facts.lists + facts.starts[number // BLOCK]
    cdef int before
    for before in range(number - number % BLOCK, number):
        first += facts.counts[before]
    return first


cdef inline int standing(Labels labels, int number) noexcept nogil:
    cdef int index, label, found = OUTSIDE, count = labels.facts.counts[number]
    cdef const uint16_t* facts = facts_of(labels.facts, number) if count else NULL
    for index in range(count):
        label = facts[index] >> 1
        if labels.bits[label >> 3] >> (label & 7) & 1:
            if not facts[index] & LOOSELY:
                return SURE
            found = LOOSE
    return found
