# All that a check or a search needs to know about a grid.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp

from demoniak_core._core.grid.cross cimport Language
from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.trie cimport Item, Trie, find

cdef struct PlayedWord:
    Item item
    uint32_t index  # among the grid's words, where it first comes
    uint8_t length
    uint8_t[MAX_TILES] letters

cdef struct Position:
    Language language
    Trie lines  # of blocks: see lines.pxd
    Trie played
    bint is_empty
    uint32_t[32] played_ends  # by first letter, the set of last letters: spares most lookups


cdef inline const PlayedWord* played_word(
    const Position* position, const uint8_t* letters, int length, uint64_t* key
) noexcept nogil:
    """The word, or the vacant leaf, whose length is 0. `key` is where it is or would be."""
    cdef const PlayedWord* word
    cdef int index
    key[0] = 0
    for index in range(length):
        key[0] = (key[0] + letters[index]) * 0x9E3779B97F4A7C15ULL
        key[0] ^= key[0] >> 29
    while True:
        key[0] = (key[0] + 1) | 1ULL << 63
        word = <PlayedWord*>find(&position.played, key[0])
        if not word.length or (word.length == length and not memcmp(word.letters, letters, length)):
            return word


cdef inline bint was_played(
    const Position* position, const uint8_t* letters, int length
) noexcept nogil:
    cdef uint64_t key
    return (position.played_ends[letters[0]] >> letters[length - 1]) & 1 and (
        played_word(position, letters, length, &key).length != 0
    )
