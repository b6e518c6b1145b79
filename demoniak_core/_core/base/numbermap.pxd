# A growing hash table from small numbers to uint32 values. All zeros is an empty one.

from libc.stdint cimport uint32_t
from libc.stdlib cimport calloc, free

cdef struct Pair:
    uint32_t number  # plus one: 0 is a free slot
    uint32_t value

cdef struct NumberMap:
    Pair* pairs
    uint32_t mask
    uint32_t count


cdef inline Pair* _slot(const NumberMap* table, uint32_t number) noexcept nogil:
    cdef uint32_t index = (number * 0x9E3779B1u >> 9) & table.mask
    while table.pairs[index].number and table.pairs[index].number != number + 1:
        index = (index + 1) & table.mask
    return &table.pairs[index]


cdef inline uint32_t value_of(const NumberMap* table, uint32_t number) noexcept nogil:
    """0 if the number is not there."""
    return _slot(table, number).value if table.count else 0


cdef inline uint32_t* place_for(NumberMap* table, uint32_t number) except NULL:
    """Where the number's value is kept, until the next call. A new one is 0."""
    cdef NumberMap grown
    cdef uint32_t index
    if 3 * table.count >= table.mask:
        grown = NumberMap(NULL, 2 * table.mask + 1 if table.mask else 63, table.count)
        grown.pairs = <Pair*>calloc(grown.mask + 1, sizeof(Pair))
        if not grown.pairs:
            raise MemoryError
        for index in range(table.mask + 1 if table.pairs else 0):
            if table.pairs[index].number:
                _slot(&grown, table.pairs[index].number - 1)[0] = table.pairs[index]
        free(table.pairs)
        table[0] = grown
    cdef Pair* pair = _slot(table, number)
    table.count += not pair.number
    pair.number = number + 1
    return &pair.value
