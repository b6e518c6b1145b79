# Finds the keys that fit a query, from A to Z, in one walk of the automaton and without the GIL.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.buffers cimport reserve
from demoniak_core._core.base.fold cimport LETTER_BASE, MAX_TILES
from demoniak_core._core.words.catalog cimport COMMON, NO_KEY, Keys, key_number
from demoniak_core._core.words.graph cimport (
    FINAL, MARKED, STATE_SHIFT, Graph, first_edge, follow, labels_after, last_edge,
)
from demoniak_core._core.words.query cimport FAR, Query, holds_required

cdef enum:
    RANKS = 256

cdef enum Order:
    ALPHABETICAL
    BY_LENGTH
    BY_FREQUENCY

cdef struct Beyond:  # what lies past a state, so that a walk turns back before a dead end
    uint32_t lengths
    uint32_t letters

cdef struct Sieve:
    const Keys* french  # it gives every key its frequency and its offensiveness; NULL keeps all
    const Graph* own  # a user's keys, marked if they are only common words; NULL for all
    int kinds  # the traits of which a key needs one
    int unwanted
    int min_frequency

cdef struct Progress:  # what the letters so far have done to a query
    uint64_t filled  # the pattern's places that the last one may have filled
    int furthest  # the count of places up to the last of those
    uint32_t in_stock
    int blanks
    uint32_t lacking  # the required letters that have not come

cdef struct Selection:
    Graph graph
    const Beyond* beyond
    Query query
    Sieve sieve
    Order order
    uint8_t[MAX_TILES] path
    uint8_t[MAX_TILES] text  # the same letters, in ASCII

    uint8_t* found  # for each key: its rank in the order, the highest first; its length; its text
    size_t size
    size_t capacity
    size_t count
    size_t enough
    bint out_of_memory


cdef inline void look_beyond(const Graph* graph, uint32_t state, Beyond* beyond) noexcept nogil:
    cdef uint32_t labels = graph.labels[state], lengths = 0, letters = labels, edge, below
    while labels:
        edge = graph.edges[state + lowest_bit(labels)]
        labels &= labels - 1
        below = edge >> STATE_SHIFT
        if below and not beyond[below].letters:
            look_beyond(graph, below, beyond)
        lengths |= (beyond[below].lengths | ((edge & FINAL) != 0)) << 1
        lengths |= beyond[below].lengths & (1u << FAR)
        letters |= beyond[below].letters
    beyond[state].lengths, beyond[state].letters = lengths, letters


cdef inline int _sift(const Sieve* sieve, const uint8_t* letters, int length) noexcept nogil:
    """A key's frequency, or -1 if it is left out."""
    cdef int number = key_number(sieve.french, letters, length), traits = 0, frequency = 0
    cdef uint32_t edge = last_edge(sieve.own, letters, length) if sieve.own else FINAL | MARKED
    if number != NO_KEY:
        traits, frequency = sieve.french.traits[number], sieve.french.frequencies[number]
    if traits & sieve.unwanted or frequency < sieve.min_frequency:
        return -1
    if edge & FINAL:
        traits = COMMON if edge & MARKED else traits | COMMON
    return frequency if traits & sieve.kinds else -1


cdef inline bint _keep(Selection* search, int length) noexcept nogil:
    """Whether the walk is over."""
    cdef int rank = 0
    if search.query.required and not holds_required(&search.query, search.path, length):
        return False
    if search.sieve.french:
        rank = _sift(&search.sieve, search.path, length)
        if rank < 0:
            return False
    if not reserve(&search.found, &search.capacity, search.size + 2 + MAX_TILES, 1):
        search.out_of_memory = True
        return True
    if search.order != BY_FREQUENCY:
        rank = length if search.order == BY_LENGTH else 0
    search.found[search.size], search.found[search.size + 1] = rank, length
    memcpy(search.found + search.size + 2, search.text, MAX_TILES)
    search.size += 2 + length
    search.count += 1
    return search.count == search.enough


cdef inline void _advance(
    const Query* query, const Progress* at, Progress* now, int letter, int depth
) noexcept nogil:
    cdef uint64_t open_places = at.filled << 1 | (depth == 0 or query.starts_with_run)
    now.filled = open_places & query.fills[letter] | at.filled & query.runs
    now.furthest = min(at.furthest + 1, query.places)
    while now.furthest and not now.filled >> (now.furthest - 1) & 1:
        now.furthest -= 1


cdef inline bint _explore(
    Selection* search, uint32_t edge, uint32_t letters, int depth, const Progress* at
) noexcept nogil:
    """Try each of these letters after an edge. Whether the walk is over."""
    cdef Query* query = &search.query
    cdef uint32_t onward, next_letters
    cdef const Beyond* beyond
    cdef Progress now = at[0]
    cdef int letter, left = 0
    now.furthest = min(depth + 1, query.places)
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        search.path[depth], search.text[depth] = letter, letter + LETTER_BASE
        onward = follow(&search.graph, edge, letter)
        next_letters = labels_after(&search.graph, onward) & query.allowed[depth + 1]
        now.lacking = at.lacking & ~(1u << letter)
        if query.has_run:
            _advance(query, at, &now, letter, depth)
        if query.has_stock:
            # A blank stands in only for a letter that has run out.
            left = query.stock[letter]
            now.blanks = at.blanks - (left <= 0)
            now.in_stock = at.in_stock & ~(<uint32_t>(left == 1) << letter)
            next_letters &= now.in_stock | 0u - (now.blanks > 0)
        # Plain `&` makes one branch of several tests, none of which a processor can predict.
        if (
            ((onward & FINAL) != 0)
            & (depth + 1 >= query.shortest)
            & (now.furthest == query.places)
            & (now.lacking == 0)
        ) and _keep(search, depth + 1):
            return True
        beyond = &search.beyond[onward >> STATE_SHIFT]
        if (
            (next_letters != 0)
            & (beyond.lengths & query.lengths[depth + 1] != 0)
            & (beyond.lengths >> min(query.places - now.furthest, FAR) != 0)
            & ((query.needed[now.furthest] | now.lacking) & ~beyond.letters == 0)
        ):
            query.stock[letter] = left - 1
            if _explore(search, onward, next_letters, depth + 1, &now):
                return True
            query.stock[letter] = left
    return False


cdef inline void select_keys(Selection* search) noexcept nogil:
    cdef const Query* query = &search.query
    cdef uint32_t edge = first_edge(&search.graph)
    cdef uint32_t letters = labels_after(&search.graph, edge) & query.allowed[0]
    cdef Progress start = Progress(0, 0, query.in_stock, query.blanks, query.required)
    if query.has_stock and not query.blanks:
        letters &= query.in_stock
    if query.shortest <= query.longest:
        _explore(search, edge, letters, 0, &start)
