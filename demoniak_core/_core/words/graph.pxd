# A minimal acyclic automaton, stored as a double array of uint32 edges.
#
# An edge holds its label (5 bits), two flags, and the state that it leads to (25 bits). A state is
# an index, and its edge for a label lies at `state + label`: one load a letter, and no popcount.
# No two states share an index, so finding the label there proves that the edge is this state's.
# Edge 0 leads to the first state. State 0 has no edges.

from libc.stdint cimport uint8_t, uint32_t

cdef enum:
    LABEL = 31
    FINAL = 32  # a key ends with this edge
    MARKED = 64  # and that key carries the automaton's one flag
    STATE_SHIFT = 7
    OPEN_BRACKET = 27
    CLOSE_BRACKET = 29
    LETTER_BITS = 0x7FFFFFE  # a set of letters has bit 1 for A, up to bit 26 for Z
    MAX_DEPTH = 66  # the longest word, and two brackets

cdef struct Graph:
    const uint32_t* edges
    const uint32_t* labels  # for each state, the set of its edges' labels


cdef inline uint32_t first_edge(const Graph* graph) noexcept nogil:
    return graph.edges[0]


cdef inline uint32_t labels_after(const Graph* graph, uint32_t edge) noexcept nogil:
    return graph.labels[edge >> STATE_SHIFT]


cdef inline uint32_t follow(const Graph* graph, uint32_t edge, uint32_t label) noexcept nogil:
    """The next edge, for a label that is in `labels_after`."""
    return (graph.edges + label)[edge >> STATE_SHIFT]


cdef inline uint32_t step(const Graph* graph, uint32_t edge, uint32_t label) noexcept nogil:
    """The next edge, or 0, from which no step succeeds."""
    edge = follow(graph, edge, label)
    return edge if (edge & LABEL) == label else 0


cdef inline uint32_t walk(
    const Graph* graph, uint32_t edge, const uint8_t* labels, int length
) noexcept nogil:
    cdef int index
    for index in range(length):
        edge = follow(graph, edge, labels[index])
        if (edge & LABEL) != labels[index]:
            return 0
    return edge


cdef inline uint32_t last_edge(
    const Graph* graph, const uint8_t* labels, int length
) noexcept nogil:
    """FINAL and MARKED tell whether the labels are a key."""
    return walk(graph, first_edge(graph), labels, length)
