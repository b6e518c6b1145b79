from libc.stdint cimport uint32_t

cdef extern from "bits.h" nogil:
    int lowest_bit(uint32_t bits)  # bits must not be 0
    void prefetch(const void* address)
