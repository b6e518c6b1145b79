"""Lists the keys that fit a query (see query.pxd), from A to Z, in one walk at most."""

cimport cython
from cpython.pyport cimport PY_SSIZE_T_MAX
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free

from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.fold cimport LETTER_BASE, MAX_TILES
from demoniak_core._core.words.graph cimport (
    FINAL, STATE_SHIFT, Graph, first_edge, follow, labels_after,
)
from demoniak_core._core.words.listing cimport Listing, ascii_str
from demoniak_core._core.words.query cimport FAR, Query, read_prefix, read_query
from demoniak_core._core.words.sieve cimport Sieve

from demoniak_core._errors import InvalidInput, checked_limit

cdef extern from "Python.h":
    Py_ssize_t PyNumber_AsSsize_t(object number, void* overflow_error) except? -1

cdef enum:  # what a walk returns
    GO_ON = 0
    ENOUGH = 1

cdef struct Outlook:  # what lies past a state, so that a walk turns back before a dead end
    uint32_t lengths
    uint32_t letters

cdef struct Progress:  # what the letters so far have done to a query
    uint64_t filled  # the pattern's places that the last one may have filled
    int furthest  # the count of places up to the last of those
    uint32_t in_stock
    int blanks

cdef struct Walk:
    Graph graph
    const Outlook* outlooks
    Query query
    uint8_t[MAX_TILES] path
    uint8_t[MAX_TILES] text  # the same letters, in ASCII
    void* found  # a list
    void* sieve  # a Sieve, or NULL
    Py_ssize_t wanted


cdef void _look_past(const Graph* graph, uint32_t state, Outlook* outlooks) noexcept nogil:
    cdef uint32_t labels = graph.labels[state], lengths = 0, letters = labels, edge, below
    while labels:
        edge = graph.edges[state + lowest_bit(labels)]
        labels &= labels - 1
        below = edge >> STATE_SHIFT
        if below and not outlooks[below].letters:
            _look_past(graph, below, outlooks)
        lengths |= (outlooks[below].lengths | ((edge & FINAL) != 0)) << 1
        lengths |= outlooks[below].lengths & (1u << FAR)
        letters |= outlooks[below].letters
    outlooks[state].lengths, outlooks[state].letters = lengths, letters


cdef inline int _keep(Walk* walk, int length) except -1:
    if walk.sieve and not (<Sieve>walk.sieve).keeps(walk.path, length):
        return GO_ON
    (<list>walk.found).append(ascii_str(walk.text, length))
    walk.wanted -= 1
    return GO_ON if walk.wanted else ENOUGH


cdef int _explore(Walk* walk, uint32_t edge, uint32_t letters, int depth, Progress at) except -1:
    """Try each of these letters after an edge."""
    cdef Query* query = &walk.query
    cdef uint32_t onward, next_letters
    cdef const Outlook* outlook
    cdef Progress now = at
    cdef int letter, left = 0
    now.furthest = min(depth + 1, query.places)
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        walk.path[depth], walk.text[depth] = letter, letter + LETTER_BASE
        onward = follow(&walk.graph, edge, letter)
        next_letters = labels_after(&walk.graph, onward) & query.allowed[depth + 1]
        if query.has_run:
            _advance(query, &at, &now, letter, depth)
        if query.has_stock:
            # A blank stands in only for a letter that has run out.
            left = query.stock[letter]
            now.blanks = at.blanks - (left <= 0)
            now.in_stock = at.in_stock & ~(<uint32_t>(left == 1) << letter)
            next_letters &= now.in_stock | -<uint32_t>(now.blanks > 0)
        # Plain `&` makes one branch of several tests, none of which a processor can predict.
        if ((onward & FINAL) != 0) & (depth + 1 >= query.shortest) & (now.furthest == query.places):
            if _keep(walk, depth + 1):
                return ENOUGH
        outlook = &walk.outlooks[onward >> STATE_SHIFT]
        if (
            (next_letters != 0)
            & (outlook.lengths & query.lengths[depth + 1] != 0)
            & (outlook.lengths >> min(query.places - now.furthest, FAR) != 0)
            & (query.needed[now.furthest] & ~outlook.letters == 0)
        ):
            query.stock[letter] = left - 1
            if _explore(walk, onward, next_letters, depth + 1, now):
                return ENOUGH
            query.stock[letter] = left
    return GO_ON


cdef inline void _advance(
    const Query* query, const Progress* at, Progress* now, int letter, int depth
) noexcept:
    cdef uint64_t open_places = at.filled << 1 | (depth == 0 or query.starts_with_run)
    now.filled = open_places & query.fills[letter] | at.filled & query.runs
    now.furthest = min(at.furthest + 1, query.places)
    while now.furthest and not now.filled >> (now.furthest - 1) & 1:
        now.furthest -= 1


cdef int _start(Walk* walk) except -1:
    cdef uint32_t edge = first_edge(&walk.graph)
    cdef uint32_t letters = labels_after(&walk.graph, edge) & walk.query.allowed[0]
    if walk.query.has_stock and not walk.query.blanks:
        letters &= walk.query.in_stock
    return _explore(walk, edge, letters, 0, Progress(0, 0, walk.query.in_stock, walk.query.blanks))


@cython.final
cdef class Finder:
    """Searches one automaton."""

    cdef Automaton automaton
    cdef Graph graph
    # Each is made on first use, since it takes twice the automaton's memory.
    cdef Outlook* outlooks
    cdef Listing listing

    def __cinit__(self, Automaton automaton not None):
        self.automaton, self.graph = automaton, automaton.browsable()[0]

    def __dealloc__(self):
        free(self.outlooks)

    def find(self, prefix, pattern, letters, length, Sieve sieve, limit, /):
        """Each argument may be None."""
        cdef Walk walk
        cdef Py_ssize_t size = -1
        walk.wanted = PY_SSIZE_T_MAX
        if limit is not None:
            walk.wanted = PyNumber_AsSsize_t(checked_limit(limit), NULL)  # NULL: clip to fit
        if pattern is None and letters is None and length is None and sieve is None:
            size = 0 if prefix is None else read_prefix(prefix, walk.path)
            return self._listing().starting_with(walk.path, <int>size, walk.wanted)
        if length is not None:
            size = PyNumber_AsSsize_t(length, NULL)
            if size < 0:
                raise InvalidInput(
                    "la longueur ne peut pas être négative", "the length cannot be negative"
                )
        read_query(&walk.query, prefix, pattern, letters, size)
        cdef list found = []
        if walk.wanted and walk.query.shortest <= walk.query.longest:
            walk.graph, walk.outlooks, walk.found = self.graph, self._outlooks(), <void*>found
            walk.sieve = NULL if sieve is None else <void*>sieve
            _start(&walk)
        return found

    cdef Listing _listing(self):
        cdef Listing listing
        with cython.critical_section(self):
            listing = self.listing
        if listing is None:
            listing = Listing(self.automaton)
            with cython.critical_section(self):
                self.listing = listing
        return listing

    cdef const Outlook* _outlooks(self) except NULL:
        cdef Outlook* outlooks
        with cython.critical_section(self):
            if not self.outlooks:
                self.outlooks = <Outlook*>calloc(self.automaton._size, sizeof(Outlook))
                if self.outlooks:
                    _look_past(&self.graph, first_edge(&self.graph) >> STATE_SHIFT, self.outlooks)
            outlooks = self.outlooks
        if not outlooks:
            raise MemoryError
        return outlooks
