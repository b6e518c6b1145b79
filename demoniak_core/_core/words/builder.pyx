"""Compiles keys into the bytes of an automaton (see graph.pxd), or edits a few of them there.

Keys come sorted, so a state is finished as soon as a key leaves its prefix; equal states are kept
once. They are then laid out from the first state down, so that a path's edges lie close together.
"""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free, realloc
from libc.string cimport memcmp, memcpy, memset

from demoniak_core._core.base.fold cimport LETTER_BASE
from demoniak_core._core.words.graph cimport (
    CLOSE_BRACKET, FINAL, LABEL, MARKED, MAX_DEPTH, OPEN_BRACKET, STATE_SHIFT,
)

from demoniak_core import _limits
from demoniak_core._errors import InvalidInput

cdef enum:
    SPAN = LABEL + 1
    MAX_STATE = (1 << (32 - STATE_SHIFT)) - 1
    GAP_WINDOW = 256  # older gaps are given up, which keeps the layout linear in time

cdef struct OpenState:
    int count
    uint32_t[SPAN] edges


cdef _too_large():
    words, size = _limits.MAX_LEXICON_WORDS, 4 * (MAX_STATE + 1) // 2**20
    return InvalidInput(
        f"liste de mots trop grande : {words} mots, et {size} Mio d’index, au plus",
        f"this word list is too large: {words} words, and an index of {size} MiB, at most",
    )


@cython.final
@cython.internal
cdef class _Numbers:
    """An array that grows, with zeros."""

    cdef uint32_t* at
    cdef size_t size

    def __cinit__(self, size_t size):
        self.reserve(size + 1)

    def __dealloc__(self):
        free(self.at)

    cdef inline int reserve(self, size_t size) except -1:
        if size <= self.size:
            return 0
        size = max(size, 2 * self.size)
        cdef uint32_t* grown = <uint32_t*>realloc(self.at, size * sizeof(uint32_t))
        if not grown:
            raise MemoryError
        memset(grown + self.size, 0, (size - self.size) * sizeof(uint32_t))
        self.at, self.size = grown, size
        return 0


cdef inline size_t _digest(const uint32_t* edges, size_t count) noexcept:
    cdef uint64_t mixed = 0
    cdef size_t index
    for index in range(count):
        mixed = (mixed ^ edges[index]) * 0x9E3779B97F4A7C15ULL
    return <size_t>(mixed >> 32)


@cython.final
@cython.internal
cdef class _States:
    """The distinct states, numbered as they are finished: each after all that it leads to.

    The edges of a state lie from `starts[state]` to `starts[state + 1]`. State 0 has none.
    """

    cdef _Numbers edges, starts, known
    cdef uint32_t count
    cdef OpenState[MAX_DEPTH + 1] open
    cdef int depth

    def __cinit__(self):
        self.edges, self.starts, self.known = _Numbers(SPAN), _Numbers(2), _Numbers(1023)
        self.count = 1

    cdef inline const uint32_t* edges_of(self, uint32_t state) noexcept:
        return self.edges.at + self.starts.at[state]

    cdef inline size_t width(self, uint32_t state) noexcept:
        return self.starts.at[state + 1] - self.starts.at[state]

    cdef uint32_t* slot(self, const uint32_t* edges, size_t count) noexcept:
        cdef size_t index = _digest(edges, count) & (self.known.size - 1)
        cdef uint32_t state = self.known.at[index]
        while state and (self.width(state) != count or memcmp(self.edges_of(state), edges, 4 * count)):
            index = (index + 1) & (self.known.size - 1)
            state = self.known.at[index]
        return &self.known.at[index]

    cdef uint32_t finish(self, const OpenState* state) except? 0:
        if not state.count:
            return 0
        cdef uint32_t* slot = self.slot(state.edges, state.count)
        cdef uint32_t number = self.count, start = self.starts.at[number], earlier
        if slot[0]:
            return slot[0]
        if start > MAX_STATE:
            raise _too_large()
        self.edges.reserve(start + SPAN)
        self.starts.reserve(number + 2)
        memcpy(self.edges.at + start, state.edges, 4 * state.count)
        self.starts.at[number + 1] = start + state.count
        slot[0] = number
        self.count += 1
        if 2 * self.count > self.known.size:
            self.known = _Numbers(2 * self.known.size - 1)
            for earlier in range(1, self.count):
                self.slot(self.edges_of(earlier), self.width(earlier))[0] = earlier
        return number

    cdef inline uint32_t* last_edge(self, int depth) noexcept:
        return &self.open[depth].edges[self.open[depth].count - 1]

    cdef int close_down_to(self, int depth) except -1:
        cdef uint32_t state
        cdef uint32_t* edge
        while self.depth > depth:
            state = self.finish(&self.open[self.depth])
            self.depth -= 1
            edge = self.last_edge(self.depth)
            edge[0] |= state << STATE_SHIFT
        return 0

    cdef int add(self, str key, bint marked) except -1:
        cdef Py_ssize_t length = len(key)
        cdef int shared = 0, index
        cdef uint32_t label
        cdef uint32_t* edge
        if not 0 < length <= MAX_DEPTH:
            raise ValueError(f"not a key: {key!r}")
        while shared < min(length, self.depth) and (
            <uint32_t>key[shared] - LETTER_BASE == self.last_edge(shared)[0] & LABEL
        ):
            shared += 1
        if shared == length:
            return 0
        self.close_down_to(shared)
        for index in range(shared, <int>length):
            label = <uint32_t>key[index] - LETTER_BASE
            if not (1 <= label <= OPEN_BRACKET or label == CLOSE_BRACKET):
                raise ValueError(f"not a key: {key!r}")
            self.open[index].edges[self.open[index].count] = label
            self.open[index].count += 1
            self.open[index + 1].count = 0
        self.depth = <int>length
        edge = self.last_edge(self.depth - 1)
        edge[0] |= FINAL | (MARKED if marked else 0)
        return 0


cdef int _claim(_States states, str key, _Numbers tiers, uint32_t tier) except -1:
    """Put the states on a key's path in this tier, unless they are in a higher one."""
    cdef uint32_t state = states.count - 1, label
    cdef const uint32_t* edges
    cdef size_t index
    for letter in key:
        tiers.at[state] = max(tiers.at[state], tier)
        edges, label = states.edges_of(state), ord(letter) - LETTER_BASE
        for index in range(states.width(state)):
            if edges[index] & LABEL == label:
                state = edges[index] >> STATE_SHIFT
                break
        else:
            raise ValueError(f"not among the keys: {key!r}")
    return 0


cdef _Numbers _layout_order(_States states, list favoured):
    """States in the order of the keys that need them, so that those in use share cache lines."""
    cdef _Numbers tiers = _Numbers(states.count), order = _Numbers(states.count)
    cdef uint32_t state, tier, count = 0
    for tier, keys in enumerate(reversed(favoured), 1):
        for key in keys:
            _claim(states, key, tiers, tier)
    for tier in reversed(range(len(favoured) + 1)):
        for state in range(states.count - 1, 0, -1):
            if tiers.at[state] == tier:
                order.at[count] = state
                count += 1
    return order


cdef bytes _lay_out(_States states, _Numbers order):
    """Give each state the first index where its edges fall in gaps."""
    cdef _Numbers indexes = _Numbers(states.count)
    cdef _Numbers array = _Numbers(SPAN), taken = _Numbers(SPAN)
    cdef size_t last = 0, gap = SPAN, at, index, width
    cdef uint32_t state, place
    cdef const uint32_t* edges
    for place in range(states.count - 1):
        state = order.at[place]
        edges, width = states.edges_of(state), states.width(state)
        array.reserve(last + 4 * SPAN)
        taken.reserve(last + 4 * SPAN)
        if last > gap + GAP_WINDOW:
            gap = last - GAP_WINDOW
        while array.at[gap]:
            gap += 1
        at, index = gap - (edges[0] & LABEL), 0
        while index < width:
            if taken.at[at] or array.at[at + (edges[index] & LABEL)]:
                at, index = at + 1, 0
            else:
                index += 1
        if at > MAX_STATE:
            raise _too_large()
        for index in range(width):
            array.at[at + (edges[index] & LABEL)] = edges[index]
        taken.at[at], indexes.at[state], last = True, <uint32_t>at, max(last, at)
    array.at[0] = (states.count - 1) << STATE_SHIFT
    for at in range(last + SPAN):
        array.at[at] = (
            indexes.at[array.at[at] >> STATE_SHIFT] << STATE_SHIFT
            | array.at[at] & (LABEL | FINAL | MARKED)
        )
    return (<const char*>array.at)[:4 * (last + SPAN)]


def compile_keys(keys, marked, favoured=()):
    cdef _States states = _States()
    cdef frozenset flagged = frozenset(marked)
    cdef list ordered = sorted(keys)
    if len(ordered) > _limits.MAX_LEXICON_WORDS:
        raise _too_large()
    for key in ordered:
        states.add(<str?>key, bool(flagged) and key in flagged)
    states.close_down_to(0)
    states.finish(&states.open[0])
    return _lay_out(states, _layout_order(states, list(favoured)))


cdef list _own_path(object edges, Py_ssize_t shared, str key):
    """The index of edge 0, then of each letter's edge, in states that no other path reaches."""
    path = [0]
    for letter in key:
        if not "A" <= letter <= "Z":
            raise ValueError(f"not a key: {key!r}")
        last = path[len(path) - 1]
        state = edges[last] >> STATE_SHIFT
        if state < shared:
            copy = [e if e & LABEL == at else 0 for at, e in enumerate(edges[state:state + SPAN])]
            copy[0], state = 0, len(edges)
            edges.extend(copy)
            edges[last] = edges[last] & (LABEL | FINAL | MARKED) | state << STATE_SHIFT
        label = ord(letter) - LETTER_BASE
        edges[state + label] |= label
        path.append(state + label)
    return path


cdef _prune(object edges, list path):
    for at in reversed(path):
        state = edges[at] >> STATE_SHIFT
        if state and any([edges[state + label] & LABEL == label for label in range(1, SPAN)]):
            return
        edges[at] &= LABEL | FINAL | MARKED
        if edges[at] & FINAL:
            return
        edges[at] = 0


def edit_keys(bytes data not None, removed, added, marked):
    """States are shared between keys, so those on a key's path are first copied to the end."""
    from array import array

    edges = array("I", data)
    shared, flagged = len(edges), frozenset(marked)
    for key in removed:
        path = _own_path(edges, shared, key)
        edges[path[len(key)]] &= ~(FINAL | MARKED)
        _prune(edges, path)
    for key in added:
        path = _own_path(edges, shared, key)
        edges[path[len(key)]] |= FINAL | (MARKED if key in flagged else 0)
    return edges.tobytes()
