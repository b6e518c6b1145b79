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
    FINAL, LABEL, MAX_DEPTH, STATE_SHIFT, Graph, first_edge, follow, labels_after,
)

cdef extern from "Python.h":
    str PyUnicode_New(Py_ssize_t size, Py_UCS4 highest)

cdef enum:
    PAGE_KEYS = 8
    HEAD = 2
    STRIDE = 16  # letters are copied this many at a time, so buffers have as many to spare
    KEY_ROOM = MAX_DEPTH + STRIDE

cdef struct Tally:  # of an edge
    uint32_t earlier  # the keys under the earlier edges of its state
    uint32_t keys  # those that go through it

cdef struct Listing:
    uint8_t* records
    size_t size
    size_t capacity
    uint32_t count
    uint32_t* pages  # where each one starts in `records`
    Tally* tallies  # beside the edges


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
    cdef Tally* tally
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
        tally = &listing.tallies[(edge >> STATE_SHIFT) + letter]
        tally.earlier = listing.count - first
        if not _write_keys(listing, graph, follow(graph, edge, letter), key, depth + 1, shared):
            return False
        tally.keys, shared = listing.count - first - tally.earlier, depth
    return True


cdef inline void release_listing(Listing* listing) noexcept nogil:
    free(listing.records)
    free(listing.pages)
    free(listing.tallies)
    listing[0] = Listing(NULL, 0, 0, 0, NULL, NULL)


cdef inline bint list_keys(
    Listing* listing, const Graph* graph, size_t edges, size_t keys
) noexcept nogil:
    """Fill a zeroed listing. It stays zeroed when memory runs out."""
    cdef uint8_t[KEY_ROOM] key
    listing.pages = <uint32_t*>calloc(keys // PAGE_KEYS + 1, sizeof(uint32_t))
    listing.tallies = <Tally*>calloc(edges, sizeof(Tally))
    if not (
        listing.pages
        and listing.tallies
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
    cdef uint32_t edge = first_edge(graph), first = 0, at
    cdef uint8_t[KEY_ROOM] key
    cdef size_t index, count = listing.count
    for index in range(<size_t>length):
        at = (edge >> STATE_SHIFT) + letters[index]
        first += (edge & FINAL != 0) + listing.tallies[at].earlier
        edge, count = graph.edges[at], listing.tallies[at].keys
        if edge & LABEL != letters[index]:
            return []
    count = min(count, limit)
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
