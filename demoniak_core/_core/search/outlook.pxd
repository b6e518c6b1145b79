# What is known of an automaton's words beforehand, so that a search for the best skips the rest.
#
# A large hand is limited by the words: how long the longest is that starts this way. A small one is
# limited by its tiles: what they spell with those of a line. A set of tiles is known by the sum of
# its faces' weights, which picks a cell of a Bloom filter, and the short list of that cell's words.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.fold cimport JOKER
from demoniak_core._core.words.graph cimport (
    FINAL, LETTER_BITS, STATE_SHIFT, Graph, first_edge, follow, labels_after,
)

cdef enum:
    KEYS_A_CELL = 6  # at most: a cell has 64 bits, and each key sets PROBES
    PROBES = 4
    PACKED_LETTERS = 12
    MARK_BITS = 4

cdef struct Anagrams:
    uint64_t[32] weights  # by letter
    uint64_t mask
    uint64_t* spelt
    uint32_t* starts  # of each cell's words
    uint64_t* words  # a mark from the tiles, and above it the first letters, five bits each


cdef inline int measure_heights(const Graph* graph, uint32_t edge, uint8_t* heights) noexcept nogil:
    """By state, in a zeroed array: the most letters that can follow."""
    cdef uint32_t letters = labels_after(graph, edge) & LETTER_BITS
    cdef int height = heights[edge >> STATE_SHIFT]
    letters = 0 if height else letters
    while letters:
        height = max(
            height, 1 + measure_heights(graph, follow(graph, edge, lowest_bit(letters)), heights)
        )
        letters &= letters - 1
    heights[edge >> STATE_SHIFT] = height
    return height


cdef inline uint32_t _offset(uint64_t tiles, int probe) noexcept nogil:
    return tiles >> (58 - 6 * probe) & 63


cdef inline uint32_t mark_of(uint64_t tiles) noexcept nogil:
    return tiles >> 32 & (1 << MARK_BITS) - 1


cdef inline bint may_spell(const Anagrams* anagrams, uint64_t tiles) noexcept nogil:
    cdef uint64_t cell = anagrams.spelt[tiles & anagrams.mask], found = 1
    cdef int probe
    for probe in range(PROBES):
        found &= cell >> _offset(tiles, probe)
    return <bint>found


cdef inline void _file_words(
    Anagrams* anagrams, const Graph* graph, uint32_t edge, int length, uint64_t packed,
    uint64_t tiles,
) noexcept nogil:
    """Count the keys after an edge in their cells or, once `words` is there, write them."""
    cdef uint32_t letters = labels_after(graph, edge) & LETTER_BITS
    cdef uint64_t cell = tiles & anagrams.mask, letter
    cdef int probe
    if edge & FINAL and anagrams.words != NULL:
        anagrams.starts[cell] -= 1
        anagrams.words[anagrams.starts[cell]] = packed << MARK_BITS | mark_of(tiles)
    elif edge & FINAL:
        anagrams.starts[cell] += 1
        for probe in range(PROBES):
            anagrams.spelt[cell] |= 1ULL << _offset(tiles, probe)
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        _file_words(
            anagrams, graph, follow(graph, edge, <uint32_t>letter), length + 1,
            packed | letter << 5 * length if length < PACKED_LETTERS else packed,
            tiles + anagrams.weights[letter],
        )


cdef inline void release_anagrams(Anagrams* anagrams) noexcept nogil:
    free(anagrams.spelt)
    free(anagrams.starts)
    free(anagrams.words)


cdef inline void list_anagrams(Anagrams* anagrams, const Graph* graph, size_t keys) noexcept nogil:
    """Fill zeroed tables. `words` stays NULL when memory runs out."""
    cdef uint64_t weight = 1
    cdef size_t cell
    cdef int letter
    for letter in range(32):
        if letter <= JOKER:
            weight = (weight ^ weight >> 31) * 0xBF58476D1CE4E5B9ULL + 0x9E3779B97F4A7C15ULL
        anagrams.weights[letter] = weight
    while anagrams.mask < keys // KEYS_A_CELL:
        anagrams.mask = 2 * anagrams.mask + 1
    anagrams.spelt = <uint64_t*>calloc(anagrams.mask + 1, sizeof(uint64_t))
    anagrams.starts = <uint32_t*>calloc(anagrams.mask + 2, sizeof(uint32_t))
    if not (anagrams.spelt and anagrams.starts):
        return
    _file_words(anagrams, graph, first_edge(graph), 0, 0, 0)
    for cell in range(<size_t>anagrams.mask + 1):
        anagrams.starts[cell + 1] += anagrams.starts[cell]
    anagrams.words = <uint64_t*>malloc((keys + 1) * sizeof(uint64_t))
    if anagrams.words:
        _file_words(anagrams, graph, first_edge(graph), 0, 0, 0)
