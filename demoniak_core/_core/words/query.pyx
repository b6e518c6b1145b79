"""Reads the prefix, the pattern and the letters of a search (see query.pxd)."""

from libc.string cimport memcpy, memset

from demoniak_core._core.base.fold cimport (
    MAX_TYPED, NO_TILE, PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_KIND, PyUnicode_READ,
    tiles_of,
)
from demoniak_core._core.words.graph cimport LABEL, LETTER_BITS

from demoniak_core._errors import InvalidWord, bad_character, long_word
from demoniak_core._text import excerpt, plain_str

cdef enum:
    ANY_LETTER = 0
    ANY_RUN = LABEL
    MAX_SYMBOLS = 3 * MAX_TYPED  # a ligature is three letters at most


cdef int read_query(Query* query, prefix, pattern, letters, Py_ssize_t length) except -1:
    """Each text may be None, and `length` -1. Raises InvalidWord."""
    cdef int depth
    memset(query, 0, sizeof(Query))
    query.shortest, query.longest = 1, MAX_TILES
    for depth in range(MAX_TILES):
        query.allowed[depth] = LETTER_BITS
    if prefix is not None:
        _start_with(query, prefix)
    if pattern is not None:
        _read_pattern(query, pattern)
    if letters is not None:
        _read_letters(query, letters)
    if length >= 0:
        query.shortest = max(query.shortest, <int>min(length, MAX_TILES + 1))
        query.longest = <int>min(query.longest, length)
    for depth in range(query.longest):
        query.lengths[depth] = _span(max(query.shortest - depth, 1), query.longest - depth)
    return 0


cdef inline uint32_t _span(int low, int high) noexcept:
    if low > high:
        return 0
    return (~<uint32_t>0 << min(low, FAR)) & (~<uint32_t>0 >> (FAR - min(high, FAR)))


cdef int read_prefix(prefix, uint8_t* letters) except -1:
    """Write a prefix's letters, MAX_TILES at most, and return their count."""
    cdef uint8_t[MAX_SYMBOLS] symbols
    cdef int count = _read_symbols(prefix, False, False, symbols)
    if count > MAX_TILES:
        raise long_word(plain_str(prefix))
    memcpy(letters, symbols, count)
    return count


cdef int _start_with(Query* query, prefix) except -1:
    cdef uint8_t[MAX_TILES] letters
    cdef int depth, count = read_prefix(prefix, letters)
    for depth in range(count):
        query.allowed[depth] = 1u << letters[depth]
    query.shortest = max(query.shortest, count)
    return 0


cdef int _read_pattern(Query* query, pattern) except -1:
    cdef uint8_t[MAX_SYMBOLS] symbols
    cdef int index, letter, place = 0
    cdef uint64_t open_places = 0
    for index in range(_read_symbols(pattern, True, True, symbols)):
        letter = symbols[index]
        if letter == ANY_RUN:
            query.has_run = True
            if place:
                query.runs |= <uint64_t>1 << (place - 1)
            else:
                query.starts_with_run = True
            continue
        if place == MAX_TILES:
            raise long_word(plain_str(pattern))
        if letter == ANY_LETTER:
            open_places |= <uint64_t>1 << place
        else:
            query.fills[letter] |= <uint64_t>1 << place
            query.needed[place] = 1u << letter
            if not query.has_run:
                query.allowed[place] &= 1u << letter
        place += 1
    for letter in range(LETTER_SLOTS):
        query.fills[letter] |= open_places
    for index in range(place - 1, -1, -1):
        query.needed[index] |= query.needed[index + 1]
    query.places = place
    query.shortest = max(query.shortest, place)
    if not query.has_run:
        query.longest = place
    elif not place:
        query.has_run = False  # nothing but `*`, which every key matches
    return 0


cdef int _read_letters(Query* query, letters) except -1:
    cdef uint8_t[MAX_SYMBOLS] symbols
    cdef int index, count
    if isinstance(letters, str) and "*" in letters:
        shown = excerpt(plain_str(letters))
        raise InvalidWord(
            f"« {shown} » : il n’y a pas de joker * ici ; écrivez ? pour une lettre quelconque",
            f"'{shown}': there is no joker * here; write ? for any letter",
            character="*",
            position=letters.index("*"),
        )
    count = _read_symbols(letters, True, False, symbols)
    for index in range(count):
        if symbols[index] == ANY_LETTER:
            query.blanks += 1
        else:
            query.stock[symbols[index]] += 1
            query.in_stock |= 1u << symbols[index]
    query.has_stock = True
    query.longest = min(query.longest, count)
    return 0


cdef int _read_symbols(text, bint has_blanks, bint has_runs, uint8_t* symbols) except -1:
    """Fold as for a word, but keep the wildcards, and let the text be empty."""
    if not isinstance(text, str):
        raise TypeError(f"a prefix, a pattern or letters are a str, not {type(text).__name__}")
    cdef void* raw = <void*>text
    cdef Py_ssize_t index
    cdef uint32_t point, tiles
    cdef int count = 0
    if PyUnicode_GET_LENGTH(raw) > MAX_TYPED:
        raise long_word(plain_str(text))
    for index in range(PyUnicode_GET_LENGTH(raw)):
        point = PyUnicode_READ(PyUnicode_KIND(raw), PyUnicode_DATA(raw), index)
        if (has_blanks and point == c"?") or (has_runs and point == c"*"):
            symbols[count] = ANY_LETTER if point == c"?" else ANY_RUN
            count += 1
            continue
        if has_blanks and point == c".":  # other tools' wildcard: dropping it would mislead
            shown = excerpt(text)
            raise InvalidWord(
                f"« {shown} » : une lettre quelconque s’écrit ?, et non un point",
                f"'{shown}': write ? for any letter, not a full stop",
            )
        tiles = tiles_of(point)
        if not tiles:
            raise bad_character(plain_str(text), index)
        tiles &= ~<uint32_t>NO_TILE
        while tiles:
            symbols[count] = tiles & LABEL
            count += 1
            tiles >>= 5
    return count
