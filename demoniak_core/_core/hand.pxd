from libc.stdint cimport uint16_t

from demoniak_core._core.fold cimport JOKER

cdef enum:
    ANY_TILES = -1  # the size of a hand that was not given
    FREE_LETTERS = 3  # the letters of a word that score nothing

cdef struct Hand:
    int size
    uint16_t[JOKER + 1] counts


cdef inline int face_of(int letter) noexcept nogil:
    return letter if letter < JOKER else JOKER


cdef inline int score_of(const Hand* hand, int length, int laid) noexcept nogil:
    cdef int leftover = 0 if hand.size == ANY_TILES else hand.size - laid
    return max(0, length - FREE_LETTERS - leftover)


cdef int read_hand(object text, Hand* hand) except -1
