cimport cython

from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.words.catalog cimport Catalog
from demoniak_core._core.grid.cross cimport Language, ShortRuns


@cython.final
cdef class Vocabulary:
    cdef Language language
    cdef object lexicon
    cdef Automaton words, inflections
    cdef Catalog catalog
    cdef object spell, spell_cross, spellings, listed_form, own_traits
    cdef ShortRuns short_runs

    cdef int get_ready(self) except -1
    cdef int traits_of(self, str key) except -1
