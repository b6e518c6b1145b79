# A letter is a small integer: A is 1 and Z is 26, the ASCII code less LETTER_BASE.

from libc.stdint cimport uint8_t, uint16_t, uint32_t

cdef extern from "fold_table.h" nogil:
    enum:
        FOLD_DIRECT_SIZE
        FOLD_RARE_SIZE
        NO_TILE
        NOT_ONE_TILE
    const uint8_t* FOLD_BYTE  # a Latin-1 character's letter, or NOT_ONE_TILE
    const uint16_t* FOLD_DIRECT
    const uint16_t* FOLD_RARE_POINTS
    const uint16_t* FOLD_RARE_TILES

cdef extern from "Python.h" nogil:
    int PyUnicode_KIND(void* text)
    void* PyUnicode_DATA(void* text)
    Py_ssize_t PyUnicode_GET_LENGTH(void* text)
    uint32_t PyUnicode_READ(int kind, const void* data, Py_ssize_t index)

cdef enum:
    LETTER_BASE = 64
    MAX_TILES = 64
    MAX_TYPED = 1000
    JOKER = 23  # a tile's face is a letter from A to V, or this: W and after
    JOKER_LETTERS = 15 << JOKER

cdef enum:  # what fold_into returns in place of a length
    BAD_CHARACTER = -1
    TOO_LONG = -2


cdef inline uint32_t tiles_of(uint32_t point) noexcept nogil:
    """Up to three letters, five bits each, first one lowest; NO_TILE; or 0 for a bad character."""
    cdef int low = 0, high = FOLD_RARE_SIZE - 1, middle
    if point < <uint32_t>FOLD_DIRECT_SIZE:
        return FOLD_DIRECT[point]
    while low < high:
        middle = (low + high) // 2
        if FOLD_RARE_POINTS[middle] < point:
            low = middle + 1
        else:
            high = middle
    return FOLD_RARE_TILES[low] if FOLD_RARE_POINTS[low] == point else 0


cdef inline uint32_t tiles_in_word(uint32_t point) noexcept nogil:
    """The same, where punctuation takes no tile. In a hand or a pattern it would mean something."""
    cdef uint32_t tiles = tiles_of(point)
    if not tiles and <Py_UCS4>point in ',;:!?&¡¿…/·•"«»‹›“”„()[]':
        return NO_TILE
    return tiles


cdef inline int fold_into(
    int kind, const void* data, Py_ssize_t size, uint8_t* letters
) noexcept nogil:
    """Write a text's letters, MAX_TILES at most, and return their count."""
    cdef Py_ssize_t index
    cdef int length = 0
    cdef uint32_t tiles
    if size > MAX_TYPED:
        return TOO_LONG
    for index in range(size):
        tiles = tiles_in_word(PyUnicode_READ(kind, data, index))
        if tiles == 0:
            return BAD_CHARACTER
        tiles &= ~<uint32_t>NO_TILE
        while tiles:
            if length == MAX_TILES:
                return TOO_LONG
            letters[length] = tiles & 31
            length += 1
            tiles >>= 5
    return length


cdef int fold_word(object text, uint8_t* letters) except -1
cdef str key_of(const uint8_t* letters, int length)
