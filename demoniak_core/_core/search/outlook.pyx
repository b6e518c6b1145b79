"""Upper bounds on the merit of moves, with which a search for the best few skips the others.

A large hand is limited by the words: how long the longest is that starts this way. A small one is
limited by its tiles: whether all of them, or all but a few, spell anything with those of a line,
and from which first letter.
"""

cimport cython
from libc.stdint cimport uint32_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset

from demoniak_core._core.search.anchors cimport ANY_INITIAL, MOST_MERIT, Promises
from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.fold cimport JOKER
from demoniak_core._core.words.graph cimport (
    FINAL, LETTER_BITS, STATE_SHIFT, Graph, first_edge, follow, labels_after,
)
from demoniak_core._core.grid.hand cimport ANY_TILES
from demoniak_core._core.grid.lines cimport OCCUPIED

cdef enum:
    KEYS_A_CELL = 4  # at most: a cell has 64 bits, and each key sets PROBES
    PROBES = 4
    SMALL_HAND = 12
    MOST_RACKS = 128
    LEVELS = 8
    USUAL_HAND = 7
    REMEMBERED = 256

cdef struct Answer:
    uint64_t question
    uint32_t initials

cdef struct Racks:  # the hand, then by levels what is left of it without one tile, two...
    uint64_t[MOST_RACKS] sums
    int[LEVELS + 1] starts
    int levels
    Answer[REMEMBERED] answers

cdef uint64_t[32] _WEIGHTS  # a set of tiles is known by the sum of its faces' weights


cdef void _draw_weights() noexcept:
    cdef uint64_t weight = 1
    cdef int letter
    for letter in range(32):
        if letter <= JOKER:
            weight = (weight ^ weight >> 31) * 0xBF58476D1CE4E5B9ULL + 0x9E3779B97F4A7C15ULL
        _WEIGHTS[letter] = weight


_draw_weights()


cdef inline uint32_t _offset(uint64_t tiles, int probe) noexcept nogil:
    return tiles >> (58 - 6 * probe) & 63


cdef inline uint64_t* _cell_of(const Anagrams* anagrams, uint64_t tiles) noexcept nogil:
    return &anagrams.bits[tiles >> 12 & anagrams.mask]


cdef inline uint32_t _initials(const Anagrams* anagrams, uint64_t tiles) noexcept nogil:
    cdef uint64_t cell = _cell_of(anagrams, tiles)[0], letters = LETTER_BITS
    cdef int probe
    for probe in range(PROBES):
        letters &= cell >> _offset(tiles, probe) | cell << (64 - _offset(tiles, probe) & 63)
    return <uint32_t>letters


cdef int _explore(
    const Graph* graph, uint32_t edge, int initial, uint64_t tiles, uint8_t* heights,
    Anagrams* anagrams,
) noexcept nogil:
    """Note every key after an edge, and return the height of its state."""
    cdef uint32_t letters = labels_after(graph, edge) & LETTER_BITS
    cdef int letter, height = 0, probe
    for probe in range(PROBES if edge & FINAL else 0):
        _cell_of(anagrams, tiles)[0] |= 1ULL << (_offset(tiles, probe) + initial & 63)
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        height = max(height, 1 + _explore(
            graph, follow(graph, edge, letter), initial or letter, tiles + _WEIGHTS[letter],
            heights, anagrams,
        ))
    heights[edge >> STATE_SHIFT] = height
    return height


@cython.final
cdef class Outlook:
    def __cinit__(self, Automaton words not None):
        cdef const Graph* graph = words.browsable()
        self.anagrams.mask = (1 << (len(words) // KEYS_A_CELL).bit_length()) - 1
        self.anagrams.bits = <uint64_t*>calloc(self.anagrams.mask + 1, sizeof(uint64_t))
        self.heights = <uint8_t*>calloc(words._size, 1)
        if not (self.heights and self.anagrams.bits):
            raise MemoryError
        with nogil:
            _explore(graph, first_edge(graph), 0, 0, self.heights, &self.anagrams)

    def __dealloc__(self):
        free(self.heights)
        free(self.anagrams.bits)


cdef Outlook outlook_of(Automaton words):
    """Made at the first call, and kept for as long as the automaton."""
    with cython.critical_section(words):
        outlook = words.outlook
    if outlook is None:
        outlook = Outlook(words)
        with cython.critical_section(words):
            if words.outlook is None:
                words.outlook = outlook
            outlook = words.outlook
    return <Outlook>outlook


cdef void _list_racks(Racks* racks, const Hand* hand) noexcept nogil:
    """As many whole levels as fit. Tiles are taken out in order, and of equal ones the first."""
    cdef uint64_t[SMALL_HAND] tiles
    cdef uint8_t[MOST_RACKS] firsts  # of the tiles that each rack may still lose
    cdef int face, tile, rack, size = 0, count = 1
    racks.sums[0] = racks.starts[0] = firsts[0] = 0
    memset(racks.answers, 0, sizeof(racks.answers))
    for face in range(1, JOKER + 1):
        for tile in range(hand.counts[face]):
            tiles[size] = _WEIGHTS[face]
            racks.sums[0] += _WEIGHTS[face]
            size += 1
    racks.levels = racks.starts[1] = 1
    while racks.levels < LEVELS:
        for rack in range(racks.starts[racks.levels - 1], racks.starts[racks.levels]):
            for tile in range(firsts[rack], size):
                if tile == firsts[rack] or tiles[tile] != tiles[tile - 1]:
                    if count == MOST_RACKS:
                        return
                    racks.sums[count], firsts[count] = racks.sums[rack] - tiles[tile], tile + 1
                    count += 1
        racks.levels += 1
        racks.starts[racks.levels] = count


cdef uint32_t _ask(
    const Anagrams* anagrams, Racks* racks, uint64_t reused, int level
) noexcept nogil:
    """The first letters of the words made of these tiles of the grid and a rack of this level."""
    cdef uint64_t question = reused + (level + 1) * _WEIGHTS[0]
    cdef Answer* answer = &racks.answers[(question >> 40) % REMEMBERED]
    cdef uint32_t initials = 0
    cdef int index
    if answer.question != question:
        for index in range(racks.starts[level], racks.starts[level + 1]):
            initials |= _initials(anagrams, reused + racks.sums[index])
        answer[0] = Answer(question, initials)
    return answer.initials


cdef inline void _promise(uint8_t* promises, uint32_t initials, int merit) noexcept nogil:
    while initials:
        promises[lowest_bit(initials)] = max(promises[lowest_bit(initials)], min(merit, MOST_MERIT))
        initials &= initials - 1


cdef bint weigh_anchors(
    const Anagrams* anagrams, Anchors* anchors, const Hand* hand
) noexcept nogil:
    """Lower each anchor's promises to the best that its line and the hand allow, if it is small."""
    cdef Racks racks
    cdef const uint32_t* cell
    cdef uint8_t* promises
    cdef uint64_t tiles
    cdef size_t index
    cdef int reused, laid, fewest, most, level, levels, merit
    if hand.size == ANY_TILES or hand.size > SMALL_HAND:
        return False
    _list_racks(&racks, hand)
    for index in range(anchors.count):
        cell, promises = anchors.cells + anchors.items[index].cells, &anchors.promises[index][0]
        memset(promises, 0, sizeof(Promises))
        tiles = reused = laid = 0
        # Each turn takes a run of tiles, then the empty squares on which a word can end after it.
        while True:
            while cell[0] & OCCUPIED and cell[0] & LETTER_BITS:
                tiles += _WEIGHTS[lowest_bit(cell[0] & LETTER_BITS)]
                reused += 1
                cell += 1
            fewest = laid
            while not cell[0] & OCCUPIED and cell[0] & LETTER_BITS:
                laid += 1
                cell += 1
            most = anchors.items[index].room + laid - (cell[0] & OCCUPIED)
            # Shorter words are too common, and worth too little, to be worth asking about.
            levels = min(racks.levels, (3 + reused) // 2 + max(0, hand.size - USUAL_HAND))
            for level in range(max(0, hand.size - most), min(levels, hand.size - fewest + 1)):
                merit = reused + 2 * (hand.size - level)
                _promise(promises, _ask(anagrams, &racks, tiles, level), merit)
            most = min(most, hand.size - levels)
            if most >= fewest:
                _promise(promises, 1u << ANY_INITIAL, reused + 2 * most)
            if not cell[0] & LETTER_BITS:
                break
    return True
