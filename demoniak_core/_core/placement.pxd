# The placement check. Inline, so that single checks, batches and searches share it at no cost.

from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.cross cimport ANY_EXTENSION
from demoniak_core._core.extension cimport is_inflection
from demoniak_core._core.graph cimport FINAL, Graph, first_edge, walk
from demoniak_core._core.hand cimport ANY_TILES, Hand, face_of, score_of
from demoniak_core._core.lines cimport (
    CONTACT, OCCUPIED, PLAYED_BACKWARDS, PLAYED_FORWARDS, WINDOW, Square, along, read_cells,
    square_of,
)
from demoniak_core._core.move cimport BACKWARDS, VERTICAL, Span
from demoniak_core._core.survey cimport Position, was_played

cdef enum:
    REFUSED = -1


cdef inline bint holds(const Graph* graph, const uint8_t* letters, int length) noexcept nogil:
    return (walk(graph, first_edge(graph), letters, length) & FINAL) != 0


cdef inline uint32_t played_flag(int direction) noexcept nogil:
    return PLAYED_BACKWARDS if direction & BACKWARDS else PLAYED_FORWARDS


cdef inline bint inflects_a_word(
    const Position* position,
    const uint8_t* letters,
    int length,
    const uint32_t* cells,
    int stride,
    uint32_t played,
    int start,
) noexcept nogil:
    """Whether the word is a form of one that it covers. `cells` begin at its letter `start`."""
    cdef int first = start, stop
    if position.language.settings & ANY_EXTENSION:
        return False
    while start < length:
        stop = start + 1
        if cells[(start - first) * stride] & played:
            while stop < length and cells[(stop - first) * stride] & OCCUPIED:
                stop += 1
            if is_inflection(position.language.inflections, letters, length, start, stop):
                return True
        start = stop
    return False


cdef inline bint hand_suffices(
    const Hand* hand, const uint8_t* letters, int length, const uint32_t* cells, int stride
) noexcept nogil:
    cdef Hand rest = hand[0]
    cdef int index
    for index in range(length):
        if not cells[index * stride] & OCCUPIED:
            if rest.counts[face_of(letters[index])] == 0:
                return False
            rest.counts[face_of(letters[index])] -= 1
    return True


cdef inline int score_placement(
    const Position* position,
    const Span* span,
    const uint8_t* letters,
    const Hand* hand,
    const Graph* forbidden,
) noexcept nogil:
    """The score, or REFUSED, by every rule but one: that the main word is in the lexicon."""
    cdef uint32_t[WINDOW] window
    cdef int length = span.length, stride = 1 - (span.direction & BACKWARDS), index, reused = 0
    cdef int from_end = length - 1 if stride < 0 else 0
    cdef Square first = square_of(span.direction & VERTICAL, span.row, span.col)
    cdef const uint32_t* cells = 1 + from_end + read_cells(
        &position.lines, along(first, -from_end - 1), length + 2, window
    )
    cdef uint32_t cell, flags = 0, admitted = 1
    for index in range(length):
        cell = cells[index * stride]
        admitted &= cell >> letters[index]
        flags |= cell
        reused += cell & OCCUPIED
    if (
        (admitted == 0)
        | ((cells[-stride] | cells[length * stride]) & OCCUPIED)
        | (reused == length)
        | (length < 2)
        | (((flags & (OCCUPIED | CONTACT)) | position.is_empty) == 0)
    ):
        return REFUSED
    if was_played(position, letters, length):
        return REFUSED
    if flags & played_flag(span.direction) and reused > 1 and inflects_a_word(
        position, letters, length, cells, stride, played_flag(span.direction), 0
    ):
        return REFUSED
    if hand.size != ANY_TILES and not hand_suffices(hand, letters, length, cells, stride):
        return REFUSED
    if forbidden and holds(forbidden, letters, length):
        return REFUSED
    return score_of(hand, length, length - reused)
