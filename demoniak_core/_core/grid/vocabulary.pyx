"""A lexicon and a table's settings, as the core reads them."""

cimport cython

from demoniak_core._core.grid.cross cimport (
    INITIALS_BITS, SHORT_CROSS_WORD, list_initials, read_faces, read_pair,
)
from demoniak_core._core.grid.lines cimport square_of
from demoniak_core._core.grid.move cimport found_move
from demoniak_core._core.grid.movelist cimport MoveList, Record, new_list


@cython.final
@cython.internal
cdef class _Initials:
    cdef uint32_t[1 << INITIALS_BITS] initials

    def __cinit__(self, Automaton words not None):
        list_initials(words.browsable(), self.initials)


@cython.final
cdef class Vocabulary:
    """`spell` and `spell_common` give a key's usual spelling, and its spelling as a common word.

    `spellings` gives them all. `own_traits` gives a key's traits (catalog.pxd), and is None for the
    shipped lexicon.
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
        spell_common,
        spellings,
        own_traits,
    ):
        self.lexicon, self.catalog = lexicon, catalog
        self.words, self.inflections = words, inflections
        self.spell, self.spell_common, self.spellings = spell, spell_common, spellings
        self.own_traits = own_traits
        self.language = Language(&words.graph, &inflections.graph, NULL, short_names)

    cdef int get_ready(self) except -1:
        """For grids that have tiles. A word judged by itself needs none of this."""
        cdef const uint32_t* initials = (<_Initials>self.words.table(_Initials)).initials
        cdef int face
        with cython.critical_section(self):
            if not self.language.initials:
                self.language.initials = initials
                for face in range(1, JOKER + 1):
                    self.beside_one_tile[face] = read_pair(&self.language, face).spelt
        return 0

    cdef int traits_of(self, str key) except -1:
        if key not in self.words:
            return 0
        return self.catalog.traits(key) if self.own_traits is None else self.own_traits(key)

    def readings(self, str faces not None, int row, int col, bint vertical, *, bint any_name=False):
        """The words that a run spells, either way. `any_name` lifts the rule on short names."""
        cdef MoveList found = new_list(None)
        self.get_ready()
        cdef Language language = self.language
        language.short_names |= any_name
        read_faces(&language, faces, square_of(vertical, row, col), &found.records)
        return self.readings_in(&found.records, language.short_names)

    cdef list readings_in(self, const Records* records, bint short_names):
        cdef const Record* record
        cdef size_t index
        cdef list moves = []
        for index in range(records.count):
            record = &records.items[index]
            is_common = record.span.length <= SHORT_CROSS_WORD and not short_names
            spell = self.spell_common if is_common else self.spell
            moves.append(found_move(&record.span, records.letters + record.letters, spell))
        return moves
