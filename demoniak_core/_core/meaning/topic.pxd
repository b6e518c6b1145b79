from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.words.catalog cimport NO_KEY
from demoniak_core._core.meaning.closeness cimport Closeness
from demoniak_core._core.base.codes cimport (
    MAYBE_SAME_ROOT, MAYBE_TRANSLATION, SAME_ROOT, TRANSLATION,
)
from demoniak_core._core.words.graph cimport FINAL, MARKED, Graph, last_edge
from demoniak_core._core.meaning.kinship cimport CERTAIN, SURENESS, Kinship
from demoniak_core._core.base.numbermap cimport NumberMap, value_of

cdef struct Forbidden:
    const NumberMap* rulings  # see kinship.pxd
    const Graph* own_words
    const Graph* translations  # the sure ones are marked


cdef class TopicCore:
    cdef Forbidden forbidden
    cdef tuple borrowed  # the objects that `forbidden` points into
    cdef readonly bint known
    cdef Closeness closeness

    cdef Closeness found_closeness(self)


cdef inline uint32_t meaning_findings(
    const Forbidden* forbidden, const uint8_t* letters, int length, int number
) noexcept nogil:
    """Roots and translations. `number` is the key's in the catalog."""
    cdef uint32_t found = 0, edge = last_edge(forbidden.translations, letters, length)
    cdef uint32_t ruling = 0 if number == NO_KEY else value_of(forbidden.rulings, number)
    if edge & FINAL:
        found = TRANSLATION if edge & MARKED else MAYBE_TRANSLATION
    if ruling & SURENESS == CERTAIN or last_edge(forbidden.own_words, letters, length) & FINAL:
        return found | SAME_ROOT
    return found | (MAYBE_SAME_ROOT if ruling else 0)
