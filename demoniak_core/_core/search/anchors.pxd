# An anchor is a square and a direction where a word can first meet the grid: on a tile or beside
# one. Every legal move has exactly one, so a search from all of them finds each move once.

from libc.stdint cimport int32_t, uint8_t, uint32_t

from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.hand cimport Hand
from demoniak_core._core.grid.position cimport Position

cdef enum:
    MOST_MERIT = 2 * MAX_TILES
    ANY_INITIAL = 0

# No word from an anchor has more merit than the promise for its initial, or that for ANY_INITIAL.
ctypedef uint8_t[32] Promises

cdef struct Anchor:
    int32_t row
    int32_t col
    uint32_t cells  # where its line starts in `Anchors.cells`
    uint8_t direction
    uint8_t room  # how many letters fit before it
    uint8_t promise  # in `by_letter`: for the words of one initial

cdef struct Anchors:
    Anchor* items
    size_t count
    size_t capacity
    Promises* promises
    uint32_t* by_room  # the places of the items, roomiest first
    uint32_t* cells  # from each anchor on, in reading order; the last one admits no letter
    size_t cell_count
    size_t cell_capacity
    Anchor* by_letter  # those that admit a letter lie from its start to its end, roomiest first
    uint32_t[32] starts
    uint32_t[32] ends


cdef bint find_anchors(
    Anchors* anchors, const Position* position, const Hand* hand, int longest, uint32_t allowed
) noexcept nogil
cdef void choose_anchors(Anchors* anchors, int initial, int least_promise) noexcept nogil
cdef void drop_anchors(Anchors* anchors, int least_promise) noexcept nogil
cdef void release_anchors(Anchors* anchors) noexcept nogil
cdef uint32_t letters_in(const Hand* hand) noexcept nogil
