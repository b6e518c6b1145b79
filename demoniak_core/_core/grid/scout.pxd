# Fetches, while a word is being laid, the memory that the squares at its two ends will need.
#
# A walk waits for memory at each letter. A scout makes the word's walks together, a letter at a
# time between other work, so that the real ones find their way ready. It decides nothing.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from demoniak_core._core.base.bits cimport prefetch
from demoniak_core._core.words.graph cimport (
    CLOSE_BRACKET, LABEL, OPEN_BRACKET, STATE_SHIFT, Graph, first_edge, follow, step,
)
from demoniak_core._core.grid.cross cimport Language
from demoniak_core._core.grid.openings cimport NO_FACES, OPENING, row_for, with_face

cdef struct Scout:
    const Language* language
    const uint8_t* letters
    int index, last
    uint32_t word, reversed_word, pair  # the edges that it has reached


cdef inline uint32_t _step(const Graph* graph, uint32_t edge, int label, int next) noexcept nogil:
    edge = follow(graph, edge, label)
    edge &= 0u - (edge & LABEL == <uint32_t>label)
    prefetch(graph.edges + (edge >> STATE_SHIFT) + next)
    return edge


cdef inline bint scout_on(Scout* scout) noexcept nogil:
    """False once it has arrived."""
    cdef const Graph* words = scout.language.words
    cdef const uint8_t* letter = scout.letters + scout.index
    cdef const uint8_t* mirror = scout.letters + scout.last - scout.index
    if scout.index > scout.last:
        return False
    cdef int more = scout.index < scout.last, next = letter[1] if more else CLOSE_BRACKET
    scout.word = _step(words, scout.word, letter[0], next)
    scout.reversed_word = _step(words, scout.reversed_word, mirror[0], (mirror - more)[0])
    scout.pair = _step(scout.language.inflections, scout.pair, letter[0], next)
    scout.index += 1
    if not more:
        prefetch(words.edges + (scout.word >> STATE_SHIFT) + 5)
        prefetch(words.labels + (scout.word >> STATE_SHIFT))
    return True


cdef inline Scout start_scout(
    const Language* language, const uint8_t* letters, int length
) noexcept nogil:
    cdef uint64_t opening = NO_FACES << 5, reversed_opening = opening
    cdef uint32_t root = first_edge(language.words)
    cdef uint32_t pair = step(language.inflections, first_edge(language.inflections), OPEN_BRACKET)
    cdef Scout scout = Scout(language, letters, 0, length - 1, root, root, pair)
    cdef int index
    for index in range(min(length, OPENING - 1)):
        opening = with_face(opening, letters[index])
        reversed_opening = with_face(reversed_opening, letters[length - 1 - index])
    prefetch(row_for(language.openings, opening))
    prefetch(row_for(language.openings, reversed_opening))
    # The first two letters are always at hand.
    scout_on(&scout)
    scout_on(&scout)
    return scout
