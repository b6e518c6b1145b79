"""The keys that a few slips of the pen turn into a typed word.

The search walks the automaton and the typed letters side by side, and pays for each departure out
of a budget. The automaton prunes it: a path that starts no word ends at once.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memcmp

from demoniak_core._core.automaton cimport Automaton
from demoniak_core._core.bits cimport lowest_bit
from demoniak_core._core.fold cimport LETTER_BASE, MAX_TILES, fold_word, key_of
from demoniak_core._core.graph cimport (
    FINAL, LETTER_BITS, Graph, first_edge, follow, labels_after, step,
)

cdef enum:
    MAX_REWRITES = 255
    MAX_SIDE = 6
    MAX_STEPS = 400_000  # bounds the time on any lexicon; French words need far fewer

cdef struct Rewrite:
    uint8_t[MAX_SIDE] typed
    uint8_t[MAX_SIDE] meant
    int typed_length
    int meant_length
    int cost
    bint at_end


cdef int _read_side(str side, uint8_t* letters) except -1:
    if len(side) > MAX_SIDE or not all(["A" <= letter <= "Z" for letter in side]):
        raise ValueError(f"{side!r}: a rewrite has up to {MAX_SIDE} letters a side, from A to Z")
    for index in range(len(side)):
        letters[index] = ord(side[index]) - LETTER_BASE
    return len(side)


@cython.final
cdef class Slips:
    """What each slip costs.

    `edit` is any letter added, left out or replaced; `swap`, two neighbours exchanged; `doubling`,
    a letter written once for twice or the reverse. A rewrite is (typed, meant, cost); a `$` after
    the typed letters keeps it to the end of the word.
    """

    cdef Rewrite[MAX_REWRITES] rewrites
    cdef int count, edit, swap, doubling, cheapest

    def __cinit__(self, rewrites, *, int edit, int swap, int doubling):
        cdef Rewrite* rewrite
        self.edit, self.swap, self.doubling = edit, swap, doubling
        self.cheapest = min(edit, swap, doubling)
        for typed, meant, cost in rewrites:
            if self.count == MAX_REWRITES:
                raise ValueError(f"more than {MAX_REWRITES} rewrites")
            rewrite = &self.rewrites[self.count]
            rewrite.at_end = typed.endswith("$")
            rewrite.typed_length = _read_side(typed.removesuffix("$"), rewrite.typed)
            rewrite.meant_length = _read_side(meant, rewrite.meant)
            rewrite.cost = cost
            self.cheapest = min(self.cheapest, rewrite.cost)
            self.count += 1
        if self.cheapest < 1:
            raise ValueError("every slip must cost something")

    def search(self, Automaton automaton not None, text, int budget):
        """Each key within the budget, with its lowest cost."""
        cdef _Search search = _Search(self, automaton, text, min(budget, MAX_TILES * self.cheapest))
        search.visit(first_edge(search.graph), 0, 0, 0)
        return search.found


@cython.final
@cython.internal
cdef class _Search:
    cdef Slips slips
    cdef const Graph* graph
    cdef dict found
    cdef int length, budget, steps
    cdef uint8_t[MAX_TILES] typed
    cdef uint8_t[MAX_TILES + MAX_SIDE] path
    cdef uint8_t[MAX_TILES + 1][MAX_REWRITES] fitting  # the rewrites that apply at each position
    cdef int[MAX_TILES + 1] fitting_count

    def __cinit__(self, Slips slips not None, Automaton automaton not None, text, int budget):
        cdef const Rewrite* rewrite
        cdef int position, index, left
        self.slips, self.graph, self.budget, self.found = slips, automaton.browsable(), budget, {}
        self.length = fold_word(text, self.typed)
        for position in range(self.length + 1):
            for index in range(slips.count):
                rewrite = &slips.rewrites[index]
                left = self.length - position - rewrite.typed_length
                if left < 0 or (left and rewrite.at_end):
                    continue
                if memcmp(self.typed + position, rewrite.typed, rewrite.typed_length) == 0:
                    self.fitting[position][self.fitting_count[position]] = index
                    self.fitting_count[position] += 1

    cdef int visit(self, uint32_t edge, int position, int depth, int cost) except -1:
        """Go on from `position` in the typed word, with `depth` letters of a key in `path`."""
        while edge and depth <= MAX_TILES and cost <= self.budget and self.steps < MAX_STEPS:
            self.steps += 1
            if position == self.length and edge & FINAL:
                key = key_of(self.path, depth)
                if cost < self.found.get(key, cost + 1):
                    self.found[key] = cost
            if cost + self.slips.cheapest <= self.budget:
                self.edit(edge, position, depth, cost)
                self.rewrite(edge, position, depth, cost)
            if position == self.length:
                break
            edge = self.append(edge, depth, self.typed[position])
            position += 1
            depth += 1
        return 0

    cdef inline uint32_t append(self, uint32_t edge, int depth, uint8_t letter) noexcept:
        self.path[depth] = letter
        return step(self.graph, edge, letter)

    cdef int edit(self, uint32_t edge, int position, int depth, int cost) except -1:
        cdef const uint8_t* typed = self.typed + position
        cdef int left = self.length - position, edited = cost + self.slips.edit
        cdef int doubled = cost + self.slips.doubling
        cdef uint32_t letters = labels_after(self.graph, edge) & LETTER_BITS, after
        cdef uint8_t letter
        if depth and letters >> self.path[depth - 1] & 1:
            self.visit(self.append(edge, depth, self.path[depth - 1]), position, depth + 1, doubled)
        if left and position and typed[0] == self.typed[position - 1]:
            self.visit(edge, position + 1, depth, doubled)
        if left > 1 and typed[0] != typed[1]:
            after = self.append(self.append(edge, depth, typed[1]), depth + 1, typed[0])
            self.visit(after, position + 2, depth + 2, cost + self.slips.swap)
        if edited > self.budget:
            return 0
        if left:
            self.visit(edge, position + 1, depth, edited)
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            after = follow(self.graph, edge, letter)
            self.path[depth] = letter
            self.visit(after, position, depth + 1, edited)
            if left and letter != typed[0]:
                self.visit(after, position + 1, depth + 1, edited)
        return 0

    cdef int rewrite(self, uint32_t edge, int position, int depth, int cost) except -1:
        cdef const Rewrite* rule
        cdef uint32_t after
        cdef int number, index
        for number in range(self.fitting_count[position]):
            rule = &self.slips.rewrites[self.fitting[position][number]]
            if cost + rule.cost > self.budget:
                continue
            after = edge
            for index in range(rule.meant_length):
                after = self.append(after, depth + index, rule.meant[index])
            if after:
                self.visit(
                    after, position + rule.typed_length, depth + rule.meant_length, cost + rule.cost
                )
        return 0
