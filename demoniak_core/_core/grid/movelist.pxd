cimport cython
from libc.stdint cimport UINT32_MAX, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from demoniak_core._core.base.buffers cimport reserve
from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.move cimport Span

cdef enum:
    MERITS = 2 * MAX_TILES + 1

cdef struct Record:
    Span span  # its merit orders moves as their scores do, even below zero
    uint32_t letters  # where they start in `Records.letters`; the moves of a word may share them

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


cdef inline bint make_room(Records* records, size_t count) noexcept nogil:
    """For that many more moves, and the letters of one. False when memory runs out."""
    cdef size_t letters = records.letter_count + MAX_TILES
    return (
        letters <= UINT32_MAX
        and reserve(&records.items, &records.capacity, records.count + count, sizeof(Record))
        and reserve(&records.letters, &records.letter_capacity, letters, 1)
    )


cdef inline uint32_t store_letters(
    Records* records, const uint8_t* letters, int length
) noexcept nogil:
    """Return where they start. There must be room."""
    cdef uint32_t start = <uint32_t>records.letter_count
    memcpy(records.letters + start, letters, length)
    records.letter_count += length
    return start


cdef inline uint32_t digest_of(const uint8_t* letters, int length) noexcept nogil:
    cdef uint64_t digest = 0
    cdef int index
    for index in range(length):
        digest = (digest + letters[index]) * 0x9E3779B97F4A7C15ULL
    return digest >> 32


cdef bint append(Records* records, Span span, const uint8_t* letters, int merit) noexcept nogil
cdef bint keep_best(Records* records, size_t limit, bint distinct) noexcept nogil
cdef MoveList new_list(object word)
