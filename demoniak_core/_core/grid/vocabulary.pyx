"""A lexicon and a table's settings, as the core reads them."""

cimport cython

from demoniak_core._core.words.graph cimport first_edge
from demoniak_core._core.grid.cross cimport list_short_runs, read_faces
from demoniak_core._core.grid.openings cimport NO_FACES, Openings, list_openings
from demoniak_core._core.grid.lines cimport square_of
from demoniak_core._core.grid.movelist cimport MoveList, new_list


@cython.final
@cython.internal
cdef class _Openings:
    cdef Openings openings

    def __cinit__(self, Automaton words not None):
        list_openings(&self.openings, words.browsable(), first_edge(&words.graph), NO_FACES, 0, 0)


@cython.final
cdef class Vocabulary:
    """`spell` and `spell_cross` give a key's usual spelling, and its spelling as a cross word.

    `spellings` gives them all. `listed_form` gives the key of the expression that a text inflects,
    or None. `own_traits` gives a key's traits (catalog.pxd), and is None for the shipped lexicon.
    """

    def __cinit__(
        self,
        lexicon,
        Automaton words not None,
        Automaton inflections not None,
        Catalog catalog not None,
        *,
        bint short_names,
        spell,
        spell_cross,
        spellings,
        listed_form,
        own_traits,
    ):
        self.lexicon, self.catalog = lexicon, catalog
        self.words, self.inflections = words, inflections
        self.spell, self.spell_cross, self.spellings = spell, spell_cross, spellings
        self.listed_form, self.own_traits = listed_form, own_traits
        self.language = Language(&words.graph, &inflections.graph, NULL, NULL, short_names)

    cdef int get_ready(self) except -1:
        """For grids that have tiles. A word judged by itself needs none of this."""
        cdef const Openings* openings = &(<_Openings>self.words.table(_Openings)).openings
        with cython.critical_section(self):
            if not self.language.openings:
                self.language.openings, self.language.short_runs = openings, &self.short_runs
                list_short_runs(&self.language, &self.short_runs)
        return 0

    cdef int traits_of(self, str key) except -1:
        if key not in self.words:
            return 0
        return self.catalog.traits(key) if self.own_traits is None else self.own_traits(key)

    def readings(self, str faces not None, int row, int col, bint vertical):
        """The words that a run spells, either way, short names included."""
        cdef MoveList found = new_list(self.spell)
        self.get_ready()
        cdef Language language = self.language
        language.short_names = True
        read_faces(&language, faces, square_of(vertical, row, col), &found.records)
        return list(found)
