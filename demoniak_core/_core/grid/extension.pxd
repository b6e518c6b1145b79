# Whether a word extends one that was played into a form of it. The automaton of inflections holds
# each such pair as the long word with the short one in brackets, marked when it is a fault.

from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.base.codes cimport INFLECTION, MAYBE_INFLECTION
from demoniak_core._core.words.graph cimport (
    CLOSE_BRACKET, FINAL, MARKED, OPEN_BRACKET, Graph, first_edge, step, walk,
)
from demoniak_core._core.grid.lines cimport OCCUPIED, PLAYED_FORWARDS

cdef struct Extension:
    uint32_t found  # INFLECTION, MAYBE_INFLECTION or 0
    int start  # where the short word lies in the long one
    int stop


cdef inline uint32_t played_flag(bint backwards) noexcept nogil:
    return PLAYED_FORWARDS << (backwards != 0)


cdef inline Extension find_extension(
    const Graph* pairs,
    const uint8_t* letters,
    int length,
    const uint32_t* cells,
    int stride,
    uint32_t played,
    int first,
) noexcept nogil:
    """The first fault, or else the first doubt. `cells` go from letter `first` to past the last."""
    cdef Extension doubt = Extension(0, 0, 0)
    cdef int start, stop
    cdef uint32_t edge, fits
    for start in range(first, length):
        if not cells[(start - first) * stride] & played:
            continue
        stop, fits = start, 1
        while stop < length and cells[(stop - first) * stride] & OCCUPIED:
            fits &= cells[(stop - first) * stride] >> letters[stop]
            stop += 1
        if not fits or cells[(stop - first) * stride] & OCCUPIED:
            continue
        edge = step(pairs, walk(pairs, first_edge(pairs), letters, start), OPEN_BRACKET)
        edge = step(pairs, walk(pairs, edge, letters + start, stop - start), CLOSE_BRACKET)
        edge = walk(pairs, edge, letters + stop, length - stop)
        if edge & MARKED:
            return Extension(INFLECTION, start, stop)
        if edge & FINAL and not doubt.found:
            doubt = Extension(MAYBE_INFLECTION, start, stop)
    return doubt
