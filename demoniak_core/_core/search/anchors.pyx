"""Lists where words can meet a grid, by the letter that they would meet it with."""

from libc.stdlib cimport free, malloc, realloc
from libc.string cimport memcpy, memset

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.grid.cross cimport admitted_letters, read_crossing
from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.words.graph cimport LETTER_BITS
from demoniak_core._core.grid.hand cimport ANY_TILES, face_of
from demoniak_core._core.grid.lines cimport (
    BLOCK_LINES, CONTACT, FREE, OCCUPIED, ORIGIN, SEGMENT, Block, Square, along, cell_at, col_of,
    crosswise, first_square, row_of, square_of,
)
from demoniak_core._core.grid.move cimport BACKWARDS, MAX_COORDINATE
from demoniak_core._core.grid.trie cimport CHILDREN, Branch, Item, Trie

cdef struct Finder:
    Anchors* anchors
    const Position* position
    int tiles
    uint32_t held
    uint32_t allowed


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


cdef int _room_before(const Trie* lines, Square square, int stride, int most) noexcept nogil:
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


cdef inline uint32_t _usable(const Finder* finder, Square square, uint32_t cell) noexcept nogil:
    """The letters that the hand can lay on an empty square."""
    cdef const Position* position = finder.position
    if finder.allowed and cell & CONTACT:
        cell = admitted_letters(
            read_crossing(&position.language, &position.lines, crosswise(square), FREE, NULL),
            finder.allowed,
        )
    return cell & finder.held


cdef bint _add(const Finder* finder, Square square, int stride) noexcept nogil:
    cdef Anchors* anchors = finder.anchors
    cdef const Position* position = finder.position
    cdef int room = 0, index = 0, tiles = finder.tiles
    cdef uint32_t cell
    if not position.is_empty:
        room = _room_before(&position.lines, square, stride, min(tiles, MAX_TILES - 1))
    if room < 0:
        return True
    if not _reserve(anchors):
        return False
    cdef Anchor* anchor = &anchors.items[anchors.count]
    anchor.row, anchor.col = row_of(square), col_of(square)
    anchor.direction = square.vertical | (BACKWARDS if stride < 0 else 0)
    anchor.room = room
    anchor.cells = <uint32_t>anchors.cell_count
    while True:
        cell = cell_at(&position.lines, square)
        if not cell & OCCUPIED:
            cell = _usable(finder, square, cell)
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


cdef bint _arrange(Anchors* anchors) noexcept nogil:
    """Fill `by_room` and `promises`, and leave each letter its part of `by_letter`."""
    cdef uint32_t[MAX_TILES + 1] places
    cdef uint32_t letters, total = 0, count
    cdef size_t index
    cdef int letter
    memset(places, 0, sizeof(places))
    for index in range(anchors.count):
        places[MAX_TILES - anchors.items[index].room] += 1
        letters = anchors.cells[anchors.items[index].cells] & LETTER_BITS
        while letters:
            anchors.starts[lowest_bit(letters)] += 1
            letters &= letters - 1
    for letter in range(32):
        count, anchors.starts[letter] = anchors.starts[letter], total
        total += count
    anchors.by_letter = <Anchor*>malloc((total + 1) * sizeof(Anchor))
    anchors.by_room = <uint32_t*>malloc((anchors.count + 1) * sizeof(uint32_t))
    anchors.promises = <Promises*>malloc((anchors.count + 1) * sizeof(Promises))
    if not (anchors.by_letter and anchors.by_room and anchors.promises):
        return False
    memset(anchors.promises, MOST_MERIT, anchors.count * sizeof(Promises))
    for index in range(<size_t>MAX_TILES):
        places[index + 1] += places[index]
    for index in range(anchors.count):
        anchors.by_room[places[MAX_TILES - 1 - anchors.items[index].room]] = <uint32_t>index
        places[MAX_TILES - 1 - anchors.items[index].room] += 1
    return True


cdef bint _add_all(const Finder* finder, const Item* item, int stride) noexcept nogil:
    cdef int index
    cdef uint32_t cell
    cdef Square square
    cdef bint is_anchor
    if item == finder.position.lines.vacant:
        return True
    if not item.size:
        for index in range(CHILDREN):
            if not _add_all(finder, (<Branch*>item).children[index], stride):
                return False
        return True
    for index in range(BLOCK_LINES * SEGMENT):
        cell = (<Block*>item).cells[index // SEGMENT][index % SEGMENT]
        if cell & (OCCUPIED | CONTACT):
            square = along(first_square(item.key), index % SEGMENT)
            square.line += index // SEGMENT
            is_anchor = cell & OCCUPIED or _usable(finder, square, cell)
            if is_anchor and not _add(finder, square, stride):
                return False
    return True


cdef bint find_anchors(
    Anchors* anchors, const Position* position, const Hand* hand, int longest, uint32_t allowed
) noexcept nogil:
    """Fill zeroed `anchors`, in an order that depends on the tiles alone. False without memory."""
    cdef int tiles = longest if hand.size == ANY_TILES else min(longest, hand.size)
    cdef int stride, vertical
    cdef Finder finder = Finder(anchors, position, tiles, letters_in(hand), allowed)
    for stride in range(1, -2, -2):
        for vertical in range(2 if position.is_empty else 0):
            if not _add(&finder, square_of(vertical, 0, 0), stride):
                return False
        if not _add_all(&finder, position.lines.root, stride):
            return False
    return _arrange(anchors)


cdef void choose_anchors(Anchors* anchors, int initial, int least_promise) noexcept nogil:
    """Fill `by_letter` with those that promise enough for the words of this initial."""
    cdef Anchor anchor
    cdef const uint8_t* promises
    cdef uint32_t letters
    cdef size_t index
    memcpy(anchors.ends, anchors.starts, sizeof(anchors.ends))
    for index in range(anchors.count):
        anchor = anchors.items[anchors.by_room[index]]
        promises = &anchors.promises[anchors.by_room[index]][0]
        anchor.promise = max(promises[ANY_INITIAL], promises[initial])
        letters = anchors.cells[anchor.cells] & LETTER_BITS
        while letters and anchor.promise >= least_promise:
            anchors.by_letter[anchors.ends[lowest_bit(letters)]] = anchor
            anchors.ends[lowest_bit(letters)] += 1
            letters &= letters - 1


cdef void drop_anchors(Anchors* anchors, int least_promise) noexcept nogil:
    """Take those that promise less out of `by_letter`. The others keep their order."""
    cdef uint32_t index, kept
    cdef int letter
    for letter in range(32):
        kept = anchors.starts[letter]
        for index in range(anchors.starts[letter], anchors.ends[letter]):
            anchors.by_letter[kept] = anchors.by_letter[index]
            kept += anchors.by_letter[index].promise >= least_promise
        anchors.ends[letter] = kept


cdef void release_anchors(Anchors* anchors) noexcept nogil:
    free(anchors.items)
    free(anchors.cells)
    free(anchors.by_letter)
    free(anchors.by_room)
    free(anchors.promises)
