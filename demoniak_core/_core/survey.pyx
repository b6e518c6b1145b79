"""Works out, once for a grid, which letters each square admits (see lines.pxd)."""

cimport cython
from libc.stdlib cimport calloc, free, realloc

from demoniak_core._core.cross cimport admitted_letters
from demoniak_core._core.fold cimport JOKER, JOKER_LETTERS, LETTER_BASE
from demoniak_core._core.lines cimport (
    CONTACT, FREE, OCCUPIED, PLAYED_BACKWARDS, PLAYED_FORWARDS, SEGMENT, Segment, Slot, Square,
    along, cell_at, crosswise, first_square, segment_key, slot_of, square_of,
)
from demoniak_core._core.move cimport BACKWARDS, MAX_COORDINATE, VERTICAL, Move

cdef enum:
    SLOTS_A_SEGMENT = 4  # a sparse table, so that nearly every lookup ends at its first slot


cdef int _resize(Lines* lines, uint32_t slot_count) except -1:
    cdef Slot* old_slots = lines.slots
    cdef uint32_t old_count = lines.slot_mask + 1 if old_slots else 0, index
    cdef void* segments = realloc(lines.segments, slot_count // SLOTS_A_SEGMENT * sizeof(Segment))
    if not segments:
        raise MemoryError
    lines.segments = <Segment*>segments
    cdef Slot* slots = <Slot*>calloc(slot_count, sizeof(Slot))
    if not slots:
        raise MemoryError
    lines.slots, lines.slot_mask = slots, slot_count - 1
    for index in range(old_count):
        if old_slots[index].key:
            slot_of(lines, old_slots[index].key)[0] = old_slots[index]
    free(old_slots)
    return 0


cdef uint32_t* _stored_cell(Lines* lines, Square square) except NULL:
    if lines.segment_count * SLOTS_A_SEGMENT > lines.slot_mask:
        _resize(lines, 2 * (lines.slot_mask + 1))
    cdef Slot* slot = slot_of(lines, segment_key(square))
    if not slot.key:
        slot[0] = Slot(segment_key(square), lines.segment_count)
        lines.segments[slot.segment] = lines.segments[0]
        lines.segment_count += 1
    return &lines.segments[slot.segment].cells[square.at % SEGMENT]


cdef int _add_tile(Lines* lines, int row, int col, Py_UCS4 face) except -1:
    cdef int letter = <int>face - LETTER_BASE, vertical, side
    cdef uint32_t* cell
    cdef Square square
    if not (face == "*" or 1 <= letter < JOKER):
        raise ValueError(f"not a tile: {face!r}")
    if not (-MAX_COORDINATE <= min(row, col) and max(row, col) <= MAX_COORDINATE):
        raise ValueError(f"not a square: {row}, {col}")
    for vertical in range(2):
        square = square_of(vertical, row, col)
        cell = _stored_cell(lines, square)
        cell[0] = OCCUPIED | (<uint32_t>JOKER_LETTERS if face == "*" else 1u << letter)
        for side in range(-1, 2, 2):
            cell = _stored_cell(lines, crosswise(along(square, side)))
            if not cell[0] & OCCUPIED:
                cell[0] = CONTACT
    return 0


cdef int _add_word(Position* position, Move word) except -1:
    cdef int length = word.span.length
    cdef int stride = -1 if word.span.direction & BACKWARDS else 1
    cdef Square first = square_of(word.span.direction & VERTICAL, word.span.row, word.span.col)
    cdef Lines* lines = &position.lines
    cdef uint32_t* cell
    cdef PlayedWord* slot = played_slot(position, word.letters, length)
    slot.letters, slot.length = &word.letters[0], length
    position.played_ends[word.letters[0]] |= 1u << word.letters[length - 1]
    if not (
        cell_at(lines, along(first, -stride)) | cell_at(lines, along(first, stride * length))
    ) & OCCUPIED:
        cell = _stored_cell(lines, first)
        cell[0] |= PLAYED_FORWARDS if stride == 1 else PLAYED_BACKWARDS
    return 0


cdef void _read_cross_words(Position* position) noexcept nogil:
    cdef Lines* lines = &position.lines
    cdef uint32_t* cells
    cdef uint32_t index
    cdef int at
    for index in range(lines.slot_mask + 1):
        if lines.slots[index].key:
            cells = lines.segments[lines.slots[index].segment].cells
            for at in range(SEGMENT):
                if cells[at] & CONTACT:
                    cells[at] |= admitted_letters(
                        &position.language,
                        lines,
                        crosswise(along(first_square(lines.slots[index].key), at)),
                    )


@cython.final
@cython.no_gc
cdef class Survey:
    """One grid, as one lexicon sees it. It never changes, so threads share it freely."""

    def __cinit__(
        self,
        Board board not None,
        Automaton words not None,
        Automaton inflections not None,
        int settings,
    ):
        cdef Position* position = &self.position
        cdef int at
        self.words, self.inflections, self.played = words, inflections, board.played
        position.language.words = words.browsable()
        position.language.inflections = &inflections.graph
        position.language.settings = settings
        position.is_empty = not board.tiles

        _resize(&position.lines, 256)
        position.lines.segment_count = 1
        for at in range(SEGMENT):
            position.lines.segments[0].cells[at] = FREE
        for (row, col), face in board.tiles.items():
            _add_tile(&position.lines, row, col, ord(face))

        position.played_mask = (4 << len(self.played).bit_length()) - 1
        position.played = <PlayedWord*>calloc(position.played_mask + 1, sizeof(PlayedWord))
        if not position.played:
            raise MemoryError
        for word in self.played:
            _add_word(position, <Move?>word)
        _read_cross_words(position)

    def __dealloc__(self):
        free(self.position.lines.slots)
        free(self.position.lines.segments)
        free(self.position.played)


cdef class Board:
    """What the core knows of a grid. `Grid` is built on it."""

    def __cinit__(self):
        self.tiles, self.played = {}, ()

    @classmethod
    def _holding(cls, dict tiles not None, tuple played not None):
        """A new grid that owns these tiles and words."""
        cdef Board board = cls.__new__(cls)
        for word in played:
            if not isinstance(word, Move):
                raise TypeError(f"expected a Move, not {type(word).__name__}")
        board.tiles, board.played = tiles, played
        return board

    @property
    def _tiles(self):
        return self.tiles

    @property
    def _played(self):
        return self.played
