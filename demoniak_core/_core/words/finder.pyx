"""Reads a search for words, and lists what it finds. `Lexicon` is built on `Finder`."""

cimport cython
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.pyport cimport PY_SSIZE_T_MAX
from cpython.ref cimport Py_INCREF
from libc.stdint cimport SIZE_MAX, uint8_t, uint32_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset

from demoniak_core._core.base.fold cimport (
    MAX_TILES, MAX_TYPED, NO_TILE, PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_KIND,
    PyUnicode_READ, tiles_in_word, tiles_of,
)
from demoniak_core._core.words.automaton cimport Automaton
from demoniak_core._core.words.catalog cimport OFFENSIVE, Catalog
from demoniak_core._core.words.graph cimport LABEL, STATE_SHIFT, Graph, first_edge
from demoniak_core._core.words.listing cimport (
    Listing, ascii_str, list_keys, release_listing, starting_with,
)
from demoniak_core._core.words.query cimport (
    ANY_LETTER, ANY_RUN, Query, ask_pattern, ask_prefix, ask_stock, finish_query, require,
    start_query,
)
from demoniak_core._core.words.selection cimport (
    ALPHABETICAL, BY_FREQUENCY, RANKS, Beyond, Order, Selection, look_beyond, select_keys,
)
from demoniak_core._core.words.wordset cimport WordSet

from demoniak_core._errors import InvalidInput, InvalidWord, bad_character, checked_limit, long_word
from demoniak_core._text import excerpt, plain_str

cdef extern from "Python.h":
    Py_ssize_t PyNumber_AsSsize_t(object number, void* overflow_error) except? -1  # NULL: clip

cdef enum:
    MAX_SYMBOLS = 3 * MAX_TYPED  # a ligature is three letters at most

cdef tuple ORDERS = ("alphabetical", "length", "frequency")


cdef class Finder(WordSet):
    """A subclass gives `_sieve`: the catalog, the user's own keys, the kinds and the frequency."""

    # Each is made on first use, since it takes more memory than the automaton.
    cdef Beyond* beyond
    cdef Listing listing

    def __dealloc__(self):
        free(self.beyond)
        release_listing(&self.listing)

    def words(
        self, *, prefix=None, pattern=None, letters=None, containing=None, length=None,
        min_length=None, max_length=None, kind=None, min_frequency=None, bint inoffensive=False,
        order="alphabetical", limit=None,
    ):
        """The keys that pass all the filters given; the first `limit` of them.

        In `pattern`, `?` is one letter and `*` any run of them. A key takes some of `letters`,
        each once at most, where `?` is any letter, and holds all those of `containing`, anywhere.
        It has a `kind` if one of its entries does, and the frequency, on the Zipf scale, of its
        commonest one in French. The `order` is "alphabetical", "length" (the longest first) or
        "frequency" (the commonest first). Raises InvalidWord for a character that no tile bears.
        """
        cdef Selection search
        cdef uint8_t[MAX_SYMBOLS] symbols
        cdef size_t most = PY_SSIZE_T_MAX
        cdef Order ranking = _read_order(order)
        cdef bint sifts = (
            kind is not None or min_frequency is not None or inoffensive or ranking == BY_FREQUENCY
        )
        if limit is not None:
            most = PyNumber_AsSsize_t(checked_limit(limit), NULL)
        cdef int count = 0 if prefix is None else _read_symbols(prefix, False, False, symbols)
        if count > MAX_TILES:
            raise long_word(plain_str(prefix))
        if ranking == ALPHABETICAL and not sifts and (
            pattern is letters is containing is length is min_length is max_length is None
        ):
            return starting_with(_listing(self), symbols, count, most)
        memset(&search, 0, sizeof(Selection))
        start_query(&search.query)
        ask_prefix(&search.query, symbols, count)
        _read_texts(&search.query, pattern, letters, containing)
        _bound_length(&search.query, length, length)
        _bound_length(&search.query, min_length, max_length)
        finish_query(&search.query)
        search.order, search.enough = ranking, most if ranking == ALPHABETICAL else SIZE_MAX
        if sifts:
            french, own, search.sieve.kinds, search.sieve.min_frequency = self._sieve(
                kind, min_frequency
            )
            search.sieve.french = &(<Catalog?>french).keys
            search.sieve.own = NULL if own is None else &(<Automaton?>own).graph
            search.sieve.unwanted = OFFENSIVE if inoffensive else 0
        return _selected(self, &search, most) if most else []


cdef const Listing* _listing(Finder finder) except NULL:
    cdef const Graph* graph
    cdef size_t keys
    with cython.critical_section(finder):
        if finder.listing.starts:
            return &finder.listing
    graph, keys = finder._automaton.browsable(), len(finder._automaton)
    with cython.critical_section(finder):
        if finder.listing.starts or list_keys(&finder.listing, graph, keys):
            return &finder.listing
    raise MemoryError


cdef const Beyond* _beyond(Finder finder, const Graph* graph) except NULL:
    with cython.critical_section(finder):
        if not finder.beyond:
            finder.beyond = <Beyond*>calloc(finder._automaton._size, sizeof(Beyond))
            if not finder.beyond:
                raise MemoryError
            look_beyond(graph, first_edge(graph) >> STATE_SHIFT, finder.beyond)
        return finder.beyond


cdef list _selected(Finder finder, Selection* search, size_t limit):
    search.graph = finder._automaton.browsable()[0]
    search.beyond = _beyond(finder, &search.graph)
    try:
        with nogil:
            select_keys(search)
        if search.out_of_memory:
            raise MemoryError
        return _in_order(search.found, search.count, limit)
    finally:
        free(search.found)


cdef list _in_order(const uint8_t* found, size_t count, size_t limit):
    """By falling rank; equals stay as they came."""
    cdef size_t[RANKS] places
    cdef size_t index, place = count
    cdef const uint8_t* record = found
    memset(places, 0, sizeof(places))
    for index in range(count):
        places[record[0]] += 1
        record += 2 + record[1]
    for index in range(<size_t>RANKS):
        place -= places[index]
        places[index] = place
    cdef list keys = PyList_New(min(count, limit))
    for index in range(count):
        if places[found[0]] < limit:
            key = ascii_str(found + 2, found[1])
            Py_INCREF(key)
            PyList_SET_ITEM(keys, places[found[0]], key)
            places[found[0]] += 1
        found += 2 + found[1]
    return keys


cdef Order _read_order(order) except *:
    if order is ORDERS[0]:
        return ALPHABETICAL
    if not isinstance(order, str):
        raise TypeError(f"an order is a str, not {type(order).__name__}")
    if plain_str(order) not in ORDERS:
        shown, known = excerpt(plain_str(order)), ", ".join(ORDERS)
        raise InvalidInput(
            f"ordre « {shown} » inconnu ; choix possibles : {known}",
            f"unknown order '{shown}'; expected one of: {known}",
        )
    return <Order><int>ORDERS.index(plain_str(order))


cdef int _read_length(length) except -1:
    cdef Py_ssize_t tiles = PyNumber_AsSsize_t(length, NULL)
    if tiles < 0:
        raise InvalidInput("la longueur ne peut pas être négative", "the length cannot be negative")
    return <int>min(tiles, MAX_TILES + 1)


cdef int _bound_length(Query* query, least, most) except -1:
    if least is not None:
        query.shortest = max(query.shortest, _read_length(least))
    if most is not None:
        query.longest = min(query.longest, _read_length(most))
    return 0


cdef int _read_texts(Query* query, pattern, letters, containing) except -1:
    cdef uint8_t[MAX_SYMBOLS] symbols
    if pattern is not None:
        if not ask_pattern(query, symbols, _read_symbols(pattern, True, True, symbols)):
            raise long_word(plain_str(pattern))
    if isinstance(letters, str) and "*" in letters:
        shown = excerpt(plain_str(letters))
        raise InvalidWord(
            f"« {shown} » : il n’y a pas de joker * ici ; écrivez ? pour une lettre quelconque",
            f"'{shown}': there is no joker * here; write ? for any letter",
            character="*",
            position=letters.index("*"),
        )
    if letters is not None:
        ask_stock(query, symbols, _read_symbols(letters, True, False, symbols))
    if containing is not None:
        require(query, symbols, _read_symbols(containing, False, False, symbols))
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
        tiles = tiles_of(point) if has_blanks or point == c"?" else tiles_in_word(point)
        if not tiles:
            raise bad_character(plain_str(text), index)
        tiles &= ~<uint32_t>NO_TILE
        while tiles:
            symbols[count] = tiles & LABEL
            count += 1
            tiles >>= 5
    return count
