from libc.stdint cimport uint16_t, uint32_t

from demoniak_core._core.base.fold cimport JOKER, JOKER_LETTERS, LETTER_BASE

cdef enum:
    ANY_TILES = -1  # the size of a hand that was not given
    FREE_LETTERS = 3  # the letters of a word that score nothing

cdef struct Hand:
    int size
    uint16_t[JOKER + 1] counts


cdef inline int face_of(int letter) noexcept nogil:
    return letter if letter < JOKER else JOKER


cdef inline uint32_t letters_of(int face) noexcept nogil:
    return <uint32_t>JOKER_LETTERS if face == JOKER else 1u << face


cdef inline Py_UCS4 shown_face(int face) noexcept nogil:
    return <Py_UCS4>(face + LETTER_BASE) if face < JOKER else "*"


cdef inline int read_face(Py_UCS4 shown) except -1:
    if shown == "*":
        return JOKER
    if not 1 <= <int>shown - LETTER_BASE < JOKER:
        raise ValueError(f"not a tile: {shown!r}")
    return <int>shown - LETTER_BASE


cdef inline int points(int length, int leftover, int bonus) noexcept nogil:
    return max(0, length - FREE_LETTERS - leftover + bonus)


cdef inline int score_of(const Hand* hand, int length, int laid) noexcept nogil:
    return points(length, 0 if hand.size == ANY_TILES else hand.size - laid, 0)


cdef int read_hand(object text, Hand* hand) except -1
