"""Works out which letters each square admits (see lines.pxd): for a grid, then for each move."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from demoniak_core._core.base.bits cimport lowest_bit64
from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.cross cimport read_cell, read_crossing
from demoniak_core._core.grid.extension cimport played_flag
from demoniak_core._core.grid.hand cimport face_of, read_face
from demoniak_core._core.grid.lines cimport (
    BLOCK_LINES, CONTACT, FREE, OCCUPIED, PLAYED, SEGMENT, Block, Square, along, block_key, cell_at,
    crosswise, square_of, tile_cell, tiles_beyond,
)
from demoniak_core._core.grid.move cimport (
    BACKWARDS, MAX_COORDINATE, Span, first_square_of, stride_of,
)
from demoniak_core._core.grid.movelist cimport Record, Records, new_list
from demoniak_core._core.grid.played cimport FiledWord, add_played
from demoniak_core._core.grid.scout cimport Scout, scout_on, start_scout
from demoniak_core._core.grid.trie cimport (
    Item, Trie, own_leaf, release_trie, share_trie, start_trie,
)

cdef Block _FREE_BLOCK
cdef FiledWord _NO_WORD


cdef void _prepare_vacant_leaves() noexcept:
    cdef int line, at
    _NO_WORD.item = Item(1, sizeof(FiledWord), 0)
    _FREE_BLOCK.item = Item(1, sizeof(Block), 0)
    for line in range(BLOCK_LINES):
        for at in range(SEGMENT):
            _FREE_BLOCK.cells[line][at] = FREE


_prepare_vacant_leaves()


@cython.final
@cython.no_gc
cdef class GridIndex:
    """One grid, as one lexicon sees it. It never changes, so threads share it freely."""

    def __dealloc__(self):
        release_trie(&self.position.lines)
        release_trie(&self.position.played.filed)


cdef inline uint32_t* _own_cell(Trie* lines, Square square) except NULL:
    cdef Block* block = <Block*>own_leaf(lines, block_key(square))
    return &block.cells[square.line % BLOCK_LINES][square.at % SEGMENT]


cdef inline int _add_word(Position* position, const Span* span, const uint8_t* letters) except -1:
    """For one that is its whole run."""
    _own_cell(&position.lines, first_square_of(span))[0] |= played_flag(span.direction & BACKWARDS)
    return add_played(&position.played, letters, span.length)


cdef bint _is_whole_run(const Trie* lines, const Span* span) noexcept:
    cdef Square before = along(first_square_of(span), -stride_of(span))
    cdef Square after = along(first_square_of(span), stride_of(span) * span.length)
    return span.length > 1 and not (cell_at(lines, before) | cell_at(lines, after)) & OCCUPIED


cdef inline int _read_hole(Position* position, Square hole, int stride, int behind) except -1:
    """Fill the cell of the square after that many tiles, in the line of its cross word."""
    cdef int ahead = tiles_beyond(&position.lines, hole, stride)
    cdef int before = behind if stride > 0 else ahead
    cdef uint32_t cell = read_cell(
        &position.language, &position.lines, &hole, before, behind + ahead - before
    )
    _own_cell(&position.lines, crosswise(hole))[0] = cell
    return 0


cdef GridIndex index_grid(Vocabulary vocabulary, dict tiles, tuple words):
    cdef GridIndex indexed = GridIndex.__new__(GridIndex)
    cdef Position* position = &indexed.position
    cdef int row, col, vertical, stride, behind
    cdef Square square
    cdef Move word
    cdef uint32_t cell
    indexed.vocabulary, indexed.tile_count = vocabulary, len(tiles)
    if tiles:
        vocabulary.get_ready()
    position.language, position.is_empty = vocabulary.language, not tiles
    start_trie(&position.lines, &_FREE_BLOCK.item)
    start_trie(&position.played.filed, &_NO_WORD.item)
    for (row, col), face in tiles.items():
        if not (-MAX_COORDINATE <= min(row, col) and max(row, col) <= MAX_COORDINATE):
            raise ValueError(f"not a square: {row}, {col}")
        cell = tile_cell(read_face(ord(face)))
        for vertical in range(2):
            _own_cell(&position.lines, square_of(vertical, row, col))[0] = cell
    for word in words:
        if _is_whole_run(&position.lines, &word.span):
            _add_word(position, &word.span, word.letters)
        else:
            add_played(&position.played, word.letters, word.span.length)
    for row, col in tiles:
        for vertical in range(2):
            square = square_of(vertical, row, col)
            for stride in range(-1, 2, 2):
                if not cell_at(&position.lines, along(square, stride)) & OCCUPIED:
                    behind = 1 + tiles_beyond(&position.lines, square, -stride)
                    _read_hole(position, along(square, stride), stride, behind)
    return indexed


cdef struct Laid:  # sets of a move's new tiles, by their places in the word
    uint64_t crossing  # those with a cross word
    uint64_t[2] near  # the others that have a tile two squares away, on each side


cdef inline int _lay(GridIndex indexed, Move move, Laid* laid, Scout* scout) except -1:
    """Write the tiles, and the cells beside them as if each were alone, as most are."""
    cdef Trie* lines = &indexed.position.lines
    cdef const uint32_t* beside_one = indexed.position.language.short_runs.cells[0][0][0]
    cdef int stride = stride_of(&move.span), index = 0, at, stop, face, side
    cdef uint32_t* cells
    cdef uint32_t* across
    cdef uint32_t* beside[2]
    cdef uint32_t cell
    cdef Square square
    while index < move.span.length:  # a part whose squares lie in the same blocks
        square = along(first_square_of(&move.span), stride * index)
        stop = index + 1 + ((square.at ^ ~(stride >> 1)) & BLOCK_LINES - 1)
        cells = _own_cell(lines, square)
        scout_on(scout)
        across = _own_cell(lines, crosswise(square))
        scout_on(scout)
        for side in range(2):
            beside[side] = _own_cell(lines, crosswise(along(crosswise(square), 2 * side - 1)))
        at = 0
        while index < min(stop, move.span.length):
            cell, face = cells[at], face_of(move.letters[index])
            cells[at] = tile_cell(face)
            if not cell & OCCUPIED:
                indexed.tile_count += 1
                across[at * SEGMENT] = cells[at]
                laid.crossing |= <uint64_t>(cell & CONTACT != 0) << index
                for side in range(0 if cell & CONTACT else 2):
                    laid.near[side] |= <uint64_t>(beside[side][at] & CONTACT != 0) << index
                    beside[side][at] = beside_one[face]
            index, at = index + 1, at + stride
    return 0


cdef int _add_cross_word(GridIndex indexed, Square tile) except -1:
    """Follow up a new tile that has others beside it in this line."""
    cdef Position* position = &indexed.position
    cdef Trie* lines = &position.lines
    cdef int before = tiles_beyond(lines, tile, -1), after = tiles_beyond(lines, tile, 1), distance
    cdef Records* readings = &indexed.crossed.records
    cdef const Record* reading
    cdef size_t first = readings.count, index
    for distance in (-before, -1, 1, after):  # the words there are no longer their whole run
        if cell_at(lines, along(tile, distance)) & PLAYED:
            _own_cell(lines, along(tile, distance))[0] &= ~<uint32_t>PLAYED
    if read_crossing(
        &position.language, lines, tile, cell_at(lines, tile) & FREE, readings
    ).out_of_memory:
        raise MemoryError
    for index in range(first, readings.count):
        reading = &readings.items[index]
        _add_word(position, &reading.span, readings.letters + reading.letters)
    # Past the longest word, nothing has changed.
    if before < MAX_TILES:
        _read_hole(position, along(tile, -before - 1), -1, before + 1 + after)
    if after < MAX_TILES:
        _read_hole(position, along(tile, after + 1), 1, before + 1 + after)
    return 0


cdef GridIndex index_after(GridIndex before, Move move):
    """Lay a move that fits and has a new tile."""
    cdef int length = move.span.length, stride = stride_of(&move.span), side
    cdef Square first = first_square_of(&move.span), square
    if before.position.is_empty:
        before.vocabulary.get_ready()
    cdef Scout scout = start_scout(&before.vocabulary.language, move.letters, length)
    cdef GridIndex indexed = GridIndex.__new__(GridIndex)
    cdef Position* position = &indexed.position
    cdef Laid laid
    indexed.vocabulary, indexed.tile_count = before.vocabulary, before.tile_count
    indexed.position = before.position
    position.language, position.is_empty = before.vocabulary.language, False
    share_trie(&position.lines)
    share_trie(&position.played.filed)
    laid.crossing = laid.near[0] = laid.near[1] = 0
    scout_on(&scout)
    _lay(indexed, move, &laid, &scout)
    scout_on(&scout)
    _add_word(position, &move.span, move.letters)
    for side in range(2):
        scout_on(&scout)
        while laid.near[side]:
            square = crosswise(along(first, stride * lowest_bit64(laid.near[side])))
            laid.near[side] &= laid.near[side] - 1
            _read_hole(position, along(square, 2 * side - 1), 2 * side - 1, 1)
    if laid.crossing:
        indexed.crossed = new_list(indexed.vocabulary.spell_cross)
    while laid.crossing:
        _add_cross_word(indexed, crosswise(along(first, stride * lowest_bit64(laid.crossing))))
        laid.crossing &= laid.crossing - 1
    while scout_on(&scout):
        pass
    _read_hole(position, along(first, -stride), -stride, length)
    _read_hole(position, along(first, stride * length), stride, length)
    return indexed
