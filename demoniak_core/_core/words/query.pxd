# What a search for words asks, in the form that the walk of finder.pyx reads.
#
# A pattern's *places* are its letters and its `?`. Up to the first `*`, a place is a depth in the
# automaton. Past it, the walk keeps one bit for each place that a key's letters may have just
# filled, so all the ways to match advance together and nothing is ever tried twice.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.words.graph cimport LABEL, LETTER_BITS

cdef enum:
    LETTER_SLOTS = 32
    FAR = 31  # in a set of lengths, this bit stands for all the greater ones too

cdef enum:  # the symbols that are not letters
    ANY_LETTER = 0
    ANY_RUN = LABEL

cdef struct Query:
    int shortest, longest
    uint32_t[MAX_TILES + 1] allowed  # by depth: the letters that may come next
    uint32_t[MAX_TILES + 1] lengths  # by depth: how many more letters a key may have

    int places
    uint32_t[MAX_TILES + 1] needed  # by places filled: the letters that the others name
    bint has_run, starts_with_run
    uint64_t runs  # the places that a `*` follows
    uint64_t[LETTER_SLOTS] fills  # by letter: the places that it can fill

    bint has_stock
    int blanks
    int[LETTER_SLOTS] stock
    uint32_t in_stock

    uint32_t required
    int required_count
    int[LETTER_SLOTS] required_counts


cdef inline void start_query(Query* query) noexcept nogil:
    cdef int depth
    memset(query, 0, sizeof(Query))
    query.shortest, query.longest = 1, MAX_TILES
    for depth in range(MAX_TILES):
        query.allowed[depth] = LETTER_BITS


cdef inline void ask_prefix(Query* query, const uint8_t* letters, int count) noexcept nogil:
    """MAX_TILES letters at most."""
    cdef int depth
    for depth in range(count):
        query.allowed[depth] &= 1u << letters[depth]
    query.shortest = max(query.shortest, count)


cdef inline bint ask_pattern(Query* query, const uint8_t* symbols, int count) noexcept nogil:
    """False if it has too many places."""
    cdef int index, letter, place = 0
    cdef uint64_t open_places = 0
    for index in range(count):
        letter = symbols[index]
        if letter == ANY_RUN:
            query.has_run = True
            if place:
                query.runs |= <uint64_t>1 << (place - 1)
            else:
                query.starts_with_run = True
            continue
        if place == MAX_TILES:
            return False
        if letter == ANY_LETTER:
            open_places |= <uint64_t>1 << place
        else:
            query.fills[letter] |= <uint64_t>1 << place
            query.needed[place] = 1u << letter
            if not query.has_run:
                query.allowed[place] &= 1u << letter
        place += 1
    for letter in range(LETTER_SLOTS):
        query.fills[letter] |= open_places
    for index in range(place - 1, -1, -1):
        query.needed[index] |= query.needed[index + 1]
    query.places = place
    query.shortest = max(query.shortest, place)
    if not query.has_run:
        query.longest = min(query.longest, place)
    elif not place:
        query.has_run = False  # nothing but `*`, which every key matches
    return True


cdef inline void ask_stock(Query* query, const uint8_t* symbols, int count) noexcept nogil:
    cdef int index
    for index in range(count):
        if symbols[index] == ANY_LETTER:
            query.blanks += 1
        else:
            query.stock[symbols[index]] += 1
            query.in_stock |= 1u << symbols[index]
    query.has_stock = True
    query.longest = min(query.longest, count)


cdef inline void require(Query* query, const uint8_t* letters, int count) noexcept nogil:
    cdef int index
    for index in range(count):
        query.required_counts[letters[index]] += 1
        query.required |= 1u << letters[index]
    query.required_count = count
    query.shortest = max(query.shortest, count)


cdef inline void finish_query(Query* query) noexcept nogil:
    cdef int depth, low, high
    for depth in range(query.longest if query.shortest <= query.longest else 0):
        low, high = min(max(query.shortest - depth, 1), FAR), min(query.longest - depth, FAR)
        query.lengths[depth] = (~<uint32_t>0 << low) & (~<uint32_t>0 >> (FAR - high))


cdef inline bint holds_required(const Query* query, const uint8_t* key, int length) noexcept nogil:
    """Each letter as often as it was asked for."""
    cdef int[LETTER_SLOTS] counts
    cdef int index, found = 0
    memcpy(counts, query.required_counts, sizeof(counts))
    for index in range(length):
        found += counts[key[index]] > 0
        counts[key[index]] -= 1
    return found == query.required_count
