"""Lists where words can meet a grid, by the letter that they would meet it with."""

from libc.stdlib cimport free, malloc, realloc
from libc.string cimport memset

from demoniak_core._core.bits cimport lowest_bit
from demoniak_core._core.fold cimport MAX_TILES
from demoniak_core._core.graph cimport LETTER_BITS
from demoniak_core._core.hand cimport ANY_TILES, face_of
from demoniak_core._core.lines cimport (
    CONTACT, OCCUPIED, ORIGIN, SEGMENT, Lines, Square, along, cell_at, first_square, square_of,
)
from demoniak_core._core.move cimport BACKWARDS, MAX_COORDINATE


cdef uint32_t letters_in(const Hand* hand) noexcept nogil:
    cdef uint32_t letters = 0
    cdef int letter
    for letter in range(1, 27):
        if hand.counts[face_of(letter)]:
            letters |= 1u << letter
    return letters


cdef inline bint _exists(Square square) noexcept nogil:
    return (
        <uint32_t>(ORIGIN - MAX_COORDINATE) <= min(square.at, square.line)
        and max(square.at, square.line) <= <uint32_t>ORIGIN + MAX_COORDINATE
    )


cdef int _room_before(const Lines* lines, Square square, int stride, int most) noexcept nogil:
    """How many letters can precede this square without touching the grid; -1 right after a tile."""
    cdef int room
    cdef uint32_t cell
    for room in range(most + 1):
        square = along(square, -stride)
        cell = cell_at(lines, square)
        if cell & OCCUPIED:
            return room - 1
        if cell & CONTACT or not _exists(square):
            return room
    return most


cdef bint _reserve(Anchors* anchors) noexcept nogil:
    cdef void* grown
    if anchors.count == anchors.capacity:
        grown = realloc(anchors.items, (2 * anchors.capacity + 256) * sizeof(Anchor))
        if not grown:
            return False
        anchors.items, anchors.capacity = <Anchor*>grown, 2 * anchors.capacity + 256
    if anchors.cell_count + MAX_TILES >= anchors.cell_capacity:
        grown = realloc(anchors.cells, (2 * anchors.cell_capacity + 4096) * sizeof(uint32_t))
        if not grown:
            return False
        anchors.cells, anchors.cell_capacity = <uint32_t*>grown, 2 * anchors.cell_capacity + 4096
    return True


cdef bint _add(
    Anchors* anchors, const Position* position, Square square, int stride, int tiles, uint32_t held
) noexcept nogil:
    cdef int room = 0, index = 0
    cdef uint32_t cell
    if not position.is_empty:
        room = _room_before(&position.lines, square, stride, min(tiles, MAX_TILES - 1))
    if room < 0:
        return True
    if not _reserve(anchors):
        return False
    cdef Anchor* anchor = &anchors.items[anchors.count]
    anchor.row = <int>(square.at if square.vertical else square.line) - ORIGIN
    anchor.col = <int>(square.line if square.vertical else square.at) - ORIGIN
    anchor.direction = square.vertical | (BACKWARDS if stride < 0 else 0)
    anchor.room = room
    anchor.cells = <uint32_t>anchors.cell_count
    while True:
        cell = cell_at(&position.lines, square)
        if not cell & OCCUPIED:
            cell &= held
            tiles -= 1
        if tiles < 0 or index == MAX_TILES or not _exists(square):
            cell &= OCCUPIED
        anchors.cells[anchors.cell_count + index] = cell
        index += 1
        if not cell & LETTER_BITS:
            break
        square = along(square, stride)
    if index > 1:
        anchors.count += 1
        anchors.cell_count += index
    return True


cdef bint _sort_by_letter(Anchors* anchors) noexcept nogil:
    cdef uint32_t[32][MAX_TILES] places
    cdef uint32_t letters, total = 0, count
    cdef size_t index
    cdef int letter, room
    memset(places, 0, sizeof(places))
    for index in range(anchors.count):
        letters = anchors.cells[anchors.items[index].cells] & LETTER_BITS
        while letters:
            places[lowest_bit(letters)][anchors.items[index].room] += 1
            letters &= letters - 1
    for letter in range(32):
        anchors.starts[letter] = total
        for room in range(MAX_TILES - 1, -1, -1):
            count = places[letter][room]
            places[letter][room] = total
            total += count
    anchors.by_letter = <Anchor*>malloc((total + 1) * sizeof(Anchor))
    if not anchors.by_letter:
        return False
    for index in range(anchors.count):
        letters = anchors.cells[anchors.items[index].cells] & LETTER_BITS
        room = anchors.items[index].room
        while letters:
            anchors.by_letter[places[lowest_bit(letters)][room]] = anchors.items[index]
            places[lowest_bit(letters)][room] += 1
            letters &= letters - 1
    return True


cdef bint find_anchors(Anchors* anchors, const Position* position, const Hand* hand) noexcept nogil:
    """Fill zeroed `anchors`. False when memory runs out."""
    cdef const Lines* lines = &position.lines
    cdef int tiles = MAX_TILES if hand.size == ANY_TILES else hand.size
    cdef uint32_t held = letters_in(hand), index, cell
    cdef int at, stride, vertical
    cdef Square square
    for stride in range(1, -2, -2):
        if position.is_empty:
            for vertical in range(2):
                if not _add(anchors, position, square_of(vertical, 0, 0), stride, tiles, held):
                    return False
        for index in range(lines.slot_mask + 1):
            if not lines.slots[index].key:
                continue
            for at in range(SEGMENT):
                cell = lines.segments[lines.slots[index].segment].cells[at]
                if cell & OCCUPIED or (cell & CONTACT and cell & held):
                    square = along(first_square(lines.slots[index].key), at)
                    if not _add(anchors, position, square, stride, tiles, held):
                        return False
    return _sort_by_letter(anchors)


cdef void release_anchors(Anchors* anchors) noexcept nogil:
    free(anchors.items)
    free(anchors.cells)
    free(anchors.by_letter)
