# The rules of laying a word. Inline, so that checks, batches and searches share them at no cost.

from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.base.codes cimport (
    ALREADY_PLAYED, BAD_CROSS_WORD, DISCONNECTED, INFLECTION, MISSING_TILES, NO_NEW_TILE,
    TILE_CONFLICT, TOUCHING_END,
)
from demoniak_core._core.grid.cross cimport Crossing, cross_findings, read_crossing
from demoniak_core._core.grid.extension cimport find_extension, played_flag
from demoniak_core._core.grid.hand cimport ANY_TILES, Hand, face_of, letters_of
from demoniak_core._core.grid.lines cimport (
    CONTACT, EXTENDS, OCCUPIED, WINDOW, Square, along, crosswise, read_cells,
)
from demoniak_core._core.grid.move cimport BACKWARDS, Span, first_square_of, stride_of
from demoniak_core._core.grid.played cimport may_be_played, was_played
from demoniak_core._core.grid.position cimport Position

cdef enum:
    CROSS_FAULTS = BAD_CROSS_WORD | INFLECTION

cdef struct Placed:  # a word on the grid
    const Span* span
    const uint8_t* letters
    const uint32_t* cells  # from its letter `first` to one past its last, `stride` apart
    int first  # the letters before it are on free squares
    int stride
    int laid
    uint32_t flags  # all those that its cells may have


cdef inline uint32_t whole_word_findings(
    const Position* position, const Placed* word
) noexcept nogil:
    """The rules that need the whole word. Searches apply them too, so a new rule belongs here."""
    cdef int length = word.span.length
    cdef uint32_t found = NO_NEW_TILE * (word.laid == 0)
    cdef uint32_t played = played_flag(word.span.direction & BACKWARDS)
    if was_played(&position.played, word.letters, length):
        found |= ALREADY_PLAYED
    if (length - word.laid > 1) & ((word.flags & played) != 0):
        found |= find_extension(
            position.language.inflections, word.letters, length, word.cells, word.stride, played,
            word.first,
        ).found
    return found


cdef inline bint is_plain_anywhere(
    const Position* position, const uint8_t* letters, int length, int laid
) noexcept nogil:
    """Whether those rules surely find nothing, wherever a word lays that many tiles."""
    return laid > 0 and length - laid <= 1 and not may_be_played(&position.played, letters, length)


cdef inline Placed place(
    const Position* position, const Span* span, const uint8_t* letters, uint32_t* window
) noexcept nogil:
    """Read a word's cells, and the one before, into a WINDOW. `laid` and `flags` are left out."""
    cdef int stride = stride_of(span), from_end = (span.length - 1) & stride >> 1
    cdef Square start = along(first_square_of(span), -from_end - 1)
    cdef const uint32_t* cells = read_cells(&position.lines, start, span.length + 2, window)
    return Placed(span, letters, cells + 1 + from_end, 0, stride, 0, 0)


cdef inline Square hole_at(const Placed* word, int index) noexcept nogil:
    """A letter's square, in the line of its cross word."""
    return crosswise(along(first_square_of(word.span), word.stride * index))


cdef inline uint32_t _read_cross_findings(
    const Position* position, const Placed* word
) noexcept nogil:
    cdef uint32_t found = 0, tried
    cdef Crossing crossing
    cdef int index
    for index in range(word.span.length):
        if word.cells[index * word.stride] & CONTACT:
            tried = letters_of(face_of(word.letters[index]))
            crossing = read_crossing(
                &position.language, &position.lines, hole_at(word, index), tried, NULL
            )
            found |= cross_findings(crossing, word.letters[index])
    return found


cdef inline int list_missing(const Hand* hand, const Placed* word, uint8_t* faces) noexcept nogil:
    """Write the faces that a word lays and the hand lacks, and count them."""
    cdef Hand rest = hand[0]
    cdef int index, face, count = 0
    for index in range(word.span.length):
        face = face_of(word.letters[index])
        if word.cells[index * word.stride] & OCCUPIED:
            continue
        if rest.counts[face]:
            rest.counts[face] -= 1
        else:
            faces[count] = face
            count += 1
    return count


cdef inline uint32_t placement_findings(
    const Position* position, const Span* span, const uint8_t* letters, const Hand* hand,
    uint32_t fatal, int* laid,
) noexcept nogil:
    """Every fault and doubt of a placement; but with a fault of `fatal`, perhaps not the others.

    A search never tries what breaks these rules, those of `whole_word_findings` aside.
    """
    cdef uint32_t[WINDOW] window
    cdef uint8_t[WINDOW] missing
    cdef Placed word = place(position, span, letters, window)
    cdef size_t index
    cdef int length = span.length, reused = 0
    cdef uint32_t cell, flags = 0, refusing = 0, found
    cdef const uint32_t* cells = word.cells
    for index in range(span.length):
        cell, cells = cells[0], cells + word.stride
        flags |= cell
        refusing |= cell & (cell >> letters[index] & 1) - 1
        reused += cell & OCCUPIED
    cdef uint32_t ends = ((word.cells - word.stride)[0] | cells[0]) & OCCUPIED
    word.laid = laid[0] = length - reused
    word.flags = flags
    found = (
        TILE_CONFLICT * (refusing & OCCUPIED)
        | BAD_CROSS_WORD * ((refusing & CONTACT) != 0)
        | TOUCHING_END * ends
        | DISCONNECTED * (((flags & (OCCUPIED | CONTACT)) | ends | position.is_empty) == 0)
    )
    if (refusing if fatal else flags) & EXTENDS:  # such a cell has two reasons to refuse
        if fatal & CROSS_FAULTS == CROSS_FAULTS:
            return CROSS_FAULTS
        found = found & ~<uint32_t>BAD_CROSS_WORD | _read_cross_findings(position, &word)
    if hand.size != ANY_TILES and list_missing(hand, &word, missing):
        found |= MISSING_TILES
    return found | whole_word_findings(position, &word)
