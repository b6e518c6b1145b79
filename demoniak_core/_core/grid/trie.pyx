"""Changes a trie, copying what another one shares (see trie.pxd)."""

from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from demoniak_core._core.base.bits cimport lowest_bit64

# A variable: for a constant size, GCC copies with an instruction that is slow to start.
cdef size_t BRANCH_SIZE = sizeof(Branch)


cdef Item* _new_branch(Item* vacant) except NULL:
    cdef Branch* branch = <Branch*>malloc(sizeof(Branch))
    cdef int index
    if not branch:
        raise MemoryError
    branch.item = Item(1, 0, 0)
    for index in range(CHILDREN):
        branch.children[index] = vacant
    return &branch.item


cdef Item* _copy(const Item* item) except NULL:
    cdef size_t size = item.size or BRANCH_SIZE
    cdef Item* copy = <Item*>malloc(size)
    cdef uint64_t children = 0 if item.size else item.key
    if not copy:
        raise MemoryError
    copy[0] = Item(1, item.size, item.key)
    memcpy(copy + 1, item + 1, size - sizeof(Item))
    while children:
        add_to_count(&(<Branch*>copy).children[lowest_bit64(children)].references, 1)
        children &= children - 1
    return copy


cdef inline void _release(Item* item) noexcept:
    if not add_to_count(&item.references, -1):
        _free(item)


cdef void _free(Item* item) noexcept:
    cdef uint64_t children = 0 if item.size else item.key
    while children:
        _release((<Branch*>item).children[lowest_bit64(children)])
        children &= children - 1
    free(item)


cdef int start_trie(Trie* trie, Item* vacant) except -1:
    trie[0] = Trie(_new_branch(vacant), vacant)
    return 0


cdef void release_trie(Trie* trie) noexcept:
    if trie.root:
        _release(trie.root)


cdef Item* own_path(Trie* trie, uint64_t key) except NULL:
    cdef Item** place = &trie.root
    cdef Item* parent = NULL
    cdef Item* item
    cdef int shift = 0
    while True:
        item = place[0]
        if item == trie.vacant:
            place[0] = _copy(item)
            place[0].key = key
            parent.key |= 1ULL << child_index(key >> (shift - LEVEL_BITS))
        elif item.size and item.key != key:
            place[0] = _new_branch(trie.vacant)
            (<Branch*>place[0]).children[child_index(item.key >> shift)] = item
            place[0].key = 1ULL << child_index(item.key >> shift)
        elif read_count(&item.references) > 1:
            place[0] = _copy(item)
            _release(item)
        if place[0].size:
            return place[0]
        parent = place[0]
        place = &(<Branch*>parent).children[child_index(key >> shift)]
        shift += LEVEL_BITS
