from libc.stdint cimport int32_t

cdef extern from "threads.h":
    int32_t add_to_count(int32_t* count, int32_t change)  # returns the new count
    int32_t read_count(int32_t* count)

    ctypedef struct Recent:
        pass

    object recall(Recent* recent)  # what this thread last remembered, or None
    void remember(Recent* recent, object kept)
    void forget_all(Recent* recent)
