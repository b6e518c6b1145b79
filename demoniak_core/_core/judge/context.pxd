cimport cython
from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.grid.board cimport Board
from demoniak_core._core.words.catalog cimport Keys, key_number
from demoniak_core._core.base.codes cimport UNKNOWN_WORD
from demoniak_core._core.words.graph cimport FINAL, Graph, last_edge
from demoniak_core._core.grid.hand cimport Hand
from demoniak_core._core.grid.move cimport Move, Span
from demoniak_core._core.grid.placement cimport placement_findings
from demoniak_core._core.grid.position cimport Position
from demoniak_core._core.grid.gridindex cimport GridIndex
from demoniak_core._core.meaning.topic cimport Forbidden, TopicCore, meaning_findings
from demoniak_core._core.grid.vocabulary cimport Vocabulary

cdef struct Rulebook:  # a context, for code that runs without the GIL
    const Position* position
    const Keys* keys
    const Forbidden* forbidden  # NULL without a theme


@cython.final
@cython.no_gc
cdef class Context:
    cdef Rulebook rulebook
    cdef Vocabulary vocabulary
    cdef Board grid
    cdef bint has_grid  # False for words judged by themselves, which are laid on an empty one
    cdef GridIndex grid_index
    cdef object theme  # the very object that was passed
    cdef TopicCore topic
    cdef object explain


cdef uint32_t with_name_parts(Context context, str typed, uint32_t found) except? 0
cdef float link_strength(Context context, Move move) except -1
cdef uint32_t with_doubts(Context context, Move move, uint32_t found, uint32_t allowed) except? 0


cdef inline uint32_t lexicon_findings(
    const Graph* words, const uint8_t* letters, int length
) noexcept nogil:
    return UNKNOWN_WORD * (not last_edge(words, letters, length) & FINAL)


cdef inline uint32_t table_findings(
    const Rulebook* rulebook, const Span* span, const uint8_t* letters, const Hand* hand,
    uint32_t fatal, int* laid,
) noexcept nogil:
    """What the grid, the hand and the theme say. With a fault of `fatal`, perhaps not all of it."""
    cdef uint32_t found = placement_findings(rulebook.position, span, letters, hand, fatal, laid)
    cdef int number
    if rulebook.forbidden and not found & fatal:
        number = key_number(rulebook.keys, letters, span.length)
        found |= meaning_findings(rulebook.forbidden, letters, span.length, number)
    return found


cdef inline uint32_t move_findings(
    Context context, Move move, const Hand* hand, uint32_t fatal, int* laid
) except? 0:
    """The faults, and the doubts that are found on the way; `with_doubts` adds the others."""
    cdef const Rulebook* rulebook = &context.rulebook
    cdef uint32_t found = table_findings(rulebook, &move.span, move.letters, hand, fatal, laid)
    # Where unknown words are allowed, the lexicon matters only to the parts of a name.
    if found & fatal or (fatal and not fatal & UNKNOWN_WORD and not move.has_parts):
        return found
    found |= lexicon_findings(rulebook.position.language.words, move.letters, move.span.length)
    if move.has_parts and found & UNKNOWN_WORD:
        return with_name_parts(context, <str>move._word, found)
    return found
