# The words that were played. The latest lie in a row, which is cheap to copy and holds most games;
# when it is full they go into a trie.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy

from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.trie cimport Item, Trie, find, own_leaf

cdef enum:
    ROW = 2 * MAX_TILES

cdef struct FiledWord:
    Item item
    uint8_t[1 + MAX_TILES] text  # its length, then its letters

cdef struct Played:
    uint32_t[32] marks  # by first letter, those of its words: this spares most lookups
    Trie filed
    int size
    uint8_t[ROW] latest  # texts


cdef inline uint32_t _mark(const uint8_t* letters, int length) noexcept nogil:
    return 1u << (letters[length - 1] + 5 * letters[length >> 1] + length & 31)


cdef inline bint _is(const uint8_t* text, const uint8_t* letters, int length) noexcept nogil:
    return text[0] == length and not memcmp(text + 1, letters, length)


cdef inline uint64_t _key(const Trie* filed, const uint8_t* letters, int length) noexcept nogil:
    """Where a word is filed, or would be."""
    cdef const uint8_t* text
    cdef uint64_t key = 0
    cdef int index
    for index in range(length):
        key = (key + letters[index]) * 0x9E3779B97F4A7C15ULL
        key ^= key >> 29
    while True:
        key = (key + 1) | 1ULL << 63
        text = (<FiledWord*>find(filed, key)).text
        if not text[0] or _is(text, letters, length):
            return key


cdef inline bint may_be_played(
    const Played* played, const uint8_t* letters, int length
) noexcept nogil:
    return played.marks[letters[0]] & _mark(letters, length) != 0


cdef inline bint was_played(
    const Played* played, const uint8_t* letters, int length
) noexcept nogil:
    cdef int at = 0
    if not may_be_played(played, letters, length):
        return False
    while at < played.size:
        if _is(played.latest + at, letters, length):
            return True
        at += 1 + played.latest[at]
    return find(&played.filed, _key(&played.filed, letters, length)) != played.filed.vacant


cdef inline int add_played(Played* played, const uint8_t* letters, int length) except -1:
    cdef const uint8_t* text = played.latest
    cdef Item* word
    if played.size + 1 + length > ROW:
        while text < played.latest + played.size:
            word = own_leaf(&played.filed, _key(&played.filed, text + 1, text[0]))
            memcpy((<FiledWord*>word).text, text, 1 + text[0])
            text += 1 + text[0]
        played.size = 0
    played.marks[letters[0]] |= _mark(letters, length)
    played.latest[played.size] = length
    memcpy(played.latest + played.size + 1, letters, length)
    played.size += 1 + length
    return 0
