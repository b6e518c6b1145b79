"""Compiles keys into the bytes of an automaton (see graph.pxd).

Keys come sorted, so a state is finished as soon as a key leaves its prefix. A finished state is
looked up among those already placed, and placed in the first gap that fits if it is new.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memset

from demoniak_core._core.bits cimport lowest_bit
from demoniak_core._core.fold cimport LETTER_BASE
from demoniak_core._core.graph cimport (
    CLOSE_BRACKET, FINAL, LABEL, MARKED, MAX_DEPTH, OPEN_BRACKET, STATE_SHIFT,
)

from demoniak_core._errors import InvalidInput
from demoniak_core._limits import MAX_LEXICON_WORDS

cdef enum:
    SPAN = LABEL + 1
    MAX_STATE = (1 << (32 - STATE_SHIFT)) - 1
    GAP_WINDOW = 256  # older gaps are given up, which keeps placing linear

cdef struct OpenState:
    uint32_t labels
    uint32_t[SPAN] edges

cdef struct Placed:
    uint32_t state
    uint32_t digest


cdef _too_large():
    return InvalidInput("cette liste de mots est trop grande", "this word list is too large")


cdef uint32_t* _grown(uint32_t* array, size_t size, size_t new_size) except NULL:
    array = <uint32_t*>realloc(array, new_size * sizeof(uint32_t))
    if not array:
        raise MemoryError
    memset(array + size, 0, (new_size - size) * sizeof(uint32_t))
    return array


@cython.final
@cython.internal
cdef class _Builder:
    cdef uint32_t* edges
    cdef uint32_t* labels
    cdef size_t capacity, last_state, first_gap
    cdef Placed* placed
    cdef size_t placed_slots, placed_count
    cdef OpenState[MAX_DEPTH + 1] open
    cdef uint8_t[MAX_DEPTH] path
    cdef int depth

    def __cinit__(self):
        self.first_gap = SPAN
        self.reserve(4 * SPAN)
        self.resize_register(1024)

    def __dealloc__(self):
        free(self.edges)
        free(self.labels)
        free(self.placed)

    cdef int reserve(self, size_t size) except -1:
        if size > self.capacity:
            self.edges = _grown(self.edges, self.capacity, 2 * size)
            self.labels = _grown(self.labels, self.capacity, 2 * size)
            self.capacity = 2 * size
        return 0

    cdef int resize_register(self, size_t slots) except -1:
        cdef Placed* placed = <Placed*>calloc(slots, sizeof(Placed))
        cdef size_t old, slot
        if not placed:
            raise MemoryError
        for old in range(self.placed_slots):
            if self.placed[old].state:
                slot = self.placed[old].digest & (slots - 1)
                while placed[slot].state:
                    slot = (slot + 1) & (slots - 1)
                placed[slot] = self.placed[old]
        free(self.placed)
        self.placed, self.placed_slots = placed, slots
        return 0

    cdef bint is_placed_at(self, const OpenState* state, size_t at) noexcept:
        cdef uint32_t labels = state.labels
        if self.labels[at] != labels:
            return False
        while labels and self.edges[at + lowest_bit(labels)] == state.edges[lowest_bit(labels)]:
            labels &= labels - 1
        return labels == 0

    cdef uint32_t place(self, const OpenState* state) except 0:
        cdef uint32_t labels
        cdef size_t at
        self.reserve(self.last_state + 4 * SPAN)
        if self.last_state > self.first_gap + GAP_WINDOW:
            self.first_gap = self.last_state - GAP_WINDOW
        while self.edges[self.first_gap]:
            self.first_gap += 1
        at = self.first_gap - lowest_bit(state.labels)
        while True:
            labels = state.labels
            if not self.labels[at]:
                while labels and not self.edges[at + lowest_bit(labels)]:
                    labels &= labels - 1
                if not labels:
                    break
            at += 1
        if at > MAX_STATE:
            raise _too_large()
        labels = self.labels[at] = state.labels
        while labels:
            self.edges[at + lowest_bit(labels)] = state.edges[lowest_bit(labels)]
            labels &= labels - 1
        self.last_state = max(self.last_state, at)
        return <uint32_t>at

    cdef uint32_t finish(self, const OpenState* state) except? 0:
        """The index of this state, or of one that is equal to it."""
        cdef uint32_t labels = state.labels, digest, at
        cdef uint64_t mixed = 0
        cdef size_t slot
        if not labels:
            return 0
        while labels:
            mixed = (mixed ^ state.edges[lowest_bit(labels)]) * 0x9E3779B97F4A7C15ULL
            labels &= labels - 1
        digest = <uint32_t>(mixed >> 32)
        slot = digest & (self.placed_slots - 1)
        while self.placed[slot].state:
            at = self.placed[slot].state
            if self.placed[slot].digest == digest and self.is_placed_at(state, at):
                return at
            slot = (slot + 1) & (self.placed_slots - 1)
        at = self.place(state)
        self.placed[slot] = Placed(at, digest)
        self.placed_count += 1
        if 2 * self.placed_count > self.placed_slots:
            self.resize_register(2 * self.placed_slots)
        return at

    cdef int close_down_to(self, int depth) except -1:
        cdef uint32_t state
        while self.depth > depth:
            state = self.finish(&self.open[self.depth])
            self.depth -= 1
            self.open[self.depth].edges[self.path[self.depth]] |= state << STATE_SHIFT
        return 0

    cdef int add(self, str key, bint marked) except -1:
        cdef Py_ssize_t length = len(key)
        cdef int shared = 0, index
        cdef uint32_t label
        if not 0 < length <= MAX_DEPTH:
            raise ValueError(f"not a key: {key!r}")
        while shared < min(length, self.depth) and key[shared] == self.path[shared] + LETTER_BASE:
            shared += 1
        if shared == length:
            return 0
        self.close_down_to(shared)
        for index in range(shared, <int>length):
            label = <uint32_t>key[index] - LETTER_BASE
            if not (1 <= label <= OPEN_BRACKET or label == CLOSE_BRACKET):
                raise ValueError(f"not a key: {key!r}")
            self.path[index] = label
            self.open[index].labels |= 1u << label
            self.open[index].edges[label] = label
            self.open[index + 1].labels = 0
        self.depth = <int>length
        self.open[length - 1].edges[self.path[length - 1]] |= FINAL | (MARKED if marked else 0)
        return 0

    cdef bytes close(self):
        self.close_down_to(0)
        cdef uint32_t first_state = self.finish(&self.open[0])
        self.edges[0] = first_state << STATE_SHIFT
        return (<const char*>self.edges)[:4 * (self.last_state + SPAN)]


def compile_keys(keys, marked):
    cdef _Builder builder = _Builder()
    cdef frozenset flagged = frozenset(marked)
    cdef list ordered = sorted(keys)
    if len(ordered) > MAX_LEXICON_WORDS:
        raise _too_large()
    for key in ordered:
        builder.add(<str?>key, bool(flagged) and key in flagged)
    return builder.close()
