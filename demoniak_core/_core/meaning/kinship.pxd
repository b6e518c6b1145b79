cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t

from demoniak_core._core.meaning.derivations cimport Derivations
from demoniak_core._core.base.numbermap cimport NumberMap

cdef enum:  # how sure a kinship is
    UNRELATED
    CERTAIN
    DISTANT
    THEME_SENSE  # it goes through another sense of the theme's word
    WORD_SENSE  # or of the word
    RIVAL  # the tiles also spell a word of another family
    BASE_RIVAL  # those of the word's base form do

cdef enum:  # a key's ruling: one of those, the places of its reading and rival, and its route
    SURENESS = 7
    READING_SHIFT = 3
    RIVAL_SHIFT = 8
    PLACE = 31
    ROUTE_SHIFT = 13

cdef struct Route:  # from a node to one of the theme's words
    uint32_t node
    uint32_t next  # the route from the next node; 0 at the theme
    uint16_t word
    uint8_t length
    uint8_t steps_down
    uint8_t sureness
    bint prefixed  # on the way up, the theme adds a prefix to the base
    bint weak  # it has had its one doubtful stretch


@cython.final
cdef class Kinship:
    cdef Derivations graph
    cdef tuple sections
    cdef Route* routes  # from 1
    cdef uint32_t route_count, route_capacity
    cdef NumberMap best_routes  # by node
    cdef NumberMap own_nodes  # whether the theme reads the node as a verb, plus one
    cdef NumberMap rulings  # by key number

    cdef uint32_t _add(self, Route route) except 0
    cdef int _climb(self, Route route, int distance) except -1
    cdef int _descend(self) except -1
    cdef int _rule_keys(self, uint32_t node, uint32_t route) except -1
    cdef uint32_t _rule_homograph(self, const uint32_t* homograph, bint by_itself) noexcept
    cdef uint32_t _rule_reading(self, uint32_t reading) noexcept
    cdef tuple _described(self, uint32_t route)
