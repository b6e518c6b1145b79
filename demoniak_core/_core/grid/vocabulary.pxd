cimport cython
from libc.stdint cimport uint32_t

from demoniak_core._core.base.fold cimport JOKER
from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.words.catalog cimport Catalog
from demoniak_core._core.grid.cross cimport Language
from demoniak_core._core.grid.movelist cimport Records

cdef enum:
    LAYOUTS = 5  # of two tiles: together, and played either way or not; or one on each side


@cython.final
cdef class Vocabulary:
    cdef Language language
    cdef object lexicon
    cdef Automaton words, inflections
    cdef Catalog catalog
    cdef object spell, spell_common, spellings, own_traits
    cdef uint32_t[JOKER + 1] beside_one_tile  # by its face, the letters that a square there admits
    cdef uint32_t[LAYOUTS][JOKER + 1][JOKER + 1] beside_two_tiles  # its cell, once it was needed

    cdef int get_ready(self) except -1
    cdef int traits_of(self, str key) except -1
    cdef list readings_in(self, const Records* records, bint short_names)
