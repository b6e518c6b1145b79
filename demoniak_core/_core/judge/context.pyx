"""What words are judged against: a lexicon, a grid and a theme. And the rules on a word itself."""

cimport cython

from demoniak_core._core.words.catalog cimport LIKELY_SLIP
from demoniak_core._core.meaning.closeness cimport Closeness
from demoniak_core._core.base.codes cimport (
    DOUBTFUL_LINK, DOUBTFUL_SPELLING, MAYBE_OFFENSIVE, MAYBE_SAME_ROOT, SAME_ROOT, TRANSLATION,
    UNKNOWN_THEME, UNLISTED_NAME,
)
from demoniak_core._core.base.fold cimport MAX_TILES, fold_word, key_of
from demoniak_core._core.judge.phrase cimport read_phrase

cdef float OBVIOUS = 0.5
cdef float NEVER_OBVIOUS = 0.49


@cython.freelist(4)
@cython.final
@cython.no_gc
cdef class Context:
    """It never changes. A verdict keeps it, to find its reasons when they are asked for."""


cdef Phrase phrase_of(Context context, Move move):
    """None for a word that is only its tiles."""
    if is_phrase(&context.rulebook, move):
        return read_phrase(context.vocabulary, <str>move._word)
    return None


cdef inline bint _is_listed(Phrase phrase) noexcept:
    """As it was typed. If not, it is judged by its parts."""
    return phrase.is_whole and not phrase.found


cdef uint32_t phrase_findings(Context context, Move move, const Hand* hand, int* laid) except? 0:
    cdef const Rulebook* rulebook = &context.rulebook
    cdef Phrase phrase = read_phrase(context.vocabulary, <str>move._word)
    cdef uint8_t[MAX_TILES] letters
    cdef uint32_t found = phrase.found | placement_findings(
        rulebook.position, &move.span, move.letters, hand, 0, laid
    )
    if phrase.is_whole:
        found |= word_findings(rulebook, move.letters, move.span.length)
    # A name that is listed as typed, such as Les Enfoirés, is no slur for holding one.
    cdef uint32_t of_parts = SAME_ROOT | MAYBE_SAME_ROOT | OFFENSIVE * (not _is_listed(phrase))
    for part in phrase.parts:
        found |= of_parts & word_findings(rulebook, letters, fold_word(part, letters))
    return found & ~MAYBE_SAME_ROOT if found & SAME_ROOT else found


cdef bint _offends(const Keys* keys, Phrase phrase, int number) except -1:
    cdef uint8_t[MAX_TILES] letters
    if phrase is None:
        return is_slur(keys, number)
    for part in () if _is_listed(phrase) else phrase.parts:
        if is_slur(keys, key_number(keys, letters, fold_word(part, letters))):
            return True
    return phrase.is_whole and is_slur(keys, number)


cdef float _strength(Context context, Move move, Phrase phrase, int number) except -1:
    """A name that is not listed as typed is as close to the theme as its closest part."""
    cdef Closeness closeness = context.topic.found_closeness()
    cdef uint8_t[MAX_TILES] letters
    cdef float strength = 0
    if phrase is None or phrase.is_whole:
        strength = closeness.strength_of(number, move.letters, move.span.length)
    if phrase is not None and not _is_listed(phrase):
        for part in phrase.parts:
            strength = max(strength, closeness.strength(letters, fold_word(part, letters)))
    if strength >= OBVIOUS and (
        (phrase is not None and phrase.found & UNLISTED_NAME)
        or _offends(context.rulebook.keys, phrase, number)
    ):
        return NEVER_OBVIOUS
    return strength


cdef float link_strength(Context context, Move move) except -1:
    cdef int number = key_number(context.rulebook.keys, move.letters, move.span.length)
    return _strength(context, move, phrase_of(context, move), number)


cdef uint32_t with_doubts(Context context, Move move, uint32_t found, uint32_t allowed) except? 0:
    cdef const Keys* keys = context.rulebook.keys
    cdef Phrase phrase = phrase_of(context, move) if move.has_parts else None
    cdef int number = key_number(keys, move.letters, move.span.length)
    if number != NO_KEY and keys.traits[number] & LIKELY_SLIP and phrase is None:
        if context.vocabulary.traits_of(key_of(move.letters, move.span.length)) & LIKELY_SLIP:
            found |= DOUBTFUL_SPELLING
    if not found & OFFENSIVE and _offends(keys, phrase, number):
        found |= MAYBE_OFFENSIVE
    if context.topic is None:
        return found
    if not context.topic.known:
        found |= UNKNOWN_THEME
    # A word too close to the theme has its link, and one that does not stand needs none.
    if found & (SAME_ROOT | TRANSLATION | OFFENSIVE | UNKNOWN_WORD & ~allowed):
        return found
    return found | DOUBTFUL_LINK * (_strength(context, move, phrase, number) < OBVIOUS)
