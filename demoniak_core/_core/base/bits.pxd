from libc.stdint cimport uint32_t, uint64_t

cdef extern from "bits.h" nogil:
    int lowest_bit(uint32_t bits)  # bits must not be 0
    int lowest_bit64(uint64_t bits)
    void prefetch(const void* address)
