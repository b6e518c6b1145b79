# A map from 64-bit keys to blocks of memory, whose copies share all that they have not changed.
#
# Each level takes the next three bits of both halves of a key, lowest first, and a leaf lies as
# high as the other keys let it. So the order of the leaves depends on their keys alone.

from libc.stdint cimport int32_t, uint32_t, uint64_t

from demoniak_core._core.base.threads cimport add_to_count, read_count

cdef enum:
    CHILDREN = 64
    LEVEL_BITS = 3

cdef struct Item:  # how a branch or a leaf begins
    int32_t references
    uint32_t size  # a leaf's, in bytes; 0 for a branch
    uint64_t key  # a leaf's; for a branch, the set of its children that are not vacant

cdef struct Branch:
    Item item
    Item* children[CHILDREN]

cdef struct Trie:
    Item* root  # a branch
    Item* vacant  # a leaf with the key 0 that stands for every missing one, and is never freed


cdef inline uint32_t child_index(uint64_t digits) noexcept nogil:
    return (digits >> (32 - LEVEL_BITS) & 0o70) | (digits & 7)


cdef inline const Item* find(const Trie* trie, uint64_t key) noexcept nogil:
    cdef const Item* item = (<Branch*>trie.root).children[child_index(key)]
    cdef uint64_t digits = key
    while not item.size:
        digits >>= LEVEL_BITS
        item = (<Branch*>item).children[child_index(digits)]
    # Arithmetic, not a branch: whether a leaf is there cannot be predicted.
    cdef size_t missing = <size_t>0 - (item.key != key)
    return <Item*>(<size_t>item & ~missing | <size_t>trie.vacant & missing)


cdef int start_trie(Trie* trie, Item* vacant) except -1
cdef void release_trie(Trie* trie) noexcept
cdef Item* own_path(Trie* trie, uint64_t key) except NULL


cdef inline void share_trie(Trie* copy) noexcept:
    add_to_count(&copy.root.references, 1)


cdef inline Item* own_leaf(Trie* trie, uint64_t key) except NULL:
    """The key's leaf, which this trie alone now holds. A new one is a copy of the vacant leaf."""
    cdef Item* item = (<Branch*>trie.root).children[child_index(key)]
    if item.key == key and item.size:
        if read_count(&item.references) + read_count(&trie.root.references) == 2:
            return item
    return own_path(trie, key)
