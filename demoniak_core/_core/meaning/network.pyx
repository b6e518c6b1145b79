"""Holds the tables of meanings (see network.pxd)."""

cimport cython
from libc.stdint cimport uint16_t
from libc.stdlib cimport calloc, free, malloc

from demoniak_core._core.base.buffers cimport address_of
from demoniak_core._core.words.catalog cimport NO_KEY, key_number
from demoniak_core._core.base.fold cimport MAX_TILES, fold_word

LAYOUT = {
    "dimensions": DIMENSIONS,
    "relations": RELATIONS,
    "node bits": NODE_BITS,
    "bonus step": BONUS_STEP,
    "plain": PLAIN,
    "if listed": IF_LISTED,
    "defining": DEFINING,
    "more": MORE,
    "several": SEVERAL,
}


@cython.final
cdef class Network:
    """Read in place from the sections of the shipped packs, whose contents it trusts."""

    def __cinit__(self, Catalog catalog not None, tables, lookalikes):
        cdef uint8_t[MAX_TILES] letters
        cdef int number
        cdef Meanings* meanings = &self.meanings
        cdef Py_ssize_t count = len(tables["marks"])
        self.catalog, self.sections = catalog, []
        meanings.keys, meanings.count = catalog.keys, <uint32_t>count
        meanings.senses = <const uint32_t*>self._hold(tables["senses"], 4 * catalog.keys.count)
        meanings.sense_lists = <const uint32_t*>self._hold(tables["sense lists"], -1)
        meanings.vectors = self._hold(tables["vectors"], ROW_BYTES * count)
        meanings.handicaps = self._hold(tables["handicaps"], count)
        meanings.marks = self._hold(tables["marks"], count)
        self._join(tables)
        meanings.lookalikes = <uint8_t*>calloc(catalog.keys.count // 8 + 1, 1)
        if meanings.lookalikes == NULL:
            raise MemoryError
        for word in lookalikes:
            number = key_number(&meanings.keys, letters, fold_word(word, letters))
            if number != NO_KEY:
                meanings.lookalikes[number >> 3] |= 1 << (number & 7)

    def __dealloc__(self):
        free(self.meanings.starts)
        free(self.meanings.edges)
        free(self.meanings.lookalikes)

    cdef int _join(self, tables) except -1:
        """The pack has each edge at its head alone, which saves a twentieth of the wheel."""
        cdef uint32_t count = self.meanings.count, total = len(tables["edge kinds"])
        cdef const uint16_t* counts = <const uint16_t*>self._hold(tables["edge counts"], 2 * count)
        cdef const uint16_t* ends = <const uint16_t*>self._hold(tables["edge ends"], 2 * total)
        cdef const uint8_t* kinds = self._hold(tables["edge kinds"], total)
        cdef const uint8_t* bonuses = self._hold(tables["edge bonuses"], total)
        cdef uint32_t* starts = <uint32_t*>calloc(count + 2, sizeof(uint32_t))
        cdef uint32_t* edges = <uint32_t*>malloc(2 * total * sizeof(uint32_t))
        cdef uint32_t head, item, relation, forwards, back, at = 0
        self.meanings.starts, self.meanings.edges = starts, edges
        if starts == NULL or edges == NULL:
            raise MemoryError
        # While the edges are dealt, `starts[node + 1]` is where the node's next one goes.
        for at in range(total):
            starts[((kinds[at] & 15) << 16 | ends[at]) + 2] += 1
        for head in range(count):
            starts[head + 2] += starts[head + 1] + counts[head]
        at = 0
        for head in range(count):
            for _ in range(counts[head]):
                item, relation = (kinds[at] & 15) << 16 | ends[at], kinds[at] >> 4 << 1
                forwards, back = bonuses[at] & 15, bonuses[at] >> 4
                edges[starts[head + 1]] = forwards << BONUS_SHIFT | relation << NODE_BITS | item
                starts[head + 1] += 1
                edges[starts[item + 1]] = back << BONUS_SHIFT | (relation + 1) << NODE_BITS | head
                starts[item + 1] += 1
                at += 1
        return 0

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
            if relation_of(edge) == relation:
                found.append(edge & NODE)
        return found

    def bonuses(self, node):
        """What the edge to each neighbour adds to its score."""
        cdef uint32_t head = self.checked(node), at, edge
        found = {}
        for at in range(self.meanings.starts[head], self.meanings.starts[head + 1]):
            edge = self.meanings.edges[at]
            if bonus_of(edge):
                found[edge & NODE] = bonus_of(edge)
        return found
