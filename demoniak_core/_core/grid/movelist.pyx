"""Many moves in two flat arrays."""

cimport cython
from libc.stdint cimport UINT32_MAX
from libc.stdlib cimport free, malloc, realloc
from libc.string cimport memcpy, memset

from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.move cimport Move, found_move

from collections.abc import Sequence


cdef bint _make_room(Records* records) noexcept nogil:
    cdef void* grown
    cdef size_t capacity
    if records.count == records.capacity:
        capacity = 2 * records.capacity + 64
        grown = realloc(records.items, capacity * sizeof(Record))
        if not grown:
            return False
        records.items, records.capacity = <Record*>grown, capacity
    if records.letter_count + MAX_TILES > records.letter_capacity:
        if records.letter_capacity > UINT32_MAX // 2 - 512:
            return False
        capacity = 2 * records.letter_capacity + 512
        grown = realloc(records.letters, capacity)
        if not grown:
            return False
        records.letters, records.letter_capacity = <uint8_t*>grown, capacity
    return True


cdef bint append(Records* records, Span span, const uint8_t* letters, int merit) noexcept nogil:
    """False when memory runs out."""
    if not _make_room(records):
        return False
    cdef Record* record = &records.items[records.count]
    record.span, record.letters, record.merit = span, <uint32_t>records.letter_count, merit
    memcpy(records.letters + records.letter_count, letters, span.length)
    records.count += 1
    records.letter_count += span.length
    return True


cdef bint _copy(Records* target, const Records* source, size_t index) noexcept nogil:
    cdef const Record* record = &source.items[index]
    return append(target, record.span, source.letters + record.letters, record.merit)


cdef void _release(Records* records) noexcept nogil:
    free(records.items)
    free(records.letters)


cdef bint keep_best(Records* records, size_t limit) noexcept nogil:
    """Sort best first, equals in the order found, and cut. False when memory runs out."""
    cdef size_t[MERITS + 1] starts
    cdef size_t index
    cdef int rank
    cdef Records kept
    cdef Record* ordered = <Record*>malloc((records.count + 1) * sizeof(Record))
    if not ordered:
        return False
    memset(starts, 0, sizeof(starts))
    for index in range(records.count):
        starts[MERITS - records.items[index].merit] += 1
    for rank in range(MERITS):
        starts[rank + 1] += starts[rank]
    for index in range(records.count):
        rank = MERITS - 1 - records.items[index].merit
        ordered[starts[rank]] = records.items[index]
        starts[rank] += 1
    free(records.items)
    records.items, records.capacity = ordered, records.count + 1
    if records.count > limit:
        memset(&kept, 0, sizeof(Records))
        for index in range(limit):
            if not _copy(&kept, records, index):
                _release(&kept)
                return False
        _release(records)
        records[0] = kept
    return True


cdef MoveList new_list(object word):
    cdef MoveList moves = MoveList.__new__(MoveList)
    moves.word = word
    return moves


@cython.final
cdef class MoveList:
    """A read-only sequence of moves that builds each `Move` only when it is read."""

    def __dealloc__(self):
        _release(&self.records)

    def __len__(self):
        return self.records.count

    def __getitem__(self, index):
        cdef MoveList part
        cdef const Record* record
        if isinstance(index, slice):
            part = new_list(self.word)
            for position in range(self.records.count)[index]:
                if not _copy(&part.records, &self.records, position):
                    raise MemoryError
            return part
        cdef Py_ssize_t at = index, count = self.records.count
        if not -count <= at < count:
            raise IndexError("move index out of range")
        record = &self.records.items[at + count if at < 0 else at]
        return found_move(&record.span, self.records.letters + record.letters, self.word)

    def __iter__(self):
        cdef size_t index
        cdef const Record* record
        for index in range(self.records.count):
            record = &self.records.items[index]
            yield found_move(&record.span, self.records.letters + record.letters, self.word)

    def index(self, value, start=0, stop=None):
        return Sequence.index(self, value, start, stop)

    def count(self, value):
        return Sequence.count(self, value)

    def __eq__(self, other):
        if not isinstance(other, (MoveList, list, tuple)):
            return NotImplemented
        return len(self) == len(other) and all(ours == theirs for ours, theirs in zip(self, other))

    def __repr__(self):
        shown = ", ".join(map(repr, self[:3])) + (", ..." if len(self) > 3 else "")
        return f"<{len(self)} moves: {shown}>" if self else "<0 moves>"

    def __reduce__(self):
        return _restore, ([(move.key, move.row, move.col, move.direction) for move in self], self.word)


def _restore(moves, word):
    cdef MoveList restored = new_list(word)
    cdef Move move
    for fields in moves:
        move = Move(*fields)
        if not append(&restored.records, move.span, move.letters, 0):
            raise MemoryError
    return restored


Sequence.register(MoveList)
