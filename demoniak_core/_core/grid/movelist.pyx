"""Many moves in two flat arrays."""

cimport cython
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcmp, memset

from demoniak_core._core.grid.move cimport Move, found_move

from collections.abc import Sequence


cdef bint append(Records* records, Span span, const uint8_t* letters, int merit) noexcept nogil:
    """False when memory runs out."""
    if not make_room(records, 1):
        return False
    span.merit = merit
    records.items[records.count] = Record(span, store_letters(records, letters, span.length))
    records.count += 1
    return True


cdef bint _copy(Records* target, const Records* source, size_t index) noexcept nogil:
    cdef const Record* record = &source.items[index]
    return append(target, record.span, source.letters + record.letters, record.span.merit)


cdef void _release(Records* records) noexcept nogil:
    free(records.items)
    free(records.letters)


cdef bint _sort(Records* records) noexcept nogil:
    cdef size_t[MERITS + 1] starts
    cdef size_t index
    cdef int rank
    cdef Record* ordered = <Record*>malloc((records.count + 1) * sizeof(Record))
    if not ordered:
        return False
    memset(starts, 0, sizeof(starts))
    for index in range(records.count):
        starts[MERITS - records.items[index].span.merit] += 1
    for rank in range(MERITS):
        starts[rank + 1] += starts[rank]
    for index in range(records.count):
        rank = MERITS - 1 - records.items[index].span.merit
        ordered[starts[rank]] = records.items[index]
        starts[rank] += 1
    free(records.items)
    records.items, records.capacity = ordered, records.count + 1
    return True


cdef bint _drop_repeated_words(Records* records) noexcept nogil:
    cdef size_t size = 2 * records.count + 1, count = 0, index, slot
    cdef const Record** seen = <const Record**>calloc(size, sizeof(Record*))
    cdef const uint8_t* letters
    cdef int length
    if not seen:
        return False
    for index in range(records.count):
        letters = records.letters + records.items[index].letters
        length = records.items[index].span.length
        slot = digest_of(letters, length) % size
        while seen[slot] != NULL and (
            seen[slot].span.length != length
            or memcmp(records.letters + seen[slot].letters, letters, length)
        ):
            slot = (slot + 1) % size
        if not seen[slot]:
            records.items[count], seen[slot] = records.items[index], &records.items[count]
            count += 1
    records.count = count
    free(seen)
    return True


cdef bint keep_best(Records* records, size_t limit, bint distinct) noexcept nogil:
    """Sort best first, equals in the order found, and cut. False when memory runs out."""
    cdef size_t count = records.count, index
    cdef Records kept
    if not _sort(records) or (distinct and not _drop_repeated_words(records)):
        return False
    if count > min(records.count, limit):
        memset(&kept, 0, sizeof(Records))
        for index in range(min(records.count, limit)):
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
