"""Holds the tables of meanings (see network.pxd)."""

cimport cython

from demoniak_core._core.base.buffers cimport address_of
from demoniak_core._core.words.catalog cimport NO_KEY, key_number
from demoniak_core._core.base.fold cimport MAX_TILES, fold_word

LAYOUT = {
    "dimensions": DIMENSIONS,
    "relations": RELATIONS,
    "node bits": NODE_BITS,
    "plain": PLAIN,
    "if listed": IF_LISTED,
    "defining": DEFINING,
    "more": MORE,
    "several": SEVERAL,
}


@cython.final
cdef class Network:
    """Read in place from the sections of the shipped packs, whose contents it trusts."""

    def __cinit__(self, Catalog catalog not None, tables):
        cdef Meanings* meanings = &self.meanings
        cdef Py_ssize_t count = len(tables["focus"])
        self.catalog, self.sections = catalog, []
        meanings.keys, meanings.count = catalog.keys, <uint32_t>count
        meanings.senses = <const uint32_t*>self._hold(tables["senses"], 4 * catalog.keys.count)
        meanings.sense_lists = <const uint32_t*>self._hold(tables["sense lists"], -1)
        meanings.vectors = self._hold(tables["vectors"], ROW_BYTES * count)
        meanings.starts = <const uint32_t*>self._hold(tables["starts"], 4 * (count + 1))
        meanings.edges = <const uint32_t*>self._hold(tables["edges"], 4 * meanings.starts[count])
        meanings.telling = self._hold(tables["telling"], count)
        meanings.focus = self._hold(tables["focus"], count)
        meanings.handicaps = self._hold(tables["handicaps"], count)
        meanings.bonuses = self._hold(tables["bonuses"], RELATIONS)
        meanings.steps = self._hold(tables["steps"], RELATIONS)

    cdef const uint8_t* _hold(self, section, Py_ssize_t size) except NULL:
        view = memoryview(section)
        if view.nbytes == 0 or size not in (-1, view.nbytes):
            raise ValueError("these tables do not go together")
        self.sections.append(view)
        return <const uint8_t*>address_of(view)

    cdef uint32_t checked(self, node) except? 0:
        if not 0 <= node < self.meanings.count:
            raise IndexError(f"no node {node}")
        return node

    def __len__(self):
        return self.meanings.count

    def senses(self, word):
        """A word's nodes, each with how it counts: one of the `LAYOUT`'s kinds of sense."""
        cdef uint8_t[MAX_TILES] letters
        cdef int number = key_number(&self.meanings.keys, letters, fold_word(word, letters))
        cdef const uint32_t* sense = NULL
        if number != NO_KEY:
            sense = senses_of(&self.meanings, number)
        found = []
        while sense:
            found.append((sense[0] & NODE, sense[0] & SENSE_KIND))
            sense = sense + 1 if sense[0] & MORE else NULL
        return found

    def neighbours(self, node, int relation):
        """The nodes that one relation leads to, in the order of the lists."""
        cdef uint32_t head = self.checked(node), at, edge
        found = []
        for at in range(self.meanings.starts[head], self.meanings.starts[head + 1]):
            edge = self.meanings.edges[at]
            if <int>(edge >> NODE_BITS) == relation:
                found.append(edge & NODE)
        return found
