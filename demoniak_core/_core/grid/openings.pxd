# What a word's first or second letter may be, given the others among its first seven faces. Trying
# every letter in the automaton would read some fifty cache lines.
#
# It is a Bloom filter of sets. The faces pick a row, and how far to turn the set in each of the
# row's cells: a letter that all the cells hold may be right, and no other is.

from libc.stdint cimport uint32_t, uint64_t

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.words.graph cimport FINAL, LABEL, LETTER_BITS, Graph, follow, labels_after
from demoniak_core._core.grid.hand cimport face_of

cdef enum:
    OPENING = 7  # faces
    EARLY_HOLES = 2
    NO_FACES = 1  # above the first face, so that the count of faces shows
    ROW_BITS = 16
    ROW_CELLS = 4

cdef struct Openings:
    uint32_t[1 << ROW_BITS][ROW_CELLS] rows


cdef inline uint64_t with_face(uint64_t faces, int letter) noexcept nogil:
    """0 stands for the hole."""
    return faces << 5 | face_of(letter)


cdef inline uint64_t _digest(uint64_t faces) noexcept nogil:
    return faces * 0x9E3779B97F4A7C15ULL


cdef inline uint32_t _turn(uint64_t digest, int cell) noexcept nogil:
    return digest >> 64 - ROW_BITS - 5 * (cell + 1) & 31


cdef inline const uint32_t* row_for(const Openings* openings, uint64_t faces) noexcept nogil:
    return openings.rows[_digest(faces) >> 64 - ROW_BITS]


cdef inline uint32_t may_fill(const Openings* openings, uint64_t faces) noexcept nogil:
    cdef const uint32_t* row = row_for(openings, faces)
    cdef uint32_t letters = LETTER_BITS, turn
    cdef int cell
    for cell in range(ROW_CELLS):
        turn = _turn(_digest(faces), cell)
        letters &= row[cell] >> turn | row[cell] << (32 - turn & 31)
    return letters


cdef inline void _add(Openings* openings, uint64_t faces, uint32_t letter) noexcept nogil:
    cdef uint32_t* row = <uint32_t*>row_for(openings, faces)
    cdef int cell
    for cell in range(ROW_CELLS):
        row[cell] |= 1u << (letter + _turn(_digest(faces), cell) & 31)


cdef inline void list_openings(
    Openings* openings, const Graph* words, uint32_t edge, uint64_t faces, uint64_t path, int length
) noexcept nogil:
    """Add the words after an edge, to which these faces lead; `path` has their letters."""
    cdef uint32_t letters = labels_after(words, edge) & LETTER_BITS if length < OPENING else 0
    cdef int letter, hole, shift
    for hole in range(min(length, EARLY_HOLES) if edge & FINAL or length == OPENING else 0):
        shift = 5 * (length - 1 - hole)
        _add(openings, faces & ~(<uint64_t>LABEL << shift), path >> shift & LABEL)
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        list_openings(
            openings, words, follow(words, edge, letter), with_face(faces, letter),
            path << 5 | letter, length + 1,
        )
