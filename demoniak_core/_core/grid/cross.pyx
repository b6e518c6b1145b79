"""Reads a cross word both ways, through any jokers, for many letters at once."""

from libc.stdint cimport uint8_t, uint64_t

from demoniak_core._core.base.bits cimport lowest_bit, prefetch
from demoniak_core._core.grid.extension cimport find_extension, played_flag
from demoniak_core._core.base.fold cimport MAX_TILES
from demoniak_core._core.words.graph cimport (
    FINAL, LABEL, MARKED, STATE_SHIFT, first_edge, follow, labels_after,
)
from demoniak_core._core.grid.hand cimport face_of, letters_of, read_face
from demoniak_core._core.grid.openings cimport EARLY_HOLES, NO_FACES, OPENING, may_fill, with_face
from demoniak_core._core.grid.lines cimport (
    CONTACT, EXTENDS, FREE, OCCUPIED, PLAYED, PLAYED_BACKWARDS, PLAYED_FORWARDS, WINDOW, along,
    col_of, read_cells, row_of, tile_cell, tiles_beyond,
)
from demoniak_core._core.grid.move cimport BACKWARDS, Span
from demoniak_core._core.grid.movelist cimport append

SHORT_WORD = SHORT_CROSS_WORD

cdef struct Run:
    const Language* language
    uint32_t[WINDOW] window
    uint32_t* cells  # in the window, which has a cell more on each side
    uint8_t[MAX_TILES] letters
    Square first
    int length
    int hole
    uint32_t word_flag
    uint32_t played  # the flags of the words that were played in it
    Crossing crossing
    Records* readings


cdef inline const uint32_t* _first_cell(const Run* run, int stride) noexcept nogil:
    return run.cells if stride > 0 else run.cells + run.length - 1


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
        span = Span(row_of(first), col_of(first), first.vertical, run.length, 0)
        span.direction |= BACKWARDS if stride < 0 else 0
        run.crossing.out_of_memory |= not append(run.readings, span, run.letters, 0)


cdef inline int _face_in(uint32_t cell) noexcept nogil:
    """0 for an empty square."""
    return face_of(lowest_bit(cell & FREE | ~cell & OCCUPIED))


cdef inline uint64_t _opening(const Run* run, const uint32_t* cells, int stride) noexcept nogil:
    cdef uint64_t faces = NO_FACES
    cdef int index
    for index in range(min(run.length, OPENING)):
        faces = with_face(faces, _face_in(cells[index * stride]))
    return faces


cdef void _read(
    Run* run, uint32_t edge, const uint32_t* cells, int stride, int index
) noexcept nogil:
    cdef const Graph* words = run.language.words
    cdef uint32_t letters = cells[index * stride] & FREE, letter, waiting, following
    while letters and not letters & letters - 1:
        run.letters[index] = letter = lowest_bit(letters)
        edge = follow(words, edge, letter)
        if edge & LABEL != letter:
            return
        index += 1
        letters = cells[index * stride] & FREE
    if not letters:
        if edge & run.word_flag:
            _note(run, stride)
        return
    if letters == FREE and index < EARLY_HOLES:
        letters = may_fill(run.language.openings, _opening(run, cells, stride))
    elif letters == FREE:
        prefetch(words.edges + (edge >> STATE_SHIFT) + LABEL // 2)
        letters &= labels_after(words, edge)
    following = _face_in(cells[(index + 1) * stride])
    waiting = letters if following else 0
    while waiting:  # so that their loads overlap
        letter = lowest_bit(waiting)
        prefetch(words.edges + (follow(words, edge, letter) >> STATE_SHIFT) + following)
        waiting &= waiting - 1
    while letters:
        run.letters[index] = letter = lowest_bit(letters)
        letters &= letters - 1
        if follow(words, edge, letter) & LABEL == letter:
            _read(run, follow(words, edge, letter), cells, stride, index + 1)


cdef inline Crossing _read_both_ways(
    Run* run, const Language* language, Records* readings
) noexcept nogil:
    run.language, run.readings, run.crossing = language, readings, Crossing(0, 0, 0, False)
    (run.cells - 1)[0] = run.cells[run.length] = 0
    run.word_flag = FINAL if run.length > SHORT_CROSS_WORD or language.short_names else MARKED
    _read(run, first_edge(language.words), _first_cell(run, 1), 1, 0)
    _read(run, first_edge(language.words), _first_cell(run, -1), -1, 0)
    return run.crossing


cdef inline bint _gather(
    Run* run, const Trie* lines, Square hole, int before, int after, uint32_t letters
) noexcept nogil:
    """False for a run that is longer than any word."""
    run.first, run.hole, run.length = along(hole, -before), before, before + 1 + after
    if run.length > MAX_TILES:
        return False
    run.cells = read_cells(lines, along(run.first, -1), run.length + 2, run.window) + 1
    run.cells[before] = letters
    # A word that was played has its flag at one of its ends.
    run.played = PLAYED & (
        run.cells[0] | run.cells[before - 1] | run.cells[before + 1] | run.cells[before + after]
    )
    return True


cdef Crossing read_crossing(
    const Language* language, const Trie* lines, Square hole, uint32_t letters, Records* readings
) noexcept nogil:
    """Try `letters` on an empty square, in the line of its cross word. `readings` may be NULL."""
    cdef Run run
    cdef int before = tiles_beyond(lines, hole, -1), after = tiles_beyond(lines, hole, 1)
    if not _gather(&run, lines, hole, before, after, letters):
        return Crossing(0, 0, 0, False)
    return _read_both_ways(&run, language, readings)


cdef inline uint32_t _cell_of(Run* run, const Language* language) noexcept nogil:
    cdef Crossing crossing = _read_both_ways(run, language, NULL)
    return CONTACT | admitted_letters(crossing, 0) | (EXTENDS if crossing.extends else 0)


cdef uint32_t read_cell(
    const Language* language, const Trie* lines, const Square* hole, int before, int after
) noexcept nogil:
    """The cell of an empty square, which has that many tiles on each side."""
    cdef Run run
    if not _gather(&run, lines, hole[0], before, after, FREE):
        return CONTACT
    if run.length > 3:
        return _cell_of(&run, language)
    cdef int first = _face_in(run.cells[before == 0]), last = _face_in(run.cells[2 - (before == 2)])
    return language.short_runs.cells[before][run.played // PLAYED_FORWARDS][last][first]


cdef void list_short_runs(const Language* language, ShortRuns* runs) noexcept nogil:
    cdef Run run
    cdef int hole, flags, first, last
    run.first, run.cells = Square(0, 0, 0), run.window + 1
    for hole in range(3):
        for flags in range(1 if hole == 1 else 4):  # tiles that are apart are no word
            run.hole, run.played, run.cells[hole] = hole, flags * PLAYED_FORWARDS, FREE
            for last in range(hole == 2, JOKER + 1):
                for first in range(1, JOKER + 1):
                    run.length = 2 + (last > 0)
                    run.cells[hole == 0] = tile_cell(first) | run.played & PLAYED_FORWARDS
                    run.cells[2 - (hole == 2)] = tile_cell(last) | run.played & PLAYED_BACKWARDS
                    runs.cells[hole][flags][last][first] = _cell_of(&run, language)


cdef int read_faces(const Language* language, str faces, Square first, Records* readings) except -1:
    """The words of a run that is all there."""
    cdef Run run
    cdef int index
    if 0 < len(faces) <= MAX_TILES:
        run.first, run.length, run.hole, run.played = first, <int>len(faces), 0, 0
        run.cells = run.window + 1
        for index in range(run.length):
            run.cells[index] = tile_cell(read_face(faces[index]))
        if _read_both_ways(&run, language, readings).out_of_memory:
            raise MemoryError
    return 0
