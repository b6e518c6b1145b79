# What a search is asked for.
#
# Moves come by falling merit. Equals go by their letters up to the anchor, then by anchor, then by
# their other letters: the order in which walk.pxd meets them.

from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.grid.hand cimport Hand
from demoniak_core._core.judge.context cimport Rulebook, lexicon_findings, may_offer
from demoniak_core._core.meaning.closeness cimport Closeness
from demoniak_core._core.search.anchors cimport Anchors
from demoniak_core._core.words.catalog cimport key_number
from demoniak_core._core.words.graph cimport Graph

cdef struct Request:
    const Rulebook* rulebook
    uint32_t fatal
    Graph words
    bint may_be_unknown  # the words are not the lexicon's own, and must be in it
    void* closeness  # NULL unless a link is asked for
    float min_link
    Hand hand
    int tile_merit  # a reused tile is worth 1; one that is laid, 2 if it would cost a point to keep
    size_t limit
    bint distinct  # one move a word
    Anchors anchors


cdef inline bint word_suits(
    const Request* request, const uint8_t* letters, int length
) noexcept nogil:
    """What does not depend on the word's place: the lexicon and the theme."""
    cdef const Rulebook* rulebook = request.rulebook
    if request.may_be_unknown:
        if lexicon_findings(rulebook.position.language.words, letters, length):
            return False
    if not rulebook.screens:
        return True
    cdef int number = key_number(rulebook.keys, letters, length)
    return (
        not request.closeness
        or (<Closeness>request.closeness).strength_of(number, letters, length) >= request.min_link
    ) and may_offer(rulebook, letters, length, number, request.fatal)
