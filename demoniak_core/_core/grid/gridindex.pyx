"""Works out which letters each square admits (see lines.pxd): for a grid, then for each move."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from demoniak_core._core.base.bits cimport lowest_bit, lowest_bit64
from demoniak_core._core.grid.cross cimport Crossing, admitted_letters, read_crossing
from demoniak_core._core.grid.extension cimport played_flag
from demoniak_core._core.grid.hand cimport face_of, letters_of, read_face
from demoniak_core._core.grid.lines cimport (
    BLOCK_LINES, CONTACT, EXTENDS, FREE, OCCUPIED, PLAYED_BACKWARDS, PLAYED_FORWARDS, SEGMENT,
    Block, Square, along, block_key, cell_at, crosswise, square_of, tiles_beyond,
)
from demoniak_core._core.grid.move cimport MAX_COORDINATE, first_square_of, stride_of
from demoniak_core._core.grid.position cimport PlayedWord, played_word
from demoniak_core._core.grid.trie cimport (
    Item, Trie, own_leaf, release_trie, share_trie, start_trie,
)
from demoniak_core._core.grid.vocabulary cimport LAYOUTS

cdef enum:
    PLAYED = PLAYED_FORWARDS | PLAYED_BACKWARDS

cdef Block _FREE_BLOCK
cdef PlayedWord _NO_WORD


cdef void _prepare_vacant_leaves() noexcept:
    cdef int line, at
    _NO_WORD.item = Item(1, sizeof(PlayedWord), 0)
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
        release_trie(&self.position.played)


cdef inline uint32_t* _own_cell(Trie* lines, Square square) except NULL:
    cdef Block* block = <Block*>own_leaf(lines, block_key(square))
    return &block.cells[square.line % BLOCK_LINES][square.at % SEGMENT]


cdef int _add_tile(GridIndex indexed, Square square, int face) except -1:
    _own_cell(&indexed.position.lines, square)[0] = OCCUPIED | letters_of(face)
    _own_cell(&indexed.position.lines, crosswise(square))[0] = OCCUPIED | letters_of(face)
    indexed.position.is_empty = False
    indexed.tile_count += 1
    return 0


cdef int _add_word(GridIndex indexed, Move word) except -1:
    cdef Position* position = &indexed.position
    cdef int length = word.span.length, stride = stride_of(&word.span)
    cdef Square first = first_square_of(&word.span)
    cdef PlayedWord* played
    cdef uint64_t key
    if not played_word(position, word.letters, length, &key).length:
        played = <PlayedWord*>own_leaf(&position.played, key)
        played.index, played.length = <uint32_t>indexed.word_count, length
        memcpy(played.letters, word.letters, length)
        position.played_ends[word.letters[0]] |= 1u << word.letters[length - 1]
    indexed.word_count += 1
    if not (
        cell_at(&position.lines, along(first, -stride))
        | cell_at(&position.lines, along(first, stride * length))
    ) & OCCUPIED:
        _own_cell(&position.lines, first)[0] |= played_flag(stride < 0)
    return 0


cdef int _outgrow_words(Trie* lines, Square tile) except -1:
    """The words beside a new tile, in this line, are no longer their whole run."""
    cdef int distance
    for distance in range(-tiles_beyond(lines, tile, -1), tiles_beyond(lines, tile, 1) + 1):
        if cell_at(lines, along(tile, distance)) & PLAYED:
            _own_cell(lines, along(tile, distance))[0] &= ~<uint32_t>PLAYED
    return 0


cdef inline int _face_in(uint32_t cell) noexcept:
    return face_of(lowest_bit(cell & FREE))


cdef inline uint32_t* _kept_cell(GridIndex indexed, Square hole, int stride) noexcept:
    """Where the vocabulary keeps the cell of a square whose run has just two tiles; or NULL."""
    cdef const Trie* lines = &indexed.position.lines
    cdef uint32_t near = cell_at(lines, along(hole, -stride)), layout = LAYOUTS - 1
    cdef uint32_t far = cell_at(lines, along(hole, -2 * stride))
    cdef uint32_t other = cell_at(lines, along(hole, stride))
    cdef Square past = along(hole, -3 * stride if far & OCCUPIED else 2 * stride)
    if not (far ^ other) & ~cell_at(lines, past) & OCCUPIED:
        return NULL
    if far & OCCUPIED:
        layout = (far & played_flag(stride < 0) != 0) + 2 * (near & played_flag(stride > 0) != 0)
        other = far
    elif (near | other) & PLAYED:
        return NULL
    return &indexed.vocabulary.beside_two_tiles[layout][_face_in(near)][_face_in(other)]


cdef int _read_hole(GridIndex indexed, Square hole, int stride) except -1:
    """Fill the cell of an empty square that has tiles behind it, in the line of its cross word."""
    cdef Trie* lines = &indexed.position.lines
    cdef uint32_t tile = cell_at(lines, along(hole, -stride)), cell = 0
    cdef uint32_t* kept = NULL
    cdef Crossing crossing
    if cell_at(lines, hole) & OCCUPIED:
        return 0
    if not tile & PLAYED and not (
        cell_at(lines, along(hole, stride)) | cell_at(lines, along(hole, -2 * stride))
    ) & OCCUPIED:
        cell = CONTACT | indexed.vocabulary.beside_one_tile[_face_in(tile)]
    elif (kept := _kept_cell(indexed, hole, stride)) != NULL:
        with cython.critical_section(indexed.vocabulary):
            cell = kept[0]
    if not cell:
        crossing = read_crossing(&indexed.position.language, lines, hole, FREE, NULL)
        cell = CONTACT | admitted_letters(crossing, 0) | (EXTENDS if crossing.extends else 0)
        if kept:
            with cython.critical_section(indexed.vocabulary):
                kept[0] = cell
    _own_cell(lines, crosswise(hole))[0] = cell
    return 0


cdef int _read_end(GridIndex indexed, Square tile, int stride) except -1:
    """Read the square at the end of a tile's run. Past the longest word, nothing has changed."""
    cdef int reach = 1 + tiles_beyond(&indexed.position.lines, tile, stride)
    return _read_hole(indexed, along(tile, stride * reach), stride)


cdef inline int _read_side(GridIndex indexed, Square tile, int face, int stride) except -1:
    """The same for a tile that is alone in its run, as most new ones are."""
    cdef Trie* lines = &indexed.position.lines
    cdef Square hole = along(tile, stride)
    if cell_at(lines, along(hole, stride)) & OCCUPIED:
        return _read_hole(indexed, hole, stride)
    _own_cell(lines, crosswise(hole))[0] = CONTACT | indexed.vocabulary.beside_one_tile[face]
    return 0


cdef GridIndex index_grid(Vocabulary vocabulary, dict tiles, tuple words):
    cdef GridIndex indexed = GridIndex.__new__(GridIndex)
    cdef Position* position = &indexed.position
    cdef int row, col, vertical, stride
    indexed.vocabulary = vocabulary
    if tiles:
        vocabulary.get_ready()
    position.language, position.is_empty = vocabulary.language, True
    start_trie(&position.lines, &_FREE_BLOCK.item)
    start_trie(&position.played, &_NO_WORD.item)
    for (row, col), face in tiles.items():
        if not (-MAX_COORDINATE <= min(row, col) and max(row, col) <= MAX_COORDINATE):
            raise ValueError(f"not a square: {row}, {col}")
        _add_tile(indexed, square_of(False, row, col), read_face(ord(face)))
    for word in words:
        _add_word(indexed, <Move?>word)
    for row, col in tiles:
        for vertical in range(2):
            for stride in range(-1, 2, 2):
                _read_hole(indexed, along(square_of(vertical, row, col), stride), stride)
    return indexed


cdef GridIndex index_after(GridIndex before, Move move, tuple words):
    """Lay a move that fits and has a new tile. `words` are those that it forms."""
    cdef GridIndex indexed = GridIndex.__new__(GridIndex)
    cdef Position* position = &indexed.position
    cdef int length = move.span.length, stride = stride_of(&move.span), index
    cdef Square first = first_square_of(&move.span), square
    cdef uint64_t alone = 0, crossing = 0  # the new tiles, without and with a cross word
    cdef uint32_t cell, had_words = 0
    indexed.vocabulary = before.vocabulary
    indexed.tile_count, indexed.word_count = before.tile_count, before.word_count
    indexed.position = before.position
    share_trie(&position.lines, &before.position.lines)
    share_trie(&position.played, &before.position.played)
    if position.is_empty:
        indexed.vocabulary.get_ready()
        position.language = indexed.vocabulary.language
    for index in range(length):
        square = along(first, stride * index)
        cell = cell_at(&position.lines, square)
        if not cell & OCCUPIED:
            _add_tile(indexed, square, face_of(move.letters[index]))
            if cell & CONTACT:
                crossing |= 1ULL << index
                _outgrow_words(&position.lines, crosswise(square))
            else:
                alone |= 1ULL << index
        had_words |= cell & PLAYED
    if had_words:
        _outgrow_words(&position.lines, first)
    for word in words:
        _add_word(indexed, <Move?>word)
    _read_end(indexed, first, -stride)
    _read_end(indexed, along(first, stride * (length - 1)), stride)
    while alone:
        index = lowest_bit64(alone)
        alone &= alone - 1
        square = crosswise(along(first, stride * index))
        _read_side(indexed, square, face_of(move.letters[index]), -1)
        _read_side(indexed, square, face_of(move.letters[index]), 1)
    while crossing:
        square = crosswise(along(first, stride * lowest_bit64(crossing)))
        crossing &= crossing - 1
        _read_end(indexed, square, -1)
        _read_end(indexed, square, 1)
    return indexed
