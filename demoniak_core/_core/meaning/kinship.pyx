"""Decides, once for a theme, which keys share its root.

Two words do when they lead to one base in the graph of derivations. The walk up from the theme is
kept short, and no walk goes down and then up again: a transitive closure would join thousands of
words that no player sees as a family.
"""

cimport cython
from libc.stdlib cimport free, realloc

from demoniak_core._core.base.buffers cimport address_of
from demoniak_core._core.meaning.derivations cimport (
    BASE, COMPOUND, DERIVATIVE, FIELD, FIELD_SHIFT, HOMOGRAPH, KEYS, MAIN_SENSE, MAY_RIVAL, NUMBER,
    OFFSET, PREFIX, SENSE, SUFFIX, TAG_SHIFT, VERB_READING, WEAK, field_of, tag_of,
)
from demoniak_core._core.base.numbermap cimport place_for, value_of

cdef enum:
    MAX_STEPS_DOWN = 6
    # From the theme up to a base: past the first, the base's other derivatives are only doubts.
    CLOSE_DISTANCE = 3
    FAR_DISTANCE = 5
    COUSIN_STEPS = 2  # the most, up and down together, for a fault
    # In twentieths of a Zipf point:
    EVERYDAY = 66
    FAR_COMMONER = 20
    MAX_ROUTES = 1 << (32 - ROUTE_SHIFT)

SURENESSES = {
    CERTAIN: "certain",
    DISTANT: "distant",
    THEME_SENSE: "theme sense",
    WORD_SENSE: "word sense",
    RIVAL: "rival",
    BASE_RIVAL: "base rival",
}
LAYOUT = {
    "tag shift": TAG_SHIFT,
    "field shift": FIELD_SHIFT,
    "largest field": FIELD,
    "most readings": PLACE + 1,
    "base": BASE,
    "derivative": DERIVATIVE,
    "sense": SENSE,
    "keys": KEYS,
    "homograph": HOMOGRAPH,
    "may rival": MAY_RIVAL,
    "verb reading": VERB_READING,
    "main sense": MAIN_SENSE,
}


cdef inline int _distance(uint32_t kind) noexcept:
    return 1 if kind == SUFFIX else 4 if kind == COMPOUND else 2


cdef inline uint32_t _rank(const Route* route, bint as_base) noexcept:
    """The lower the better."""
    return (route.sureness != CERTAIN) << 9 | (as_base and route.prefixed) << 8 | route.length


cdef inline bint _climbed(const Route* route) noexcept:
    return route.length > route.steps_down + 1


cdef inline uint32_t _state(const Route* route) noexcept:
    """All that decides where a route can go on to, and how sure it will be there."""
    if route.sureness != CERTAIN:
        return route.node << 3 | 4 | route.weak
    return route.node << 3 | _climbed(route) << 1 | route.prefixed


@cython.final
cdef class Kinship:
    """`words` holds, for each word of a theme: its node, whether it is a verb, its other senses.

    The keys whose numbers are `spared` get no ruling.
    """

    def __cinit__(self, starts, items, homographs, words, spared=()):
        cdef uint32_t index, route
        self.sections = starts, items, homographs
        self.graph.starts = <uint32_t*>address_of(starts)
        self.graph.items = <uint32_t*>address_of(items)
        self.graph.homographs = <uint32_t*>address_of(homographs)
        self.route_count = 1
        for word, (node, is_verb, senses) in enumerate(words):
            if not all([0 <= each < starts.nbytes // 4 - 1 for each in (node, *senses)]):
                raise ValueError("no such node")
            place_for(&self.own_nodes, node)[0] = 1 + bool(is_verb)
            self._climb(Route(node, 0, word, 1, 0, CERTAIN, False, False), 0)
            for sense in senses:
                self._climb(Route(sense, 0, word, 1, 0, THEME_SENSE, False, True), FAR_DISTANCE)
        self._descend()
        for index in range(self.best_routes.mask + 1 if self.best_routes.count else 0):
            route = self.best_routes.pairs[index].value
            if route:
                self._rule_keys(self.routes[route].node, route)
        for index in spared:
            place_for(&self.rulings, index)[0] = UNRELATED

    def __dealloc__(self):
        free(self.routes)
        free(self.best_routes.pairs)
        free(self.own_nodes.pairs)
        free(self.rulings.pairs)

    cdef uint32_t _add(self, Route route) except 0:
        cdef void* grown
        if self.route_count >= self.route_capacity:
            grown = realloc(self.routes, (2 * self.route_count + 64) * sizeof(Route))
            if not grown:
                raise MemoryError
            self.routes, self.route_capacity = <Route*>grown, 2 * self.route_count + 64
        if self.route_count == MAX_ROUTES:
            raise MemoryError
        self.routes[self.route_count] = route
        self.route_count += 1
        return self.route_count - 1

    cdef int _climb(self, Route route, int distance) except -1:
        """Record a route from a node that the theme derives from, and go on to its bases."""
        cdef uint32_t here = self._add(route), at, item, kind
        cdef uint32_t* best = place_for(&self.best_routes, route.node)
        cdef int reach
        cdef Route above
        if not best[0] or _rank(&route, True) < _rank(&self.routes[best[0]], True):
            best[0] = here
        for at in range(self.graph.starts[route.node], self.graph.starts[route.node + 1]):
            item = self.graph.items[at]
            kind = field_of(item)
            reach = distance + _distance(kind)
            if tag_of(item) != BASE or reach > FAR_DISTANCE or (route.weak and kind == WEAK):
                continue
            above = route
            above.node, above.next, above.length = item & NUMBER, here, route.length + 1
            above.prefixed |= kind == PREFIX
            if kind == WEAK or reach > CLOSE_DISTANCE:
                above.sureness, above.weak = DISTANT, True
            self._climb(above, reach)
        return 0

    cdef int _descend(self) except -1:
        """Go down from the best route of each base, breadth first, to all that derives from it."""
        cdef NumberMap seen = NumberMap(NULL, 0, 0)
        cdef uint32_t here, at, item, kind, bases = self.route_count
        cdef uint32_t* best
        cdef Route route, below
        starts = [
            here for here in range(1, bases)
            if value_of(&self.best_routes, self.routes[here].node) == here
        ]
        try:
            for here in starts:
                place_for(&seen, _state(&self.routes[here]))[0] = here
                self._add(self.routes[here])
            here = bases
            while here < self.route_count:
                route = self.routes[here]
                for at in range(self.graph.starts[route.node], self.graph.starts[route.node + 1]):
                    item = self.graph.items[at]
                    kind = field_of(item)
                    # Two doubtful stretches in one chain are no evidence at all.
                    if tag_of(item) != DERIVATIVE or (route.weak and kind == WEAK):
                        continue
                    below = route
                    below.node, below.next, below.length = item & NUMBER, here, route.length + 1
                    below.steps_down += 1
                    below.weak |= kind == WEAK
                    # Two prefixes lead two ways from a base: transport, apporter.
                    if kind == WEAK or (route.prefixed and kind != SUFFIX):
                        below.sureness = DISTANT
                    # Cousins soon part ways: chaise haute for Hauteur, enterré for Territoire.
                    if _climbed(&route) and (kind == COMPOUND or route.length > COUSIN_STEPS):
                        below.sureness = DISTANT
                    best = place_for(&seen, _state(&below))
                    if below.steps_down > MAX_STEPS_DOWN or (
                        best[0] and self.routes[best[0]].length <= below.length
                        and self.routes[best[0]].steps_down <= below.steps_down
                    ):
                        continue
                    best[0] = self._add(below)
                    best = place_for(&self.best_routes, below.node)
                    if not best[0] or _rank(&below, False) < _rank(&self.routes[best[0]], False):
                        best[0] = self.route_count - 1
                here += 1
        finally:
            free(seen.pairs)
        return 0

    cdef int _rule_keys(self, uint32_t node, uint32_t route) except -1:
        cdef uint32_t at, item, number, ruling
        cdef const uint32_t* homograph
        for at in range(self.graph.starts[node], self.graph.starts[node + 1]):
            item = self.graph.items[at]
            if tag_of(item) == KEYS:
                ruling = route << ROUTE_SHIFT | self.routes[route].sureness
                for number in range(item & NUMBER, (item & NUMBER) + field_of(item)):
                    place_for(&self.rulings, number)[0] = ruling
            elif tag_of(item) == HOMOGRAPH:
                homograph = self.graph.homographs + (item & OFFSET)
                ruling = self._rule_homograph(homograph, False)
                if ruling:
                    place_for(&self.rulings, homograph[0] & NUMBER)[0] = ruling
        return 0

    cdef uint32_t _rule_reading(self, uint32_t reading) noexcept:
        cdef uint32_t node = reading & NUMBER, route = value_of(&self.best_routes, node), at
        if route:
            return route << ROUTE_SHIFT | self.routes[route].sureness
        for at in range(self.graph.starts[node], self.graph.starts[node + 1]):
            if reading & MAIN_SENSE and tag_of(self.graph.items[at]) == SENSE:
                route = value_of(&self.best_routes, self.graph.items[at] & NUMBER)
                if route and self.routes[route].sureness == CERTAIN:
                    return route << ROUTE_SHIFT | WORD_SENSE
                if route:
                    return route << ROUTE_SHIFT | self.routes[route].sureness
        return UNRELATED

    cdef uint32_t _rule_homograph(self, const uint32_t* homograph, bint by_itself) noexcept:
        cdef const uint32_t* readings = homograph + 2
        cdef uint32_t place, ruling, best = UNRELATED, rank, best_rank = ~0u, own, base
        cdef uint32_t likeliest = 0, rival = 0, rival_frequency = 0, needed
        cdef uint32_t usual = UNRELATED, usual_frequency = 0
        for place in range(field_of(homograph[0])):
            ruling = self._rule_reading(readings[place])
            if not ruling:
                if readings[place] & MAY_RIVAL and field_of(readings[place]) > rival_frequency:
                    rival, rival_frequency = place, field_of(readings[place])
                continue
            if not usual and readings[place] & MAY_RIVAL:
                usual, usual_frequency = ruling | place << READING_SHIFT, field_of(readings[place])
            if ruling & SURENESS == CERTAIN:
                likeliest = max(likeliest, field_of(readings[place]))
            rank = (ruling & SURENESS != CERTAIN) << 8 | self.routes[ruling >> ROUTE_SHIFT].length
            own = value_of(&self.own_nodes, readings[place] & NUMBER)
            # The noun Être has no conjugation: "suis" is a relative, and may be another word.
            if own == 2 or (own and not readings[place] & VERB_READING):
                rank = 0
            if rank < best_rank:
                best, best_rank = ruling | place << READING_SHIFT, rank
        if best & SURENESS != CERTAIN:
            return best
        # A form of the theme itself gives way only to a word that is far likelier.
        needed = min(<uint32_t>EVERYDAY, likeliest + 1)
        if best_rank == 0:
            needed = max(<uint32_t>EVERYDAY, likeliest + FAR_COMMONER)
        if rival_frequency >= needed:
            return best & ~SURENESS | RIVAL | rival << RIVAL_SHIFT
        # A rare reading refuses nothing that the usual one leaves in doubt: forçât, forçat.
        if usual_frequency > likeliest and usual_frequency >= needed:
            return usual
        if best_rank and homograph[1] and not by_itself:
            base = self._rule_homograph(self.graph.homographs + homograph[1], True)
            if base & SURENESS == RIVAL:
                return best & ~SURENESS | BASE_RIVAL | base & (PLACE << RIVAL_SHIFT)
        return best

    cdef tuple _described(self, uint32_t route):
        word, nodes = self.routes[route].word, []
        while route:
            nodes.append(self.routes[route].node)
            route = self.routes[route].next
        return word, nodes

    def ruling(self, uint32_t number):
        """None, or a key's sureness, the places of its reading and rival, its word and nodes."""
        cdef uint32_t ruling = value_of(&self.rulings, number)
        if not ruling:
            return None
        places = ruling >> READING_SHIFT & PLACE, ruling >> RIVAL_SHIFT & PLACE
        return SURENESSES[ruling & SURENESS], *places, *self._described(ruling >> ROUTE_SHIFT)

    def relatives(self):
        """For each node of the family: its sureness, the theme's word, and the nodes on the way."""
        cdef uint32_t route
        return [
            (SURENESSES[self.routes[route].sureness], *self._described(route))
            for route in range(1, self.route_count)
            if value_of(&self.best_routes, self.routes[route].node) == route
        ]
