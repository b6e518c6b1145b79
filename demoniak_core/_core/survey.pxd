cimport cython
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memcmp

from demoniak_core._core.automaton cimport Automaton
from demoniak_core._core.cross cimport Language
from demoniak_core._core.lines cimport Lines

cdef struct PlayedWord:
    const uint8_t* letters  # NULL when the slot is empty
    int length

cdef struct Position:  # all that a check or a search needs to know about a grid
    Language language
    Lines lines
    bint is_empty
    PlayedWord* played  # a hash table
    uint32_t played_mask
    uint32_t[32] played_ends  # by first letter, the set of last letters: spares most lookups


@cython.final
@cython.no_gc
cdef class Survey:
    cdef Position position
    cdef Automaton words
    cdef Automaton inflections
    cdef tuple played


cdef class Board:
    cdef dict tiles
    cdef tuple played
    cdef Survey survey


cdef inline Survey survey_of(Board board, Automaton words, Automaton inflections, int settings):
    """A grid never changes, so its last survey serves until another lexicon or setting asks."""
    cdef Survey survey = board.survey
    if (
        survey is None
        or survey.words is not words
        or survey.inflections is not inflections
        or survey.position.language.settings != settings
    ):
        survey = Survey(board, words, inflections, settings)
        board.survey = survey
    return survey


cdef inline PlayedWord* played_slot(
    const Position* position, const uint8_t* letters, int length
) noexcept nogil:
    cdef uint32_t index = 0
    cdef int at
    for at in range(length):
        index = (index + letters[at]) * 0x9E3779B1u
    index = (index >> 11) & position.played_mask
    while position.played[index].letters and (
        position.played[index].length != length
        or memcmp(position.played[index].letters, letters, length)
    ):
        index = (index + 1) & position.played_mask
    return &position.played[index]


cdef inline bint was_played(
    const Position* position, const uint8_t* letters, int length
) noexcept nogil:
    return (position.played_ends[letters[0]] >> letters[length - 1]) & 1 and (
        played_slot(position, letters, length).letters != NULL
    )
