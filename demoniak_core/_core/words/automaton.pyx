"""A set of keys as a flat automaton. graph.pxd describes the layout."""

cimport cython
from libc.stdint cimport uint8_t, uintptr_t
from libc.stdlib cimport calloc, free

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.buffers cimport address_of
from demoniak_core._core.base.fold cimport JOKER_LETTERS, LETTER_BASE, key_of
from demoniak_core._core.words.graph cimport (
    CLOSE_BRACKET, FINAL, LABEL, LETTER_BITS, MARKED, MAX_DEPTH, OPEN_BRACKET, STATE_SHIFT,
    first_edge, follow, labels_after, step,
)
from demoniak_core._core.words.lookup cimport holds_text

import sys

from demoniak_core import _limits
from demoniak_core._errors import InvalidPack

if sys.byteorder != "little":
    raise ImportError("demoniak-core needs a little-endian processor")

cdef uint32_t MAX_KEYS = _limits.MAX_LEXICON_WORDS

cdef enum:
    VALID_LABELS = LETTER_BITS | (1 << OPEN_BRACKET) | (1 << CLOSE_BRACKET)
    UNCOUNTED = -1
    HEIGHT_BITS = 7
    HEIGHT = (1 << HEIGHT_BITS) - 1

cdef struct Census:
    uint32_t* tallies  # by state: the keys below it, then its height; 0 until it is visited
    uint32_t limit


cdef void _gather_labels(const uint32_t* edges, Py_ssize_t size, uint32_t* labels) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(size):
        labels[index - (edges[index] & LABEL)] |= (1u << (edges[index] & LABEL)) & ~1u


cdef bint _count_keys(const Graph* graph, uint32_t edge, int depth, Census* census) noexcept nogil:
    """False for a cycle, a dead end, or anything past a limit."""
    cdef uint32_t state = edge >> STATE_SHIFT, labels = graph.labels[state], count = 0, below
    cdef int height = 0
    if depth == MAX_DEPTH or not labels:
        return False
    while labels:
        edge = graph.edges[state + lowest_bit(labels)]
        labels &= labels - 1
        below = edge >> STATE_SHIFT
        if below == 0:
            if not edge & FINAL:
                return False
        elif census.tallies[below] == 0 and not _count_keys(graph, edge, depth + 1, census):
            return False
        count += (census.tallies[below] >> HEIGHT_BITS) + ((edge & FINAL) != 0)
        height = max(height, <int>(census.tallies[below] & HEIGHT) + 1)
    census.tallies[state] = count << HEIGHT_BITS | height
    return count <= census.limit and depth + height <= MAX_DEPTH


cdef _damaged():
    return InvalidPack("l’index des mots est abîmé", "the word index is damaged")


@cython.final
cdef class Automaton:
    """An immutable set of keys, read in place from bytes that are checked first.

    Opening checks every offset, which makes lookups safe. Cycles and dead ends matter only to
    whatever counts or lists the keys, so that slower check waits for the first of those.
    """

    def __cinit__(self, data not None):
        view = memoryview(data)
        if not (view.readonly and view.c_contiguous) or <uintptr_t>address_of(view) % 4:
            view = memoryview(view.tobytes())
        if view.nbytes % 4 or view.nbytes < 4 * (LABEL + 1):
            raise _damaged()
        self._bytes, self._size = view, view.nbytes // 4
        self.graph.edges = <const uint32_t*>address_of(view)
        self._count = UNCOUNTED
        self._check_bounds()

    def __dealloc__(self):
        free(<void*>self.graph.labels)

    cdef int _check_bounds(self) except -1:
        cdef const uint32_t* edges = self.graph.edges
        cdef uint32_t highest = 0, labels = 0, stray_marks = 0
        cdef Py_ssize_t index
        for index in range(self._size):
            highest = max(highest, edges[index])
            labels |= 1u << (edges[index] & LABEL)
            stray_marks |= (edges[index] & (FINAL | MARKED)) == MARKED
        if (
            <Py_ssize_t>(highest >> STATE_SHIFT) + LABEL >= self._size
            or labels & ~<uint32_t>(VALID_LABELS | 1)
            or stray_marks
            or edges[0] & (LABEL | FINAL | MARKED)
        ):
            raise _damaged()
        for index in range(1, LABEL + 1):
            if <Py_ssize_t>(edges[index] & LABEL) >= index:
                raise _damaged()
        return 0

    cdef uint32_t* _checked_labels(self) except NULL:
        """Each state's set of labels, for the caller to free. Counts the keys the first time."""
        cdef Graph graph = self.graph
        cdef Census census
        cdef uint32_t* labels = <uint32_t*>calloc(self._size, sizeof(uint32_t))
        cdef uint32_t root = first_edge(&graph)
        census.limit = MAX_KEYS
        census.tallies = <uint32_t*>calloc(self._size, sizeof(uint32_t))
        cdef bint allocated = labels != NULL and census.tallies != NULL
        if allocated:
            _gather_labels(graph.edges, self._size, labels)
            graph.labels = labels
            if self._count == UNCOUNTED and (not root or _count_keys(&graph, root, 0, &census)):
                self._count = census.tallies[root >> STATE_SHIFT] >> HEIGHT_BITS
        free(census.tallies)
        if not allocated or self._count == UNCOUNTED:
            free(labels)
            raise _damaged() if allocated else MemoryError()
        return labels

    cdef const Graph* browsable(self) except NULL:
        """The graph with its sets of labels. They double its memory, and lookups need none."""
        with cython.critical_section(self):
            if not self.graph.labels:
                self.graph.labels = self._checked_labels()
        return &self.graph

    cdef object table(self, type kind):
        """`kind(self)`, made at the first call and kept. It must not refer to this automaton."""
        with cython.critical_section(self):
            if self.tables is None:
                self.tables = {}
        made = self.tables.get(kind)
        return self.tables.setdefault(kind, kind(self)) if made is None else made

    @staticmethod
    def build(keys, marked=(), favoured=()):
        """Compile keys, in any order. Those that are also in `marked` carry the flag.

        `favoured` holds groups of keys, the most used first. It changes the speed alone.
        """
        from demoniak_core._core.words.builder import compile_keys

        return Automaton(compile_keys(keys, marked, favoured))

    def edited(self, removed, added, marked):
        """A copy without some keys, then with others. Quick for a few; `build` is more compact."""
        from demoniak_core._core.words.builder import edit_keys

        return Automaton(edit_keys(self.tobytes(), removed, added, marked))

    def tobytes(self):
        return (<const char*>self.graph.edges)[:4 * self._size]

    def __reduce__(self):
        return Automaton, (self.tobytes(),)

    def __len__(self):
        with cython.critical_section(self):
            if self._count == UNCOUNTED:
                free(self._checked_labels())
            return self._count

    def __contains__(self, text):
        return holds_text(&self.graph, text)

    def __iter__(self):
        return _Keys(self, None)

    def matching(self, str faces not None):
        """The keys that these tiles spell, in this order. Each `*` is any of W, X, Y and Z."""
        return _Keys(self, faces) if len(faces) <= MAX_DEPTH else iter(())

    def has_key(self, str key not None):
        """Whether this very key is there. Nothing is folded, and brackets count."""
        return (self._last_edge(key) & FINAL) != 0

    def is_marked(self, str key not None):
        return (self._last_edge(key) & MARKED) != 0

    cdef uint32_t _last_edge(self, str key) except? 0:
        cdef uint32_t edge = first_edge(&self.graph), label
        cdef Py_UCS4 character
        for character in key:
            label = <uint32_t>character - LETTER_BASE
            if label == 0 or label > LABEL:
                return 0
            edge = step(&self.graph, edge, label)
        return edge


@cython.final
@cython.internal
cdef class _Keys:
    """The keys in alphabetical order: all of them, or those that some faces spell."""

    cdef Automaton automaton
    cdef int depth, shortest
    cdef uint32_t[MAX_DEPTH + 1] allowed
    cdef uint32_t[MAX_DEPTH + 1] edges
    cdef uint32_t[MAX_DEPTH + 1] untried
    cdef uint8_t[MAX_DEPTH] path

    def __cinit__(self, Automaton automaton not None, str faces):
        cdef int index
        cdef Py_UCS4 face
        self.automaton = automaton
        if faces is None:
            for index in range(MAX_DEPTH):
                self.allowed[index] = VALID_LABELS
        else:
            self.shortest = <int>len(faces)
            for index, face in enumerate(faces):
                if face == "*":
                    self.allowed[index] = JOKER_LETTERS
                elif "A" <= face <= "Z":
                    self.allowed[index] = 1u << (<int>face - LETTER_BASE)
        self.edges[0] = first_edge(&automaton.graph)
        self.untried[0] = labels_after(automaton.browsable(), self.edges[0]) & self.allowed[0]

    def __iter__(self):
        return self

    @cython.critical_section
    def __next__(self):
        cdef const Graph* graph = &self.automaton.graph
        cdef uint32_t edge
        while self.depth >= 0:
            if not self.untried[self.depth]:
                self.depth -= 1
                continue
            self.path[self.depth] = lowest_bit(self.untried[self.depth])
            self.untried[self.depth] &= self.untried[self.depth] - 1
            edge = follow(graph, self.edges[self.depth], self.path[self.depth])
            self.depth += 1
            self.edges[self.depth] = edge
            self.untried[self.depth] = labels_after(graph, edge) & self.allowed[self.depth]
            if edge & FINAL and self.depth >= self.shortest:
                return key_of(self.path, self.depth)
        raise StopIteration
