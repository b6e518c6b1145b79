# All that a check or a search needs to know about a grid.

from demoniak_core._core.grid.cross cimport Language
from demoniak_core._core.grid.played cimport Played
from demoniak_core._core.grid.trie cimport Trie

cdef struct Position:
    Language language
    Trie lines  # of blocks: see lines.pxd
    bint is_empty
    Played played
