"""Adds and removes a few keys without compiling all the others again (see graph.pxd).

States are shared between keys, so those on a key's path are copied to the end of the array first.
"""

from demoniak_core._core.base.fold cimport LETTER_BASE
from demoniak_core._core.words.graph cimport FINAL, LABEL, MARKED, STATE_SHIFT

from array import array

cdef enum:
    SPAN = LABEL + 1
    FLAGS = LABEL | FINAL | MARKED


cdef list _own_path(object edges, Py_ssize_t shared, str key):
    """The index of edge 0, then of each letter's edge, in states that no other path reaches."""
    path = [0]
    for letter in key:
        if not "A" <= letter <= "Z":
            raise ValueError(f"not a key: {key!r}")
        last = path[len(path) - 1]
        state = edges[last] >> STATE_SHIFT
        if state < shared:
            copy = [e if e & LABEL == at else 0 for at, e in enumerate(edges[state:state + SPAN])]
            copy[0], state = 0, len(edges)
            edges.extend(copy)
            edges[last] = edges[last] & FLAGS | state << STATE_SHIFT
        label = ord(letter) - LETTER_BASE
        edges[state + label] |= label
        path.append(state + label)
    return path


cdef _prune(object edges, list path):
    for at in reversed(path):
        state = edges[at] >> STATE_SHIFT
        if state and any([edges[state + label] & LABEL == label for label in range(1, SPAN)]):
            return
        edges[at] &= FLAGS
        if edges[at] & FINAL:
            return
        edges[at] = 0


def edit_keys(bytes data not None, removed, added, marked):
    edges = array("I", data)
    shared, flagged = len(edges), frozenset(marked)
    for key in removed:
        path = _own_path(edges, shared, key)
        edges[path[len(key)]] &= ~(FINAL | MARKED)
        _prune(edges, path)
    for key in added:
        path = _own_path(edges, shared, key)
        edges[path[len(key)]] |= FINAL | (MARKED if key in flagged else 0)
    return edges.tobytes()
