"""All that the core decides about a move, and the facts behind it, for Python to put into words."""

cimport cython
from libc.stdint cimport uint8_t

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.meaning.closeness cimport shown_strength
from demoniak_core._core.base.codes cimport FAULTS, INFLECTION, UNKNOWN_WORD, codes_in
from demoniak_core._core.judge.context cimport link_strength, move_findings, phrase_of, with_doubts
from demoniak_core._core.grid.cross cimport Crossing, cross_findings, read_crossing
from demoniak_core._core.grid.extension cimport Extension, find_extension, played_flag
from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.grid.hand cimport face_of, letters_of, read_hand, shown_face
from demoniak_core._core.grid.lines cimport (
    CONTACT, FREE, OCCUPIED, Square, along, cell_at, col_of, row_of,
)
from demoniak_core._core.grid.move cimport BACKWARDS, first_square_of
from demoniak_core._core.grid.movelist cimport MoveList, new_list
from demoniak_core._core.grid.placement cimport hole_at, list_missing, place
from demoniak_core._core.grid.position cimport Position

from demoniak_core._text import plain_str


cdef inline tuple _pair(Square square):
    return row_of(square), col_of(square)


cdef inline str _face_in(uint32_t cell):
    return shown_face(face_of(lowest_bit(cell & FREE)))


cdef inline Square _square(const Placed* word, int index) noexcept:
    return along(first_square_of(word.span), index * word.stride)


cdef Crossing _read(
    const Position* position, const Placed* word, int index, MoveList found
) except *:
    cdef Crossing crossing = read_crossing(
        &position.language, &position.lines, hole_at(word, index),
        letters_of(face_of(word.letters[index])), &found.records,
    )
    if crossing.out_of_memory:
        raise MemoryError
    return crossing


cdef Decision decide(Context context, Move move, object hand, uint32_t allowed):
    cdef Decision decision = Decision.__new__(Decision)
    cdef int laid
    read_hand(hand, &decision.hand)
    decision.context, decision.move, decision.allowed = context, move, allowed
    decision.found = move_findings(context, move, &decision.hand, 0, &laid)
    decision.phrase = phrase_of(context, move)
    decision.placed = place(context.rulebook.position, &move.span, move.letters, decision.window)
    return decision


cdef tuple words_formed(Context context, Move move):
    """The move itself, then each valid reading of its cross words."""
    cdef const Position* position = context.rulebook.position
    cdef uint32_t[WINDOW] window
    cdef Placed word = place(position, &move.span, move.letters, window)
    cdef MoveList found = None
    cdef int index
    for index in range(move.span.length):
        if word.cells[index * word.stride] & CONTACT:
            found = new_list(context.vocabulary.spell_cross) if found is None else found
            _read(position, &word, index, found)
    return (move,) if found is None else (move, *found)


@cython.final
@cython.no_gc
cdef class Decision:
    @property
    def vocabulary(self):
        return self.context.vocabulary

    @property
    def lexicon(self):
        return self.context.vocabulary.lexicon

    @property
    def grid(self):
        """None for a word judged by itself."""
        return self.context.grid if self.context.has_grid else None

    @property
    def theme(self):
        theme = self.context.theme
        return theme if theme is None or type(theme) is str else plain_str(theme)

    @property
    def topic(self):
        return self.context.topic

    @property
    def is_unknown(self):
        """Whether the word is not in the lexicon, even if the table allows it."""
        return self.found & UNKNOWN_WORD != 0

    @property
    def french_word(self):
        """As it was typed, if it is a plain word of the shipped lexicon; or else None."""
        if self.found & UNKNOWN_WORD or self.phrase is not None:
            return None
        return self.move.word if self.context.vocabulary.own_traits is None else None

    @property
    def spelt(self):
        """None until its explainers, which all quote the word, keep its spellings here."""
        with cython.critical_section(self):
            return self.kept

    @spelt.setter
    def spelt(self, spelt):
        with cython.critical_section(self):
            self.kept = spelt

    def faults(self):
        return codes_in(self.found & FAULTS & ~self.allowed)

    def overruled(self):
        return codes_in(self.found & self.allowed)

    def doubts(self):
        return codes_in(with_doubts(self.context, self.move, self.found, self.allowed) & ~FAULTS)

    def link_strength(self):
        if self.context.topic is None:
            return None
        return shown_strength(link_strength(self.context, self.move))

    def words(self):
        return words_formed(self.context, self.move)

    def new_tiles(self):
        """The square and face of each."""
        cdef const Placed* word = &self.placed
        cdef int index
        return tuple([
            (_pair(_square(word, index)), <str>shown_face(face_of(word.letters[index])))
            for index in range(word.span.length)
            if not word.cells[index * word.stride] & OCCUPIED
        ])

    def conflicts(self):
        """For each tile in the way: its square, its face, and the place of the word's letter."""
        cdef const Placed* word = &self.placed
        cdef int index
        return [
            (_pair(_square(word, index)), _face_in(word.cells[index * word.stride]), index)
            for index in range(word.span.length)
            if word.cells[index * word.stride] & (OCCUPIED | 1u << word.letters[index]) == OCCUPIED
        ]

    def touched_ends(self):
        """The square and face of the tile just before the word, and of the one just after."""
        cdef const Placed* word = &self.placed
        cdef int index
        return [
            (_pair(_square(word, index)), _face_in(word.cells[index * word.stride]))
            for index in (-1, word.span.length)
            if word.cells[index * word.stride] & OCCUPIED
        ]

    def missing_faces(self):
        cdef uint8_t[MAX_TILES] faces
        cdef int index, count = list_missing(&self.hand, &self.placed, faces)
        return "".join([<str>shown_face(faces[index]) for index in range(count)])

    def extension(self, Move word not None):
        """None, or the key that a word extends into a form of it, and whether that is a fault."""
        cdef const Position* position = self.context.rulebook.position
        cdef uint32_t[WINDOW] window
        cdef Placed placed = place(position, &word.span, word.letters, window)
        cdef Extension found = find_extension(
            position.language.inflections, word.letters, word.span.length, placed.cells,
            placed.stride, played_flag(word.span.direction & BACKWARDS), 0,
        )
        if not found.found:
            return None
        return word.key[found.start:found.stop], found.found == INFLECTION

    def cross_words(self, code):
        """The faces, the squares and the readings of each cross word that has this code."""
        cdef const Position* position = self.context.rulebook.position
        cdef const Placed* word = &self.placed
        cdef MoveList found
        cdef int index
        cdef Crossing crossing
        cdef list crossed = []
        for index in range(word.span.length):
            if word.cells[index * word.stride] & CONTACT:
                found = new_list(self.context.vocabulary.spell_cross)
                crossing = _read(position, word, index, found)
                codes = codes_in(cross_findings(crossing, word.letters[index]))
                if codes and codes[0] is code:
                    crossed.append((*_run_through(position, word, index), list(found)))
        return crossed


cdef tuple _run_through(const Position* position, const Placed* word, int index):
    cdef Square hole = hole_at(word, index), square = hole
    cdef uint32_t cell
    cdef list faces = [], squares = []
    while cell_at(&position.lines, along(square, -1)) & OCCUPIED:
        square = along(square, -1)
    while True:
        cell = cell_at(&position.lines, square)
        if square.at == hole.at:
            cell = 1u << word.letters[index]
        elif not cell & OCCUPIED:
            return "".join(faces), tuple(squares)
        faces.append(_face_in(cell))
        squares.append(_pair(square))
        square = along(square, 1)
