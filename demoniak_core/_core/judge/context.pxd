cimport cython
from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.grid.board cimport Board
from demoniak_core._core.words.catalog cimport NO_KEY, SLUR, Keys, key_number
from demoniak_core._core.base.codes cimport OFFENSIVE, UNKNOWN_WORD
from demoniak_core._core.words.graph cimport FINAL, Graph, last_edge
from demoniak_core._core.grid.hand cimport Hand
from demoniak_core._core.grid.move cimport Move, Span
from demoniak_core._core.grid.placement cimport placement_findings
from demoniak_core._core.grid.position cimport Position
from demoniak_core._core.grid.gridindex cimport GridIndex
from demoniak_core._core.judge.phrase cimport Phrase, starts_with_article
from demoniak_core._core.meaning.topic cimport Forbidden, TopicCore, meaning_findings
from demoniak_core._core.grid.vocabulary cimport Vocabulary

cdef struct Rulebook:  # a context, for code that runs without the GIL
    const Position* position
    const Keys* keys
    const Forbidden* forbidden  # NULL without a theme
    bint refuses_offensive
    bint screens  # there is a theme or that setting, so `word_findings` may find something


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


cdef Phrase phrase_of(Context context, Move move)
cdef uint32_t phrase_findings(Context context, Move move, const Hand* hand, int* laid) except? 0
cdef float link_strength(Context context, Move move) except -1
cdef uint32_t with_doubts(Context context, Move move, uint32_t found, uint32_t allowed) except? 0


cdef inline uint32_t lexicon_findings(
    const Graph* words, const uint8_t* letters, int length
) noexcept nogil:
    return UNKNOWN_WORD * (not last_edge(words, letters, length) & FINAL)


cdef inline bint is_slur(const Keys* keys, int number) noexcept nogil:
    return number != NO_KEY and keys.traits[number] & SLUR != 0


cdef inline uint32_t word_findings(
    const Rulebook* rulebook, const uint8_t* letters, int length
) noexcept nogil:
    """What the theme and the table's settings say of a word."""
    cdef int number = key_number(rulebook.keys, letters, length)
    cdef uint32_t found = 0
    if rulebook.refuses_offensive and is_slur(rulebook.keys, number):
        found = OFFENSIVE
    if rulebook.forbidden:
        found |= meaning_findings(rulebook.forbidden, letters, length, number)
    return found


cdef inline bint may_offer(
    const Rulebook* rulebook, const uint8_t* letters, int length, int number, uint32_t fatal
) noexcept nogil:
    """Whether a search that `screens` keeps a word. With a theme, it never offers a slur."""
    return not is_slur(rulebook.keys, number) and not (
        rulebook.forbidden and meaning_findings(rulebook.forbidden, letters, length, number) & fatal
    )


cdef inline uint32_t table_findings(
    const Rulebook* rulebook, const Span* span, const uint8_t* letters, const Hand* hand,
    uint32_t fatal, int* laid,
) noexcept nogil:
    """What the grid, the hand and the theme say. With a fault of `fatal`, perhaps not all of it."""
    cdef uint32_t found = placement_findings(rulebook.position, span, letters, hand, fatal, laid)
    if rulebook.screens and not found & fatal:
        found |= word_findings(rulebook, letters, span.length)
    return found


cdef inline bint is_phrase(const Rulebook* rulebook, Move move) noexcept:
    """Whether a word is more than its tiles: typed in parts, with an article or not listed."""
    return move.has_parts and (
        starts_with_article(<str>move._word)
        or lexicon_findings(rulebook.position.language.words, move.letters, move.span.length) != 0
    )


cdef inline uint32_t move_findings(
    Context context, Move move, const Hand* hand, uint32_t fatal, int* laid
) except 0xFFFFFFFF:
    """The faults, and the doubts that are found on the way; `with_doubts` adds the others."""
    cdef const Rulebook* rulebook = &context.rulebook
    if move.has_parts and is_phrase(rulebook, move):
        return phrase_findings(context, move, hand, laid)
    cdef uint32_t found = table_findings(rulebook, &move.span, move.letters, hand, fatal, laid)
    if found & fatal or (fatal and not fatal & UNKNOWN_WORD) or move.has_parts:
        return found
    return found | lexicon_findings(
        rulebook.position.language.words, move.letters, move.span.length
    )
