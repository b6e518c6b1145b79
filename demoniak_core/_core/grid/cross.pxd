# What a run of tiles reads, and so which letters an empty square admits between its neighbours.

from libc.stdint cimport uint32_t

from demoniak_core._core.base.codes cimport BAD_CROSS_WORD, INFLECTION, MAYBE_INFLECTION
from demoniak_core._core.base.fold cimport JOKER
from demoniak_core._core.words.graph cimport LETTER_BITS, Graph
from demoniak_core._core.grid.openings cimport Openings
from demoniak_core._core.grid.lines cimport Square
from demoniak_core._core.grid.movelist cimport Records
from demoniak_core._core.grid.trie cimport Trie

cdef enum:
    SHORT_CROSS_WORD = 3

cdef struct ShortRuns:  # an empty square's cell, if its run has one or two tiles
    # By the square's place in the run, its PLAYED flags, its last face or 0, and its first.
    uint32_t[3][4][JOKER + 1][JOKER + 1] cells

cdef struct Language:
    const Graph* words
    const Graph* inflections
    const Openings* openings  # these two are NULL until a grid has tiles
    const ShortRuns* short_runs
    bint short_names  # a short cross word may be a name or an acronym

cdef struct Crossing:  # sets of letters for the empty square
    uint32_t spelt  # they give a word
    uint32_t new_word  # one that is not surely a form of a word that was played
    uint32_t extends  # one that is, or may be, such a form
    bint out_of_memory


cdef inline uint32_t admitted_letters(Crossing crossing, uint32_t allowed) noexcept nogil:
    return (
        (crossing.spelt if allowed & INFLECTION else crossing.new_word)
        | (LETTER_BITS & ~crossing.spelt if allowed & BAD_CROSS_WORD else 0)
    )


cdef inline uint32_t cross_findings(Crossing crossing, int letter) noexcept nogil:
    if not admitted_letters(crossing, INFLECTION) >> letter & 1:
        return BAD_CROSS_WORD
    if not admitted_letters(crossing, 0) >> letter & 1:
        return INFLECTION
    return MAYBE_INFLECTION if crossing.extends >> letter & 1 else 0


cdef Crossing read_crossing(
    const Language* language, const Trie* lines, Square hole, uint32_t letters, Records* readings
) noexcept nogil
cdef uint32_t read_cell(
    const Language* language, const Trie* lines, const Square* hole, int before, int after
) noexcept nogil
cdef void list_short_runs(const Language* language, ShortRuns* runs) noexcept nogil
cdef int read_faces(const Language* language, str faces, Square first, Records* readings) except -1
