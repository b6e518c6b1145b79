"""Reads a cross word both ways, through any jokers, for many letters at once."""

from libc.stdint cimport uint8_t

from demoniak_core._core.base.bits cimport lowest_bit
from demoniak_core._core.grid.extension cimport find_extension, played_flag
from demoniak_core._core.base.fold cimport JOKER_LETTERS, MAX_TILES
from demoniak_core._core.words.graph cimport (
    FINAL, LABEL, MARKED, Graph, first_edge, follow, labels_after,
)
from demoniak_core._core.grid.hand cimport face_of, letters_of, read_face
from demoniak_core._core.grid.lines cimport (
    FREE, PLAYED_BACKWARDS, PLAYED_FORWARDS, along, cell_at, col_of, row_of, tiles_beyond,
)
from demoniak_core._core.grid.move cimport BACKWARDS, Span
from demoniak_core._core.grid.movelist cimport append

SHORT_WORD = SHORT_CROSS_WORD

cdef enum:
    TELLING_FACES = 4

cdef struct Run:
    const Language* language
    uint32_t[MAX_TILES + 2] cells  # from the second on, between two empty ones
    uint8_t[MAX_TILES] letters
    Square first
    int length
    int hole
    uint32_t word_flag
    uint32_t played  # the flags of the words that were played in it
    Crossing crossing
    Records* readings


cdef inline const uint32_t* _first_cell(const Run* run, int stride) noexcept nogil:
    return &run.cells[1 if stride > 0 else run.length]


cdef uint32_t _extension(const Run* run, int stride) noexcept nogil:
    """What these letters are to the words that were played that way, if they read that way."""
    cdef const uint32_t* cells = _first_cell(run, stride)
    cdef int index
    if not run.played & played_flag(stride < 0):
        return 0
    for index in range(run.length):
        if not cells[index * stride] >> run.letters[index] & 1:
            return 0
    return find_extension(
        run.language.inflections, run.letters, run.length, cells, stride, played_flag(stride < 0), 0
    ).found


cdef void _note(Run* run, int stride) noexcept nogil:
    cdef int hole = run.hole if stride > 0 else run.length - 1 - run.hole
    # A joker laid as the X of the main word can be the Y of this one.
    cdef uint32_t letters = letters_of(face_of(run.letters[hole])), found = 0
    cdef Square first = run.first if stride > 0 else along(run.first, run.length - 1)
    cdef Span span
    if run.played:
        found = _extension(run, stride)
        # A palindrome such as SERRES is no other word for being read from its other end.
        if letters >> run.letters[run.length - 1 - hole] & 1:
            found |= _extension(run, -stride)
    run.crossing.spelt |= letters
    run.crossing.extends |= letters if found else 0
    run.crossing.new_word |= 0 if found & INFLECTION else letters
    if run.readings:
        span = Span(row_of(first), col_of(first), first.vertical, run.length)
        span.direction |= BACKWARDS if stride < 0 else 0
        run.crossing.out_of_memory |= not append(run.readings, span, run.letters, 0)


cdef inline uint32_t _slot_of(uint32_t faces) noexcept nogil:
    return faces * 0x9E3779B1u >> 32 - INITIALS_BITS


cdef void _add_initials(
    const Graph* words, uint32_t edge, int initial, uint32_t faces, int count, uint32_t* initials
) noexcept nogil:
    cdef uint32_t letters = labels_after(words, edge) & LETTER_BITS if count < TELLING_FACES else 0
    cdef int letter
    if edge & FINAL or count == TELLING_FACES:
        initials[_slot_of(faces)] |= 1u << initial
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        _add_initials(
            words, follow(words, edge, letter), initial or letter,
            faces << 5 | face_of(letter) if initial else 0, count + 1, initials,
        )


cdef void list_initials(const Graph* words, uint32_t* initials) noexcept nogil:
    """Fill a zeroed table: by a hash of the faces after it, what a word's first letter may be.

    Trying every first letter would read some fifty cache lines of the automaton.
    """
    _add_initials(words, first_edge(words), 0, 0, -1, initials)


cdef inline uint32_t _initials(const Run* run, const uint32_t* cells, int stride) noexcept nogil:
    cdef uint32_t faces = 0
    cdef int index
    for index in range(1, min(run.length, TELLING_FACES + 1)):
        faces = faces << 5 | face_of(lowest_bit(cells[index * stride] & LETTER_BITS))
    return run.language.initials[_slot_of(faces)]


cdef void _read(
    Run* run, uint32_t edge, const uint32_t* cells, int stride, int index
) noexcept nogil:
    """The letters of a cell go through the plain tiles after it together: their loads overlap."""
    cdef const Graph* words = run.language.words
    cdef uint32_t letters = labels_after(words, edge) & cells[index * stride] & LETTER_BITS
    cdef uint32_t[LABEL + 1] edges
    cdef uint8_t[LABEL + 1] firsts
    cdef int count = 0, at = index + 1, kept, each, letter
    if index == 0 and cells[0] == FREE:
        letters &= _initials(run, cells, stride)
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        edges[count], firsts[count] = follow(words, edge, letter), letter
        count += 1
    while count and at < run.length and not cells[at * stride] & JOKER_LETTERS:
        run.letters[at] = letter = lowest_bit(cells[at * stride] & LETTER_BITS)
        kept = 0
        for each in range(count):
            edge = follow(words, edges[each], letter)
            edges[kept], firsts[kept] = edge, firsts[each]
            kept += edge & LABEL == <uint32_t>letter
        count, at = kept, at + 1
    if at == run.length:
        kept = 0
        for each in range(count):
            firsts[kept] = firsts[each]
            kept += edges[each] & run.word_flag != 0
        count = kept
    for each in range(count):
        run.letters[index] = firsts[each]
        if at < run.length:
            _read(run, edges[each], cells, stride, at)
        else:
            _note(run, stride)


cdef Crossing _read_both_ways(Run* run, const Language* language, Records* readings) noexcept nogil:
    cdef uint32_t flags = 0
    cdef int index
    run.language, run.readings, run.crossing = language, readings, Crossing(0, 0, 0, False)
    run.cells[0] = run.cells[run.length + 1] = 0
    for index in range(run.length):
        flags |= run.cells[1 + index]
    run.played = flags & (PLAYED_FORWARDS | PLAYED_BACKWARDS)
    run.word_flag = FINAL if run.length > SHORT_CROSS_WORD or language.short_names else MARKED
    _read(run, first_edge(language.words), _first_cell(run, 1), 1, 0)
    _read(run, first_edge(language.words), _first_cell(run, -1), -1, 0)
    return run.crossing


cdef Crossing read_crossing(
    const Language* language, const Trie* lines, Square hole, uint32_t letters, Records* readings
) noexcept nogil:
    """Try `letters` on an empty square, in the line of its cross word. `readings` may be NULL."""
    cdef Run run
    cdef int index
    run.hole = tiles_beyond(lines, hole, -1)
    run.length = run.hole + 1 + tiles_beyond(lines, hole, 1)
    if run.length > MAX_TILES:
        return Crossing(0, 0, 0, False)
    run.first = along(hole, -run.hole)
    for index in range(run.length):
        run.cells[1 + index] = cell_at(lines, along(run.first, index))
    run.cells[1 + run.hole] = letters
    return _read_both_ways(&run, language, readings)


cdef Crossing read_pair(const Language* language, int face) noexcept nogil:
    """The same for an empty square and one tile, which is no word of its own."""
    cdef Run run
    run.first, run.length, run.hole = Square(0, 0, 0), 2, 0
    run.cells[1], run.cells[2] = FREE, letters_of(face)
    return _read_both_ways(&run, language, NULL)


cdef int read_faces(const Language* language, str faces, Square first, Records* readings) except -1:
    """The same for a run that is all there."""
    cdef Run run
    cdef int index
    if 0 < len(faces) <= MAX_TILES:
        run.first, run.length, run.hole = first, <int>len(faces), 0
        for index in range(run.length):
            run.cells[1 + index] = letters_of(read_face(faces[index]))
        if _read_both_ways(&run, language, readings).out_of_memory:
            raise MemoryError
    return 0
