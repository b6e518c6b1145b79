# The graph of derivations, as roots.pack stores it. A node is a lemma, or one sense of it.
#
# A node's items lie from `starts[node]` to `starts[node + 1]`. Each is a uint32 with a tag:
#     BASE, DERIVATIVE   a step's kind, and the node that it leads to
#     SENSE              another sense of the lemma
#     KEYS               a count of keys in a row, and the first one's number: all of one lemma
#     HOMOGRAPH          where a key with more to say is described in `homographs`
#
# A homograph is its count of readings and its number; where its base form is described, or 0; then
# its readings, commonest first: flags, frequency and node.

from libc.stdint cimport uint32_t

cdef enum:
    TAG_SHIFT = 29
    FIELD_SHIFT = 20  # a kind, a count or a frequency, above a node or a key's number
    NUMBER = (1 << FIELD_SHIFT) - 1
    FIELD = 255
    OFFSET = (1 << TAG_SHIFT) - 1

cdef enum:
    BASE, DERIVATIVE, SENSE, KEYS, HOMOGRAPH

cdef enum:
    SUFFIX, PREFIX, COMPOUND, WEAK

cdef enum:
    MAY_RIVAL = 1 << 28  # a player could claim to have meant this reading
    VERB_READING = 1 << 29
    MAIN_SENSE = 1 << 30  # so the lemma's other senses are spelt this way too

cdef struct Derivations:
    const uint32_t* starts
    const uint32_t* items
    const uint32_t* homographs


cdef inline uint32_t tag_of(uint32_t item) noexcept nogil:
    return item >> TAG_SHIFT


cdef inline uint32_t field_of(uint32_t item) noexcept nogil:
    return item >> FIELD_SHIFT & FIELD
