cimport cython
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memcpy

from demoniak_core._core.base.fold cimport PyUnicode_DATA
from demoniak_core._core.words.graph cimport Graph

cdef extern from "Python.h":
    str PyUnicode_New(Py_ssize_t size, Py_UCS4 highest)


@cython.final
cdef class Listing:
    cdef uint8_t* records
    cdef size_t size, room
    cdef size_t* pages  # where each one starts in `records`
    cdef Py_ssize_t count

    cdef int _write_keys(
        self, const Graph* graph, uint32_t edge, uint8_t* key, int depth, int shared
    ) except -1
    cdef int _write(self, const uint8_t* key, int length, int shared) except -1
    cdef Py_ssize_t _count_below(
        self, const uint8_t* text, int length, Py_ssize_t low, Py_ssize_t high
    ) noexcept
    cdef list starting_with(self, const uint8_t* letters, int length, Py_ssize_t limit)


cdef inline str ascii_str(const uint8_t* text, int length):
    """Copies of a fixed size overlap, where one of any size would be a call or a loop."""
    cdef str made = PyUnicode_New(length, 127)
    cdef uint8_t* data = <uint8_t*>PyUnicode_DATA(<void*>made)
    if 8 <= length + 1 <= 16:
        memcpy(data, text, 8)
        memcpy(data + length - 7, text + length - 7, 8)
        data[length] = 0
    else:
        memcpy(data, text, length)
    return made
