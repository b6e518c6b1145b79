"""Runs a search for moves: to its end, or a part at a time."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport SIZE_MAX, uint8_t, uint32_t
from libc.stdlib cimport calloc, free

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.codes cimport FAULTS, read_allowed
from demoniak_core._core.base.fold cimport JOKER, MAX_TILES, key_of
from demoniak_core._core.grid.hand cimport ANY_TILES, letters_of, read_hand
from demoniak_core._core.grid.movelist cimport MoveList, keep_best, new_list
from demoniak_core._core.grid.placement cimport CROSS_FAULTS
from demoniak_core._core.judge.context cimport Context
from demoniak_core._core.meaning.closeness cimport Closeness
from demoniak_core._core.search.anchors cimport Anchors, find_anchors, release_anchors
from demoniak_core._core.search.lanes cimport LANES
from demoniak_core._core.search.outlook cimport (
    Anagrams, list_anagrams, measure_heights, release_anagrams,
)
from demoniak_core._core.search.request cimport Request
from demoniak_core._core.search.shortlist cimport FEW_MOVES, SMALL_HAND, shortlist
from demoniak_core._core.search.walk cimport SWEEPS, Walk, advance, release_walk, start_walk
from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.words.graph cimport (
    FINAL, LETTER_BITS, Graph, first_edge, follow, labels_after,
)

cdef enum:
    STREAMED_EFFORT = 4096
    STREAMED_LANES = 2  # for a large hand, which has thousands of moves in each
    EFFORT_BETWEEN_SIGNALS = 1 << 18  # so that Ctrl-C is heard, and a limit keeps memory small


@cython.final
@cython.internal
cdef class _Heights:
    cdef uint8_t* heights

    def __cinit__(self, Automaton words not None):
        self.heights = <uint8_t*>calloc(words._size, 1)
        if not self.heights:
            raise MemoryError
        measure_heights(words.browsable(), first_edge(&words.graph), self.heights)

    def __dealloc__(self):
        free(self.heights)


@cython.final
@cython.internal
cdef class _Anagrams:
    cdef Anagrams anagrams

    def __cinit__(self, Automaton words not None):
        cdef const Graph* graph = words.browsable()
        cdef size_t keys = len(words)
        with nogil:
            list_anagrams(&self.anagrams, graph, keys)
        if not self.anagrams.words:
            raise MemoryError

    def __dealloc__(self):
        release_anagrams(&self.anagrams)


@cython.final
cdef class Search:
    """The legal moves of some words on a grid: `best` or, a `MoveList` at a time, iterating.

    `is_pool` says that leftover tiles cost nothing, and `distinct` keeps each word's best move.
    With `may_be_unknown`, the words that the context's lexicon lacks are left out.
    `longest` may say how long the longest of the words is, which spares work when they are few.
    """

    cdef Walk walk
    cdef tuple borrowed  # the objects that `walk` points into
    cdef Automaton words
    cdef object word
    cdef int longest
    cdef bint started, running

    def __cinit__(
        self, Context context not None, Automaton words not None, tiles, word, *,
        allow=(), min_link=0, limit=None, int longest=MAX_TILES, bint is_pool=False,
        bint distinct=False, bint may_be_unknown=False,
    ):
        cdef Request* request = &self.walk.request
        cdef Anchors* anchors = &request.anchors
        cdef uint32_t allowed = read_allowed(allow)
        cdef int face
        self.borrowed, self.words, self.word = (context,), words, word
        self.longest = max(1, min(longest, MAX_TILES))
        read_hand(tiles, &request.hand)
        request.rulebook, request.fatal = &context.rulebook, FAULTS & ~allowed
        request.words, request.min_link = words.browsable()[0], min_link
        request.may_be_unknown = may_be_unknown
        request.tile_merit, request.distinct, request.limit = 2 - is_pool, distinct, SIZE_MAX
        if min_link and context.topic is not None:
            closeness = context.topic.found_closeness()
            self.borrowed += (closeness,)
            request.closeness = <void*>closeness
        if limit is not None:
            request.limit = min(limit, SIZE_MAX // 2)
        anchors.position, anchors.allowed = request.rulebook.position, allowed & CROSS_FAULTS
        anchors.tiles = self.longest
        if request.hand.size != ANY_TILES:
            anchors.tiles = min(anchors.tiles, request.hand.size)
        for face in range(1, JOKER + 1):
            anchors.held |= letters_of(face) if request.hand.counts[face] else 0

    def __dealloc__(self):
        release_anchors(&self.walk.request.anchors)
        release_walk(&self.walk)

    cdef void _claim(self) except *:
        with cython.critical_section(self):
            if self.running:
                raise ValueError("this search is already running in another thread")
            self.running = True

    cdef void _let_go(self) except *:
        with cython.critical_section(self):
            self.running = False
        if self.walk.out_of_memory:
            raise MemoryError
        PyErr_CheckSignals()

    cdef void _advance(self, MoveList moves, int width, size_t effort) noexcept nogil:
        cdef Walk* walk = &self.walk
        if not self.started:
            self.started, walk.width = True, width
            walk.batch_size = SWEEPS if walk.request.anchors.tiles <= SMALL_HAND else 1
            walk.out_of_memory = not (
                find_anchors(&walk.request.anchors) and start_walk(walk, self.longest)
            )
        walk.found = &moves.records
        advance(walk, effort)

    cdef bint _is_short(self) noexcept:
        """A link refuses nearly every word, and `shortlist` would then spell them all, slowly."""
        cdef const Request* request = &self.walk.request
        return (
            0 <= request.hand.size <= min(SMALL_HAND, self.longest)
            and request.limit <= FEW_MOVES
            and not (self.started or request.closeness or request.distinct)
        )

    def best(self):
        """All the moves, best first, or the first `limit` of them."""
        cdef Walk* walk = &self.walk
        cdef Request* request = &walk.request
        cdef MoveList moves = new_list(self.word)
        cdef size_t kept = 0 if request.distinct else request.limit
        cdef const Anagrams* anagrams = NULL
        if self._is_short():
            anagrams = &(<_Anagrams>self.words.table(_Anagrams)).anagrams
        elif request.limit != SIZE_MAX:
            walk.heights = (<_Heights>self.words.table(_Heights)).heights
        while request.limit and walk.depth >= 0:
            self._claim()
            with nogil:
                if anagrams:
                    walk.depth = -1
                    walk.out_of_memory = not (
                        find_anchors(&request.anchors)
                        and shortlist(request, anagrams, &moves.records)
                    )
                else:
                    self._advance(moves, LANES, EFFORT_BETWEEN_SIGNALS)
                    if walk.depth < 0 or moves.records.count // 2 > kept:
                        walk.out_of_memory |= not keep_best(
                            &moves.records, request.limit, request.distinct
                        )
                        kept = moves.records.count
            self._let_go()
        return moves

    def __iter__(self):
        return self

    def __next__(self):
        if self.walk.depth < 0 or not self.walk.request.limit:
            raise StopIteration
        cdef MoveList moves = new_list(self.word)
        cdef int width = LANES if self.walk.request.anchors.tiles <= SMALL_HAND else STREAMED_LANES
        self._claim()
        with nogil:
            self._advance(moves, width, STREAMED_EFFORT)
        self._let_go()
        return moves


def close_keys(Automaton words not None, Closeness closeness not None, float min_link):
    """Those whose link with a theme has that strength, from A to Z."""
    cdef uint8_t[MAX_TILES] key
    cdef list found = []
    _add_close_keys(words.browsable(), first_edge(&words.graph), key, 0, closeness, min_link, found)
    return found


cdef int _add_close_keys(
    const Graph* graph, uint32_t edge, uint8_t* key, int length, Closeness closeness,
    float min_link, list found,
) except -1:
    cdef uint32_t letters = labels_after(graph, edge) & LETTER_BITS if length < MAX_TILES else 0
    if edge & FINAL and closeness.strength(key, length) >= min_link:
        found.append(key_of(key, length))
    while letters:
        key[length] = lowest_bit(letters)
        letters &= letters - 1
        _add_close_keys(
            graph, follow(graph, edge, key[length]), key, length + 1, closeness, min_link, found
        )
    return 0
