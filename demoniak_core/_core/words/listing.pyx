"""An automaton's keys in a row, which is read several times faster than the automaton is walked.

A key's record is its length, the count of first letters that it shares with the key before it,
and its other letters in ASCII. The first key of a page shares none, so a search can start there.
"""

cimport cython
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.ref cimport Py_INCREF
from libc.stdlib cimport free, malloc, realloc

from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.fold cimport LETTER_BASE
from demoniak_core._core.words.graph cimport FINAL, MAX_DEPTH, first_edge, follow, labels_after

cdef enum:
    PAGE_KEYS = 16
    NEARBY_PAGES = 7
    HEAD = 2
    STRIDE = 16  # letters are copied this many at a time, so buffers have as many to spare
    KEY_ROOM = MAX_DEPTH + STRIDE
    PAST_Z = 255


cdef inline const uint8_t* _read(const uint8_t* record, uint8_t* key) noexcept:
    """Turn the key before a record into the record's own, and return the next record."""
    cdef int shared = record[1], fresh = record[0] - shared
    memcpy(key + shared, record + HEAD, STRIDE)
    if fresh > STRIDE:
        memcpy(key + shared, record + HEAD, fresh)
    return record + HEAD + fresh


cdef inline bint _is_below(
    const uint8_t* key, int key_length, const uint8_t* text, int length
) noexcept:
    cdef int index
    for index in range(min(key_length, length)):
        if key[index] != text[index]:
            return key[index] < text[index]
    return key_length < length


@cython.final
cdef class Listing:
    def __cinit__(self, Automaton automaton not None):
        cdef const Graph* graph = automaton.browsable()
        cdef uint8_t[KEY_ROOM] key
        self.pages = <size_t*>malloc((len(automaton) // PAGE_KEYS + 1) * sizeof(size_t))
        if not self.pages:
            raise MemoryError
        self._write_keys(graph, first_edge(graph), key, 0, 0)

    def __dealloc__(self):
        free(self.records)
        free(self.pages)

    cdef int _write_keys(
        self, const Graph* graph, uint32_t edge, uint8_t* key, int depth, int shared
    ) except -1:
        cdef uint32_t letters = labels_after(graph, edge)
        cdef int letter
        if edge & FINAL:
            self._write(key, depth, shared)
            shared = depth
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            key[depth] = letter + LETTER_BASE
            self._write_keys(graph, follow(graph, edge, letter), key, depth + 1, shared)
            shared = depth
        return 0

    cdef int _write(self, const uint8_t* key, int length, int shared) except -1:
        cdef uint8_t* record
        if self.size + HEAD + KEY_ROOM > self.room:
            record = <uint8_t*>realloc(self.records, 2 * self.room + HEAD + KEY_ROOM)
            if not record:
                raise MemoryError
            self.records, self.room = record, 2 * self.room + HEAD + KEY_ROOM
        if self.count % PAGE_KEYS == 0:
            self.pages[self.count // PAGE_KEYS], shared = self.size, 0
        record = self.records + self.size
        record[0], record[1] = length, shared
        memcpy(record + HEAD, key + shared, length - shared)
        self.size += HEAD + length - shared
        self.count += 1
        return 0

    cdef Py_ssize_t _count_below(
        self, const uint8_t* text, int length, Py_ssize_t low, Py_ssize_t high
    ) noexcept:
        """The last key below the text, if there is one, is on a page from `low` to `high`."""
        cdef Py_ssize_t middle, number
        cdef const uint8_t* record
        cdef uint8_t[KEY_ROOM] key
        cdef int key_length
        while low < high:
            middle = (low + high + 1) // 2
            record = self.records + self.pages[middle]
            if _is_below(record + HEAD, record[0], text, length):
                low = middle
            else:
                high = middle - 1
        record = self.records + self.pages[low]
        for number in range(low * PAGE_KEYS, self.count):
            key_length = record[0]
            record = _read(record, key)
            if not _is_below(key, key_length, text, length):
                return number
        return self.count

    cdef list starting_with(self, const uint8_t* letters, int length, Py_ssize_t limit):
        cdef uint8_t[KEY_ROOM] key
        cdef Py_ssize_t first, size, index, page, last = (self.count - 1) // PAGE_KEYS
        cdef const uint8_t* record
        if not self.count:
            return []
        for index in range(length):
            key[index] = letters[index] + LETTER_BASE
        key[length] = PAST_Z
        first = self._count_below(key, length, 0, last)
        if first == self.count:
            return []
        # A long prefix has few keys: their end is then looked for among the next pages only.
        page = first // PAGE_KEYS
        if page + NEARBY_PAGES < last:
            record = self.records + self.pages[page + NEARBY_PAGES]
            if not _is_below(record + HEAD, record[0], key, length + 1):
                last = page + NEARBY_PAGES
        size = min(self._count_below(key, length + 1, page, last) - first, limit)
        cdef list keys = PyList_New(size)
        record = self.records + self.pages[page]
        for index in range(first % PAGE_KEYS):
            record = _read(record, key)
        for index in range(size):
            length = record[0]
            record = _read(record, key)
            made = ascii_str(key, length)
            Py_INCREF(made)
            PyList_SET_ITEM(keys, index, made)
        return keys
