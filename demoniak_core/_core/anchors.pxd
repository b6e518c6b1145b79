# An anchor is a square and a direction where a word can first meet the grid: on a tile or beside
# one. Every legal move has exactly one, so a search from all of them finds each move once.

from libc.stdint cimport int32_t, uint8_t, uint32_t

from demoniak_core._core.hand cimport Hand
from demoniak_core._core.survey cimport Position

cdef struct Anchor:
    int32_t row
    int32_t col
    uint32_t cells  # where its line starts in `Anchors.cells`
    uint8_t direction
    uint8_t room  # how many letters fit before it

cdef struct Anchors:
    Anchor* items
    size_t count
    size_t capacity
    uint32_t* cells  # from each anchor on, in reading order; the last one admits no letter
    size_t cell_count
    size_t cell_capacity
    Anchor* by_letter  # those that admit a letter are from starts[letter] on, roomiest first
    uint32_t[32] starts


cdef bint find_anchors(Anchors* anchors, const Position* position, const Hand* hand) noexcept nogil
cdef void release_anchors(Anchors* anchors) noexcept nogil
cdef uint32_t letters_in(const Hand* hand) noexcept nogil
