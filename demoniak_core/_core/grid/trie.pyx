"""Changes a trie, copying what another one shares (see trie.pxd)."""

from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from demoniak_core._core.base.threads cimport add_to_count


cdef Item* _new_branch(Item* vacant) except NULL:
    cdef Branch* branch = <Branch*>malloc(sizeof(Branch))
    cdef int index
    if not branch:
        raise MemoryError
    branch.item = Item(1, 0, 0)
    for index in range(CHILDREN):
        branch.children[index] = vacant
    return &branch.item


cdef Item* _copy(const Item* item, const Item* vacant) except NULL:
    cdef size_t size = item.size if item.size else sizeof(Branch)
    cdef Item* copy = <Item*>malloc(size)
    cdef int index
    if not copy:
        raise MemoryError
    copy[0] = Item(1, item.size, item.key)
    memcpy(copy + 1, item + 1, size - sizeof(Item))
    for index in range(0 if item.size else CHILDREN):
        if (<Branch*>copy).children[index] != vacant:
            add_to_count(&(<Branch*>copy).children[index].references, 1)
    return copy


cdef void _release(Item* item, const Item* vacant) noexcept:
    cdef int index
    if add_to_count(&item.references, -1):
        return
    for index in range(0 if item.size else CHILDREN):
        if (<Branch*>item).children[index] != vacant:
            _release((<Branch*>item).children[index], vacant)
    free(item)


cdef int start_trie(Trie* trie, Item* vacant) except -1:
    trie[0] = Trie(_new_branch(vacant), vacant)
    return 0


cdef void share_trie(Trie* copy, const Trie* trie) noexcept:
    add_to_count(&trie.root.references, 1)
    copy[0] = trie[0]


cdef void release_trie(Trie* trie) noexcept:
    if trie.root:
        _release(trie.root, trie.vacant)


cdef Item* own_leaf(Trie* trie, uint64_t key) except NULL:
    """The key's leaf, which this trie alone now holds. A new one is a copy of the vacant leaf."""
    cdef Item** place = &trie.root
    cdef Item* item
    cdef int shift = 0
    while True:
        item = place[0]
        if item == trie.vacant:
            place[0] = _copy(item, trie.vacant)
            place[0].key = key
        elif item.size and item.key != key:
            place[0] = _new_branch(trie.vacant)
            (<Branch*>place[0]).children[child_index(item.key >> shift)] = item
        elif add_to_count(&item.references, 0) > 1:
            place[0] = _copy(item, trie.vacant)
            _release(item, trie.vacant)
        if place[0].size:
            return place[0]
        place = &(<Branch*>place[0]).children[child_index(key >> shift)]
        shift += LEVEL_BITS
