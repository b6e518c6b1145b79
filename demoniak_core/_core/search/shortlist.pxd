# Finds the best few moves of a small hand, without meeting the others.
#
# Merit depends only on how many tiles are laid and reused. So the places are grouped by the tiles
# that a word would reuse there, and merits are tried from the highest down: for each, a group and a
# rack of the right size give the word's very tiles, which mostly spell nothing (see outlook.pxd).

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcmp

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.fold cimport JOKER, MAX_TILES
from demoniak_core._core.grid.hand cimport Hand, face_of, letters_of
from demoniak_core._core.grid.lines cimport FREE, OCCUPIED
from demoniak_core._core.grid.move cimport Span
from demoniak_core._core.grid.movelist cimport Records, append
from demoniak_core._core.grid.placement cimport placement_findings
from demoniak_core._core.search.anchors cimport Anchor, span_from, stride_from
from demoniak_core._core.search.outlook cimport Outlook, likely_initials, may_spell
from demoniak_core._core.search.request cimport Request, word_suits
from demoniak_core._core.words.graph cimport FINAL, first_edge, follow, labels_after

cdef enum:
    SMALL_HAND = 12
    FEW_MOVES = 64

cdef struct Place:  # an anchor, and the words that end between two runs of tiles after it
    const Place* next  # in its group
    const Anchor* anchor
    int nearest  # how many letters they have from the anchor on
    int farthest

cdef struct Group:
    Group* next  # in its bucket
    const Place* places
    uint64_t tiles
    int reused
    uint32_t lays  # the set of the numbers of tiles that some place takes

cdef struct Racks:  # the hand, then by levels what is left of it without one tile, two...
    uint8_t[SMALL_HAND] faces
    uint64_t[1 << SMALL_HAND] tiles
    uint16_t[1 << SMALL_HAND] dropped  # sets of places in `faces`
    uint8_t[1 << SMALL_HAND] firsts  # the first place that each may still drop
    int[SMALL_HAND + 2] starts
    int levels

cdef struct Pick:
    const Anchor* anchor
    int before  # the letters before the anchor
    int length
    int merit
    uint8_t[MAX_TILES] letters

cdef struct Shortlist:
    const Request* request
    const Outlook* outlook
    Place* places
    Group* groups
    Group** buckets
    size_t place_count
    size_t group_count
    size_t bucket_mask
    Racks racks
    const Group* group
    Hand stock  # the tiles of the word being spelt
    Pick tried
    Pick[FEW_MOVES + 1] picks
    size_t count


cdef inline void _add_place(
    Shortlist* search, Place place, uint64_t tiles, int reused
) noexcept nogil:
    cdef Group** bucket = &search.buckets[tiles >> 32 & search.bucket_mask]
    cdef Group* group = bucket[0]
    cdef int most = min(place.farthest + place.anchor.room - reused, search.request.hand.size)
    while group != NULL and group.tiles != tiles:
        group = group.next
    if not group:
        group = &search.groups[search.group_count]
        group[0] = Group(bucket[0], NULL, tiles, reused, 0)
        bucket[0] = group
        search.group_count += 1
    group.lays |= (2u << most) - (1u << place.nearest - reused)
    place.next, group.places = group.places, &search.places[search.place_count]
    search.places[search.place_count] = place
    search.place_count += 1


cdef inline void _add_places(Shortlist* search, const Anchor* anchor) noexcept nogil:
    cdef const uint32_t* cell = search.request.anchors.cells + anchor.cell
    cdef int stride = stride_from(anchor), size = search.request.hand.size
    cdef int length = 0, reused = 0, nearest, farthest
    cdef uint64_t tiles = 0
    # Each turn takes a run of tiles, then the empty squares on which a word can end after it.
    while True:
        while cell[0] & OCCUPIED:
            if length == MAX_TILES:
                return
            tiles += search.outlook.weights[lowest_bit(cell[0] & FREE)]
            length, reused, cell = length + 1, reused + 1, cell + stride
        nearest, farthest = max(length, 1), min(size + reused, MAX_TILES)
        while not cell[0] & OCCUPIED and cell[0] & FREE and length < farthest:
            length, cell = length + 1, cell + stride
        farthest = length - (cell[0] & OCCUPIED)
        if nearest <= farthest:
            _add_place(search, Place(NULL, anchor, nearest, farthest), tiles, reused)
        if not cell[0] & OCCUPIED:
            return


cdef inline void _start_racks(Racks* racks, const Hand* hand, const Outlook* outlook) noexcept nogil:
    cdef int face, size = 0
    racks.tiles[0] = racks.dropped[0] = racks.firsts[0] = racks.starts[0] = 0
    racks.levels = racks.starts[1] = 1
    for face in range(1, JOKER + 1):
        for _ in range(hand.counts[face]):
            racks.faces[size] = face
            racks.tiles[0] += outlook.weights[face]
            size += 1


cdef inline void _add_level(Racks* racks, int size, const Outlook* outlook) noexcept nogil:
    """Tiles are dropped in order, and of equal ones the first."""
    cdef int rack, tile, count = racks.starts[racks.levels]
    for rack in range(racks.starts[racks.levels - 1], racks.starts[racks.levels]):
        for tile in range(racks.firsts[rack], size):
            if tile == racks.firsts[rack] or racks.faces[tile] != racks.faces[tile - 1]:
                racks.tiles[count] = racks.tiles[rack] - outlook.weights[racks.faces[tile]]
                racks.dropped[count], racks.firsts[count] = racks.dropped[rack] | 1 << tile, tile + 1
                count += 1
    racks.levels += 1
    racks.starts[racks.levels] = count


cdef inline bint _precedes(const Pick* one, const Pick* other) noexcept nogil:
    if one.merit != other.merit:
        return one.merit > other.merit
    cdef int order = memcmp(one.letters, other.letters, min(one.before, other.before) + 1)
    if order or one.before != other.before:
        return order < 0 if order else one.before < other.before
    if one.anchor != other.anchor:
        return one.anchor < other.anchor
    return memcmp(one.letters, other.letters, min(one.length, other.length)) < 0


cdef inline void _offer(Shortlist* search) noexcept nogil:
    """Put the move being tried in its rank, if it has one and is legal."""
    cdef const Request* request = search.request
    cdef const Pick* tried = &search.tried
    cdef Span span = span_from(tried.anchor, tried.before, tried.length)
    cdef size_t rank = search.count
    cdef int laid
    if rank == request.limit and not _precedes(tried, &search.picks[rank - 1]):
        return
    if request.fatal & placement_findings(
        request.rulebook.position, &span, tried.letters, &request.hand, request.fatal, &laid
    ) or not word_suits(request, tried.letters, tried.length):
        return
    while rank and _precedes(tried, &search.picks[rank - 1]):
        search.picks[rank] = search.picks[rank - 1]
        rank -= 1
    search.picks[rank] = tried[0]
    search.count = min(search.count + 1, request.limit)


cdef inline void _place_word(Shortlist* search) noexcept nogil:
    cdef Pick* tried = &search.tried
    cdef const Place* place = search.group.places
    cdef const uint32_t* cell
    cdef int length = tried.length, before, index
    while place:
        for before in range(
            max(0, length - place.farthest), min(<int>place.anchor.room, length - place.nearest) + 1
        ):
            cell, index = search.request.anchors.cells + place.anchor.cell, before
            while index < length and cell[0] >> tried.letters[index] & 1:
                cell, index = cell + stride_from(place.anchor), index + 1
            if index == length:
                tried.anchor, tried.before = place.anchor, before
                _offer(search)
        place = place.next


cdef inline void _spell(
    Shortlist* search, uint32_t before, uint32_t letters, uint32_t held, int index
) noexcept nogil:
    """Place each word that takes the whole stock, and has one of these letters at this index."""
    cdef uint32_t edge, still_held, following
    cdef int letter, face
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        face, edge = face_of(letter), follow(&search.request.words, before, letter)
        search.tried.letters[index] = letter
        search.stock.counts[face] -= 1
        still_held = held & ~(letters_of(face) & 0u - (search.stock.counts[face] == 0))
        following = labels_after(&search.request.words, edge) & still_held
        if following:
            _spell(search, edge, following, still_held, index + 1)
        elif not still_held and edge & FINAL:
            _place_word(search)
        search.stock.counts[face] += 1


cdef inline void _try_rack(Shortlist* search, uint32_t dropped, uint32_t initials) noexcept nogil:
    cdef const Request* request = search.request
    cdef const Place* place = search.group.places
    cdef uint32_t cell, held = 0, root = first_edge(&request.words)
    cdef int index
    search.stock = request.hand
    for index in range(request.hand.size):
        search.stock.counts[search.racks.faces[index]] -= dropped >> index & 1
        held |= letters_of(search.racks.faces[index]) & (dropped >> index & 1) - 1
    for index in range(place.nearest):
        cell = (request.anchors.cells + place.anchor.cell)[index * stride_from(place.anchor)]
        if cell & OCCUPIED:
            search.stock.counts[lowest_bit(cell & FREE)] += 1
            held |= cell & FREE
    if search.count == request.limit:  # a later initial would come after the last pick
        initials &= (2u << search.picks[search.count - 1].letters[0]) - 1
    _spell(search, root, labels_after(&request.words, root) & initials & held, held, 0)


cdef inline void _try_group(Shortlist* search, const Group* group, int laid) noexcept nogil:
    cdef Racks* racks = &search.racks
    cdef int level = search.request.hand.size - laid, rack
    cdef uint64_t tiles
    while racks.levels <= level:
        _add_level(racks, search.request.hand.size, search.outlook)
    search.group, search.tried.length = group, group.reused + laid
    for rack in range(racks.starts[level], racks.starts[level + 1]):
        tiles = group.tiles + racks.tiles[rack]
        if may_spell(search.outlook, tiles):
            _try_rack(search, racks.dropped[rack], likely_initials(search.outlook, tiles))


cdef inline void _pick_moves(Shortlist* search) noexcept nogil:
    cdef const Request* request = search.request
    cdef const Group* group
    cdef int size = request.hand.size, merit = 0, laid
    cdef size_t index
    for index in range(request.anchors.count):
        _add_places(search, &request.anchors.items[index])
    _start_racks(&search.racks, &request.hand, search.outlook)
    for index in range(search.group_count):
        merit = max(merit, search.groups[index].reused + request.tile_merit * size)
    while merit and search.count < request.limit:
        search.tried.merit = merit
        for index in range(search.group_count):
            group = &search.groups[index]
            laid = max(0, merit - group.reused) >> (request.tile_merit - 1)
            if (
                (group.reused + request.tile_merit * laid == merit)
                & (0 < laid <= min(size, MAX_TILES - group.reused))
                and group.lays >> laid & 1
            ):
                _try_group(search, group, laid)
        merit -= 1


cdef inline bint shortlist(
    const Request* request, const Outlook* outlook, Records* found
) noexcept nogil:
    """For a SMALL_HAND and FEW_MOVES at most. False when memory runs out."""
    cdef Shortlist* search = <Shortlist*>malloc(sizeof(Shortlist))
    cdef size_t most_places = request.anchors.count * (request.hand.size + 1) + 1, index
    cdef const Pick* pick
    if not search:
        return False
    search.request, search.outlook, search.bucket_mask = request, outlook, 1
    search.place_count = search.group_count = search.count = 0
    while search.bucket_mask < request.anchors.count:
        search.bucket_mask = 2 * search.bucket_mask + 1
    search.places = <Place*>malloc(most_places * sizeof(Place))
    search.groups = <Group*>malloc(most_places * sizeof(Group))
    search.buckets = <Group**>calloc(search.bucket_mask + 1, sizeof(Group*))
    cdef bint has_memory = search.places != NULL and search.groups != NULL and search.buckets != NULL
    if has_memory:
        _pick_moves(search)
    for index in range(search.count):
        pick = &search.picks[index]
        has_memory &= append(
            found, span_from(pick.anchor, pick.before, pick.length), pick.letters, pick.merit
        )
    free(search.places)
    free(search.groups)
    free(search.buckets)
    free(search)
    return has_memory
