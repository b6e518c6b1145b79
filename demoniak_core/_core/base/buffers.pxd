# Reads memory in place. Cython's typed memoryviews would double each module's size and load time.

cdef extern from "Python.h":
    Py_buffer* PyMemoryView_GET_BUFFER(object view)


cdef inline void* address_of(object view, bint to_write=False) except? NULL:
    """Where a memoryview's bytes start. They stay there for as long as the view is kept."""
    if not isinstance(view, memoryview) or not view.c_contiguous or (to_write and view.readonly):
        raise TypeError("expected a contiguous memoryview")
    return PyMemoryView_GET_BUFFER(view).buf
