"""Finds every legal move.

The beginnings of words that the hand can spell are walked once, not once for each square. After
each beginning, every next letter is tried at the anchors that admit it and have the room, and the
word is finished along that line. The outer walk keeps its own stack, so it can pause.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport SIZE_MAX, uint8_t, uint32_t

from demoniak_core._core.anchors cimport Anchor, Anchors, find_anchors, letters_in, release_anchors
from demoniak_core._core.automaton cimport Automaton
from demoniak_core._core.bits cimport lowest_bit
from demoniak_core._core.fold cimport JOKER, JOKER_LETTERS, MAX_TILES
from demoniak_core._core.graph cimport FINAL, LETTER_BITS, Graph, first_edge, follow, labels_after
from demoniak_core._core.hand cimport Hand, face_of, read_hand
from demoniak_core._core.lines cimport OCCUPIED
from demoniak_core._core.move cimport BACKWARDS, VERTICAL, Span
from demoniak_core._core.movelist cimport MoveList, Records, append, keep_best, new_list
from demoniak_core._core.placement cimport holds, inflects_a_word, played_flag
from demoniak_core._core.survey cimport Position, Survey, was_played

cdef enum:
    STREAMED_MOVES = 4096
    MOVES_BETWEEN_SIGNALS = 1 << 18  # so that Ctrl-C is heard, and a limit keeps memory small

cdef struct Level:  # one letter of the beginning
    uint32_t edge
    uint32_t untried
    uint32_t held

cdef struct Walk:
    const Position* position
    Graph words
    const Graph* forbidden
    Hand hand
    Anchors anchors
    Level[MAX_TILES] levels
    uint8_t[MAX_TILES] letters
    int depth  # the length of the beginning; -1 when the search is over
    uint32_t tried_anchors  # how far the pause came in the current letter's anchors
    const Anchor* anchor
    Records* found
    size_t seen
    int least_merit
    bint out_of_memory


cdef inline uint32_t _without(const Walk* walk, uint32_t held, int face) noexcept nogil:
    """The letters still held once a tile of this face is gone."""
    cdef uint32_t letters = <uint32_t>JOKER_LETTERS if face == JOKER else 1u << face
    return held if walk.hand.counts[face] else held & ~letters


cdef void _record(Walk* walk, int length, int laid) noexcept nogil:
    cdef const Anchor* anchor = walk.anchor
    cdef int back = walk.depth if anchor.direction & BACKWARDS else -walk.depth
    cdef Span span
    walk.seen += 1
    if length + laid < walk.least_merit or laid == 0 or length < 2:
        return
    if was_played(walk.position, walk.letters, length):
        return
    if length - laid > 1 and inflects_a_word(
        walk.position, walk.letters, length, walk.anchors.cells + anchor.cells, 1,
        played_flag(anchor.direction), walk.depth,
    ):
        return
    if walk.forbidden and holds(walk.forbidden, walk.letters, length):
        return
    span.row = anchor.row + (back if anchor.direction & VERTICAL else 0)
    span.col = anchor.col + (0 if anchor.direction & VERTICAL else back)
    span.direction, span.length = anchor.direction, length
    if not append(walk.found, span, walk.letters, length + laid):
        walk.out_of_memory = True


cdef void _finish(
    Walk* walk, uint32_t before, uint32_t letters, const uint32_t* cell, int length, int laid,
    uint32_t held,
) noexcept nogil:
    """Try each of `letters` in `cell`, after `length` letters of which `laid` left the hand."""
    cdef int taken = 1 - (cell[0] & OCCUPIED), letter, face
    cdef uint32_t ahead = cell[1], edge, following, still_held
    cdef uint32_t on_grid = 0u - (ahead & OCCUPIED), ends = FINAL & ~on_grid
    if length + 1 == MAX_TILES:
        ahead = 0
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        face = face_of(letter)
        edge = follow(&walk.words, before, letter)
        walk.letters[length] = letter
        walk.hand.counts[face] -= taken
        still_held = _without(walk, held, face)
        if edge & ends:
            _record(walk, length + 1, laid + taken)
        following = labels_after(&walk.words, edge) & ahead & (still_held | on_grid) & LETTER_BITS
        if following:
            _finish(walk, edge, following, cell + 1, length + 1, laid + taken, still_held)
        walk.hand.counts[face] += taken


cdef bint _try_anchors(Walk* walk, const Level* level, int letter, size_t pause) noexcept nogil:
    """False if it paused before the last one."""
    cdef const Anchor* first = walk.anchors.by_letter + walk.anchors.starts[letter]
    cdef const Anchor* end = walk.anchors.by_letter + walk.anchors.starts[letter + 1]
    cdef const Anchor* anchor = first + walk.tried_anchors
    cdef const uint32_t* cell
    while anchor < end and anchor.room >= walk.depth:
        if walk.seen >= pause:
            walk.tried_anchors = <uint32_t>(anchor - first)
            return False
        cell = walk.anchors.cells + anchor.cells
        if (cell[0] | level.held >> letter) & OCCUPIED:
            walk.anchor = anchor
            _finish(walk, level.edge, 1u << letter, cell, walk.depth, walk.depth, level.held)
        anchor += 1
    walk.tried_anchors = 0
    return True


cdef void _advance(Walk* walk, size_t words) noexcept nogil:
    """Go on until about that many more words have been seen, or to the end."""
    cdef size_t pause = walk.seen + words
    cdef Level* level
    cdef int letter
    while walk.depth >= 0:
        level = &walk.levels[walk.depth]
        if not level.untried:
            walk.depth -= 1
            if walk.depth >= 0:
                walk.hand.counts[face_of(walk.letters[walk.depth])] += 1
            continue
        letter = lowest_bit(level.untried)
        if not _try_anchors(walk, level, letter, pause):
            return
        level.untried &= level.untried - 1
        if (level.held >> letter) & 1 and walk.depth + 1 < MAX_TILES:
            walk.letters[walk.depth] = letter
            walk.hand.counts[face_of(letter)] -= 1
            walk.depth += 1
            level[1].edge = follow(&walk.words, level.edge, letter)
            level[1].untried = labels_after(&walk.words, level[1].edge) & LETTER_BITS
            level[1].held = _without(walk, level.held, face_of(letter))


@cython.final
cdef class Search:
    """The legal moves of some words on a grid. Iterating gives them a `MoveList` at a time."""

    cdef Walk walk
    cdef tuple borrowed  # the objects that `walk` points into
    cdef object word
    cdef bint running

    def __cinit__(
        self, Survey survey not None, Automaton words not None, Automaton forbidden, hand, word
    ):
        cdef Walk* walk = &self.walk
        self.borrowed, self.word = (survey, words, forbidden), word
        read_hand(hand, &walk.hand)
        walk.position, walk.words = &survey.position, words.browsable()[0]
        walk.forbidden = NULL if forbidden is None else &forbidden.graph
        walk.levels[0].edge = first_edge(&walk.words)
        walk.levels[0].untried = labels_after(&walk.words, walk.levels[0].edge) & LETTER_BITS
        walk.levels[0].held = letters_in(&walk.hand)
        if not find_anchors(&walk.anchors, walk.position, &walk.hand):
            raise MemoryError

    def __dealloc__(self):
        release_anchors(&self.walk.anchors)

    cdef int run(self, MoveList moves, size_t words, size_t limit, bint ranked) except -1:
        cdef Walk* walk = &self.walk
        cdef Records* found = &moves.records
        if self.running:
            raise ValueError("this search is already running in another thread")
        self.running, walk.found = True, found
        with nogil:
            _advance(walk, words)
            if ranked and (walk.depth < 0 or found.count // 2 > limit):
                if not keep_best(found, limit):
                    walk.out_of_memory = True
                elif found.count == limit:
                    walk.least_merit = found.items[limit - 1].merit + 1
        self.running = False
        if walk.out_of_memory:
            raise MemoryError
        return PyErr_CheckSignals()

    def best(self, limit):
        """All the moves, best first, or the first `limit` of them."""
        cdef MoveList moves = new_list(self.word)
        cdef size_t most = SIZE_MAX if limit is None else min(limit, SIZE_MAX)
        while most and self.walk.depth >= 0:
            self.run(moves, MOVES_BETWEEN_SIGNALS, most, True)
        return moves

    def __iter__(self):
        return self

    def __next__(self):
        if self.walk.depth < 0:
            raise StopIteration
        cdef MoveList moves = new_list(self.word)
        self.run(moves, STREAMED_MOVES, SIZE_MAX, False)
        return moves
