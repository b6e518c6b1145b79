"""Reads a cross word both ways, through any jokers, for all 26 letters at once."""

from demoniak_core._core.bits cimport lowest_bit
from demoniak_core._core.extension cimport is_inflection
from demoniak_core._core.fold cimport JOKER, JOKER_LETTERS, MAX_TILES
from demoniak_core._core.graph cimport FINAL, LETTER_BITS, MARKED, first_edge, follow, labels_after
from demoniak_core._core.lines cimport (
    FREE, OCCUPIED, PLAYED_BACKWARDS, PLAYED_FORWARDS, along, cell_at,
)

cdef struct Run:
    const Language* language
    uint32_t[MAX_TILES] cells  # in the order of this reading
    uint8_t[MAX_TILES] letters
    int length
    int hole
    uint32_t played_this_way
    uint32_t played_other_way
    uint32_t word_flag
    uint32_t spelt  # the letters in the hole that give a word
    uint32_t new_word  # those that give a word which is no inflection


cdef bint _inflects(const Run* run, int hole, uint32_t before, uint32_t after) noexcept nogil:
    cdef const Graph* pairs = run.language.inflections
    return (before and is_inflection(pairs, run.letters, run.length, 0, hole)) or (
        after and is_inflection(pairs, run.letters, run.length, hole + 1, run.length)
    )


cdef bint _is_inflection(const Run* run) noexcept nogil:
    cdef int last = run.length - 1, index
    cdef uint32_t after = run.cells[run.hole + 1] if run.hole < last else 0
    cdef uint32_t before = run.cells[run.hole - 1] if run.hole > 0 else 0
    if _inflects(run, run.hole, run.cells[0] & run.played_this_way, after & run.played_this_way):
        return True
    for index in range(run.length // 2):
        if run.letters[index] != run.letters[last - index]:
            return False
    # A palindrome such as SERRES is no other word for being read from its other end.
    return _inflects(
        run, last - run.hole, run.cells[last] & run.played_other_way, before & run.played_other_way
    )


cdef void _read(Run* run, uint32_t edge, int index) noexcept nogil:
    cdef uint32_t letters, letter
    if index == run.length:
        if edge & run.word_flag:
            # A joker laid as the X of the main word can be the Y of this one.
            letter = run.letters[run.hole]
            letters = 1u << letter if letter < JOKER else <uint32_t>JOKER_LETTERS
            run.spelt |= letters
            if run.language.settings & ANY_EXTENSION or not _is_inflection(run):
                run.new_word |= letters
        return
    letters = labels_after(run.language.words, edge) & run.cells[index] & LETTER_BITS
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        run.letters[index] = letter
        _read(run, follow(run.language.words, edge, letter), index + 1)


cdef int _tiles_from(const Lines* lines, Square hole, int stride) noexcept nogil:
    cdef int count = 0
    while count < MAX_TILES and cell_at(lines, along(hole, stride * (count + 1))) & OCCUPIED:
        count += 1
    return count


cdef uint32_t admitted_letters(
    const Language* language, const Lines* lines, Square hole
) noexcept nogil:
    """`hole` is the empty square, in the line of its cross word."""
    cdef Run run
    cdef int index, last
    run.language = language
    run.hole = _tiles_from(lines, hole, -1)
    run.length = run.hole + 1 + _tiles_from(lines, hole, 1)
    run.spelt = run.new_word = 0
    if run.length <= MAX_TILES:
        last = run.length - 1
        run.word_flag = FINAL
        if run.length <= SHORT_CROSS_WORD and not language.settings & SHORT_NAMES:
            run.word_flag = MARKED
        for index in range(run.length):
            run.cells[index] = cell_at(lines, along(hole, index - run.hole))
        run.cells[run.hole] = FREE
        run.played_this_way, run.played_other_way = PLAYED_FORWARDS, PLAYED_BACKWARDS
        _read(&run, first_edge(language.words), 0)

        for index in range(run.length // 2):
            run.cells[index], run.cells[last - index] = run.cells[last - index], run.cells[index]
        run.hole = last - run.hole
        run.played_this_way, run.played_other_way = PLAYED_BACKWARDS, PLAYED_FORWARDS
        _read(&run, first_edge(language.words), 0)
    if language.settings & ANY_CROSS_WORD:
        return run.new_word | (LETTER_BITS & ~run.spelt)
    return run.new_word
