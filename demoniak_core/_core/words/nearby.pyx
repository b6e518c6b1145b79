"""The keys that a few slips of the pen turn into a typed word, and their ranking.

A path is the beginning of a key. Paths are kept in groups, by what they cost and by how much of
the typed word they account for, and each group is made from earlier ones, cheapest first. So a
larger budget goes on from a smaller one, and a slip is tried on a whole group in a loop that has
no branch for the processor to guess.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc, realloc

from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.base.fold cimport LETTER_BASE, MAX_TILES, fold_word, key_of
from demoniak_core._core.words.catalog cimport Catalog
from demoniak_core._core.words.graph cimport (
    FINAL, LABEL, LETTER_BITS, MAX_DEPTH, Graph, first_edge, follow, labels_after,
)

from bisect import insort
from unicodedata import normalize

cdef extern from "Python.h":
    bint PyUnicode_IS_ASCII(object text)

cdef enum:
    MAX_REWRITES = 255
    MAX_SIDE = 6
    MAX_COST = 63
    MAX_PATHS = 1 << 20  # bounds the time on any lexicon; French words need far fewer
    ALPHABET = 26
    OWN_CHANGES = 3  # at each place: its letter kept, left out, or swapped with the one before

# Several letters are packed in a number, five bits each, the first one lowest.
cdef struct Change:
    uint32_t meant
    uint8_t typed_length
    uint8_t cost

cdef struct Rewrite:
    Change change
    uint32_t typed
    bint at_end

cdef struct Path:
    uint32_t edge
    uint32_t parent
    uint32_t added  # the letters after its parent's


cdef uint32_t _packed(str side) except? 0:
    if len(side) > MAX_SIDE or not all(["A" <= letter <= "Z" for letter in side]):
        raise ValueError(f"{side!r}: a rewrite has up to {MAX_SIDE} letters a side, from A to Z")
    return sum([ord(letter) - LETTER_BASE << 5 * index for index, letter in enumerate(side)])


cdef int _checked_cost(cost) except -1:
    if not 0 < cost <= MAX_COST:
        raise ValueError(f"every slip must cost something, and {MAX_COST} at most")
    return cost


@cython.final
cdef class Slips:
    """What each slip costs.

    `edit` is any letter added, left out or replaced; `swap`, two neighbours exchanged; `doubling`,
    a letter written once for twice or the reverse. A rewrite is (typed, meant, cost); a `$` after
    the typed letters keeps it to the end of the word.
    """

    cdef Rewrite[MAX_REWRITES] rewrites
    cdef int edit, swap, doubling
    cdef uint8_t[LABEL + 1][MAX_REWRITES] by_letter  # those that may end at a typed letter, or 0
    cdef int[LABEL + 1] by_letter_count

    def __cinit__(self, rewrites, *, edit, swap, doubling):
        cdef int letter, number
        self.edit, self.swap, self.doubling = map(_checked_cost, (edit, swap, doubling))
        for number, (written, meant, cost) in enumerate(rewrites):
            if number == MAX_REWRITES:
                raise ValueError(f"more than {MAX_REWRITES} rewrites")
            typed = written.removesuffix("$")
            self.rewrites[number] = Rewrite(
                Change(_packed(meant), len(typed), _checked_cost(cost)),
                _packed(typed),
                typed != written,
            )
            for letter in [_packed(typed[len(typed) - 1])] if typed else range(LABEL + 1):
                self.by_letter[letter][self.by_letter_count[letter]] = number
                self.by_letter_count[letter] += 1


@cython.final
cdef class Nearby:
    """A search around one word, for one thread."""

    cdef Slips slips
    cdef Automaton automaton
    cdef Graph graph
    cdef dict found
    cdef int length, next_cost
    cdef uint8_t[MAX_TILES + 1] typed  # from 1, so that a place is also its last letter's index
    cdef Change* changes  # those that end at each place, from `first_change[place]` on
    cdef int[MAX_TILES + 2] first_change
    cdef Path* paths
    cdef uint32_t count, capacity
    cdef uint32_t* groups  # by cost, then place: where each starts, and the one before ends
    cdef uint64_t[MAX_TILES + 1] costs  # by place: the set of costs whose group has a path

    def __cinit__(self, Slips slips not None, Automaton automaton not None, text):
        self.slips, self.automaton, self.found = slips, automaton, {}
        self.graph = automaton.browsable()[0]
        self.length = fold_word(text, &self.typed[1])
        cdef size_t places = self.length + 1
        self.changes = <Change*>malloc(places * (MAX_REWRITES + OWN_CHANGES) * sizeof(Change))
        self.groups = <uint32_t*>malloc((places * (MAX_COST + 1) + 1) * sizeof(uint32_t))
        if not (self.changes and self.groups):
            raise MemoryError
        self._list_changes()
        self._has_room(1)
        self.paths[0], self.groups[0] = Path(first_edge(&self.graph), 0, 0), 0
        self.count = 1

    def __dealloc__(self):
        free(self.changes)
        free(self.groups)
        free(self.paths)

    def within(self, int budget):
        """Each key within the largest budget given so far, with its lowest cost."""
        cdef int place
        while self.next_cost <= min(budget, <int>MAX_COST):
            for place in range(self.length + 1):
                self._make_group(self.next_cost, place)
            self._note_keys(self.next_cost)
            self.next_cost += 1
        return self.found.copy()

    cdef void _list_changes(self) noexcept:
        cdef const uint8_t* typed = self.typed
        cdef const Rewrite* rewrite
        cdef Change* change = self.changes
        cdef uint32_t last = 0  # the MAX_SIDE letters up to this place
        cdef int place, index, cost
        for place in range(self.length + 1):
            last = last >> 5 | typed[place] << 5 * (MAX_SIDE - 1)
            for index in range(self.slips.by_letter_count[typed[place]]):
                rewrite = &self.slips.rewrites[self.slips.by_letter[typed[place]][index]]
                change[0] = rewrite.change
                change += (last >> 5 * (MAX_SIDE - change.typed_length) == rewrite.typed) & (
                    not rewrite.at_end or place == self.length
                )
            if place:
                cost = self.slips.doubling if typed[place] == typed[place - 1] else MAX_COST
                change[0] = Change(typed[place], 1, 0)
                change[1] = Change(0, 1, min(cost, self.slips.edit))
                change[2] = Change(typed[place] | typed[place - 1] << 5, 2, self.slips.swap)
                change += 2 + (place > 1 and typed[place] != typed[place - 1])
            self.first_change[place + 1] = <int>(change - self.changes)

    cdef inline const uint32_t* _group(self, int cost, int place) noexcept:
        """Its start, then its end; NULL if it is empty."""
        if cost < 0 or not self.costs[place] >> cost & 1:
            return NULL
        return self.groups + cost * (self.length + 1) + place

    cdef int _make_group(self, int cost, int place) except -1:
        cdef uint32_t* bounds = self.groups + cost * (self.length + 1) + place
        cdef const uint32_t* source
        cdef const Change* change
        cdef int index
        for index in range(self.first_change[place], self.first_change[place + 1]):
            change = &self.changes[index]
            source = self._group(cost - change.cost, place - change.typed_length)
            if source and self._has_room(source[1] - source[0]):
                self._add_letters(source[0], source[1], change.meant)
        source = self._group(cost - self.slips.doubling, place)
        if source and self._has_room(source[1] - source[0]):
            self._double(source[0], source[1])
        for index in range(2 if place else 1):  # a letter was left out, or stands for another
            source = self._group(cost - self.slips.edit, place - index)
            if source and self._has_room(ALPHABET * (source[1] - source[0])):
                self._add_any(source[0], source[1], index << self.typed[place])
        bounds[1] = self.count
        self.costs[place] |= <uint64_t>(bounds[1] > bounds[0]) << cost
        return 0

    cdef inline bint _has_room(self, uint32_t more) except -1:
        if self.count + more <= self.capacity:
            return True
        if self.count + more > MAX_PATHS:
            return False
        cdef uint32_t capacity = 2048 + 2 * (self.count + more)
        cdef Path* grown = <Path*>realloc(self.paths, capacity * sizeof(Path))
        if not grown:
            raise MemoryError
        self.paths, self.capacity = grown, capacity
        return True

    cdef inline void _add_letters(self, uint32_t start, uint32_t end, uint32_t meant) noexcept:
        cdef Graph graph = self.graph
        cdef Path* paths = self.paths
        cdef uint32_t parent, edge, letters, count = self.count
        for parent in range(start, end):
            edge, letters = paths[parent].edge, meant
            while letters:
                edge = follow(&graph, edge, letters & LABEL)
                edge &= 0u - ((edge ^ letters) & LABEL == 0)
                letters >>= 5
            paths[count] = Path(edge, parent, meant)
            count += edge != 0
        self.count = count

    cdef inline void _double(self, uint32_t start, uint32_t end) noexcept:
        cdef Graph graph = self.graph
        cdef Path* paths = self.paths
        cdef uint32_t parent, edge, letter, count = self.count
        for parent in range(start, end):
            letter = paths[parent].edge & LABEL
            edge = follow(&graph, paths[parent].edge, letter)
            paths[count] = Path(edge, parent, letter)
            count += (edge & LABEL == letter) & (letter != 0)
        self.count = count

    cdef inline void _add_any(self, uint32_t start, uint32_t end, uint32_t but) noexcept:
        cdef Graph graph = self.graph
        cdef Path* paths = self.paths
        cdef uint32_t parent, edge, letter, letters, count = self.count
        for parent in range(start, end):
            edge = paths[parent].edge
            letters = labels_after(&graph, edge) & LETTER_BITS & ~but
            while letters:
                letter = lowest_bit(letters)
                letters &= letters - 1
                paths[count] = Path(follow(&graph, edge, letter), parent, letter)
                count += 1
        self.count = count

    cdef int _note_keys(self, int cost) except -1:
        cdef const uint32_t* bounds = self._group(cost, self.length)
        cdef uint8_t[MAX_DEPTH] letters
        cdef uint32_t index
        for index in range(bounds[0] if bounds else 0, bounds[1] if bounds else 0):
            if self.paths[index].edge & FINAL:
                self.found.setdefault(key_of(letters, _spell(self.paths, index, letters)), cost)
        return 0


cdef int _spell(const Path* paths, uint32_t index, uint8_t* letters) noexcept:
    """Write a path's letters, and count them."""
    cdef int length = _spell(paths, paths[index].parent, letters) if index else 0
    cdef uint32_t added = paths[index].added
    while added:
        letters[length] = added & LABEL
        length += 1
        added >>= 5
    return length


# Which word was meant: near keys, ranked by the cost of the slip against their frequency.

cdef enum:  # penalties are whole fortieths of the unit of a slip's cost
    UNIT = 40
    PER_FREQUENCY_STEP = 3  # 1.5 a Zipf point
    STEPS_PER_ZIPF = 20
    OTHER_INITIAL = 2 * UNIT
    UNCAPITALISED_NAME = 2 * UNIT
    SEVERAL_WORDS = 2 * UNIT
    ACCENT_DROPPED = 3 * UNIT // 2
    ACCENT_ADDED = UNIT // 2
    FINAL_ACCENT = 2 * UNIT
    SAME_TILES_AGAIN = 3 * UNIT

cdef enum:
    LEAST_BUDGET = 13
    BUDGET_PER_TILE = 4
    SPARE_CANDIDATES = 12

# Each budget takes several times as long as the one before, so it is tried only when there are
# too few candidates and none is as cheap as its second figure.
cdef tuple BUDGETS = ((LEAST_BUDGET, -1), (17, -1), (21, 10), (26, 21))
cdef tuple ACCENTED_ENDS = ("é", "és", "ée", "ées")

cdef struct Marks:
    int accents
    bint ends_in_accent
    bint has_space


cdef Marks _marks_of(str text) except *:
    if PyUnicode_IS_ASCII(text):
        return Marks(0, False, " " in text)
    accents = len(normalize("NFD", text)) - len(text)
    return Marks(accents, (<str>text.lower()).endswith(ACCENTED_ENDS), " " in text)


cdef int _spelling_penalty(Marks typed, str spelling) except -1:
    """People leave accents out far more often than they invent one, but they sound a final é."""
    cdef Marks meant = _marks_of(spelling)
    cdef int extra = meant.accents - typed.accents
    return (
        (ACCENT_ADDED * extra if extra > 0 else ACCENT_DROPPED * -extra)
        + FINAL_ACCENT * (typed.ends_in_accent != meant.ends_in_accent)
        + SEVERAL_WORDS * (meant.has_space and not typed.has_space)
    )


cdef list _weigh(Marks typed, bint has_capital, readings):
    """A penalty for each spelling, lowest first; those that differ only in case count as one."""
    cdef list weighed = []
    cdef dict best = {}
    cdef int penalty
    for entry in readings:
        penalty = _spelling_penalty(typed, entry.spelling)
        penalty -= PER_FREQUENCY_STEP * <int>(STEPS_PER_ZIPF * <double>entry.frequency + 0.5)
        penalty += UNCAPITALISED_NAME if not has_capital and entry.is_name else 0
        weighed.append((penalty, entry.spelling))
    weighed.sort()
    for pair in weighed:
        best.setdefault(pair[1].lower(), pair)
    return list(best.values())


@cython.final
cdef class Ranking:
    """`catalog` has the frequencies, and `banned` the keys that are never offered."""

    cdef Catalog catalog
    cdef Automaton banned

    def __cinit__(self, Catalog catalog not None, Automaton banned not None):
        self.catalog, self.banned = catalog, banned

    def spellings(
        self, str typed not None, str key not None, nearby, entries_of, limit, bint shipped
    ):
        """Best first. A common word that is typed right leads. `shipped`: the catalog may spell."""
        cdef Marks marks = _marks_of(typed)
        cdef bint has_capital = typed[:1].isupper()
        cdef str lowered = typed.lower(), near
        cdef list ranked = [], weighed
        cdef int at_best, slip, again
        for _, at_best, slip, near in self._hopes(key, self._candidates(key, nearby, limit)):
            # Reading entries is the slow part, so it stops when no other key can get in.
            if len(ranked) >= limit > 0 and at_best > ranked[limit - 1][1]:
                break
            sole = self.catalog.sole_spelling(near) if shipped else None
            if sole is None:
                weighed = _weigh(marks, has_capital, entries_of(near))
            else:
                weighed = [(at_best - slip + _spelling_penalty(marks, sole), sole)]
            for again, (penalty, spelling) in enumerate(weighed):
                penalty += slip + SAME_TILES_AGAIN * again
                insort(ranked, (spelling != lowered, penalty, spelling))
        return [each[2] for each in ranked[:limit]]

    cdef list _candidates(self, str key, nearby, limit):
        """The cheapest keys, each after its cost."""
        cdef int most = max(<Py_ssize_t>LEAST_BUDGET, BUDGET_PER_TILE * len(key))
        cdef list found = []
        for budget, cheap_enough in BUDGETS:
            if len(found) >= limit or (found and found[0][0] <= cheap_enough):
                break
            within = <dict?>nearby.within(min(budget, most))
            found = [(cost, near) for near, cost in within.items() if near not in self.banned]
            found.sort()
        return found[: limit + SPARE_CANDIDATES]

    cdef list _hopes(self, str key, list candidates):
        """Each key after the least penalty that a spelling of it can have, and that of its slip."""
        cdef list hopes = []
        cdef int cost, slip, frequency
        cdef str near
        for cost, near in candidates:
            slip = UNIT * cost + OTHER_INITIAL * (near[:1] != key[:1])
            frequency = self.catalog.frequency(near)
            hopes.append((near != key, slip - PER_FREQUENCY_STEP * frequency, slip, near))
        hopes.sort()
        return hopes
