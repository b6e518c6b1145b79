"""Runs a search for moves (walk.pyx): to its end, or a part at a time."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport SIZE_MAX, uint32_t

from demoniak_core._core.search.anchors cimport (
    ANY_INITIAL, choose_anchors, find_anchors, release_anchors,
)
from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.base.codes cimport FAULTS, read_allowed
from demoniak_core._core.judge.context cimport Context
from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.hand cimport read_hand
from demoniak_core._core.grid.movelist cimport MoveList, keep_best, new_list
from demoniak_core._core.search.outlook cimport Outlook, outlook_of, weigh_anchors
from demoniak_core._core.grid.placement cimport CROSS_FAULTS
from demoniak_core._core.search.walk cimport Walk, advance, start_walk, sum_up_anchors

cdef enum:
    STREAMED_MOVES = 4096
    MOVES_BETWEEN_SIGNALS = 1 << 18  # so that Ctrl-C is heard, and a limit keeps memory small
    FEW_MOVES = 32


@cython.final
cdef class Search:
    """The legal moves of some words on a grid. Iterating gives them a `MoveList` at a time.

    `longest` may say how long the longest of the words is, which spares work when they are few.
    """

    cdef Walk walk
    cdef tuple borrowed  # the objects that `walk` points into
    cdef Automaton words
    cdef object word
    cdef bint running

    def __cinit__(
        self, Context context not None, Automaton words not None, hand, word, *,
        allow=(), min_link=0, limit=None, int longest=MAX_TILES, bint is_pool=False,
    ):
        cdef Outlook outlook
        cdef bint ready
        cdef Walk* walk = &self.walk
        longest = min(longest, MAX_TILES)
        cdef uint32_t allowed = read_allowed(allow)
        self.borrowed, self.words, self.word = (context,), words, word
        read_hand(hand, &walk.hand)
        walk.bonus = not is_pool
        walk.rulebook, walk.fatal, walk.limit = &context.rulebook, FAULTS & ~allowed, SIZE_MAX
        walk.words, walk.min_link = words.browsable()[0], min_link
        if min_link and context.topic is not None:
            closeness = context.topic.found_closeness()
            self.borrowed += (closeness,)
            walk.closeness = <void*>closeness
        if limit is not None:
            walk.limit = min(limit, SIZE_MAX)
            outlook = outlook_of(words)
            walk.heights = outlook.heights
        with nogil:
            ready = find_anchors(
                &walk.anchors, walk.rulebook.position, &walk.hand, longest, allowed & CROSS_FAULTS
            )
            if ready and walk.heights and walk.bonus:
                walk.has_promises = weigh_anchors(&outlook.anagrams, &walk.anchors, &walk.hand)
            if walk.has_promises:
                walk.heights = NULL  # a small hand runs out long before the words do
            elif ready:
                choose_anchors(&walk.anchors, ANY_INITIAL, 0)
                sum_up_anchors(walk)
        if not ready:
            raise MemoryError
        start_walk(walk, 0)

    def __dealloc__(self):
        release_anchors(&self.walk.anchors)

    cdef int run(self, MoveList moves, size_t words, bint ranked) except -1:
        cdef Walk* walk = &self.walk
        with cython.critical_section(self):
            if self.running:
                raise ValueError("this search is already running in another thread")
            self.running = True
        walk.found = &moves.records
        with nogil:
            advance(walk, words)
            if ranked and (walk.depth < 0 or walk.found.count // 2 > walk.limit):
                walk.out_of_memory |= not keep_best(walk.found, walk.limit)
        with cython.critical_section(self):
            self.running = False
        if walk.out_of_memory:
            raise MemoryError
        return PyErr_CheckSignals()

    def best(self):
        """All the moves, best first, or the first `limit` of them."""
        cdef Walk* walk = &self.walk
        cdef MoveList moves
        # The best few nearly always lay all of a small hand but a tile: try that first.
        cdef bint is_hopeful = walk.has_promises and walk.limit <= FEW_MOVES
        for hope in [2 * walk.hand.size - 1, 2 * walk.hand.size - 3, 0] if is_hopeful else [0]:
            moves = new_list(self.word)
            start_walk(walk, max(0, hope))
            while walk.limit and walk.depth >= 0:
                self.run(moves, MOVES_BETWEEN_SIGNALS, True)
            if moves.records.count == walk.limit:
                break
        return moves

    def __iter__(self):
        return self

    def __next__(self):
        if self.walk.depth < 0:
            raise StopIteration
        cdef MoveList moves = new_list(self.word)
        self.run(moves, STREAMED_MOVES, False)
        return moves
