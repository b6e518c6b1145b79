"""Looks words up, one at a time or in batches. `Lexicon` is built on `WordSet`."""

from cpython.list cimport PyList_GET_ITEM
from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.automaton cimport Automaton
from demoniak_core._core.bits cimport prefetch
from demoniak_core._core.fold cimport (
    FOLD_BYTE, MAX_TYPED, NOT_ONE_TILE, PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_KIND,
)
from demoniak_core._core.graph cimport FINAL, LABEL, Graph, first_edge, follow
from demoniak_core._core.lookup cimport holds_rest, holds_text

cdef enum:
    BLOCK = 64

cdef struct Lane:
    const uint8_t* at
    const uint8_t* end
    uint32_t edge


cdef void _walk_together(const Graph* graph, Lane* lanes, uint8_t* active, int count) noexcept nogil:
    """Advance all words a letter at a time, without branches, so that their loads overlap.

    A lane stops at the end of its word, or before the first byte that no edge takes.
    """
    cdef int index, kept
    cdef uint8_t number
    cdef uint32_t letter, edge, found
    cdef Lane* lane
    while count:
        kept = 0
        for index in range(count):
            number = active[index]
            lane = &lanes[number]
            letter = FOLD_BYTE[lane.at[0]]
            edge = follow(graph, lane.edge, letter)
            found = (edge & LABEL) == letter
            lane.edge ^= (lane.edge ^ edge) & (0u - found)
            lane.at += found
            active[kept] = number
            kept += found & (lane.at != lane.end)
        count = kept


cdef void _find_block(
    const Graph* graph, list words, Py_ssize_t first, int size, uint8_t* found
) noexcept:
    cdef Lane[BLOCK] lanes
    cdef uint8_t[BLOCK] active
    cdef uint8_t[BLOCK] started
    cdef int index, count = 0
    cdef Py_ssize_t length
    cdef void* word
    cdef Lane* lane
    for index in range(size):
        if first + index + BLOCK < len(words):
            word = PyList_GET_ITEM(words, first + index + BLOCK)
            prefetch(word)
            prefetch(<char*>word + 56)
        word = PyList_GET_ITEM(words, first + index)
        length = PyUnicode_GET_LENGTH(word) if isinstance(<object>word, str) else 0
        if 0 < length <= MAX_TYPED and PyUnicode_KIND(word) == 1:
            lanes[index].at = <const uint8_t*>PyUnicode_DATA(word)
            lanes[index].end = lanes[index].at + length
            lanes[index].edge = first_edge(graph)
            active[count] = started[count] = index
            count += 1
        else:
            found[index] = holds_text(graph, <object>word)
    _walk_together(graph, lanes, active, count)
    for index in range(count):
        lane = &lanes[started[index]]
        found[started[index]] = (lane.at == lane.end) & ((lane.edge & FINAL) != 0)
        if (lane.at != lane.end) & (FOLD_BYTE[(lane.at - (lane.at == lane.end))[0]] == NOT_ONE_TILE):
            found[started[index]] = holds_rest(graph, lane.edge, 1, lane.at, 0, lane.end - lane.at)


cdef class WordSet:
    cdef readonly Automaton _automaton

    def __cinit__(self, Automaton automaton not None, *args):
        self._automaton = automaton

    def __contains__(self, text):
        return holds_text(&self._automaton.graph, text)

    def __len__(self):
        return self._automaton._count

    def __iter__(self):
        return iter(self._automaton)

    def _find_strings(self, list words not None):
        """One byte for each word: 1 if it is there."""
        cdef Py_ssize_t first = 0, count = len(words)
        cdef bytearray answers = bytearray(count)
        cdef uint8_t* found = answers
        while first < count:
            _find_block(
                &self._automaton.graph, words, first, <int>min(count - first, BLOCK), found + first
            )
            first += BLOCK
        return answers

    def _find_rows(self, const uint32_t[:, ::1] rows not None):
        """The same for rows of code points padded with zeros, as NumPy stores strings."""
        cdef const Graph* graph = &self._automaton.graph
        cdef Py_ssize_t row, size
        cdef bytearray answers = bytearray(rows.shape[0])
        cdef uint8_t* found = answers
        with nogil:
            for row in range(rows.shape[0]):
                size = rows.shape[1]
                while size and rows[row, size - 1] == 0:
                    size -= 1
                found[row] = holds_rest(graph, first_edge(graph), 4, &rows[row, 0], 0, size)
        return answers
