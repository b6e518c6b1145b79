# Folding and lookup in one pass. Inline, so that `word in lexicon` is a single C call.

from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.base.fold cimport (
    FOLD_BYTE, MAX_TYPED, NO_TILE, NOT_ONE_TILE,
    PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_KIND, PyUnicode_READ, tiles_in_word,
)
from demoniak_core._core.words.graph cimport FINAL, LABEL, Graph, first_edge, follow, step


cdef inline bint holds_points(
    const Graph* graph, int kind, const void* data, Py_ssize_t size
) noexcept nogil:
    """Whether a text is a word, whatever its code points."""
    cdef Py_ssize_t index
    cdef uint32_t edge = first_edge(graph), tiles
    if size > MAX_TYPED:
        return False
    for index in range(size):
        tiles = tiles_in_word(PyUnicode_READ(kind, data, index))
        if tiles == 0:
            return False
        tiles &= ~<uint32_t>NO_TILE
        while tiles:
            edge = step(graph, edge, tiles & LABEL)
            if edge == 0:
                return False
            tiles >>= 5
    return (edge & FINAL) != 0


cdef inline bint holds_text(const Graph* graph, object text) noexcept:
    if not isinstance(text, str):
        return False
    cdef int kind = PyUnicode_KIND(<void*>text)
    cdef const uint8_t* data = <const uint8_t*>PyUnicode_DATA(<void*>text)
    cdef Py_ssize_t size = PyUnicode_GET_LENGTH(<void*>text), index
    cdef uint32_t edge = first_edge(graph), letter
    if kind != 1:
        return holds_points(graph, kind, data, size)
    for index in range(size):
        letter = FOLD_BYTE[data[index]]
        edge = follow(graph, edge, letter)
        # No edge is labelled NOT_ONE_TILE, so one test serves for misses and for punctuation.
        if (edge & LABEL) != letter:
            return letter == <uint32_t>NOT_ONE_TILE and holds_points(graph, 1, data, size)
    return (edge & FINAL) != 0
