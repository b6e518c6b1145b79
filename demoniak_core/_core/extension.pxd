# Whether a word extends another into a form of it. The automaton of inflections holds each such
# pair as the long word with the short one in brackets, marked when it is a fault.

from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.graph cimport (
    CLOSE_BRACKET, MARKED, OPEN_BRACKET, Graph, first_edge, step, walk,
)


cdef inline bint is_inflection(
    const Graph* inflections, const uint8_t* letters, int length, int start, int stop
) noexcept nogil:
    cdef uint32_t edge = walk(inflections, first_edge(inflections), letters, start)
    edge = walk(inflections, step(inflections, edge, OPEN_BRACKET), letters + start, stop - start)
    edge = walk(inflections, step(inflections, edge, CLOSE_BRACKET), letters + stop, length - stop)
    return (edge & MARKED) != 0
