cimport cython
from libc.stdint cimport uint32_t

from demoniak_core._core.grid.vocabulary cimport Vocabulary


@cython.final
@cython.no_gc
cdef class Phrase:
    cdef uint32_t found  # UNKNOWN_WORD, ARTICLE and UNLISTED_NAME
    cdef readonly bint is_whole  # whether its tiles are read as one word too
    cdef readonly tuple parts  # the keys that are each held to the theme's root
    cdef readonly str bare  # what was typed after an article or a pronoun, if that matters


cdef bint starts_with_article(str typed) noexcept
cdef Phrase read_phrase(Vocabulary vocabulary, str typed)
