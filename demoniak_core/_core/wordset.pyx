"""Looks words up, one at a time or in batches. `Lexicon` is built on `WordSet`."""

from cpython.list cimport PyList_GET_ITEM
from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.automaton cimport Automaton
from demoniak_core._core.bits cimport prefetch
from demoniak_core._core.graph cimport Graph
from demoniak_core._core.lookup cimport holds_points, holds_text

cdef enum:
    LOOK_AHEAD = 16
    CACHE_LINE = 64


cdef class WordSet:
    cdef readonly Automaton _automaton

    def __cinit__(self, Automaton automaton not None, *args):
        self._automaton = automaton

    def __contains__(self, text):
        return holds_text(&self._automaton.graph, text)

    def __len__(self):
        return len(self._automaton)

    def __iter__(self):
        return iter(self._automaton)

    def _find_strings(self, list words not None):
        """One byte for each word: 1 if it is there."""
        cdef Graph graph = self._automaton.graph
        cdef Py_ssize_t index, count = len(words)
        cdef bytearray answers = bytearray(count)
        cdef uint8_t* found = answers
        cdef char* later
        for index in range(min(count, len(words))):
            if index + LOOK_AHEAD < len(words):
                later = <char*>PyList_GET_ITEM(words, index + LOOK_AHEAD)
                prefetch(later)
                prefetch(later + CACHE_LINE)
            found[index] = holds_text(&graph, <object>PyList_GET_ITEM(words, index))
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
                found[row] = holds_points(graph, 4, &rows[row, 0], size)
        return answers
