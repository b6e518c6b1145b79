"""What words are judged against: a lexicon, a grid and a theme. And the rules on a word itself."""

cimport cython

from demoniak_core._core.words.catalog cimport LIKELY_SLIP, NO_KEY
from demoniak_core._core.meaning.closeness cimport Closeness
from demoniak_core._core.base.codes cimport (
    DOUBTFUL_LINK, DOUBTFUL_SPELLING, MAYBE_SAME_ROOT, SAME_ROOT, TRANSLATION, UNKNOWN_THEME,
    UNLISTED_NAME,
)
from demoniak_core._core.base.fold cimport MAX_TILES, fold_word, key_of

cdef float OBVIOUS = 0.5
cdef float NEVER_OBVIOUS = 0.49


@cython.freelist(4)
@cython.final
@cython.no_gc
cdef class Context:
    """It never changes. A verdict keeps it, to find its reasons when they are asked for."""


cdef uint32_t with_name_parts(Context context, str typed, uint32_t found) except? 0:
    """An unknown word stands if it is several proper nouns, each held to the theme's root."""
    cdef const Rulebook* rulebook = &context.rulebook
    cdef uint8_t[MAX_TILES] letters
    cdef int length
    for part in context.vocabulary.name_parts(typed):
        found = found & ~UNKNOWN_WORD | UNLISTED_NAME
        if rulebook.forbidden:
            length = fold_word(part, letters)
            found |= (SAME_ROOT | MAYBE_SAME_ROOT) & meaning_findings(
                rulebook.forbidden, letters, length, key_number(rulebook.keys, letters, length)
            )
    return found & ~MAYBE_SAME_ROOT if found & SAME_ROOT else found


cdef float link_strength(Context context, Move move) except -1:
    """An unlisted name is as close to the theme as its closest part, but never obviously so."""
    cdef Closeness closeness = context.topic.found_closeness()
    cdef float strength = closeness.strength(move.letters, move.span.length)
    cdef uint8_t[MAX_TILES] letters
    cdef tuple parts = ()
    if move.has_parts and move._word not in context.vocabulary.words:
        parts = context.vocabulary.name_parts(<str>move._word)
    for part in parts:
        strength = max(strength, closeness.strength(letters, fold_word(part, letters)))
    return min(strength, NEVER_OBVIOUS) if parts else strength


cdef uint32_t with_doubts(Context context, Move move, uint32_t found, uint32_t allowed) except? 0:
    cdef const Keys* keys = context.rulebook.keys
    cdef int number = key_number(keys, move.letters, move.span.length)
    if number != NO_KEY and keys.traits[number] & LIKELY_SLIP:
        if context.vocabulary.traits_of(key_of(move.letters, move.span.length)) & LIKELY_SLIP:
            found |= DOUBTFUL_SPELLING
    if context.topic is None:
        return found
    if not context.topic.known:
        found |= UNKNOWN_THEME
    # A word too close to the theme has its link, and one that does not stand needs none.
    if found & (SAME_ROOT | TRANSLATION | UNKNOWN_WORD & ~allowed):
        return found
    return found | DOUBTFUL_LINK * (link_strength(context, move) < OBVIOUS)
