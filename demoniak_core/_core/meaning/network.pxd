# What words mean: a node for each meaning, with its vector and its edges, and each key's nodes.
# `_meaning/word_space.py` describes the tables. Scores are whole thousandths of a cosine, so that
# every machine finds the same ones.

cimport cython
from libc.stdint cimport int16_t, uint8_t, uint32_t

from demoniak_core._core.words.catalog cimport Catalog, Keys

cdef enum:
    DIMENSIONS = 128  # of four bits each: one cache line
    ROW_BYTES = DIMENSIONS // 2
    RELATIONS = 32
    NODE_BITS = 20
    NODE = (1 << NODE_BITS) - 1  # an edge or a sense: the node, and above it what it is
    BONUS_SHIFT = NODE_BITS + 5  # above an edge's relation, its bonus in steps
    BONUS_STEP = 40

cdef enum:  # how a sense counts
    PLAIN = 1 << NODE_BITS
    IF_LISTED = 2 << NODE_BITS  # behind a far commoner word: obvious only where a list has the pair
    DEFINING = 4 << NODE_BITS  # the key has no node, and this is a word of its definition
    SENSE_KIND = 7 << NODE_BITS
    MORE = 8 << NODE_BITS  # in `sense_lists`, another sense follows
    SEVERAL = 1 << 30  # in `senses`, the rest is an index in `sense_lists`

cdef enum:
    NAME_OR_NOUN = 9  # among a node's marks

cdef struct Meanings:
    Keys keys
    const uint32_t* senses  # by key number; 0 for none
    const uint32_t* sense_lists
    uint32_t count
    const uint8_t* vectors
    uint32_t* starts  # of each node's edges
    uint32_t* edges  # each at both its ends
    const uint8_t* handicaps  # by node: how poor a hint it makes
    const uint8_t* marks  # by node
    uint8_t* lookalikes  # a bit by key number: see `_meaning/lookalikes.py`


@cython.final
cdef class Network:
    cdef Meanings meanings
    cdef Catalog catalog
    cdef list sections

    cdef const uint8_t* _hold(self, section, Py_ssize_t size) except NULL
    cdef int _join(self, tables) except -1
    cdef uint32_t checked(self, node) except? 0


cdef inline const uint32_t* senses_of(const Meanings* meanings, int number) noexcept nogil:
    """The first sense of a key, or NULL."""
    cdef const uint32_t* sense = meanings.senses + number
    if sense[0] & SEVERAL:
        return meanings.sense_lists + (sense[0] - SEVERAL)
    return sense if sense[0] else NULL


cdef inline int relation_of(uint32_t edge) noexcept nogil:
    return edge >> NODE_BITS & (RELATIONS - 1)


cdef inline int bonus_of(uint32_t edge) noexcept nogil:
    return BONUS_STEP * (edge >> BONUS_SHIFT)


cdef inline int product(const uint8_t* row, const int16_t* vector) noexcept nogil:
    """Written so that compilers vectorise it. A row's numbers are offset by 7.5."""
    cdef int index, total = 0
    for index in range(ROW_BYTES):
        total += <int16_t>(row[index] & 15) * vector[index]
    for index in range(ROW_BYTES):
        total += <int16_t>(row[index] >> 4) * vector[ROW_BYTES + index]
    return total
