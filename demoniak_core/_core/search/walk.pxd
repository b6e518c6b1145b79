from libc.stdint cimport uint8_t, uint32_t, uint64_t

from demoniak_core._core.search.anchors cimport Anchor, Anchors
from demoniak_core._core.judge.context cimport Rulebook
from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.words.graph cimport Graph
from demoniak_core._core.grid.hand cimport Hand
from demoniak_core._core.grid.movelist cimport MERITS, Records

cdef enum:
    REMEMBERED_WORDS = 512

cdef struct Level:  # one letter of the beginning
    uint32_t edge
    uint32_t untried
    uint32_t held

cdef struct Walk:
    const Rulebook* rulebook
    uint32_t fatal
    void* closeness  # NULL unless a link is asked for
    float min_link
    uint64_t[REMEMBERED_WORDS] judged  # some words' letters, then whether they suit the theme
    Graph words
    Hand hand
    int bonus  # the merit of a tile for leaving the hand: 1, or 0 from a pool
    Anchors anchors
    Level[MAX_TILES] levels
    uint8_t[MAX_TILES] letters
    int depth  # the length of the beginning; -1 when the search is over
    uint32_t tried_anchors  # how far the pause came in the current letter's anchors
    int most_room
    uint32_t[MAX_TILES] on_tiles  # the letters of the anchors on a tile that have this much room
    const Anchor* anchor
    Records* found
    size_t seen
    size_t limit
    int least_merit  # a move must have it to be among the first `limit`
    bint has_promises
    int least_promise  # anchors that promise less have been dropped
    const uint8_t* heights  # see outlook.pxd; NULL where they are of no use
    size_t leaders  # how many of those found so far have it
    size_t[MERITS] by_merit
    bint out_of_memory


cdef void sum_up_anchors(Walk* walk) noexcept nogil
cdef void start_walk(Walk* walk, int least_merit) noexcept nogil
cdef void advance(Walk* walk, size_t words) noexcept nogil
