# Anchors go by bundles of 64 lanes, so that a word is tried at all of them at once. For each step
# from the anchors on, a bundle has the set of lanes whose cell there admits each letter.

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from demoniak_core._core.base.buffers cimport reserve
from demoniak_core._core.grid.lines cimport FREE, OCCUPIED
from demoniak_core._core.search.anchors cimport Anchor, Anchors, stride_from

cdef enum:
    LANES = 64
    CELL_BITS = 32

cdef struct Step:
    uint64_t[CELL_BITS] lanes  # by bit of a cell: first those on a tile, then by letter
    uint32_t on_tiles  # the letters of those tiles
    uint32_t on_squares  # those that the empty squares admit

cdef struct Bundles:
    size_t* starts  # of each bundle, in `steps`
    Step* steps
    size_t count
    size_t capacity


cdef inline void _swap_blocks(uint64_t* rows, int width, uint64_t mask) noexcept nogil:
    cdef uint64_t change
    cdef int block, row
    for block in range(CELL_BITS // (2 * width)):
        for row in range(2 * width * block, 2 * width * block + width):
            change = (rows[row] >> width ^ rows[row + width]) & mask
            rows[row] ^= change << width
            rows[row + width] ^= change


cdef inline void _transpose(uint64_t* rows) noexcept nogil:
    """The rows' low halves are one square of bits, and their high halves another."""
    _swap_blocks(rows, 16, 0x0000FFFF0000FFFFULL)
    _swap_blocks(rows, 8, 0x00FF00FF00FF00FFULL)
    _swap_blocks(rows, 4, 0x0F0F0F0F0F0F0F0FULL)
    _swap_blocks(rows, 2, 0x3333333333333333ULL)
    _swap_blocks(rows, 1, 0x5555555555555555ULL)


cdef inline int _fill_bundle(
    Step* steps, const Anchors* anchors, size_t bundle, int longest
) noexcept nogil:
    """Return the count of steps. In the last one, no lane admits a letter."""
    cdef const Anchor* anchor
    cdef const uint32_t* cells
    cdef size_t first = bundle * LANES
    cdef uint32_t cell
    cdef int lane, index, tiles, count = 0
    for lane in range(<int>min(anchors.count - first, <size_t>LANES)):
        anchor = &anchors.items[first + lane]
        cells, tiles = anchors.cells + anchor.cell, anchors.tiles
        for index in range(longest + 1):
            if index == count:
                memset(&steps[index], 0, sizeof(Step))
                count += 1
            cell = cells[index * stride_from(anchor)]
            tiles -= ~cell & OCCUPIED
            if tiles < 0 or index == longest:
                cell &= OCCUPIED
            steps[index].lanes[lane % CELL_BITS] |= <uint64_t>cell << (lane & CELL_BITS)
            steps[index].on_tiles |= cell & FREE & 0u - (cell & OCCUPIED)
            steps[index].on_squares |= cell & FREE & (cell & OCCUPIED) - 1
            if not cell & FREE:
                break
    for index in range(count):
        _transpose(steps[index].lanes)
    return count


cdef inline bint bundle_anchors(
    Bundles* bundles, const Anchors* anchors, int longest
) noexcept nogil:
    """Fill zeroed bundles, for words of `longest` letters at most. False without memory."""
    cdef size_t bundle
    bundles.starts = <size_t*>malloc((anchors.count // LANES + 1) * sizeof(size_t))
    if not bundles.starts:
        return False
    for bundle in range((anchors.count + LANES - 1) // LANES):
        if not reserve(
            &bundles.steps, &bundles.capacity, bundles.count + longest + 1, sizeof(Step)
        ):
            return False
        bundles.starts[bundle] = bundles.count
        bundles.count += _fill_bundle(bundles.steps + bundles.count, anchors, bundle, longest)
    return True


cdef inline void release_bundles(Bundles* bundles) noexcept nogil:
    free(bundles.starts)
    free(bundles.steps)
