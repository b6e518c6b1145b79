# An automaton's keys in a row, which is read several times faster than the automaton is walked.
#
# A key's record is its length, the count of first letters that it shares with the key before it,
# and its other letters in ASCII. The first key of a page shares none, so reading can start there.

from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.ref cimport Py_INCREF
from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.buffers cimport reserve
from demoniak_core._core.base.fold cimport LETTER_BASE, PyUnicode_DATA
from demoniak_core._core.words.graph cimport (
    FINAL, MAX_DEPTH, STATE_SHIFT, Graph, first_edge, follow, labels_after, last_edge,
)

cdef extern from "Python.h":
    str PyUnicode_New(Py_ssize_t size, Py_UCS4 highest)

cdef enum:
    PAGE_KEYS = 8
    HEAD = 2
    STRIDE = 16  # letters are copied this many at a time, so buffers have as many to spare
    KEY_ROOM = MAX_DEPTH + STRIDE

cdef struct Listing:
    uint8_t* records
    size_t size
    size_t capacity
    uint32_t count
    uint32_t* pages  # where each one starts in `records`
    uint32_t* earlier  # beside each edge: the count of keys under the earlier edges of its state


cdef inline str ascii_str(const uint8_t* text, int length):
    """Two copies of a fixed size overlap, where one of any size would be a call or a loop."""
    cdef str made = PyUnicode_New(length, 127)
    cdef uint8_t* data = <uint8_t*>PyUnicode_DATA(<void*>made)
    if 7 <= length <= 15:
        memcpy(data, text, 8)
        memcpy(data + length - 7, text + length - 7, 8)
        data[length] = 0
    else:
        memcpy(data, text, length)
    return made


cdef inline bint _write_key(
    Listing* listing, const uint8_t* key, int length, int shared
) noexcept nogil:
    if not reserve(&listing.records, &listing.capacity, listing.size + HEAD + KEY_ROOM, 1):
        return False
    if listing.count % PAGE_KEYS == 0:
        listing.pages[listing.count // PAGE_KEYS], shared = <uint32_t>listing.size, 0
    cdef uint8_t* record = listing.records + listing.size
    record[0], record[1] = length, shared
    memcpy(record + HEAD, key + shared, length - shared)
    listing.size += HEAD + length - shared
    listing.count += 1
    return True


cdef inline bint _write_keys(
    Listing* listing, const Graph* graph, uint32_t edge, uint8_t* key, int depth, int shared
) noexcept nogil:
    cdef uint32_t letters = labels_after(graph, edge), first
    cdef int letter
    if edge & FINAL:
        if not _write_key(listing, key, depth, shared):
            return False
        shared = depth
    first = listing.count
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        key[depth] = letter + LETTER_BASE
        listing.earlier[(edge >> STATE_SHIFT) + letter] = listing.count - first
        if not _write_keys(listing, graph, follow(graph, edge, letter), key, depth + 1, shared):
            return False
        shared = depth
    return True


cdef inline void release_listing(Listing* listing) noexcept nogil:
    free(listing.records)
    free(listing.pages)
    free(listing.earlier)
    listing[0] = Listing(NULL, 0, 0, 0, NULL, NULL)


cdef inline bint list_keys(
    Listing* listing, const Graph* graph, size_t edges, size_t keys
) noexcept nogil:
    """Fill a zeroed listing. It stays zeroed when memory runs out."""
    cdef uint8_t[KEY_ROOM] key
    listing.pages = <uint32_t*>calloc(keys // PAGE_KEYS + 1, sizeof(uint32_t))
    listing.earlier = <uint32_t*>calloc(edges, sizeof(uint32_t))
    if not (
        listing.pages
        and listing.earlier
        and _write_keys(listing, graph, first_edge(graph), key, 0, 0)
    ):
        release_listing(listing)
    return listing.pages != NULL


cdef inline const uint8_t* _read_key(const uint8_t* record, uint8_t* key) noexcept nogil:
    """Turn the key before a record into the record's own, and return the next record."""
    cdef int shared = record[1], fresh = record[0] - shared
    memcpy(key + shared, record + HEAD, STRIDE)
    if fresh > STRIDE:
        memcpy(key + shared, record + HEAD, fresh)
    return record + HEAD + fresh


cdef inline list starting_with(
    const Listing* listing, const Graph* graph, const uint8_t* letters, int length, size_t limit
):
    cdef uint32_t edge = first_edge(graph), first = 0, end = listing.count, labels
    cdef const uint32_t* earlier
    cdef uint8_t[KEY_ROOM] key
    cdef size_t index, count
    for index in range(<size_t>length):
        labels, earlier = labels_after(graph, edge), listing.earlier + (edge >> STATE_SHIFT)
        if not labels >> letters[index] & 1:
            return []
        first += edge & FINAL != 0
        labels &= ~1u << letters[index]
        if labels:
            end = first + earlier[lowest_bit(labels)]
        first += earlier[letters[index]]
        edge = follow(graph, edge, letters[index])
    count = min(<size_t>(end - first), limit)
    cdef list keys = PyList_New(count)
    if not count:
        return keys
    cdef const uint8_t* record = listing.records + listing.pages[first // PAGE_KEYS]
    for index in range(first % PAGE_KEYS):
        record = _read_key(record, key)
    for index in range(count):
        length = record[0]
        record = _read_key(record, key)
        made = ascii_str(key, length)
        Py_INCREF(made)
        PyList_SET_ITEM(keys, index, made)
    return keys


cdef inline int _add_keys(
    list keys, const Graph* graph, uint32_t edge, uint8_t* key, int length, size_t limit
) except -1:
    cdef uint32_t letters = labels_after(graph, edge)
    if edge & FINAL:
        keys.append(ascii_str(key, length))
    while letters and <size_t>len(keys) < limit:
        key[length] = lowest_bit(letters) + LETTER_BASE
        _add_keys(keys, graph, follow(graph, edge, lowest_bit(letters)), key, length + 1, limit)
        letters &= letters - 1
    return 0


cdef inline list walk_from(const Graph* graph, const uint8_t* letters, int length, size_t limit):
    """What `starting_with` gives, from the automaton alone."""
    cdef uint8_t[KEY_ROOM] key
    cdef list keys = []
    cdef int index
    for index in range(length):
        key[index] = letters[index] + LETTER_BASE
    if limit:
        _add_keys(keys, graph, last_edge(graph, letters, length), key, length, limit)
    return keys
