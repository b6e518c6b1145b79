"""A lexicon and a table's settings, as the core reads them."""

cimport cython

from demoniak_core._core.words.catalog cimport CAPITALISED, COMMON
from demoniak_core._core.grid.cross cimport SHORT_CROSS_WORD, read_faces
from demoniak_core._core.grid.lines cimport square_of
from demoniak_core._core.grid.move cimport found_move
from demoniak_core._core.grid.movelist cimport MoveList, Record, new_list

from unicodedata import category

from demoniak_core._core.base.fold import fold_or_none


@cython.final
cdef class Vocabulary:
    """`spell` and `spell_common` give a key's usual spelling, and its spelling as a common word.

    `own_traits` gives a key's traits (catalog.pxd). It is None for the shipped lexicon.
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
        own_traits,
    ):
        self.lexicon, self.catalog = lexicon, catalog
        self.words, self.inflections = words, inflections
        self.spell, self.spell_common, self.own_traits = spell, spell_common, own_traits
        self.language = Language(&words.graph, &inflections.graph, short_names)

    cdef int traits_of(self, str key) except -1:
        if key not in self.words:
            return 0
        return self.catalog.traits(key) if self.own_traits is None else self.own_traits(key)

    cpdef tuple name_parts(self, str typed):
        """The key of each part, if there are several and all are proper nouns."""
        cdef list keys = []
        for chunk in filter(fold_or_none, typed.split()):
            parts = [chunk] if _is_proper_noun(self, chunk) else _split_at_hyphens(chunk)
            for part in parts:
                if not _is_proper_noun(self, part):
                    return ()
                keys.append(fold_or_none(part))
        return tuple(keys) if len(keys) > 1 else ()

    def readings(self, str faces not None, int row, int col, bint vertical, *, bint any_name=False):
        """The words that a run spells, either way. `any_name` lifts the rule on short names."""
        cdef MoveList found = new_list(None)
        cdef Language language = self.language
        language.short_names |= any_name
        self.words.browsable()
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


cdef bint _is_proper_noun(Vocabulary vocabulary, str typed) except -1:
    """One that is also a common word needs its capital."""
    cdef Py_UCS4 character
    cdef int traits = vocabulary.traits_of(fold_or_none(typed) or "")
    if traits & CAPITALISED and traits & COMMON:
        for character in typed:
            if character.isalpha():
                return character.isupper()
    return (traits & CAPITALISED) != 0


cdef list _split_at_hyphens(str chunk):
    if chunk.isalpha():
        return [chunk]
    return "".join([" " if category(char) == "Pd" else char for char in chunk]).split()
