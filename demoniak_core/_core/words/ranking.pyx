"""Which word was meant: near keys, ranked by the cost of the slip against the word's frequency."""

cimport cython

from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.words.catalog cimport Catalog

from bisect import insort
from unicodedata import normalize

cdef extern from "Python.h":
    bint PyUnicode_IS_ASCII(object text)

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
