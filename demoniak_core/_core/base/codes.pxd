# What the core finds about a word or a move is a set of these bits, in the order of `FaultCode`,
# then of `DoubtCode`.

cdef enum:
    UNKNOWN_WORD = 1 << 0
    SAME_ROOT = 1 << 1
    TRANSLATION = 1 << 2
    ALREADY_PLAYED = 1 << 3
    DISCONNECTED = 1 << 4
    TILE_CONFLICT = 1 << 5
    TOUCHING_END = 1 << 6
    NO_NEW_TILE = 1 << 7
    BAD_CROSS_WORD = 1 << 8
    INFLECTION = 1 << 9
    MISSING_TILES = 1 << 10
    OFFENSIVE = 1 << 11

    FIRST_DOUBT = 20
    FAULTS = (1 << FIRST_DOUBT) - 1
    DOUBTFUL_LINK = 1 << 20
    MAYBE_SAME_ROOT = 1 << 21
    MAYBE_TRANSLATION = 1 << 22
    MAYBE_INFLECTION = 1 << 23
    DOUBTFUL_SPELLING = 1 << 24
    UNLISTED_NAME = 1 << 25
    ARTICLE = 1 << 26
    MAYBE_OFFENSIVE = 1 << 27
    UNKNOWN_THEME = 1 << 28


cdef tuple codes_in(unsigned int found)
cdef int read_allowed(object allow) except -1
