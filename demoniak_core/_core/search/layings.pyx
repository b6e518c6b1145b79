"""Sums up the hundreds of places of a word as the few ways in which it can take its tiles."""

from cpython.unicode cimport PyUnicode_DecodeASCII
from libc.stdint cimport uint8_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcmp

from demoniak_core._core.base.fold cimport JOKER, MAX_TILES
from demoniak_core._core.grid.lines cimport OCCUPIED, Square, along, cell_at
from demoniak_core._core.grid.move cimport BACKWARDS, first_square_of, stride_of
from demoniak_core._core.grid.movelist cimport MoveList, Record
from demoniak_core._core.grid.trie cimport Trie
from demoniak_core._core.judge.context cimport Context

cdef struct Laying:
    const Record* record
    uint64_t laid  # a bit for each letter that needs a tile


cdef uint64_t _laid(const Trie* lines, const Record* record) noexcept:
    cdef Square first = first_square_of(&record.span)
    cdef int index, stride = stride_of(&record.span)
    cdef uint64_t laid = 0
    for index in range(record.span.length):
        if not cell_at(lines, along(first, stride * index)) & OCCUPIED:
            laid |= 1ULL << index
    return laid


cdef tuple _described(const Laying* laying, MoveList moves):
    cdef const Record* record = laying.record
    cdef const uint8_t* letters = moves.records.letters + record.letters
    cdef char[MAX_TILES] key, faces
    cdef int index, count = 0
    for index in range(record.span.length):
        key[index] = c"A" - 1 + letters[index]
        faces[count] = key[index] if letters[index] < JOKER else c"*"
        count += laying.laid >> index & 1
    return (
        PyUnicode_DecodeASCII(key, record.span.length, NULL),
        PyUnicode_DecodeASCII(faces, count, NULL),
        record.span.direction & BACKWARDS != 0,
        record - moves.records.items,
    )


def layings(Context context not None, MoveList moves not None, bint both_ways):
    """Each key with the faces that it may lay, whether backwards, and the index of such a move.

    A backward move that lays the same faces as a forward one counts only with `both_ways`.
    """
    cdef size_t size = 2 * moves.records.count + 1, number, slot
    cdef Laying* seen = <Laying*>calloc(size, sizeof(Laying))
    cdef const Record* record
    cdef const Record* other
    cdef const uint8_t* letters
    cdef uint64_t laid, digest
    cdef int index
    if not seen:
        raise MemoryError
    for number in range(moves.records.count):
        record = &moves.records.items[number]
        letters = moves.records.letters + record.letters
        digest = laid = _laid(&context.rulebook.position.lines, record)
        for index in range(record.span.length):
            digest = (digest + letters[index]) * 0x9E3779B97F4A7C15ULL
        slot = (digest >> 32) % size
        while (other := seen[slot].record) != NULL and (
            seen[slot].laid != laid
            or other.span.length != record.span.length
            or (both_ways and (other.span.direction ^ record.span.direction) & BACKWARDS)
            or memcmp(moves.records.letters + other.letters, letters, record.span.length)
        ):
            slot = (slot + 1) % size
        if other == NULL or other.span.direction & ~record.span.direction & BACKWARDS:
            seen[slot] = Laying(record, laid)
    try:
        return [_described(&seen[slot], moves) for slot in range(size) if seen[slot].record]
    finally:
        free(seen)
