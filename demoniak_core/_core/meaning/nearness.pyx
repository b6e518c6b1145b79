"""How near each word is to one part of a theme.

A node's score is its cosine with the part, plus the bonuses of its edges to the part's nodes (its
seeds). Those are gathered when the theme is made; a word then costs one product and one look in a
small table.
"""

cimport cython
from libc.math cimport sqrt
from libc.stdint cimport uint8_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset

from demoniak_core._core.words.catalog cimport NO_KEY, key_number
from demoniak_core._core.base.fold cimport MAX_TILES, fold_word
from demoniak_core._core.meaning.network cimport (
    DEFINING, IF_LISTED, MORE, NAME_OR_NOUN, NODE, NODE_BITS, ROW_BYTES, SENSE_KIND, bonus_of,
    product, relation_of, senses_of,
)

cdef enum:
    RARE_CEILING = OBVIOUS - 20
    DEFINING_CEILING = 850  # of three defining words, one alone makes no link obvious
    ROW_LENGTH = 18  # of a whole vector, in levels: few of them, so that the pack compresses
    COSINE_SHIFT = 9
    OWN_BONUS = 600  # of a seed
    STRONG = 200  # from this bonus, an edge is firm enough to vouch for a rare reading
    NO_HINT = 255

cdef enum:  # an entry of `reached`; its node is in the high bits
    BONUS = 2047
    LISTED = 2048  # a strong edge joins it to a seed
    ENTRY_SHIFT = 12

# What each word of a definition is worth, in hundredths, by their number.
cdef int[4] DEFINING_SHARE = [0, 70, 45, 36]

OBVIOUS_SCORE = OBVIOUS
MAX_SEEDS = MOST_SEEDS
VECTOR_LENGTH = ROW_LENGTH


@cython.final
cdef class Nearness:
    """Immutable. A seed is a node, with its share of the vector and of the bonuses, in percent."""

    def __cinit__(self, Network network not None, seeds):
        listed = [(network.checked(node), pull, share) for node, pull, share in seeds]
        if len(listed) > MOST_SEEDS or not all(0 < min(s[1:]) <= max(s[1:]) <= 100 for s in listed):
            raise ValueError("too many seeds, or a share that is not from 1 to 100")
        self.network, self.meanings = network, &network.meanings
        for node, _, _ in listed:
            self.seeds[self.seed_count] = node
            self.seed_count += 1
        self._aim(listed)
        self._spread(listed)

    def __dealloc__(self):
        free(self.reached)

    def of(self, word):
        """The score of a word, or None if nothing is known of it."""
        cdef uint8_t[MAX_TILES] letters
        cdef uint32_t sense
        cdef int number = key_number(&self.meanings.keys, letters, fold_word(word, letters))
        cdef int score = self.key_score(number, &sense)
        return None if score == NO_SCORE else score

    def score(self, node):
        """The score of a node, and how much of it is bonus."""
        cdef uint32_t at = self.network.checked(node)
        cdef int bonus = self._slot(at)[0] & BONUS
        return self._cosine(at) + bonus, bonus

    def hints(self):
        """Each obvious node that may be a hint: (node, score, bonus, whether a list has it)."""
        cdef uint32_t node, entry
        cdef int score
        found = []
        for node in range(self.meanings.count if self.seed_count else 0):
            if self.meanings.handicaps[node] != NO_HINT:
                entry = self._slot(node)[0]
                score = self._cosine(node) + <int>(entry & BONUS)
                if score >= OBVIOUS:
                    found.append((node, score, entry & BONUS, entry & LISTED != 0))
        return found

    def path(self, word):
        """How a word reaches the theme: (is defined by the first node, nodes, relation), or None.

        The relation is that of a single edge, from the word. It is None for a longer path, and
        where the vectors alone join the two.
        """
        cdef uint8_t[MAX_TILES] letters
        cdef const Meanings* meanings = self.meanings
        cdef uint32_t sense, node, edge, at, middle = 0
        cdef int worth, best = 0
        cdef int number = key_number(&meanings.keys, letters, fold_word(word, letters)), index
        if self.key_score(number, &sense) == NO_SCORE:
            return None
        node, is_defined = sense & NODE, sense & DEFINING != 0
        for index in range(self.seed_count):
            if self.seeds[index] == node:
                return is_defined, (node,), None
        edge = self._edge_to_seed(node)
        if edge:
            return is_defined, (node, edge & NODE), relation_of(edge)
        for at in range(meanings.starts[node], meanings.starts[node + 1]):
            edge = meanings.edges[at]
            if not is_defined and bonus_of(edge) >= STRONG and self._slot(edge & NODE)[0] & LISTED:
                worth = bonus_of(edge) * self._cosine(edge & NODE)
                if worth > best:
                    best, middle = worth, edge & NODE
        edge = self._edge_to_seed(middle) if best else 0
        if edge:
            return is_defined, (node, middle, edge & NODE), None
        return is_defined, (node, self.seeds[0]), None

    cdef int _aim(self, list seeds) except -1:
        """The vector is the seeds' mean. It is as long as the strongest pull."""
        cdef int[DIMENSIONS] total
        cdef const uint8_t* row
        cdef int index, pull, strongest = 0
        cdef uint64_t squares = 0
        memset(total, 0, sizeof(total))
        for node, pull, _ in seeds:
            row = self.meanings.vectors + <size_t>node * ROW_BYTES
            strongest = max(strongest, pull)
            for index in range(ROW_BYTES):
                total[index] += pull * (2 * (row[index] & 15) - 15)
                total[ROW_BYTES + index] += pull * (2 * (row[index] >> 4) - 15)
        for index in range(DIMENSIONS):
            squares += total[index] * total[index]
        cdef double length = ROW_LENGTH * sqrt(<double>(squares or 1))
        for index in range(DIMENSIONS):
            self.vector[index] = <int16_t>(
                <double>total[index] * (10 * strongest << COSINE_SHIFT) / length
            )
            self.offset += 15 * self.vector[index]
        return 0

    cdef int _spread(self, list seeds) except -1:
        """Put the bonuses in `reached`, at most half full."""
        cdef const uint32_t* starts = self.meanings.starts
        cdef uint32_t at, node, share, edge, count = 0, size = 2
        for node, _, _ in seeds:
            count += starts[node + 1] - starts[node] + 1
        self.shift = 31
        while size < 2 * count:
            size, self.shift = 2 * size, self.shift - 1
        self.reached = <uint32_t*>calloc(size, sizeof(uint32_t))
        if self.reached == NULL:
            raise MemoryError
        for node, _, share in seeds:
            self._add(node, OWN_BONUS, share)
            for at in range(starts[node], starts[node + 1]):
                edge = self.meanings.edges[at]
                self._add(edge & NODE, bonus_of(edge), share)
        return 0

    cdef inline void _add(self, uint32_t node, uint32_t bonus, uint32_t share) noexcept nogil:
        cdef uint32_t* slot = self._slot(node)
        cdef uint32_t total = min((slot[0] & BONUS) + bonus * share // 100, <uint32_t>BONUS)
        if total:
            slot[0] = node << ENTRY_SHIFT | (LISTED if bonus >= STRONG else slot[0] & LISTED) | total

    cdef inline uint32_t* _slot(self, uint32_t node) noexcept nogil:
        """Where the node's entry is, or else a 0."""
        cdef uint32_t slot = node * <uint32_t>0x9E3779B1 >> self.shift
        while self.reached[slot] and self.reached[slot] >> ENTRY_SHIFT != node:
            slot = (slot + 1) & (<uint32_t>0xFFFFFFFF >> self.shift)
        return self.reached + slot

    cdef inline int _cosine(self, uint32_t node) noexcept nogil:
        cdef int total = product(self.meanings.vectors + <size_t>node * ROW_BYTES, self.vector)
        return (2 * total - self.offset) // (2 << COSINE_SHIFT)

    cdef int key_score(self, int number, uint32_t* best_sense) noexcept nogil:
        """The player chooses the reading, so a key is as close as its closest sense."""
        if number == NO_KEY or self.seed_count == 0:
            return NO_SCORE
        cdef const uint32_t* sense = senses_of(self.meanings, number)
        cdef uint32_t entry, kind = 0
        cdef int score, best = NO_SCORE, defined = 0, defining = 0
        while sense:
            kind, entry = sense[0] & SENSE_KIND, self._slot(sense[0] & NODE)[0]
            score = self._cosine(sense[0] & NODE) + <int>(entry & BONUS)
            if kind & DEFINING:
                # A bonus may be for another sense of the word: a banjoist is a player.
                defined += min(score - <int>(entry & BONUS) * 3 // 4, DEFINING_CEILING)
                defining += 1
            elif kind == IF_LISTED and not entry & LISTED:
                score = min(score, RARE_CEILING)
            elif score > RARE_CEILING and _is_borrowed(self.meanings, number, sense[0] & NODE):
                score = RARE_CEILING
            if score > best:
                best, best_sense[0] = score, sense[0]
            sense = sense + 1 if sense[0] & MORE else NULL
        if defining:
            best = defined * DEFINING_SHARE[min(defining, 3)] // 100
        return min(best, RARE_CEILING) if defining and kind & IF_LISTED else best

    cdef uint32_t _edge_to_seed(self, uint32_t node) noexcept nogil:
        """The node's strongest edge to a seed, or 0."""
        cdef uint32_t at, edge, best = 0
        cdef int index
        for at in range(self.meanings.starts[node], self.meanings.starts[node + 1]):
            edge = self.meanings.edges[at]
            for index in range(self.seed_count):
                if edge & NODE == self.seeds[index] and bonus_of(edge) > bonus_of(best):
                    best = edge
        return best


cdef inline bint _is_borrowed(const Meanings* meanings, int number, uint32_t node) noexcept nogil:
    """Whether it is the verb of a name or a noun that only looks like one of its rare forms."""
    if not meanings.lookalikes[number >> 3] >> (number & 7) & 1:
        return False
    return not meanings.marks[node] & NAME_OR_NOUN
