# Finds every legal move.
#
# The beginnings of words that the hand can spell are walked once, not once for each square. After
# each beginning, a *sweep* tries one next letter at a bundle of anchors, and finishes the words
# along all their lanes together. The outer walk keeps its own stack, so it can pause.
#
# With a limit, the same walk in the same order leaves out what can no longer be among the best.

from libc.stdint cimport SIZE_MAX, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free

from demoniak_core._core.base.bits cimport lowest_bit, lowest_bit64
from demoniak_core._core.base.buffers cimport reserve
from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.hand cimport face_of, letters_of
from demoniak_core._core.grid.lines cimport FREE, OCCUPIED
from demoniak_core._core.grid.movelist cimport (
    MERITS, Record, Records, digest_of, make_room, store_letters,
)
from demoniak_core._core.grid.placement cimport Placed, whole_word_findings
from demoniak_core._core.search.anchors cimport Anchor, span_from, stride_from
from demoniak_core._core.search.lanes cimport (
    CELL_BITS, LANES, Bundles, Step, bundle_anchors, release_bundles,
)
from demoniak_core._core.search.request cimport Request, word_suits
from demoniak_core._core.words.graph cimport FINAL, STATE_SHIFT, first_edge, follow, labels_after

cdef enum:
    REMEMBERED_WORDS = 512
    PACKED_LETTERS = 12
    COUNTED_WORDS = 4096

cdef struct Level:  # one letter of the beginning
    uint32_t edge
    uint32_t untried
    uint32_t held
    uint32_t on_tiles  # the letters of the anchors on a tile that have room for it
    size_t anchors  # how many have

cdef struct Swept:  # a move that waits to be put in the order of its lane
    Record record
    uint8_t lane

cdef struct Sweep:
    const Anchor* anchors
    Swept* moves
    size_t count
    size_t capacity
    uint64_t lanes  # those that have moves
    uint32_t[LANES] by_lane

cdef struct Leaders:  # the moves so far that may be among the first `limit`
    int least_merit
    size_t count
    size_t[MERITS] by_merit
    uint8_t[COUNTED_WORDS] counted  # by digest, when each word counts once

cdef struct Walk:
    Request request
    Bundles bundles
    const uint8_t* heights  # see outlook.pxd; NULL without a limit
    int width  # how many lanes a sweep takes; it divides LANES
    uint64_t[REMEMBERED_WORDS] judged  # some words' letters, then whether they suit
    Level[MAX_TILES + 1] levels
    uint8_t[MAX_TILES] letters
    int depth  # the length of the beginning; -1 when the search is over
    size_t swept_anchors  # how far the pause came with the current letter
    Sweep sweep
    Leaders leaders
    Records* found
    size_t effort  # the words met and the moves found
    bint out_of_memory


cdef inline uint32_t _without(const Walk* walk, uint32_t held, int face) noexcept nogil:
    """The letters still held once a tile of this face is gone."""
    return held & ~(letters_of(face) & 0u - (walk.request.hand.counts[face] == 0))


cdef inline int _merit(const Walk* walk, int length, int laid) noexcept nogil:
    return length + (walk.request.tile_merit - 1) * laid


cdef inline bint _may_lead(const Walk* walk, uint32_t edge, int length, int laid) noexcept nogil:
    """Whether a word that has come this far could gain enough merit by going on."""
    return not walk.heights or walk.leaders.least_merit <= (
        _merit(walk, length, laid) + walk.request.tile_merit * walk.heights[edge >> STATE_SHIFT]
    )


cdef inline bint _suits(Walk* walk, int length) noexcept nogil:
    """A word is met in many sweeps, so the answer is kept."""
    cdef uint64_t packed = 0
    cdef int index
    if not (walk.request.rulebook.screens or walk.request.may_be_unknown):
        return True
    for index in range(length if length <= PACKED_LETTERS else 0):
        packed = packed << 5 | walk.letters[index]
    cdef uint64_t* judged = &walk.judged[(packed * 0x9E3779B97F4A7C15ULL >> 40) % REMEMBERED_WORDS]
    if not packed or judged[0] >> 1 != packed:
        judged[0] = packed << 1 | word_suits(&walk.request, walk.letters, length)
    return judged[0] & 1


cdef inline void _raise_the_bar(Leaders* leaders, size_t limit, bint keep_ties) noexcept nogil:
    """Within a sweep, a later move may come before an equal one. After it, none can."""
    while leaders.count >= limit + (leaders.by_merit[leaders.least_merit] if keep_ties else 0):
        leaders.count -= leaders.by_merit[leaders.least_merit]
        leaders.least_merit += 1


cdef inline void _count_leaders(Walk* walk, int length, int merit, size_t moves) noexcept nogil:
    cdef Leaders* leaders = &walk.leaders
    cdef uint8_t* counted
    if walk.request.distinct:
        counted = &leaders.counted[digest_of(walk.letters, length) % COUNTED_WORDS]
        moves, counted[0] = not counted[0], True
    leaders.by_merit[merit] += moves
    leaders.count += moves
    _raise_the_bar(leaders, walk.request.limit, True)


cdef inline void _record(Walk* walk, uint64_t lanes, int length, int laid) noexcept nogil:
    cdef const Request* request = &walk.request
    cdef Sweep* sweep = &walk.sweep
    cdef size_t before = sweep.count
    cdef int merit = _merit(walk, length, laid), lane
    cdef const Anchor* anchor
    cdef Swept* move
    cdef Placed word
    walk.effort += 1
    if merit < walk.leaders.least_merit or not _suits(walk, length):
        return
    if not (
        make_room(walk.found, before + LANES)
        and reserve(&sweep.moves, &sweep.capacity, before + LANES, sizeof(Swept))
    ):
        walk.out_of_memory = True
        return
    cdef uint32_t letters = store_letters(walk.found, walk.letters, length)
    while lanes:
        lane = lowest_bit64(lanes)
        lanes &= lanes - 1
        anchor, move = &sweep.anchors[lane], &sweep.moves[sweep.count]
        move.record.span = span_from(anchor, walk.depth, length)
        word = Placed(
            &move.record.span, &walk.letters[0], request.anchors.cells + anchor.cell, walk.depth,
            stride_from(anchor), laid, ~0u,
        )
        if not whole_word_findings(request.rulebook.position, &word) & request.fatal:
            move.record.letters, move.record.merit, move.lane = letters, merit, lane
            sweep.count += 1
            sweep.by_lane[lane] += 1
            sweep.lanes |= 1ULL << lane
            if request.distinct:
                break
    if request.limit != SIZE_MAX and sweep.count > before:
        _count_leaders(walk, length, merit, sweep.count - before)


cdef inline uint64_t _choices(const Step* step, uint64_t lanes, uint32_t held) noexcept nogil:
    """The letters to lay, in the low half, and those to reuse, in the high one."""
    return (held & 0u - (lanes & ~step.lanes[0] != 0)) | (
        <uint64_t>(step.on_tiles & 0u - (lanes & step.lanes[0] != 0)) << CELL_BITS
    )


cdef inline void _finish(
    Walk* walk, uint32_t before, uint64_t choices, const Step* step, uint64_t alive, int length,
    int laid, uint32_t held,
) noexcept nogil:
    """Try each choice at a step, after `length` letters of which `laid` left the hand."""
    cdef const Step* ahead = step + 1
    cdef uint32_t edge, still_held
    cdef uint64_t lanes, following
    cdef int letter, face, taken
    while choices:
        letter, taken = lowest_bit64(choices) % CELL_BITS, lowest_bit64(choices) < CELL_BITS
        choices &= choices - 1
        lanes = alive & step.lanes[letter] & (step.lanes[0] ^ 0ULL - taken)
        face = face_of(letter)
        edge = follow(&walk.request.words, before, letter)
        walk.letters[length] = letter
        walk.request.hand.counts[face] -= taken
        still_held = _without(walk, held, face)
        following = _choices(ahead, lanes, still_held) & (
            labels_after(&walk.request.words, edge) * 0x100000001ULL
        )
        if lanes & ~ahead.lanes[0] & 0ULL - (edge & FINAL != 0):
            _record(walk, lanes & ~ahead.lanes[0], length + 1, laid + taken)
        if following and length + 1 < MAX_TILES and _may_lead(walk, edge, length + 1, laid + taken):
            _finish(walk, edge, following, ahead, lanes, length + 1, laid + taken, still_held)
        walk.request.hand.counts[face] += taken


cdef inline void _end_sweep(Walk* walk) noexcept nogil:
    """Hand its moves over, lane by lane."""
    cdef Sweep* sweep = &walk.sweep
    cdef Record* records = walk.found.items + walk.found.count
    cdef uint32_t[LANES] places
    cdef uint32_t place = 0
    cdef size_t index
    cdef int lane
    while sweep.lanes:
        lane = lowest_bit64(sweep.lanes)
        sweep.lanes &= sweep.lanes - 1
        places[lane] = place
        place += sweep.by_lane[lane]
        sweep.by_lane[lane] = 0
    for index in range(sweep.count):
        records[places[sweep.moves[index].lane]] = sweep.moves[index].record
        places[sweep.moves[index].lane] += 1
    walk.found.count += sweep.count
    walk.effort += sweep.count
    sweep.count = 0
    _raise_the_bar(&walk.leaders, walk.request.limit, False)


cdef inline bint _sweep_anchors(
    Walk* walk, const Level* level, int letter, size_t pause
) noexcept nogil:
    """False if it paused before the last one."""
    cdef size_t first = walk.swept_anchors
    cdef const Step* step
    cdef uint64_t lanes, choices
    while first < level.anchors:
        if walk.effort >= pause:
            walk.swept_anchors = first
            return False
        step = walk.bundles.steps + walk.bundles.starts[first // LANES]
        lanes = ~0ULL >> (LANES - min(level.anchors - first, <size_t>walk.width)) << first % LANES
        lanes &= step.lanes[letter]
        choices = _choices(step, lanes, level.held) & 0x100000001ULL << letter
        if choices:
            walk.sweep.anchors = walk.request.anchors.items + first // LANES * LANES
            _finish(walk, level.edge, choices, step, lanes, walk.depth, walk.depth, level.held)
            if walk.sweep.count:
                _end_sweep(walk)
        first += walk.width
    return True


cdef inline void _enter(Walk* walk, uint32_t edge, uint32_t held) noexcept nogil:
    cdef Level* level = &walk.levels[walk.depth]
    level.edge, level.held = edge, held
    level.untried = labels_after(&walk.request.words, edge) & (held | level.on_tiles)


cdef inline bint start_walk(Walk* walk, int longest) noexcept nogil:
    """All but the request, the heights and the width must be zero. False without memory."""
    cdef const Anchor* anchor
    cdef Level* level
    cdef uint32_t cell
    cdef size_t index
    cdef int room
    for index in range(walk.request.anchors.count):
        anchor = &walk.request.anchors.items[index]
        level, cell = &walk.levels[anchor.room], walk.request.anchors.cells[anchor.cell]
        level.anchors += 1
        level.on_tiles |= cell & FREE & 0u - (cell & OCCUPIED)
    for room in range(MAX_TILES - 1, 0, -1):
        walk.levels[room - 1].anchors += walk.levels[room].anchors
        walk.levels[room - 1].on_tiles |= walk.levels[room].on_tiles
    _enter(walk, first_edge(&walk.request.words), walk.request.anchors.held)
    return bundle_anchors(&walk.bundles, &walk.request.anchors, longest)


cdef inline void advance(Walk* walk, size_t effort) noexcept nogil:
    """Go on for about that much more effort, or to the end."""
    cdef size_t pause = walk.effort + effort
    cdef Level* level
    cdef uint32_t edge
    cdef int letter
    cdef bint is_hopeful
    while walk.depth >= 0 and not walk.out_of_memory:
        level = &walk.levels[walk.depth]
        if not level.untried:
            walk.depth -= 1
            if walk.depth >= 0:
                walk.request.hand.counts[face_of(walk.letters[walk.depth])] += 1
            continue
        letter = lowest_bit(level.untried)
        edge = follow(&walk.request.words, level.edge, letter)
        is_hopeful = _may_lead(walk, edge, walk.depth + 1, walk.depth + 1)
        if is_hopeful and not _sweep_anchors(walk, level, letter, pause):
            return
        level.untried &= level.untried - 1
        walk.swept_anchors = 0
        if is_hopeful and (level.held >> letter) & 1 and level[1].anchors:
            walk.letters[walk.depth] = letter
            walk.request.hand.counts[face_of(letter)] -= 1
            walk.depth += 1
            _enter(walk, edge, _without(walk, level.held, face_of(letter)))


cdef inline void release_walk(Walk* walk) noexcept nogil:
    release_bundles(&walk.bundles)
    free(walk.sweep.moves)
