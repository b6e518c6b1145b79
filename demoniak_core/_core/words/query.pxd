# What a search for words asks, in the form that the walk of finder.pyx reads.
#
# A pattern's *places* are its letters and its `?`. Up to the first `*`, a place is a depth in the
# automaton. Past it, the walk keeps one bit for each place that a key's letters may have just
# filled, so all the ways to match advance together and nothing is ever tried twice.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from demoniak_core._core.base.fold cimport MAX_TILES

cdef enum:
    LETTER_SLOTS = 32
    FAR = 31  # in a set of lengths, this bit stands for all the greater ones too

cdef struct Query:
    int shortest, longest
    uint32_t[MAX_TILES + 1] allowed  # by depth: the letters that may come next
    uint32_t[MAX_TILES + 1] lengths  # by depth: how many more letters a key may have

    int places
    uint32_t[MAX_TILES + 1] needed  # by places filled: the letters that the others name
    bint has_run, starts_with_run
    uint64_t runs  # the places that a `*` follows
    uint64_t[LETTER_SLOTS] fills  # by letter: the places that it can fill

    bint has_stock
    int blanks
    int[LETTER_SLOTS] stock
    uint32_t in_stock


cdef int read_prefix(prefix, uint8_t* letters) except -1
cdef int read_query(Query* query, prefix, pattern, letters, Py_ssize_t length) except -1
