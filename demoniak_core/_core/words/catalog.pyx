"""Numbers the shipped keys, so that tables about them need not hold them (see catalog.pxd)."""

cimport cython
from cpython.unicode cimport PyUnicode_FromKindAndData

from demoniak_core._core.base.buffers cimport address_of
from demoniak_core._core.base.fold cimport MAX_TILES, NO_TILE, fold_word, tiles_of

cdef enum:
    SMALL_BASE = 96  # from a letter to its ASCII code in lower case

TRAITS = {
    "common": COMMON,
    "proper": PROPER,
    "acronym": ACRONYM,
    "expression": EXPRESSION,
    "offensive": OFFENSIVE,
    "likely slip": LIKELY_SLIP,
    "capitalised": CAPITALISED,
    "slur": SLUR,
}


@cython.final
cdef class Catalog:
    """Read in place from the sections of a shipped pack.

    `shape_numbers` has a byte for each key: 0, or the place from 1 of its spelling's `shape_of`
    among the `shapes`.
    """

    def __cinit__(
        self, Automaton automaton not None, ranks, traits, frequencies, shape_numbers, shapes
    ):
        self.sections = tuple(map(memoryview, (ranks, traits, frequencies, shape_numbers)))
        ranks, traits, frequencies, shape_numbers = self.sections
        if ranks.nbytes != 4 * automaton._size or not (
            traits.nbytes == frequencies.nbytes == shape_numbers.nbytes
        ):
            raise ValueError("these tables are for other keys")
        self.automaton, self.keys.count = automaton, traits.nbytes
        self.keys.edges, self.keys.ranks = automaton.graph.edges, <uint32_t*>address_of(ranks)
        self.keys.traits = <uint8_t*>address_of(traits)
        self.keys.frequencies = <uint8_t*>address_of(frequencies)
        self.shapes, self.shape_numbers = tuple(shapes), <uint8_t*>address_of(shape_numbers)

    def __len__(self):
        return self.keys.count

    def number(self, word):
        """A word's place among the keys, from 0; None if it is not there."""
        cdef int number = _number(&self.keys, word)
        return None if number == NO_KEY else number

    def traits(self, word):
        """The sum of a word's `TRAITS`; 0 if it is not there."""
        cdef int number = _number(&self.keys, word)
        return 0 if number == NO_KEY else self.keys.traits[number]

    def frequency(self, word):
        """That of a word's commonest reading, in twentieths of a Zipf point."""
        cdef int number = _number(&self.keys, word)
        return 0 if number == NO_KEY else self.keys.frequencies[number]

    def sole_spelling(self, word):
        """A word's only spelling, if it has a listed shape and is no name. Otherwise None."""
        cdef uint8_t[MAX_TILES] letters
        cdef Py_UCS4[2 * MAX_TILES] spelling
        cdef Py_UCS4 mark
        cdef int length = fold_word(word, letters), read = 0, written = 0
        cdef int number = key_number(&self.keys, letters, length)
        if number == NO_KEY or not 0 < self.shape_numbers[number] <= len(self.shapes):
            return None
        for mark in (<str?>self.shapes[self.shape_numbers[number] - 1])[:MAX_TILES]:
            if read < length:
                spelling[written] = letters[read] + SMALL_BASE if mark == "." else <uint32_t>mark
                written += 1
                read += 1 if mark == "." else _tile_count(mark)
        for read in range(read, length):
            spelling[written] = letters[read] + SMALL_BASE
            written += 1
        return PyUnicode_FromKindAndData(sizeof(Py_UCS4), spelling, written)


cdef inline int _tile_count(uint32_t character) noexcept:
    cdef uint32_t tiles = tiles_of(character) & ~<uint32_t>NO_TILE
    return (tiles > 0) + (tiles >> 5 > 0) + (tiles >> 10 > 0)


def shape_of(str spelling not None):
    """A dot for each plain small letter, up to the last other character: `.é` for vélo."""
    return "".join(["." if "a" <= char <= "z" else char for char in spelling]).rstrip(".")


cdef int _number(const Keys* keys, object word) except -2:
    cdef uint8_t[MAX_TILES] letters
    return key_number(keys, letters, fold_word(word, letters))


cdef uint32_t _rank(const uint32_t* edges, uint32_t state, uint32_t* ranks, dict counts):
    """Rank the edges from a state on, and count its keys."""
    cdef uint32_t label, edge, count = 0
    if state in counts:
        return counts[state]
    for label in range(1, LABEL + 1):
        edge = edges[state + label]
        if edge & LABEL == label:
            count += (edge & FINAL) != 0
            ranks[state + label] = count
            count += _rank(edges, edge >> STATE_SHIFT, ranks, counts)
    counts[state] = count
    return count


def rank_edges(Automaton automaton not None):
    """The `ranks` of a catalog of these keys."""
    len(automaton)  # refuses a cycle
    cdef const uint32_t* edges = automaton.graph.edges
    ranks = memoryview(bytearray(4 * automaton._size))
    _rank(edges, edges[0] >> STATE_SHIFT, <uint32_t*>address_of(ranks, True), {0: 0})
    return ranks.tobytes()
