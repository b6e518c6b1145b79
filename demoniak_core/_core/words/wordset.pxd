from demoniak_core._core.words.automaton cimport Automaton


cdef class WordSet:
    cdef readonly Automaton _automaton
