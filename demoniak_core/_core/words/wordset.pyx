"""Looks words up, one at a time or in batches."""

cimport cython
from cpython.list cimport PyList_GET_ITEM
from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from demoniak_core._core.base.bits cimport prefetch
from demoniak_core._core.base.buffers cimport address_of, reserve
from demoniak_core._core.base.fold cimport (
    FOLD_BYTE, LETTER_BASE, MAX_TILES, NOT_ONE_TILE, PyUnicode_DATA, PyUnicode_GET_LENGTH,
    PyUnicode_KIND, fold_into,
)
from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.words.graph cimport FINAL, LABEL, Graph, first_edge, follow, walk
from demoniak_core._core.words.lookup cimport holds_points, holds_text

cdef enum:
    LOOK_AHEAD = 16
    CACHE_LINE = 64
    LANES = 16
    IRREGULAR = LABEL + 1

cdef struct Texts:
    uint8_t* bytes  # for each one, its length and its characters in Latin-1
    size_t size
    size_t capacity
    Py_ssize_t count

cdef struct Group:  # words of one length, waiting to be walked together
    int count
    const uint8_t* texts[LANES]
    uint8_t* answers[LANES]


cdef void _walk_together(const Graph* graph, Group* group, int length) noexcept nogil:
    """Advance the words a letter at a time, so that the loads of all of them overlap."""
    cdef uint32_t[LANES] edges
    cdef uint32_t[LANES] faults
    cdef uint32_t letter
    cdef int lane, index
    for lane in range(group.count):
        edges[lane], faults[lane] = first_edge(graph), 0
    for index in range(length):
        for lane in range(group.count):
            letter = FOLD_BYTE[group.texts[lane][index]]
            edges[lane] = follow(graph, edges[lane], letter)
            faults[lane] |= (edges[lane] ^ letter) & LABEL
            faults[lane] |= (letter + IRREGULAR - NOT_ONE_TILE) & IRREGULAR
    for lane in range(group.count):
        if faults[lane] & IRREGULAR:
            group.answers[lane][0] = holds_points(graph, 1, group.texts[lane], length)
        else:
            group.answers[lane][0] = (faults[lane] == 0) & ((edges[lane] & FINAL) != 0)
    group.count = 0


cdef int _copy_texts(list words, Texts* texts) except -1:
    """Nothing in here waits or runs Python code, so the caller's hold on the list never lapses."""
    cdef Py_ssize_t count = len(words), index, length, at
    cdef uint8_t* copy
    cdef void* word
    for index in range(count):
        if index + LOOK_AHEAD < count:
            word = PyList_GET_ITEM(words, index + LOOK_AHEAD)
            prefetch(word)
            prefetch(<char*>word + CACHE_LINE)
        if not reserve(&texts.bytes, &texts.capacity, texts.size + 1 + MAX_TILES, 1):
            raise MemoryError
        word, copy = PyList_GET_ITEM(words, index), texts.bytes + texts.size + 1
        length = PyUnicode_GET_LENGTH(word) if isinstance(<object>word, str) else 0
        if length and length <= MAX_TILES and PyUnicode_KIND(word) == 1:
            memcpy(copy, PyUnicode_DATA(word), length)
        elif length:
            length = max(0, fold_into(PyUnicode_KIND(word), PyUnicode_DATA(word), length, copy))
            for at in range(length):
                copy[at] += LETTER_BASE
        texts.bytes[texts.size] = <uint8_t>length
        texts.size += 1 + length
    texts.count = count
    return 0


cdef void _find_all(const Graph* graph, const Texts* texts, uint8_t* found) noexcept nogil:
    cdef Group[MAX_TILES + 1] groups
    cdef Group* group
    cdef const uint8_t* text = texts.bytes
    cdef Py_ssize_t index
    cdef int length
    for length in range(MAX_TILES + 1):
        groups[length].count = 0
    for index in range(texts.count):
        length = text[0]
        group = &groups[length]
        group.texts[group.count], group.answers[group.count] = text + 1, found + index
        group.count += 1
        text += 1 + length
        if group.count == LANES:
            _walk_together(graph, group, length)
    for length in range(MAX_TILES + 1):
        _walk_together(graph, &groups[length], length)


cdef bint _starts_a_key(const Graph* graph, void* text) noexcept:
    cdef uint8_t[MAX_TILES] letters
    cdef int length = fold_into(
        PyUnicode_KIND(text), PyUnicode_DATA(text), PyUnicode_GET_LENGTH(text), letters
    )
    return length >= 0 and walk(graph, first_edge(graph), letters, length) != 0


cdef class WordSet:
    def __cinit__(self, automaton=None, *args):
        if not isinstance(automaton, Automaton):
            raise TypeError("a Lexicon comes from Lexicon.french, from_words or from_file")
        self._automaton = automaton

    def __contains__(self, text):
        return holds_text(&self._automaton.graph, text)

    def __len__(self):
        return len(self._automaton)

    def __iter__(self):
        return iter(self._automaton)

    # A plain C method is called faster. Its signature for `help` is then in its docstring.
    @cython.binding(False)
    def has_prefix(self, prefix, /):
        """has_prefix($self, prefix, /)
--

Whether some word starts with these tiles, or is them. False for text that no tiles spell."""
        if not isinstance(prefix, str):
            raise TypeError(f"a prefix is a str, not {type(prefix).__name__}")
        cdef const Graph* graph = &self._automaton.graph
        cdef void* text = <void*>prefix
        cdef const uint8_t* data = <const uint8_t*>PyUnicode_DATA(text)
        cdef uint32_t edge = first_edge(graph), letter
        cdef Py_ssize_t index
        if PyUnicode_KIND(text) != 1:
            return _starts_a_key(graph, text)
        for index in range(PyUnicode_GET_LENGTH(text)):
            letter = FOLD_BYTE[data[index]]
            edge = follow(graph, edge, letter)
            if (edge & LABEL) != letter:
                return letter == <uint32_t>NOT_ONE_TILE and _starts_a_key(graph, text)
        return edge != 0

    def _find_strings(self, list words not None):
        """One byte for each word: 1 if it is there."""
        cdef Texts texts = Texts(NULL, 0, 0, 0)
        cdef uint8_t* found
        try:
            # Another thread could change the list and free its strings, so they are copied first.
            with cython.critical_section(words):
                _copy_texts(words, &texts)
            answers = bytearray(texts.count)
            found = answers
            with nogil:
                _find_all(&self._automaton.graph, &texts, found)
            return answers
        finally:
            free(texts.bytes)

    def _find_rows(self, points, size_t width):
        """The same for rows of code points padded with zeros, as NumPy stores strings."""
        view = memoryview(points)
        cdef const uint32_t* row = <const uint32_t*>address_of(view)
        cdef const Graph* graph = &self._automaton.graph
        cdef size_t count = view.nbytes // (4 * width), index, size
        cdef bytearray answers = bytearray(count)
        cdef uint8_t* found = answers
        with nogil:
            for index in range(count):
                size = width
                while size and row[size - 1] == 0:
                    size -= 1
                found[index] = holds_points(graph, 4, row, size)
                row += width
        return answers
