# Plain memory. Cython's typed memoryviews would double each module's size and load time.

from libc.stdint cimport SIZE_MAX
from libc.stdlib cimport realloc
from libc.string cimport memcpy

cdef extern from "Python.h":
    Py_buffer* PyMemoryView_GET_BUFFER(object view)


cdef inline void* address_of(object view, bint to_write=False) except? NULL:
    """Where a memoryview's bytes start. They stay there for as long as the view is kept."""
    if not isinstance(view, memoryview) or not view.c_contiguous or (to_write and view.readonly):
        raise TypeError("expected a contiguous memoryview")
    return PyMemoryView_GET_BUFFER(view).buf


cdef inline bint reserve(void* array, size_t* capacity, size_t count, size_t size) noexcept nogil:
    """Let the pointer at `array` hold `count` items of a size. False when memory runs out."""
    cdef void* items
    if count <= capacity[0]:
        return True
    if count > SIZE_MAX // (4 * size):
        return False
    count = max(count, 2 * capacity[0], 256 // size)
    memcpy(&items, array, sizeof(items))
    items = realloc(items, count * size)
    if items:
        memcpy(array, &items, sizeof(items))
        capacity[0] = count
    return items != NULL
