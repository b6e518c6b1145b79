# An edgeless grid, seen as rows and as columns. Each line is cut into segments of 16 cells, and
# only those near a tile are stored, in a hash table: distance costs nothing.
#
# A cell describes a square for a word that runs along that line. It holds the set of letters that
# may lie there, cross word included, and the flags below.

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from demoniak_core._core.fold cimport MAX_TILES
from demoniak_core._core.graph cimport LETTER_BITS

cdef enum:
    OCCUPIED = 1
    CONTACT = 1 << 27  # empty, with a tile beside it: a tile here forms a cross word
    PLAYED_FORWARDS = 1 << 28  # a word that was played starts here, and is its whole run
    PLAYED_BACKWARDS = 1 << 29
    FREE = LETTER_BITS

    SEGMENT = 16
    WINDOW = MAX_TILES + 2 * SEGMENT
    ORIGIN = 1 << 30  # added to rows and columns, so that they are positive

cdef struct Segment:
    uint32_t[SEGMENT] cells

cdef struct Slot:
    uint64_t key  # 0 when the slot is empty
    uint32_t segment

cdef struct Lines:
    Slot* slots
    Segment* segments  # number 0 is all FREE, and stands for those that are not stored
    uint32_t slot_mask
    uint32_t segment_count

cdef struct Square:
    int vertical
    uint32_t line
    uint32_t at


cdef inline Square square_of(int vertical, int row, int col) noexcept nogil:
    cdef Square square
    square.vertical = vertical
    square.line = (col if vertical else row) + ORIGIN
    square.at = (row if vertical else col) + ORIGIN
    return square


cdef inline Square along(Square square, int distance) noexcept nogil:
    square.at += distance
    return square


cdef inline Square crosswise(Square square) noexcept nogil:
    """The same square, in the line at right angles."""
    return Square(1 - square.vertical, square.at, square.line)


cdef inline uint64_t segment_key(Square square) noexcept nogil:
    return <uint64_t>square.line << 32 | square.at // SEGMENT << 1 | square.vertical


cdef inline Square first_square(uint64_t key) noexcept nogil:
    return Square(<int>(key & 1), <uint32_t>(key >> 32), (<uint32_t>key >> 1) * SEGMENT)


cdef inline Slot* slot_of(const Lines* lines, uint64_t key) noexcept nogil:
    cdef uint64_t mixed = (key ^ key >> 21) * 0x9E3779B97F4A7C15ULL
    cdef uint32_t index = <uint32_t>(mixed >> 40) & lines.slot_mask
    # One branch for both outcomes: whether a segment is stored cannot be predicted.
    while min(lines.slots[index].key, lines.slots[index].key ^ key):
        index = (index + 1) & lines.slot_mask
    return &lines.slots[index]


cdef inline uint32_t* segment_at(const Lines* lines, Square square) noexcept nogil:
    return lines.segments[slot_of(lines, segment_key(square)).segment].cells


cdef inline uint32_t cell_at(const Lines* lines, Square square) noexcept nogil:
    return segment_at(lines, square)[square.at % SEGMENT]


cdef inline const uint32_t* read_cells(
    const Lines* lines, Square first, int count, uint32_t* window
) noexcept nogil:
    """Copy up to MAX_TILES + 2 cells into a WINDOW, and return where the first one is."""
    cdef int skipped = first.at % SEGMENT, copied = 2 * SEGMENT
    memcpy(window, segment_at(lines, first), sizeof(Segment))
    memcpy(window + SEGMENT, segment_at(lines, along(first, SEGMENT)), sizeof(Segment))
    while copied < skipped + count:
        memcpy(window + copied, segment_at(lines, along(first, copied)), sizeof(Segment))
        copied += SEGMENT
    return window + skipped
