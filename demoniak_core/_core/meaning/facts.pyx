"""Holds a table of facts (see facts.pxd), and the sets of labels that themes ask for."""

cimport cython
from libc.stdlib cimport free, malloc

from demoniak_core._core.base.buffers cimport address_of
from demoniak_core._core.base.fold cimport MAX_TILES, fold_word
from demoniak_core._core.words.catalog cimport NO_KEY, key_number


@cython.final
cdef class Facts:
    """Read in place from the sections of a pack."""

    def __cinit__(self, Catalog catalog not None, counts, lists):
        cdef uint32_t number, total = 0, keys = catalog.keys.count
        self.catalog, self.sections = catalog, (memoryview(counts), memoryview(lists))
        if self.sections[0].nbytes != keys:
            raise ValueError("these tables do not go together")
        self.counts = <const uint8_t*>address_of(self.sections[0])
        self.lists = <const uint16_t*>address_of(self.sections[1])
        self.starts = <uint32_t*>malloc((keys // BLOCK + 1) * sizeof(uint32_t))
        if self.starts == NULL:
            raise MemoryError
        for number in range(keys):
            if number % BLOCK == 0:
                self.starts[number // BLOCK] = total
            total += self.counts[number]
        if self.sections[1].nbytes != 2 * total:
            raise ValueError("these tables do not go together")

    def __dealloc__(self):
        free(self.starts)

    def of(self, word):
        """A word's facts: each a label, and whether it is sure."""
        cdef uint8_t[MAX_TILES] letters
        cdef int number = key_number(&self.catalog.keys, letters, fold_word(word, letters))
        if number == NO_KEY:
            return []
        cdef const uint16_t* facts = facts_of(self, number)
        return [(facts[at] >> 1, facts[at] & LOOSELY == 0) for at in range(self.counts[number])]


@cython.final
cdef class Labels:
    """An immutable set of the labels of one table."""

    def __cinit__(self, Facts facts not None, labels):
        cdef uint32_t label
        self.facts = facts
        for label in labels:
            if label >= LABEL_COUNT:
                raise IndexError(f"no label {label}")
            self.bits[label >> 3] |= 1 << (label & 7)
