"""A theme, as the core holds words against it."""

cimport cython


cdef class TopicCore:
    """A subclass gives `find_closeness`, which is called when a link is first asked for."""

    def __init__(
        self,
        Kinship kinship not None,
        Automaton own_words not None,
        Automaton translations not None,
        *,
        bint known,
    ):
        if self.borrowed is not None:
            raise TypeError("a topic never changes")
        self.borrowed, self.known = (kinship, own_words, translations), known
        self.forbidden = Forbidden(&kinship.rulings, &own_words.graph, &translations.graph)

    cdef Closeness found_closeness(self):
        cdef Closeness closeness
        with cython.critical_section(self):
            closeness = self.closeness
        if closeness is None:
            closeness = <Closeness?>self.find_closeness()
            with cython.critical_section(self):
                self.closeness = closeness
        return closeness
