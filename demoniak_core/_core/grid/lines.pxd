# An edgeless grid, seen as rows and as columns. Each line is cut into segments of 16 cells, and
# eight segments side by side make a block. Only the blocks near a tile are stored, in a trie:
# distance costs nothing, and a grid shares with the one before it all that the move left alone.
#
# A cell describes a square for a word that runs along that line. It holds the set of letters that
# may lie there, cross word included, and the flags below.

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.words.graph cimport LETTER_BITS
from demoniak_core._core.grid.hand cimport letters_of
from demoniak_core._core.grid.trie cimport Item, Trie, find

cdef enum:
    OCCUPIED = 1
    CONTACT = 1 << 27  # empty, with a tile beside it: a tile here forms a cross word
    PLAYED_FORWARDS = 1 << 28  # a word that was played starts here, and is its whole run
    PLAYED_BACKWARDS = 1 << 29
    EXTENDS = 1 << 30  # for some letter, the cross word may be a form of a word that was played
    PLAYED = PLAYED_FORWARDS | PLAYED_BACKWARDS
    FREE = LETTER_BITS

    SEGMENT = 16
    BLOCK_LINES = 8
    WINDOW = MAX_TILES + 2 * SEGMENT
    ORIGIN = 1 << 30  # added to rows and columns, so that they are positive

cdef struct Block:
    Item item
    uint32_t[BLOCK_LINES][SEGMENT] cells

cdef struct Square:
    int vertical
    uint32_t line
    uint32_t at


cdef inline uint32_t tile_cell(int face) noexcept nogil:
    return OCCUPIED | letters_of(face)


cdef inline Square square_of(int vertical, int row, int col) noexcept nogil:
    # Arithmetic, here and wherever a direction is read: a branch on it cannot be predicted.
    cdef int swap = (row ^ col) & -vertical
    return Square(vertical, (row ^ swap) + ORIGIN, (col ^ swap) + ORIGIN)


cdef inline Square along(Square square, int distance) noexcept nogil:
    square.at += distance
    return square


cdef inline Square crosswise(Square square) noexcept nogil:
    """The same square, in the line at right angles."""
    return Square(1 - square.vertical, square.at, square.line)


cdef inline int row_of(Square square) noexcept nogil:
    return <int>(square.at if square.vertical else square.line) - ORIGIN


cdef inline int col_of(Square square) noexcept nogil:
    return <int>(square.line if square.vertical else square.at) - ORIGIN


cdef inline uint64_t block_key(Square square) noexcept nogil:
    """The blocks of a grid 64 squares wide all hang from the trie's root."""
    cdef uint64_t band = square.line // BLOCK_LINES
    return band << 32 | square.at // SEGMENT << 1 | square.vertical


cdef inline Square first_square(uint64_t key) noexcept nogil:
    cdef uint32_t band = key >> 32
    return Square(<int>(key & 1), band * BLOCK_LINES, (<uint32_t>key >> 1) * SEGMENT)


cdef inline const uint32_t* segment_at(const Trie* lines, Square square) noexcept nogil:
    return (<Block*>find(lines, block_key(square))).cells[square.line % BLOCK_LINES]


cdef inline uint32_t cell_at(const Trie* lines, Square square) noexcept nogil:
    return segment_at(lines, square)[square.at % SEGMENT]


cdef inline uint32_t* read_cells(
    const Trie* lines, Square first, int count, uint32_t* window
) noexcept nogil:
    """Copy up to MAX_TILES + 2 cells into a WINDOW, and return where the first one is."""
    cdef int skipped = first.at % SEGMENT, copied = 2 * SEGMENT
    memcpy(window, segment_at(lines, first), SEGMENT * sizeof(uint32_t))
    memcpy(window + SEGMENT, segment_at(lines, along(first, SEGMENT)), SEGMENT * sizeof(uint32_t))
    while copied < skipped + count:
        memcpy(window + copied, segment_at(lines, along(first, copied)), SEGMENT * sizeof(uint32_t))
        copied += SEGMENT
    return window + skipped


cdef inline int tiles_beyond(const Trie* lines, Square square, int stride) noexcept nogil:
    """How many tiles follow a square without a gap; no more than a word can hold."""
    cdef const uint32_t* segment = segment_at(lines, square)
    cdef int count
    for count in range(MAX_TILES):
        square = along(square, stride)
        if (square.at + (stride < 0)) % SEGMENT == 0:
            segment = segment_at(lines, square)
        if not segment[square.at % SEGMENT] & OCCUPIED:
            return count
    return MAX_TILES
