cimport cython
from libc.stdint cimport uint8_t, uint32_t

from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.move cimport Span

cdef enum:
    MERITS = 2 * MAX_TILES + 1

cdef struct Record:
    Span span
    uint32_t letters  # where they start in `Records.letters`
    uint8_t merit  # length plus tiles laid: orders moves as their scores do, even below zero

cdef struct Records:
    Record* items
    uint8_t* letters
    size_t count
    size_t capacity
    size_t letter_count
    size_t letter_capacity


@cython.final
cdef class MoveList:
    cdef Records records
    cdef object word  # what each Move is given as its word


cdef bint append(Records* records, Span span, const uint8_t* letters, int merit) noexcept nogil
cdef bint keep_best(Records* records, size_t limit) noexcept nogil
cdef MoveList new_list(object word)
