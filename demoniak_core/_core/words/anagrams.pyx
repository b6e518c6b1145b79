"""Finds the ten-letter keys that hold some letters: the solver of the scribe's game.

For each letter and each count there is a row with one bit a key, set if the key holds that letter
at least that often. A search intersects a few rows, 64 keys at a time, and reads only the keys
that are left. These are packed five bits a letter, so that an ending is one comparison.
"""

cimport cython
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.ref cimport Py_INCREF
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.fold cimport LETTER_BASE

cdef extern from "Python.h":
    Py_ssize_t PyNumber_AsSsize_t(object number, void* error) except? -1

cdef enum:
    LENGTH = 10
    LETTERS = 26
    LETTER_WIDTH = 5
    LETTER_MASK = 31

cdef struct Table:
    Py_ssize_t size
    Py_ssize_t blocks  # in each row
    uint64_t* packed
    uint64_t* rows

cdef struct Query:
    const uint64_t* required[LETTERS]
    const uint64_t* forbidden[LETTERS]
    int required_count
    int forbidden_count
    uint64_t ending
    uint64_t ending_mask
    int open_places  # those before the ending
    bint has_blank  # the ending holds a card whose letter is not known
    int loose[LETTERS + 1]  # how often each letter must be in the open places
    int loose_count
    uint64_t* wrong  # sorted
    Py_ssize_t wrong_count


cdef inline uint64_t* _row(const Table* table, int letter, int count) noexcept nogil:
    return table.rows + ((letter - 1) * LENGTH + count - 1) * table.blocks


cdef inline int _lowest_bit64(uint64_t bits) noexcept nogil:
    if <uint32_t>bits:
        return lowest_bit(<uint32_t>bits)
    return 32 + lowest_bit(<uint32_t>(bits >> 32))


cdef inline bint _is_wrong(const Query* query, uint64_t word) noexcept nogil:
    cdef const uint64_t* first = query.wrong
    cdef Py_ssize_t size = query.wrong_count, half
    while size > 1:
        half = size // 2
        first += half * (first[half] <= word)
        size -= half
    return size and first[0] == word


cdef bint _holds_loose_letters(const Query* query, uint64_t word) noexcept nogil:
    """The rows count a letter under a blank too, but that card is not one of the loose ones."""
    cdef uint8_t[LETTERS + 1] seen
    cdef int index, letter, found = 0
    for index in range(LETTERS + 1):
        seen[index] = 0
    for index in range(query.open_places):
        letter = (word >> (LETTER_WIDTH * index)) & LETTER_MASK
        seen[letter] += 1
        found += seen[letter] <= query.loose[letter]
    return found == query.loose_count


cdef inline bint _fits(const Query* query, uint64_t word) noexcept nogil:
    if (word & query.ending_mask) != query.ending or _is_wrong(query, word):
        return False
    return not query.has_blank or _holds_loose_letters(query, word)


cdef Py_ssize_t _search(
    const Table* table, const Query* query, Py_ssize_t* ranks, Py_ssize_t limit
) noexcept nogil:
    """Count the keys that fit, up to `limit`, and write their ranks unless `ranks` is NULL."""
    cdef Py_ssize_t block, rank, found = 0
    cdef bint rows_suffice = query.open_places == LENGTH and not query.wrong_count
    cdef uint64_t bits
    cdef int index
    for block in range(table.blocks):
        bits = ~<uint64_t>0
        if table.size - 64 * block < 64:
            bits >>= 64 - (table.size - 64 * block)
        for index in range(query.required_count):
            bits &= query.required[index][block]
        if bits:
            for index in range(query.forbidden_count):
                bits &= ~query.forbidden[index][block]
        while bits:
            if found == limit:
                return found
            rank = 64 * block + _lowest_bit64(bits)
            bits &= bits - 1
            if rows_suffice or _fits(query, table.packed[rank]):
                if ranks:
                    ranks[found] = rank
                found += 1
    return found


cdef inline int _letter(Py_UCS4 character) except -1:
    if not "A" <= character <= "Z":
        raise ValueError("a key holds only the letters A to Z")
    return <int>character - LETTER_BASE


cdef uint64_t _pack(str key) except 0:
    cdef uint64_t word = 0
    cdef int index
    if key is None or len(key) != LENGTH:
        raise ValueError("a key of ten letters is needed")
    for index in range(LENGTH):
        word |= <uint64_t>_letter(key[index]) << (LETTER_WIDTH * index)
    return word


@cython.final
cdef class AnagramIndex:
    """An immutable sequence of ten-letter keys. Searches keep its order."""

    cdef Table table
    cdef tuple keys

    def __cinit__(self, keys):
        cdef Table* table = &self.table
        cdef Py_ssize_t rank
        self.keys = tuple(keys)
        table.size = len(self.keys)
        table.blocks = (table.size + 63) // 64
        table.packed = <uint64_t*>calloc(table.size + 1, sizeof(uint64_t))
        table.rows = <uint64_t*>calloc(table.blocks + 1, LETTERS * LENGTH * sizeof(uint64_t))
        if not (table.packed and table.rows):
            raise MemoryError
        for rank in range(table.size):
            table.packed[rank] = _pack(self.keys[rank])
        with nogil:
            self._fill_rows()

    def __dealloc__(self):
        free(self.table.packed)
        free(self.table.rows)

    def __reduce__(self):
        return AnagramIndex, (self.keys,)

    def __len__(self):
        return self.table.size

    def find(self, str loose not None, str ending not None, wrong=(), bytes stock=None, limit=None):
        """The keys that end with `ending` and hold the `loose` letters before it.

        `?` in the ending stands for any letter. Keys in `wrong` are left out, and so are those
        that need a letter more often than `stock` has it: 26 counts, from A to Z.
        """
        cdef Py_ssize_t most = self.table.size, found
        cdef Py_ssize_t* ranks
        if limit is not None:
            most = min(most, PyNumber_AsSsize_t(limit, NULL))  # NULL: clip, and do not overflow
            if most < 0:
                raise ValueError("the limit cannot be negative")
        ranks = <Py_ssize_t*>malloc((most + 1) * sizeof(Py_ssize_t))
        if not ranks:
            raise MemoryError
        try:
            found = self._run(loose, ending, wrong, stock, ranks, most)
            return self._keys_at(ranks, found)
        finally:
            free(ranks)

    def count(self, str loose not None, str ending not None, wrong=(), bytes stock=None):
        """How many keys `find` would return."""
        return self._run(loose, ending, wrong, stock, NULL, self.table.size)

    cdef list _keys_at(self, const Py_ssize_t* ranks, Py_ssize_t size):
        cdef list keys = PyList_New(size)
        cdef Py_ssize_t index
        for index in range(size):
            key = self.keys[ranks[index]]
            Py_INCREF(key)
            PyList_SET_ITEM(keys, index, key)
        return keys

    cdef void _fill_rows(self) noexcept nogil:
        cdef uint8_t[LETTERS + 1] seen
        cdef Py_ssize_t rank
        cdef int index, letter
        for rank in range(self.table.size):
            for index in range(LETTERS + 1):
                seen[index] = 0
            for index in range(LENGTH):
                letter = (self.table.packed[rank] >> (LETTER_WIDTH * index)) & LETTER_MASK
                seen[letter] += 1
                _row(&self.table, letter, seen[letter])[rank // 64] |= <uint64_t>1 << (rank % 64)

    cdef Py_ssize_t _run(
        self, str loose, str ending, wrong, bytes stock, Py_ssize_t* ranks, Py_ssize_t limit
    ) except -1:
        cdef Query query
        cdef Py_ssize_t index, found
        cdef list excluded = sorted([_pack(key) for key in wrong])
        self._prepare(&query, loose, ending, stock)
        query.wrong_count = len(excluded)
        query.wrong = <uint64_t*>malloc((query.wrong_count + 1) * sizeof(uint64_t))
        if not query.wrong:
            raise MemoryError
        try:
            for index in range(query.wrong_count):
                query.wrong[index] = excluded[index]
            with nogil:
                found = _search(&self.table, &query, ranks, limit)
            return found
        finally:
            free(query.wrong)

    cdef int _prepare(self, Query* query, str loose, str ending, bytes stock) except -1:
        cdef int[LETTERS + 1] needed
        cdef int letter, shift
        cdef uint8_t available
        cdef Py_UCS4 character
        if len(loose) + len(ending) > LENGTH:
            raise ValueError("a key has ten letters in all")
        if stock is not None and len(stock) != LETTERS:
            raise ValueError("the stock is 26 counts, from A to Z")
        for letter in range(LETTERS + 1):
            needed[letter] = query.loose[letter] = 0
        for character in loose:
            letter = _letter(character)
            needed[letter] += 1
            query.loose[letter] += 1
        query.loose_count = <int>len(loose)
        query.open_places = LENGTH - <int>len(ending)
        query.ending = query.ending_mask = 0
        query.has_blank = False
        shift = LETTER_WIDTH * query.open_places
        for character in ending:
            if character == "?":
                query.has_blank = True
            else:
                letter = _letter(character)
                needed[letter] += 1
                query.ending |= <uint64_t>letter << shift
                query.ending_mask |= <uint64_t>LETTER_MASK << shift
            shift += LETTER_WIDTH
        query.required_count = query.forbidden_count = 0
        for letter in range(1, LETTERS + 1):
            if needed[letter]:
                query.required[query.required_count] = _row(&self.table, letter, needed[letter])
                query.required_count += 1
            available = LENGTH if stock is None else stock[letter - 1]
            if available < LENGTH:
                query.forbidden[query.forbidden_count] = _row(&self.table, letter, available + 1)
                query.forbidden_count += 1
        return 0
