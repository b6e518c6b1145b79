cimport cython
from libc.stdint cimport int32_t, uint8_t, uint16_t

from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.lines cimport Square, square_of

cdef enum:
    # A direction is 0 to 3, in the order of `Direction`: these two bits.
    VERTICAL = 1
    BACKWARDS = 2
    MAX_COORDINATE = 1000000000

cdef struct Span:  # the squares of a word
    int32_t row
    int32_t col
    uint8_t direction
    uint8_t length
    uint16_t merit  # in a list of moves; it lies here since it fills what would be padding


@cython.final
@cython.no_gc
cdef class Move:
    cdef Span span
    cdef bint has_parts  # typed with spaces or hyphens, so it may be a full name
    cdef uint8_t[MAX_TILES] letters
    cdef object _word  # the text; for a move that a search found, the function that spells keys


cdef inline int stride_of(const Span* span) noexcept nogil:
    return 1 - (span.direction & BACKWARDS)


cdef inline Square first_square_of(const Span* span) noexcept nogil:
    return square_of(span.direction & VERTICAL, span.row, span.col)


cdef Move lone_move(object word)
cdef Move found_move(const Span* span, const uint8_t* letters, object word)
cdef dict move_dict(Move move)
