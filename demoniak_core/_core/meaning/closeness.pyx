"""How close each word is to a whole theme.

A theme can be met in several ways, and a way has terms. A word scores the worst term of its best
way. It must also be spelt as the theme asks.
"""

cimport cython
from libc.math cimport exp, floor
from libc.stdlib cimport calloc, free

from demoniak_core._core.base.fold cimport MAX_TILES, fold_word
from demoniak_core._core.meaning.facts cimport LOOSE, OUTSIDE, SURE, Labels, standing
from demoniak_core._core.meaning.nearness cimport NO_SCORE, OBVIOUS, Nearness
from demoniak_core._core.words.catalog cimport NO_KEY, key_number
from demoniak_core._core.words.graph cimport FINAL, first_edge, last_edge, step

cdef enum:
    SCORE_RANGE = 1024  # further from OBVIOUS, strength changes no more
    BEST_SCORE = 10000
    DOUBTED_CEILING = OBVIOUS - 20

# A slot of the memo is one word, read and written whole, so threads share it with no lock. It has
# the rest of the key's number, from 1, above the key's place in STRENGTHS.
cdef enum:
    MEMO_SLOTS = 8192
    PLACE_BITS = 12
    UNKNOWN = 2 * SCORE_RANGE + 1  # the place of strength 0

cdef double STEEPNESS = 0.009
cdef float MISSPELT = 0.0001  # not 0, which says that nothing is known

cdef float[UNKNOWN + 1] STRENGTHS  # written once, at import
cdef int gap
for gap in range(-SCORE_RANGE, SCORE_RANGE + 1):
    STRENGTHS[SCORE_RANGE + gap] = <float>(floor(10000 / (1 + exp(-STEEPNESS * gap))) / 10000)


cdef inline int _place(int score) noexcept nogil:
    return SCORE_RANGE + max(-SCORE_RANGE, min(score - OBVIOUS, <int>SCORE_RANGE))


def strength_of_score(int score):
    """From 0 to 1, to four places."""
    return shown_strength(STRENGTHS[_place(score)])


@cython.final
cdef class Closeness:
    """Immutable. The keys of `certain` have strength 1, whether or not the lexicon has them.

    No way makes obvious a key of `doubted`, or one that surely has one of the `doubted_labels`.
    With spellings and no way, a word that is rightly spelt has strength 1.
    """

    def __cinit__(
        self,
        Catalog catalog not None,
        ways,
        spellings,
        Automaton certain not None,
        Automaton doubted=None,
        Labels doubted_labels=None,
    ):
        cdef Nearness nearness
        cdef Labels labels
        cdef Automaton pieces
        cdef Term* term
        cdef Spelling* spelling
        terms = [(each, place == len(way)) for way in ways for place, each in enumerate(way, 1)]
        spellings = list(spellings)
        self.catalog, self.certain, self.borrowed = catalog, certain, [doubted_labels]
        self.doubted = doubted
        self.doubted_labels = NULL if doubted_labels is None else <void*>doubted_labels
        self.memo = <uint32_t*>calloc(MEMO_SLOTS if terms else 1, sizeof(uint32_t))
        self.terms = <Term*>calloc(len(terms) + 1, sizeof(Term))
        self.spellings = <Spelling*>calloc(len(spellings) + 1, sizeof(Spelling))
        if self.terms == NULL or self.spellings == NULL or self.memo == NULL:
            raise MemoryError
        for fields, ends_way in terms:
            term = &self.terms[self.term_count]
            nearness, labels, term.shift, term.loose_shift = fields[:4]
            term.floor, term.ceiling, term.is_denied = fields[4:]
            term.nearness = NULL if nearness is None else <void*>nearness
            term.labels = NULL if labels is None else <void*>labels
            term.ends_way = ends_way
            self.borrowed += (nearness, labels)
            self.term_count += 1
        for fields in spellings:
            spelling = &self.spellings[self.spelling_count]
            pieces, spelling.at_start, spelling.at_end, spelling.least, spelling.most = fields
            spelling.pieces = NULL if pieces is None else &pieces.graph
            self.borrowed.append(pieces)
            self.spelling_count += 1

    def __dealloc__(self):
        free(self.terms)
        free(self.spellings)
        free(self.memo)

    cdef float strength(self, const uint8_t* letters, int length) noexcept nogil:
        """From 0 to 1, and obvious from 0.5. It is 0 for a word of which nothing is known."""
        return self.strength_of(key_number(&self.catalog.keys, letters, length), letters, length)

    cdef float strength_of(self, int number, const uint8_t* letters, int length) noexcept nogil:
        cdef int index, way
        if last_edge(&self.certain.graph, letters, length) & FINAL:
            return 1
        for index in range(self.spelling_count):
            if not _is_spelt(&self.spellings[index], letters, length):
                return MISSPELT
        if self.term_count == 0:
            return self.spelling_count > 0
        if number == NO_KEY:
            return 0
        cdef volatile uint32_t* slot = self.memo + <uint32_t>number % MEMO_SLOTS
        cdef uint32_t kept = slot[0], rest = <uint32_t>number // MEMO_SLOTS + 1
        cdef int score
        if kept >> PLACE_BITS != rest:
            score = self._score(number, &way)
            if score >= OBVIOUS and _is_doubted(self, number, letters, length):
                score = DOUBTED_CEILING
            kept = rest << PLACE_BITS | (UNKNOWN if score == NO_SCORE else _place(score))
            slot[0] = kept
        return STRENGTHS[kept & ((1 << PLACE_BITS) - 1)]

    cdef int _score(self, int number, int* best_way) noexcept nogil:
        cdef int index, way = 0, best = NO_SCORE, worst = BEST_SCORE
        for index in range(self.term_count):
            if worst > best:
                worst = min(worst, _term_score(&self.terms[index], number))
            if self.terms[index].ends_way:
                if worst > best:
                    best, best_way[0] = worst, way
                way, worst = way + 1, BEST_SCORE
        return best

    def of(self, word):
        """The strength of a word."""
        cdef uint8_t[MAX_TILES] letters
        return shown_strength(self.strength(letters, fold_word(word, letters)))

    def way(self, word):
        """The number of the way in which a word comes closest, or None."""
        cdef uint8_t[MAX_TILES] letters
        cdef int way = -1, length = fold_word(word, letters)
        cdef int number = key_number(&self.catalog.keys, letters, length)
        if number != NO_KEY:
            self._score(number, &way)
        return None if way < 0 else way

    def misspelling(self, word):
        """The number of the first spelling that a word fails, or None."""
        cdef uint8_t[MAX_TILES] letters
        cdef int index, length = fold_word(word, letters)
        for index in range(self.spelling_count):
            if not _is_spelt(&self.spellings[index], letters, length):
                return index
        return None


cdef inline bint _is_doubted(
    Closeness closeness, int number, const uint8_t* letters, int length
) noexcept nogil:
    if closeness.doubted_labels and standing(<Labels>closeness.doubted_labels, number) == SURE:
        return True
    if closeness.doubted is None:
        return False
    return last_edge(&closeness.doubted.graph, letters, length) & FINAL != 0


cdef inline int _term_score(const Term* term, int number) noexcept nogil:
    cdef uint32_t sense
    cdef int near = 0, score, stands = OUTSIDE
    if term.nearness:
        near = (<Nearness>term.nearness).key_score(number, &sense)
    if term.labels:
        stands = standing(<Labels>term.labels, number)
    if stands == SURE:
        score = max(near + term.shift, term.floor)
    elif stands == LOOSE:
        score = (OBVIOUS // 2 if near == NO_SCORE else near) + term.loose_shift
    elif near == NO_SCORE:
        return NO_SCORE
    else:
        score = min(near + term.shift, term.ceiling)
    return 2 * OBVIOUS - 1 - score if term.is_denied else score


cdef bint _is_spelt(const Spelling* spelling, const uint8_t* letters, int length) noexcept nogil:
    """Whether it has enough of the pieces, and not too many, where they are asked for."""
    cdef int start, at, found = 0
    cdef uint32_t edge
    if spelling.pieces == NULL:
        return spelling.least <= length <= spelling.most
    for start in range(1 if spelling.at_start else length):
        edge = first_edge(spelling.pieces)
        for at in range(start, length):
            edge = step(spelling.pieces, edge, letters[at])
            if not edge:
                break
            if edge & FINAL and (at == length - 1 or not spelling.at_end):
                found += 1
                break
    return spelling.least <= found <= spelling.most
