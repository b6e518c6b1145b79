# An automaton's keys in a row, which is read several times faster than the automaton is walked.
#
# A key's record is its length, the count of first letters that it shares with the key before it,
# and its letters in ASCII. Records go by pages, which are found by their first key.

from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.ref cimport Py_INCREF
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from demoniak_core._core.base.bits cimport lowest_bit, prefetch
from demoniak_core._core.base.buffers cimport reserve
from demoniak_core._core.base.fold cimport LETTER_BASE, PyUnicode_DATA
from demoniak_core._core.words.graph cimport (
    FINAL, LABEL, MAX_DEPTH, Graph, first_edge, follow, labels_after,
)

cdef extern from "Python.h":
    str PyUnicode_New(Py_ssize_t size, Py_UCS4 highest)

cdef enum:
    PAGE_KEYS = 16
    PAGE_LINES = 6  # of the cache, for a page of French and the keys just after it
    CACHE_LINE = 64
    PACKED_LETTERS = 12
    HEAD = 2

cdef struct Listing:
    uint8_t* records  # an empty one comes last
    size_t size
    size_t capacity
    size_t count
    uint64_t* firsts  # of each page, its first key, packed
    uint32_t* starts  # and where it starts in `records`


cdef inline str ascii_str(const uint8_t* text, int length):
    """Three copies overlap, where one of any size would be a call. One byte more is read."""
    cdef str made = PyUnicode_New(length, 127)
    cdef uint8_t* data = <uint8_t*>PyUnicode_DATA(<void*>made)
    if 7 <= length <= 23:
        memcpy(data, text, 8)
        memcpy(data + (length - 7 >> 1), text + (length - 7 >> 1), 8)
        memcpy(data + length - 7, text + length - 7, 8)
        data[length] = 0
    else:
        memcpy(data, text, length)
    return made


cdef inline uint64_t _packed(const uint8_t* letters, int length) noexcept nogil:
    """The first letters as a number, in the same order as keys."""
    cdef uint64_t packed = 0
    cdef int index
    for index in range(min(length, PACKED_LETTERS)):
        packed |= <uint64_t>(letters[index] & LABEL) << 5 * (PACKED_LETTERS - 1 - index)
    return packed


cdef inline bint _write_key(
    Listing* listing, const uint8_t* key, int length, int shared
) noexcept nogil:
    if not reserve(&listing.records, &listing.capacity, listing.size + HEAD + length, 1):
        return False
    if listing.count % PAGE_KEYS == 0:
        listing.firsts[listing.count // PAGE_KEYS] = _packed(key, length)
        listing.starts[listing.count // PAGE_KEYS] = <uint32_t>listing.size
    cdef uint8_t* record = listing.records + listing.size
    record[0], record[1] = length, shared
    memcpy(record + HEAD, key, length)
    listing.size += HEAD + length
    listing.count += length > 0
    return True


cdef inline bint _write_keys(
    Listing* listing, const Graph* graph, uint32_t edge, uint8_t* key, int depth, int shared
) noexcept nogil:
    cdef uint32_t letters = labels_after(graph, edge)
    cdef int letter
    if edge & FINAL:
        if not _write_key(listing, key, depth, shared):
            return False
        shared = depth
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        key[depth] = letter + LETTER_BASE
        if not _write_keys(listing, graph, follow(graph, edge, letter), key, depth + 1, shared):
            return False
        shared = depth
    return True


cdef inline void release_listing(Listing* listing) noexcept nogil:
    free(listing.records)
    free(listing.firsts)
    free(listing.starts)
    listing[0] = Listing(NULL, 0, 0, 0, NULL, NULL)


cdef inline bint list_keys(Listing* listing, const Graph* graph, size_t keys) noexcept nogil:
    """Fill a zeroed listing. It stays zeroed when memory runs out."""
    cdef uint8_t[MAX_DEPTH] key
    listing.firsts = <uint64_t*>calloc(keys // PAGE_KEYS + 1, sizeof(uint64_t))
    listing.starts = <uint32_t*>calloc(keys // PAGE_KEYS + 1, sizeof(uint32_t))
    if not (
        listing.firsts
        and listing.starts
        and _write_keys(listing, graph, first_edge(graph), key, 0, 0)
        and _write_key(listing, key, 0, 0)
    ):
        release_listing(listing)
    return listing.starts != NULL


cdef inline const uint8_t* _first_with(
    const Listing* listing, const uint8_t* letters, int length
) noexcept nogil:
    """The first record that starts with these letters, or NULL."""
    cdef uint64_t packed = _packed(letters, length)
    cdef size_t page = 0, pages = (listing.count + PAGE_KEYS - 1) // PAGE_KEYS, half
    cdef const uint8_t* key
    cdef int matched = 0, line
    while pages > 1:
        half = pages // 2
        pages -= half
        prefetch(listing.firsts + page + pages // 2)
        prefetch(listing.firsts + page + half + pages // 2)
        page += half & <size_t>0 - (listing.firsts[page + half] < packed)
    cdef const uint8_t* record = listing.records + listing.starts[page]
    for line in range(PAGE_LINES):
        prefetch(record + CACHE_LINE * line)
    while record[0]:
        key = record + HEAD
        while matched < min(length, record[0]) and key[matched] & LABEL == letters[matched]:
            matched += 1
        if matched == length:
            return record
        if matched < record[0] and key[matched] & LABEL > letters[matched]:
            return NULL
        record += HEAD + record[0]
        while record[1] > matched:  # it parts from the letters where the one before did
            record += HEAD + record[0]
        if record[1] < matched:
            return NULL
    return NULL


cdef inline list starting_with(
    const Listing* listing, const uint8_t* letters, int length, size_t limit
):
    cdef const uint8_t* record = _first_with(listing, letters, length)
    cdef const uint8_t* last = record
    cdef size_t index, count = 0
    while record and count < limit and (not count or last[0] and last[1] >= length):
        last += HEAD + last[0]
        count += 1
    cdef list keys = PyList_New(count)
    for index in range(count):
        made = ascii_str(record + HEAD, record[0])
        Py_INCREF(made)
        PyList_SET_ITEM(keys, index, made)
        record += HEAD + record[0]
    return keys
