# What is known of an automaton's words beforehand, so that a search for the best few skips the rest.
#
# A large hand is limited by the words: how long the longest is that starts this way. A small one is
# limited by its tiles: whether they spell anything with those of a line, and from which initial.
# Two Bloom filters answer that. A set of tiles is known to them by the sum of its faces' weights.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.fold cimport JOKER
from demoniak_core._core.words.graph cimport (
    FINAL, LETTER_BITS, STATE_SHIFT, Graph, first_edge, follow, labels_after,
)

cdef enum:
    KEYS_A_CELL = 6  # at most: a cell has 64 bits, and each key sets PROBES
    PROBES = 4

cdef struct Outlook:
    uint8_t* heights  # by state: the most letters that can follow
    uint64_t[32] weights  # by letter
    uint64_t* spelt
    uint64_t* initials  # the same bits, each turned by the initial
    uint64_t mask


cdef inline uint32_t _offset(uint64_t tiles, int probe) noexcept nogil:
    return tiles >> (58 - 6 * probe) & 63


cdef inline bint may_spell(const Outlook* outlook, uint64_t tiles) noexcept nogil:
    cdef uint64_t cell = outlook.spelt[tiles & outlook.mask], found = 1
    cdef int probe
    for probe in range(PROBES):
        found &= cell >> _offset(tiles, probe)
    return <bint>found


cdef inline uint32_t likely_initials(const Outlook* outlook, uint64_t tiles) noexcept nogil:
    cdef uint64_t cell = outlook.initials[tiles & outlook.mask], letters = LETTER_BITS
    cdef int probe
    for probe in range(PROBES):
        letters &= cell >> _offset(tiles, probe) | cell << (64 - _offset(tiles, probe) & 63)
    return <uint32_t>letters


cdef inline int _explore(
    Outlook* outlook, const Graph* graph, uint32_t edge, int initial, uint64_t tiles
) noexcept nogil:
    """Note every key after an edge, and return the height of its state."""
    cdef uint32_t letters = labels_after(graph, edge) & LETTER_BITS
    cdef int letter, height = 0, probe
    for probe in range(PROBES if edge & FINAL else 0):
        outlook.spelt[tiles & outlook.mask] |= 1ULL << _offset(tiles, probe)
        outlook.initials[tiles & outlook.mask] |= 1ULL << (_offset(tiles, probe) + initial & 63)
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        height = max(height, 1 + _explore(
            outlook, graph, follow(graph, edge, letter), initial or letter,
            tiles + outlook.weights[letter],
        ))
    outlook.heights[edge >> STATE_SHIFT] = height
    return height


cdef inline bint look_out(
    Outlook* outlook, const Graph* graph, size_t states, size_t keys
) noexcept nogil:
    """Fill a zeroed outlook. False when memory runs out."""
    cdef uint64_t weight = 1
    cdef int letter
    for letter in range(32):
        if letter <= JOKER:
            weight = (weight ^ weight >> 31) * 0xBF58476D1CE4E5B9ULL + 0x9E3779B97F4A7C15ULL
        outlook.weights[letter] = weight
    while outlook.mask < keys // KEYS_A_CELL:
        outlook.mask = 2 * outlook.mask + 1
    outlook.spelt = <uint64_t*>calloc(outlook.mask + 1, sizeof(uint64_t))
    outlook.initials = <uint64_t*>calloc(outlook.mask + 1, sizeof(uint64_t))
    outlook.heights = <uint8_t*>calloc(states, 1)
    if not (outlook.spelt and outlook.initials and outlook.heights):
        return False
    _explore(outlook, graph, first_edge(graph), 0, 0)
    return True


cdef inline void release_outlook(Outlook* outlook) noexcept nogil:
    free(outlook.heights)
    free(outlook.spelt)
    free(outlook.initials)
