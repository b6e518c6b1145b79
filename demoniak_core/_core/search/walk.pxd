# Finds every legal move.
#
# The beginnings of words that the hand can spell are walked once, not once for each square. After
# each beginning, a *sweep* tries one next letter at a bundle of anchors, and finishes the words
# along all their lanes together. The outer walk keeps its own stack, so it can pause.
#
# Finishing waits on memory, so a batch of sweeps goes a letter at a time, a few dozen *stems*
# abreast, with no branch on what it loads. Their moves are then put back in order.
#
# With a limit, the same walk in the same order leaves out what can no longer be among the best.

from libc.stdint cimport SIZE_MAX, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from demoniak_core._core.base.bits cimport lowest_bit, lowest_bit64, prefetch
from demoniak_core._core.base.buffers cimport reserve
from demoniak_core._core.base.fold cimport JOKER, MAX_TILES
from demoniak_core._core.grid.hand cimport face_of, letters_of
from demoniak_core._core.grid.lines cimport FREE, OCCUPIED
from demoniak_core._core.grid.movelist cimport (
    MERITS, Record, Records, digest_of, make_room, store_letters,
)
from demoniak_core._core.grid.placement cimport Placed, is_plain_anywhere, whole_word_findings
from demoniak_core._core.grid.position cimport Position
from demoniak_core._core.search.anchors cimport Anchor, set_span, stride_from
from demoniak_core._core.search.lanes cimport (
    CELL_BITS, LANES, Bundles, Step, bundle_anchors, release_bundles,
)
from demoniak_core._core.search.outlook cimport PACKED_LETTERS
from demoniak_core._core.search.request cimport Request, word_suits
from demoniak_core._core.words.graph cimport (
    FINAL, STATE_SHIFT, Graph, first_edge, follow, labels_after,
)

cdef enum:
    SWEEPS = 64
    ABREAST = 96
    MOST_BUDS = ABREAST + 2 * CELL_BITS
    REMEMBERED_WORDS = 512
    COUNTED_WORDS = 4096

cdef struct Level:  # one letter of the beginning
    uint32_t edge
    uint32_t untried
    uint32_t held
    uint32_t on_tiles  # the letters of the anchors on a tile that have room for it
    size_t anchors  # how many have

cdef struct Sweep:
    const Anchor* anchors
    int before  # the length of the beginning
    uint8_t[MAX_TILES] letters

cdef struct Stem:  # a word under way in some lanes of a sweep
    uint64_t lanes
    uint64_t choices  # the letters to lay next, in the low half, and those to reuse
    const Step* step
    uint32_t edge
    uint32_t held
    uint32_t parent
    uint8_t letter, length, laid, sweep
    uint8_t[JOKER + 1] stock

cdef struct Bud:  # one choice of a stem
    uint64_t lanes
    uint32_t parent
    uint32_t choice
    uint32_t edge

cdef struct Swept:  # a move that waits for its place
    Record record
    uint8_t sweep, lane

cdef struct Batch:
    Sweep[SWEEPS] sweeps
    uint32_t count
    Stem* stems  # one for each sweep, then a stack of their descendants
    size_t stem_capacity
    Bud[MOST_BUDS] buds
    uint32_t[MOST_BUDS] words  # the new stems that end one
    Swept* moves
    size_t move_count
    size_t move_capacity
    uint32_t[LANES] by_lane  # how many of them
    uint32_t[SWEEPS] by_sweep
    uint32_t* order
    size_t order_capacity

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
    uint32_t batch_size  # how many sweeps a batch takes; SWEEPS at most
    uint64_t[REMEMBERED_WORDS] judged  # some words' letters, then whether they suit
    Level[MAX_TILES + 1] levels
    uint8_t[MAX_TILES] letters
    uint8_t[JOKER + 1] stock
    int depth  # the length of the beginning; -1 when the search is over
    size_t swept_anchors  # how far the pause came with the current letter
    Batch batch
    Leaders leaders
    Records* found
    size_t effort  # the words met and the moves found
    bint out_of_memory


cdef inline uint32_t _without(const Walk* walk, uint32_t held, int face) noexcept nogil:
    """The letters still held once a tile of this face is gone."""
    return held & ~(letters_of(face) & 0u - (walk.stock[face] == 0))


cdef inline int _merit(const Walk* walk, int length, int laid) noexcept nogil:
    return length + (walk.request.tile_merit - 1) * laid


cdef inline bint _may_lead(const Walk* walk, uint32_t edge, int length, int laid) noexcept nogil:
    """Whether a word that has come this far could gain enough merit by going on."""
    return not walk.heights or walk.leaders.least_merit <= (
        _merit(walk, length, laid) + walk.request.tile_merit * walk.heights[edge >> STATE_SHIFT]
    )


cdef inline bint _suits(Walk* walk, const uint8_t* letters, int length) noexcept nogil:
    """A word is met in many sweeps, so the answer is kept."""
    cdef uint64_t packed = 0
    cdef int index
    if not (walk.request.rulebook.screens or walk.request.may_be_unknown):
        return True
    for index in range(length if length <= PACKED_LETTERS else 0):
        packed = packed << 5 | letters[index]
    cdef uint64_t* judged = &walk.judged[(packed * 0x9E3779B97F4A7C15ULL >> 40) % REMEMBERED_WORDS]
    if not packed or judged[0] >> 1 != packed:
        judged[0] = packed << 1 | word_suits(&walk.request, letters, length)
    return judged[0] & 1


cdef inline void _raise_the_bar(Leaders* leaders, size_t limit, bint keep_ties) noexcept nogil:
    """Within a batch, a later move may come before an equal one. After it, none can."""
    while leaders.count >= limit + (leaders.by_merit[leaders.least_merit] if keep_ties else 0):
        leaders.count -= leaders.by_merit[leaders.least_merit]
        leaders.least_merit += 1


cdef inline void _count_leaders(
    Walk* walk, const uint8_t* letters, int length, int merit, size_t moves
) noexcept nogil:
    cdef Leaders* leaders = &walk.leaders
    cdef uint8_t* counted
    if walk.request.distinct:
        counted = &leaders.counted[digest_of(letters, length) % COUNTED_WORDS]
        moves, counted[0] = not counted[0], True
    leaders.by_merit[merit] += moves
    leaders.count += moves
    _raise_the_bar(leaders, walk.request.limit, True)


cdef inline void _record(Walk* walk, const Stem* stem) noexcept nogil:
    """Keep the moves of a stem that is a word."""
    cdef const Request* request = &walk.request
    cdef Batch* batch = &walk.batch
    cdef Sweep* sweep = &batch.sweeps[stem.sweep]
    cdef const Stem* earlier = stem
    cdef uint64_t lanes = stem.lanes & ~stem.step.lanes[0]
    cdef size_t first = batch.move_count, count = first
    cdef int length = stem.length, merit = _merit(walk, length, stem.laid), lane, index
    cdef const Anchor* anchor
    cdef Swept* move
    cdef Placed word
    walk.effort += 1
    if merit < walk.leaders.least_merit:
        return
    if not (
        make_room(walk.found, first + LANES)
        and reserve(&batch.moves, &batch.move_capacity, first + LANES, sizeof(Swept))
    ):
        walk.out_of_memory = True
        return
    # A copy of a fixed size is a few instructions, where one of any size is a call.
    cdef uint32_t letters = store_letters(walk.found, sweep.letters, MAX_TILES)
    cdef uint8_t* spelt = walk.found.letters + letters
    for index in range(length - 1, sweep.before - 1, -1):
        spelt[index], earlier = earlier.letter, &batch.stems[earlier.parent]
    walk.found.letter_count = letters
    if not _suits(walk, spelt, length):
        return
    walk.found.letter_count += length
    cdef const Position* position = request.rulebook.position
    cdef bint is_plain = is_plain_anywhere(position, spelt, length, stem.laid)
    while lanes:
        lane = lowest_bit64(lanes)
        lanes &= lanes - 1
        anchor, move = &sweep.anchors[lane], &batch.moves[count]
        set_span(&move.record.span, anchor, sweep.before, length)
        if not is_plain:
            word = Placed(
                &move.record.span, spelt, request.anchors.cells + anchor.cell,
                sweep.before, stride_from(anchor), stem.laid, ~0u,
            )
        if is_plain or not whole_word_findings(position, &word) & request.fatal:
            move.record.letters, move.record.span.merit = letters, merit
            move.sweep, move.lane = stem.sweep, lane
            batch.by_lane[lane] += 1
            count += 1
            if request.distinct:
                break
    batch.by_sweep[stem.sweep] += count - first
    batch.move_count = count
    if request.limit != SIZE_MAX and count > first:
        _count_leaders(walk, spelt, length, merit, count - first)


cdef inline uint64_t _choices(const Step* step, uint64_t lanes, uint32_t held) noexcept nogil:
    return (held & step.on_squares & 0u - (lanes & ~step.lanes[0] != 0)) | (
        <uint64_t>(step.on_tiles & 0u - (lanes & step.lanes[0] != 0)) << CELL_BITS
    )


cdef inline bint _grow(
    const Stem* stem, const Bud* bud, uint32_t labels, Stem* child
) noexcept nogil:
    """Add a letter to a stem. Whether that makes a word."""
    cdef int letter = bud.choice % CELL_BITS, taken = bud.choice < CELL_BITS, face = face_of(letter)
    cdef int left = stem.stock[face] - taken
    cdef const Step* step = stem.step
    cdef uint32_t held = stem.held & ~(letters_of(face) & 0u - (left == 0))
    cdef uint64_t lanes = bud.lanes
    cdef bint is_word = (lanes & ~step[1].lanes[0] != 0) & (bud.edge & FINAL != 0)
    cdef uint64_t choices = _choices(step + 1, lanes, held) & labels * 0x100000001ULL
    child[0] = stem[0]
    child.lanes, child.choices, child.step, child.held = lanes, choices, step + 1, held
    child.edge, child.parent, child.stock[face] = bud.edge, bud.parent, left
    child.letter, child.length, child.laid = letter, stem.length + 1, stem.laid + taken
    return is_word


cdef inline uint32_t _find_buds(Walk* walk, uint32_t* first, uint32_t end) noexcept nogil:
    """Take stems from `first` on, until there are enough. What they need is fetched meanwhile."""
    cdef Graph graph = walk.request.words
    cdef Bud* buds = walk.batch.buds
    cdef const Stem* stem
    cdef uint32_t count = 0, index = first[0], choice
    cdef uint64_t choices, lanes
    while index < end and count < ABREAST:
        stem = &walk.batch.stems[index]
        choices = stem.choices if stem.length < MAX_TILES else 0
        if not _may_lead(walk, stem.edge, stem.length, stem.laid):
            choices = 0
        while choices:
            choice = lowest_bit64(choices)
            choices &= choices - 1
            lanes = stem.lanes & stem.step.lanes[choice % CELL_BITS]
            lanes &= stem.step.lanes[0] ^ 0ULL - (choice < CELL_BITS)
            buds[count] = Bud(lanes, index, choice, stem.edge)
            prefetch(graph.edges + (stem.edge >> STATE_SHIFT) + choice % CELL_BITS)
            count += lanes != 0
        index += 1
    first[0] = index
    for index in range(count):
        buds[index].edge = follow(&graph, buds[index].edge, buds[index].choice % CELL_BITS)
        prefetch(graph.labels + (buds[index].edge >> STATE_SHIFT))
    return count


cdef inline void _finish(Walk* walk, uint32_t first, uint32_t end) noexcept nogil:
    """Find all the words that go on from these stems, which are the top of the stack."""
    cdef Batch* batch = &walk.batch
    cdef Graph graph = walk.request.words
    cdef const Bud* bud
    cdef uint32_t top, word_count, index
    cdef Stem* stems
    cdef bint is_word
    if not reserve(&batch.stems, &batch.stem_capacity, end + MOST_BUDS, sizeof(Stem)):
        walk.out_of_memory = True
    while first < end and not walk.out_of_memory:
        stems, top, word_count = batch.stems, end, 0
        for index in range(_find_buds(walk, &first, end)):
            bud = &batch.buds[index]
            is_word = _grow(&stems[bud.parent], bud, labels_after(&graph, bud.edge), &stems[top])
            batch.words[word_count] = top
            word_count += is_word
            top += is_word | (stems[top].choices != 0)
        for index in range(word_count):
            _record(walk, &stems[batch.words[index]])
        if top > end:
            _finish(walk, end, top)


cdef inline void _sum_up(uint32_t* counts, int size) noexcept nogil:
    """Turn counts into the places where each kind starts."""
    cdef uint32_t place = 0
    cdef int index
    for index in range(size):
        counts[index], place = place, place + counts[index]


cdef inline void _run_batch(Walk* walk) noexcept nogil:
    """Finish its sweeps, and hand their moves over by sweep, then by lane."""
    cdef Batch* batch = &walk.batch
    cdef uint32_t* by_lane = batch.by_lane
    cdef uint32_t* by_sweep = batch.by_sweep
    cdef const Swept* move
    cdef size_t index
    _finish(walk, 0, batch.count)
    cdef size_t count = batch.move_count
    cdef const Swept* moves = batch.moves
    cdef Record* records = walk.found.items
    batch.count = batch.move_count = 0
    if not reserve(&batch.order, &batch.order_capacity, count, sizeof(uint32_t)):
        walk.out_of_memory = True
    if walk.out_of_memory or not count:
        return
    cdef uint32_t* order = batch.order
    cdef uint32_t key, next_key, place
    cdef Record record
    _sum_up(by_lane, LANES)
    _sum_up(by_sweep, SWEEPS)
    # Each key is read a turn early: no load may pass a store whose address is still unknown.
    key = moves[0].lane
    for index in range(count):
        place, next_key = by_lane[key], moves[min(index + 1, count - 1)].lane
        by_lane[key] = place + 1
        order[place], key = <uint32_t>index, next_key
    records += walk.found.count
    move = &moves[order[0]]
    key = move.sweep
    for index in range(count):
        record, place = move.record, by_sweep[key]
        move = &moves[order[min(index + 1, count - 1)]]
        next_key = move.sweep
        by_sweep[key] = place + 1
        records[place], key = record, next_key
    memset(by_lane, 0, sizeof(batch.by_lane))
    memset(by_sweep, 0, sizeof(batch.by_sweep))
    walk.found.count += count
    walk.effort += count
    _raise_the_bar(&walk.leaders, walk.request.limit, False)


cdef inline bint _add_sweeps(
    Walk* walk, const Level* level, int letter, size_t pause
) noexcept nogil:
    """False if it paused before the last anchor."""
    cdef Batch* batch = &walk.batch
    cdef size_t first = walk.swept_anchors
    cdef Sweep* sweep
    cdef Stem* stem
    while first < level.anchors:
        if walk.effort >= pause:
            walk.swept_anchors = first
            return False
        sweep, stem = &batch.sweeps[batch.count], &batch.stems[batch.count]
        sweep.anchors = walk.request.anchors.items + first // LANES * LANES
        sweep.before = stem.length = stem.laid = walk.depth
        memcpy(sweep.letters, walk.letters, sizeof(sweep.letters))
        memcpy(stem.stock, walk.stock, sizeof(stem.stock))
        stem.step = walk.bundles.steps + walk.bundles.starts[first // LANES]
        stem.lanes = stem.step.lanes[letter] & (
            ~0ULL >> (LANES - min(level.anchors - first, <size_t>walk.width)) << first % LANES
        )
        stem.choices = _choices(stem.step, stem.lanes, level.held) & 0x100000001ULL << letter
        stem.edge, stem.held, stem.sweep = level.edge, level.held, batch.count
        batch.count += stem.choices != 0
        if batch.count == walk.batch_size:
            _run_batch(walk)
        first += walk.width
    return True


cdef inline void _enter(Walk* walk, uint32_t edge, uint32_t held) noexcept nogil:
    cdef Level* level = &walk.levels[walk.depth]
    level.edge, level.held = edge, held
    level.untried = labels_after(&walk.request.words, edge) & (held | level.on_tiles)


cdef inline bint start_walk(Walk* walk, int longest) noexcept nogil:
    """All but the request, the heights and the two sizes must be zero. False without memory."""
    cdef const Anchor* anchor
    cdef Level* level
    cdef uint32_t cell
    cdef size_t index
    cdef int room, face
    for face in range(JOKER + 1):
        walk.stock[face] = min(walk.request.hand.counts[face], <int>MAX_TILES)
    for index in range(walk.request.anchors.count):
        anchor = &walk.request.anchors.items[index]
        level, cell = &walk.levels[anchor.room], walk.request.anchors.cells[anchor.cell]
        level.anchors += 1
        level.on_tiles |= cell & FREE & 0u - (cell & OCCUPIED)
    for room in range(MAX_TILES - 1, 0, -1):
        walk.levels[room - 1].anchors += walk.levels[room].anchors
        walk.levels[room - 1].on_tiles |= walk.levels[room].on_tiles
    _enter(walk, first_edge(&walk.request.words), walk.request.anchors.held)
    return bundle_anchors(&walk.bundles, &walk.request.anchors, longest) and reserve(
        &walk.batch.stems, &walk.batch.stem_capacity, SWEEPS + 2 * MOST_BUDS, sizeof(Stem)
    )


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
                walk.stock[face_of(walk.letters[walk.depth])] += 1
            else:
                _run_batch(walk)
            continue
        letter = lowest_bit(level.untried)
        is_hopeful = not walk.heights or _may_lead(
            walk, follow(&walk.request.words, level.edge, letter), walk.depth + 1, walk.depth + 1
        )
        if is_hopeful and not _add_sweeps(walk, level, letter, pause):
            return
        level.untried &= level.untried - 1
        walk.swept_anchors = 0
        if is_hopeful and (level.held >> letter) & 1 and level[1].anchors:
            walk.letters[walk.depth] = letter
            walk.stock[face_of(letter)] -= 1
            walk.depth += 1
            edge = follow(&walk.request.words, level.edge, letter)
            _enter(walk, edge, _without(walk, level.held, face_of(letter)))


cdef inline void release_walk(Walk* walk) noexcept nogil:
    release_bundles(&walk.bundles)
    free(walk.batch.stems)
    free(walk.batch.moves)
    free(walk.batch.order)
