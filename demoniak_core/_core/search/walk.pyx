"""Finds every legal move.

The beginnings of words that the hand can spell are walked once, not once for each square. After
each beginning, every next letter is tried at the anchors that admit it and have the room, and the
word is finished along that line. The outer walk keeps its own stack, so it can pause.

With a limit, the same walk in the same order leaves out what can no longer be among the best.
"""

from libc.stdint cimport SIZE_MAX
from libc.string cimport memset

from demoniak_core._core.search.anchors cimport choose_anchors, drop_anchors, letters_in
from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.words.catalog cimport key_number
from demoniak_core._core.meaning.closeness cimport Closeness
from demoniak_core._core.words.graph cimport (
    FINAL, LETTER_BITS, STATE_SHIFT, first_edge, follow, labels_after,
)
from demoniak_core._core.grid.hand cimport face_of, letters_of
from demoniak_core._core.grid.lines cimport OCCUPIED
from demoniak_core._core.grid.move cimport BACKWARDS, VERTICAL, Span
from demoniak_core._core.grid.movelist cimport append
from demoniak_core._core.grid.placement cimport Placed, whole_word_findings
from demoniak_core._core.meaning.topic cimport meaning_findings

cdef enum:
    PACKED_LETTERS = 12


cdef inline uint32_t _without(const Walk* walk, uint32_t held, int face) noexcept nogil:
    """The letters still held once a tile of this face is gone."""
    return held if walk.hand.counts[face] else held & ~letters_of(face)


cdef inline bint _may_lead(const Walk* walk, uint32_t edge, int merit) noexcept nogil:
    """Whether a word that has this merit so far could gain enough by going on."""
    return not walk.heights or (
        merit + (1 + walk.bonus) * walk.heights[edge >> STATE_SHIFT] >= walk.least_merit
    )


cdef bint _suits_the_theme(Walk* walk, int length) noexcept nogil:
    """A word is found at many places, so the answer is kept."""
    cdef uint64_t packed = 0
    cdef int index, number
    cdef bint suits
    for index in range(length if length <= PACKED_LETTERS else 0):
        packed = packed << 5 | walk.letters[index]
    cdef uint64_t* judged = &walk.judged[(packed * 0x9E3779B97F4A7C15ULL >> 40) % REMEMBERED_WORDS]
    if packed and judged[0] >> 1 == packed:
        return judged[0] & 1
    number = key_number(walk.rulebook.keys, walk.letters, length)
    suits = (
        not walk.closeness
        or (<Closeness>walk.closeness).strength_of(number, walk.letters, length) >= walk.min_link
    ) and not meaning_findings(walk.rulebook.forbidden, walk.letters, length, number) & walk.fatal
    judged[0] = packed << 1 | suits
    return suits


cdef void _record(Walk* walk, int length, int laid) noexcept nogil:
    cdef const Anchor* anchor = walk.anchor
    cdef int back = walk.depth if anchor.direction & BACKWARDS else -walk.depth
    cdef Span span = Span(anchor.row, anchor.col, anchor.direction, length)
    span.row += back if anchor.direction & VERTICAL else 0
    span.col += 0 if anchor.direction & VERTICAL else back
    cdef Placed word = Placed(
        &span, &walk.letters[0], walk.anchors.cells + anchor.cells, walk.depth, 1, laid, ~0u
    )
    if walk.rulebook.forbidden and not _suits_the_theme(walk, length):
        return
    if whole_word_findings(walk.rulebook.position, &word) & walk.fatal:
        return
    if not append(walk.found, span, walk.letters, length + walk.bonus * laid):
        walk.out_of_memory = True
    if walk.limit == SIZE_MAX:
        return
    walk.by_merit[length + walk.bonus * laid] += 1
    walk.leaders += 1
    while walk.leaders >= walk.limit:
        walk.leaders -= walk.by_merit[walk.least_merit]
        walk.least_merit += 1


cdef void _finish(
    Walk* walk, uint32_t before, uint32_t letters, const uint32_t* cell, int length, int laid,
    uint32_t held,
) noexcept nogil:
    """Try each of `letters` in `cell`, after `length` letters of which `laid` left the hand."""
    cdef int taken = 1 - (cell[0] & OCCUPIED), letter, face
    cdef uint32_t ahead = cell[1], edge, following, still_held
    cdef uint32_t on_grid = 0u - (ahead & OCCUPIED), ends = FINAL & ~on_grid
    if length + 1 == MAX_TILES:
        ahead = 0
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        face = face_of(letter)
        edge = follow(&walk.words, before, letter)
        walk.letters[length] = letter
        walk.hand.counts[face] -= taken
        still_held = _without(walk, held, face)
        if edge & ends:
            walk.seen += 1
            if length + 1 + walk.bonus * (laid + taken) >= walk.least_merit:
                _record(walk, length + 1, laid + taken)
        following = labels_after(&walk.words, edge) & ahead & (still_held | on_grid) & LETTER_BITS
        if following and _may_lead(walk, edge, length + 1 + walk.bonus * (laid + taken)):
            _finish(walk, edge, following, cell + 1, length + 1, laid + taken, still_held)
        walk.hand.counts[face] += taken


cdef bint _try_anchors(Walk* walk, const Level* level, int letter, size_t pause) noexcept nogil:
    """False if it paused before the last one."""
    cdef const Anchor* first = walk.anchors.by_letter + walk.anchors.starts[letter]
    cdef const Anchor* end = walk.anchors.by_letter + walk.anchors.ends[letter]
    cdef const Anchor* anchor = first + walk.tried_anchors
    cdef const uint32_t* cell
    while anchor < end and anchor.room >= walk.depth:
        if walk.seen >= pause:
            walk.tried_anchors = <uint32_t>(anchor - first)
            return False
        cell = walk.anchors.cells + anchor.cells
        if (cell[0] | level.held >> letter) & OCCUPIED:
            walk.anchor = anchor
            _finish(walk, level.edge, 1u << letter, cell, walk.depth, walk.depth, level.held)
        anchor += 1
    return True


cdef void sum_up_anchors(Walk* walk) noexcept nogil:
    """Note how long a beginning the chosen anchors take, and with which tiles they follow it."""
    cdef const Anchor* anchor
    cdef uint32_t index
    cdef int letter, room
    walk.least_promise, walk.most_room = walk.least_merit, 0
    memset(walk.on_tiles, 0, sizeof(walk.on_tiles))
    for letter in range(32):
        for index in range(walk.anchors.starts[letter], walk.anchors.ends[letter]):
            anchor = &walk.anchors.by_letter[index]
            walk.most_room = max(walk.most_room, anchor.room)
            if walk.anchors.cells[anchor.cells] & OCCUPIED:
                walk.on_tiles[anchor.room] |= 1u << letter
                break
    for room in range(walk.most_room, 0, -1):
        walk.on_tiles[room - 1] |= walk.on_tiles[room]


cdef void _update_anchors(Walk* walk, int letter) noexcept nogil:
    """Keep only the anchors from which a word of this initial can have the merit now needed."""
    if walk.depth == 0:
        choose_anchors(&walk.anchors, letter, walk.least_merit)
    elif walk.least_promise < walk.least_merit:
        drop_anchors(&walk.anchors, walk.least_merit)
    else:
        return
    sum_up_anchors(walk)


cdef void start_walk(Walk* walk, int least_merit) noexcept nogil:
    cdef uint32_t edge = first_edge(&walk.words), held = letters_in(&walk.hand), initials = held
    cdef int letter
    for letter in range(1, 27):
        initials |= (walk.anchors.starts[letter] < walk.anchors.starts[letter + 1]) << letter
    walk.levels[0] = Level(edge, labels_after(&walk.words, edge) & initials, held)
    walk.depth, walk.least_merit, walk.leaders = 0, least_merit, 0
    memset(walk.by_merit, 0, sizeof(walk.by_merit))


cdef void advance(Walk* walk, size_t words) noexcept nogil:
    """Go on until about that many more words have been seen, or to the end."""
    cdef size_t pause = walk.seen + words
    cdef Level* level
    cdef int letter
    cdef bint is_hopeful
    while walk.depth >= 0:
        level = &walk.levels[walk.depth]
        if not level.untried:
            walk.depth -= 1
            if walk.depth >= 0:
                walk.hand.counts[face_of(walk.letters[walk.depth])] += 1
            continue
        letter = lowest_bit(level.untried)
        if walk.has_promises and not walk.tried_anchors:
            _update_anchors(walk, letter)
        is_hopeful = _may_lead(walk, follow(&walk.words, level.edge, letter), (1 + walk.bonus) * (walk.depth + 1))
        if is_hopeful and not _try_anchors(walk, level, letter, pause):
            return
        level.untried &= level.untried - 1
        walk.tried_anchors = 0
        if is_hopeful and (level.held >> letter) & 1 and walk.depth < walk.most_room:
            walk.letters[walk.depth] = letter
            walk.hand.counts[face_of(letter)] -= 1
            walk.depth += 1
            level[1].edge = follow(&walk.words, level.edge, letter)
            level[1].held = _without(walk, level.held, face_of(letter))
            level[1].untried = labels_after(&walk.words, level[1].edge) & (
                level[1].held | walk.on_tiles[walk.depth]
            )
