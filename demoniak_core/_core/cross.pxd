# Which letters an empty square admits, given the tiles on either side of it.

from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.graph cimport Graph
from demoniak_core._core.lines cimport Lines, Square

cdef enum:
    SHORT_CROSS_WORD = 3
    # Settings:
    SHORT_NAMES = 1  # a short cross word may be a name or an acronym
    ANY_CROSS_WORD = 2  # the table overrules `bad_cross_word`
    ANY_EXTENSION = 4  # the table overrules `inflection`

cdef struct Language:
    const Graph* words
    const Graph* inflections
    int settings


cdef uint32_t admitted_letters(
    const Language* language, const Lines* lines, Square hole
) noexcept nogil
