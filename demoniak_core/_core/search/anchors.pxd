# An anchor is a square and a direction where a word can first meet the grid: on a tile or beside
# one. Every legal move has exactly one, so a search from all of them finds each move once.
#
# Anchors point into strips: copies of a line's cells, as far as the tiles can reach, in which an
# empty square admits only the letters that are held.

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from demoniak_core._core.base.bits cimport lowest_bit, lowest_bit64
from demoniak_core._core.base.buffers cimport reserve
from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.cross cimport admitted_letters, read_crossing
from demoniak_core._core.grid.lines cimport (
    BLOCK_LINES, CONTACT, FREE, OCCUPIED, ORIGIN, SEGMENT, Block, Square, along, col_of, crosswise,
    first_square, row_of, segment_at, square_of,
)
from demoniak_core._core.grid.move cimport BACKWARDS, MAX_COORDINATE, VERTICAL, Span
from demoniak_core._core.grid.position cimport Position
from demoniak_core._core.grid.trie cimport Branch, Item

cdef enum:
    MOST_SEGMENTS = MAX_TILES // SEGMENT + 1  # on each side of an anchor's own
    RANKS = 2 * MAX_TILES
    USUAL_CELLS = 4096  # room for a game's grid, which spares a search ten reallocations
    USUAL_ANCHORS = 512

cdef struct Anchor:
    int32_t row
    int32_t col
    uint32_t cell  # its own, in `Anchors.cells`
    uint8_t direction
    uint8_t room  # how many letters fit before it

cdef struct Anchors:
    const Position* position
    int tiles  # the most that a move can lay
    uint32_t held
    uint32_t allowed  # the faults of cross words that are overruled

    Anchor* items  # roomiest first, then forwards first, then as the grid's blocks list them
    size_t count
    size_t capacity
    uint32_t* cells
    size_t cell_count
    size_t cell_capacity


cdef inline int stride_from(const Anchor* anchor) noexcept nogil:
    return 1 - (anchor.direction & BACKWARDS)


cdef inline void set_span(Span* span, const Anchor* anchor, int before, int length) noexcept nogil:
    """The squares of a word that has this many letters before its anchor."""
    cdef int back = before * stride_from(anchor), down = anchor.direction & VERTICAL
    span.row, span.col = anchor.row - back * down, anchor.col - back * (1 - down)
    span.direction, span.length = anchor.direction, length


cdef inline bint _exists(uint32_t coordinate) noexcept nogil:
    return coordinate - <uint32_t>(ORIGIN - MAX_COORDINATE) <= 2u * MAX_COORDINATE


cdef inline int _segments_in_reach(
    const Anchors* anchors, Square first, int stride
) noexcept nogil:
    cdef const uint32_t* segment
    cdef int count = 0, empty = 0, index
    while empty <= anchors.tiles and count < MOST_SEGMENTS:
        count += 1
        segment = segment_at(&anchors.position.lines, along(first, stride * count * SEGMENT))
        for index in range(SEGMENT):
            empty += ~segment[index] & OCCUPIED
    return count


cdef inline void _copy_segment(const Anchors* anchors, Square first, uint32_t* copy) noexcept nogil:
    cdef const Position* position = anchors.position
    cdef const uint32_t* segment = segment_at(&position.lines, first)
    cdef uint32_t kept = anchors.held | CONTACT
    cdef int index
    for index in range(SEGMENT):
        copy[index] = segment[index] & (kept | 0u - (segment[index] & OCCUPIED))
    if anchors.allowed or not (_exists(first.at) and _exists(first.at + SEGMENT)):
        for index in range(SEGMENT):
            if not _exists(first.at + index):
                copy[index] = CONTACT
            elif copy[index] & CONTACT:
                copy[index] = CONTACT | anchors.held & admitted_letters(
                    read_crossing(
                        &position.language, &position.lines, crosswise(along(first, index)), FREE,
                        NULL,
                    ),
                    anchors.allowed,
                )


cdef inline int _room_before(const uint32_t* cell, int stride, int most) noexcept nogil:
    """How many letters can precede a cell without touching the grid; -1 right after a tile."""
    cdef int room
    for room in range(most + 1):
        cell -= stride
        if cell[0] & (OCCUPIED | CONTACT):
            return room - (cell[0] & OCCUPIED)
    return most


cdef inline bint _add_segment(Anchors* anchors, Square first, uint32_t squares) noexcept nogil:
    """Add the anchors of a set of squares in one segment."""
    cdef int before = _segments_in_reach(anchors, first, -1), index, room, backwards
    cdef int count = before + 1 + _segments_in_reach(anchors, first, 1)
    cdef int most = 0 if anchors.position.is_empty else min(anchors.tiles, MAX_TILES - 1)
    cdef size_t start = anchors.cell_count, end = start + count * SEGMENT, cell
    cdef Square square
    if not (
        reserve(&anchors.cells, &anchors.cell_capacity, end, sizeof(uint32_t))
        and reserve(
            &anchors.items, &anchors.capacity, anchors.count + 2 * SEGMENT, sizeof(Anchor)
        )
    ):
        return False
    anchors.cell_count = end
    for index in range(count):
        square = along(first, (index - before) * SEGMENT)
        _copy_segment(anchors, square, anchors.cells + start + index * SEGMENT)
    while squares:
        square = along(first, lowest_bit(squares))
        cell = start + before * SEGMENT + lowest_bit(squares)
        squares &= squares - 1
        for backwards in range(2 if anchors.cells[cell] & FREE else 0):
            room = _room_before(anchors.cells + cell, 1 - 2 * backwards, most)
            anchors.items[anchors.count] = Anchor(
                row_of(square), col_of(square), <uint32_t>cell,
                square.vertical | backwards * BACKWARDS, <uint8_t>room,
            )
            anchors.count += room >= 0
    return True


cdef inline bint _add_block(Anchors* anchors, const Block* block) noexcept nogil:
    cdef Square first = first_square(block.item.key)
    cdef uint32_t flags, squares
    cdef int line, index
    for line in range(BLOCK_LINES):
        flags = squares = 0
        for index in range(SEGMENT):
            flags |= block.cells[line][index]
        if flags & (OCCUPIED | CONTACT) and _exists(first.line):
            for index in range(SEGMENT):
                squares |= <uint32_t>(block.cells[line][index] & (OCCUPIED | CONTACT) != 0) << index
            if not _add_segment(anchors, first, squares):
                return False
        first.line += 1
    return True


cdef inline bint _add_blocks(Anchors* anchors, const Branch* branch) noexcept nogil:
    cdef const Item* item
    cdef uint64_t children = branch.item.key
    while children:
        item = branch.children[lowest_bit64(children)]
        children &= children - 1
        if not (
            _add_block(anchors, <Block*>item) if item.size else _add_blocks(anchors, <Branch*>item)
        ):
            return False
    return True


cdef inline int _rank(const Anchor* anchor) noexcept nogil:
    return 2 * (MAX_TILES - 1 - anchor.room) + (anchor.direction >= BACKWARDS)


cdef inline bint find_anchors(Anchors* anchors) noexcept nogil:
    """Fill in the lists, which start zeroed. False when memory runs out."""
    cdef uint32_t[RANKS + 1] places
    cdef size_t index
    cdef int vertical
    reserve(&anchors.cells, &anchors.cell_capacity, USUAL_CELLS, sizeof(uint32_t))
    reserve(&anchors.items, &anchors.capacity, USUAL_ANCHORS, sizeof(Anchor))
    for vertical in range(2 if anchors.position.is_empty else 0):
        if not _add_segment(anchors, square_of(vertical, 0, 0), 1):
            return False
    if not _add_blocks(anchors, <Branch*>anchors.position.lines.root):
        return False
    cdef Anchor* ranked = <Anchor*>malloc((anchors.count + 1) * sizeof(Anchor))
    if not ranked:
        return False
    memset(places, 0, sizeof(places))
    for index in range(anchors.count):
        places[_rank(&anchors.items[index]) + 1] += 1
    for index in range(<size_t>RANKS):
        places[index + 1] += places[index]
    for index in range(anchors.count):
        ranked[places[_rank(&anchors.items[index])]] = anchors.items[index]
        places[_rank(&anchors.items[index])] += 1
    free(anchors.items)
    anchors.items = ranked
    return True


cdef inline void release_anchors(Anchors* anchors) noexcept nogil:
    free(anchors.items)
    free(anchors.cells)
