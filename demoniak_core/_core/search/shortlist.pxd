# Finds the best few moves of a small hand, without meeting the others.
#
# Merit depends only on how many tiles are laid and reused. So the places are grouped by the tiles
# that a word would reuse there, and merits are tried from the highest down: for each, a group and a
# rack of the right size give the word's very tiles, which mostly spell nothing (see outlook.pxd).

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcmp, memset

from demoniak_core._core.base.bits cimport lowest_bit, prefetch
from demoniak_core._core.base.fold cimport JOKER, MAX_TILES
from demoniak_core._core.grid.hand cimport Hand
from demoniak_core._core.grid.lines cimport FREE, OCCUPIED
from demoniak_core._core.grid.move cimport Span
from demoniak_core._core.grid.movelist cimport Records, append
from demoniak_core._core.grid.placement cimport placement_findings
from demoniak_core._core.search.anchors cimport Anchor, set_span, stride_from
from demoniak_core._core.search.outlook cimport (
    MARK_BITS, PACKED_LETTERS, Anagrams, mark_of, may_spell,
)
from demoniak_core._core.search.request cimport Request, word_suits
from demoniak_core._core.words.graph cimport (
    FINAL, LABEL, LETTER_BITS, Graph, follow, labels_after, last_edge,
)

cdef enum:
    SMALL_HAND = 12
    FEW_MOVES = 64
    ENOUGH_GUESSES = 192
    WIDEST_LEVEL = 924  # the racks of half a SMALL_HAND

cdef struct Place:  # an anchor, and the words that end between two runs of tiles after it
    const Place* next  # in its group
    const Anchor* anchor
    int nearest  # how many letters they have from the anchor on
    int farthest

cdef struct Group:
    Group* next  # in its bucket
    const Group* alike  # the next that reuses as many tiles
    const Place* places
    uint64_t tiles
    uint32_t lays  # the set of the numbers of tiles that some place takes

cdef struct Racks:  # the hand, then by levels what is left of it without one tile, two...
    uint8_t[SMALL_HAND] faces
    uint64_t[1 << SMALL_HAND] tiles
    uint8_t[1 << SMALL_HAND] firsts  # the first place in `faces` that each may still drop
    int[SMALL_HAND + 2] starts
    int levels

cdef struct Guess:  # tiles that may spell a word
    uint64_t tiles
    const Group* group
    int length

cdef struct Pick:
    const Anchor* anchor
    int before  # the letters before the anchor
    int length
    int merit
    uint8_t[MAX_TILES] letters

cdef struct Shortlist:
    const Request* request
    const Anagrams* anagrams
    Place* places
    Group* groups
    Group** buckets
    const Group* by_reused[MAX_TILES + 1]
    size_t place_count
    size_t group_count
    size_t bucket_mask
    Racks racks
    Guess[ENOUGH_GUESSES + WIDEST_LEVEL] guesses
    const Group* group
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
        group[0] = Group(bucket[0], search.by_reused[reused], NULL, tiles, 0)
        bucket[0] = group
        search.by_reused[reused] = group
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
            tiles += search.anagrams.weights[lowest_bit(cell[0] & FREE)]
            length, reused, cell = length + 1, reused + 1, cell + stride
        nearest, farthest = max(length, 1), min(size + reused, MAX_TILES)
        while not cell[0] & OCCUPIED and cell[0] & FREE and length < farthest:
            length, cell = length + 1, cell + stride
        farthest = length - (cell[0] & OCCUPIED)
        if nearest <= farthest:
            _add_place(search, Place(NULL, anchor, nearest, farthest), tiles, reused)
        if not cell[0] & OCCUPIED:
            return


cdef inline void _start_racks(
    Racks* racks, const Hand* hand, const Anagrams* anagrams
) noexcept nogil:
    cdef int face, size = 0
    racks.tiles[0] = racks.firsts[0] = racks.starts[0] = 0
    racks.levels = racks.starts[1] = 1
    for face in range(1, JOKER + 1):
        for _ in range(hand.counts[face]):
            racks.faces[size] = face
            racks.tiles[0] += anagrams.weights[face]
            size += 1


cdef inline void _add_level(Racks* racks, int size, const Anagrams* anagrams) noexcept nogil:
    """Tiles are dropped in order, and of equal ones the first."""
    cdef int rack, tile, count = racks.starts[racks.levels]
    for rack in range(racks.starts[racks.levels - 1], racks.starts[racks.levels]):
        for tile in range(racks.firsts[rack], size):
            if tile == racks.firsts[rack] or racks.faces[tile] != racks.faces[tile - 1]:
                racks.tiles[count] = racks.tiles[rack] - anagrams.weights[racks.faces[tile]]
                racks.firsts[count] = tile + 1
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
    cdef Span span
    cdef size_t rank = search.count
    cdef int laid
    if rank == request.limit and not _precedes(tried, &search.picks[rank - 1]):
        return
    set_span(&span, tried.anchor, tried.before, tried.length)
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


cdef inline void _complete(
    Shortlist* search, uint32_t edge, int length, uint64_t tiles
) noexcept nogil:
    """Place each word that goes on from the letters being tried with exactly these tiles."""
    cdef const Graph* words = &search.request.words
    cdef uint32_t letters = labels_after(words, edge) & LETTER_BITS
    cdef int letter
    if length == search.tried.length:
        if edge & FINAL and not tiles:
            _place_word(search)
        return
    while letters:
        search.tried.letters[length] = letter = lowest_bit(letters)
        letters &= letters - 1
        _complete(
            search, follow(words, edge, letter), length + 1, tiles - search.anagrams.weights[letter]
        )


cdef inline void _spell(Shortlist* search, uint64_t tiles) noexcept nogil:
    """Place each word that these tiles spell."""
    cdef const Anagrams* anagrams = search.anagrams
    cdef const uint32_t* starts = anagrams.starts + (tiles & anagrams.mask)
    cdef int length = min(search.tried.length, <int>PACKED_LETTERS), index
    cdef uint64_t packed, last = 0, rest
    cdef uint32_t at, edge
    for at in range(starts[0], starts[1]):
        packed = anagrams.words[at]
        # Long words may share all that is packed of them, and one completion finds them all.
        if packed & (1 << MARK_BITS) - 1 != mark_of(tiles) or packed == last:
            continue
        last, packed, rest = packed, packed >> MARK_BITS, tiles
        for index in range(length):
            search.tried.letters[index] = packed & LABEL
            rest -= anagrams.weights[packed & LABEL]
            packed >>= 5
        if length == PACKED_LETTERS and search.tried.letters[length - 1]:
            edge = last_edge(&search.request.words, search.tried.letters, length)
            _complete(search, edge, length, rest)
        elif not (rest or packed):
            _place_word(search)


cdef inline void _try_guesses(Shortlist* search, int count) noexcept nogil:
    """Each table is read for all of them before the next, so that the loads overlap."""
    cdef const Anagrams* anagrams = search.anagrams
    cdef Guess* guesses = search.guesses
    cdef int index, kept = 0
    for index in range(count):
        guesses[kept] = guesses[index]
        kept += may_spell(anagrams, guesses[index].tiles)
    for index in range(kept):
        prefetch(anagrams.words + anagrams.starts[guesses[index].tiles & anagrams.mask])
    for index in range(kept):
        search.group = guesses[index].group
        search.tried.length = guesses[index].length
        _spell(search, guesses[index].tiles)


cdef inline void _try_merit(Shortlist* search, int merit) noexcept nogil:
    cdef const Request* request = search.request
    cdef const uint64_t* spelt = search.anagrams.spelt
    cdef Racks* racks = &search.racks
    cdef const Group* group
    cdef int size = request.hand.size, count = 0, laid, reused, rack
    cdef uint64_t tiles, mask = search.anagrams.mask
    search.tried.merit = merit
    for laid in range(1, size + 1):
        reused = merit - request.tile_merit * laid
        group = search.by_reused[reused] if 0 <= reused <= MAX_TILES - laid else NULL
        while group and racks.levels <= size - laid:
            _add_level(racks, size, search.anagrams)
        while group:
            if group.lays >> laid & 1:
                for rack in range(racks.starts[size - laid], racks.starts[size - laid + 1]):
                    tiles = group.tiles + racks.tiles[rack]
                    prefetch(spelt + (tiles & mask))
                    search.guesses[count] = Guess(tiles, group, reused + laid)
                    count += 1
            if count >= ENOUGH_GUESSES:
                _try_guesses(search, count)
                count = 0
            group = group.alike
    _try_guesses(search, count)


cdef inline void _pick_moves(Shortlist* search) noexcept nogil:
    cdef const Request* request = search.request
    cdef int reused = MAX_TILES
    cdef size_t index
    for index in range(request.anchors.count):
        _add_places(search, &request.anchors.items[index])
    _start_racks(&search.racks, &request.hand, search.anagrams)
    while reused and not search.by_reused[reused]:
        reused -= 1
    cdef int merit = reused + request.tile_merit * request.hand.size
    while merit and search.count < request.limit:
        _try_merit(search, merit)
        merit -= 1


cdef inline bint shortlist(
    const Request* request, const Anagrams* anagrams, Records* found
) noexcept nogil:
    """For a SMALL_HAND and FEW_MOVES at most. False when memory runs out."""
    cdef Shortlist* search = <Shortlist*>malloc(sizeof(Shortlist))
    cdef size_t most_places = request.anchors.count * (request.hand.size + 1) + 1, index
    cdef Span span
    cdef const Pick* pick
    if not search:
        return False
    search.request, search.anagrams, search.bucket_mask = request, anagrams, 1
    search.place_count = search.group_count = search.count = 0
    memset(search.by_reused, 0, sizeof(search.by_reused))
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
        set_span(&span, pick.anchor, pick.before, pick.length)
        has_memory &= append(found, span, pick.letters, pick.merit)
    free(search.places)
    free(search.groups)
    free(search.buckets)
    free(search)
    return has_memory
