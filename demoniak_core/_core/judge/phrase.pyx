"""Reads what is typed in parts: a word after an article, several names, an inflected expression."""

cimport cython
from libc.stdint cimport uint8_t, uint64_t

from demoniak_core._core.base.codes cimport ARTICLE, UNKNOWN_WORD, UNLISTED_NAME
from demoniak_core._core.base.fold cimport MAX_TILES, NO_TILE, fold_word, key_of, tiles_in_word
from demoniak_core._core.words.catalog cimport ACRONYM, CAPITALISED, COMMON, EXPRESSION

from unicodedata import category

from demoniak_core._core.base.fold import fold, fold_or_none

# Accents tell these from other words: thé, là, dès, dû.
_ARTICLES = "le la les l the un une des du de d au aux".split()
_PRONOUNS = (
    "mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs ce cet cette ces"
    " se s me m te t je j tu il elle on nous vous ils elles en y c n qu"
).split()
# What a name may hold besides proper nouns: these between two parts, and one of those before them.
cdef frozenset _PARTICLES = frozenset(
    "DE DU DES D LE LA LES L ET A AU AUX EN SUR SOUS VON VAN DER DEN DI DA DEL DELLA DO DOS EL AL"
    " BEN IBN OF THE AND".split()
)
cdef frozenset _HEADS = frozenset(
    # Of places
    "ABBAYE AEROPORT ARCHIPEL AVENUE BAIE BASILIQUE BOIS BOULEVARD CANAL CAP CATHEDRALE CHAPELLE"
    " CHATEAU CHUTES CIRQUE COL COTE DESERT DETROIT DUNE EGLISE FLEUVE FORET FORT GARE GLACIER"
    " GOLFE GORGES GOUFFRE GROTTE ILE JARDIN LAC MASSIF MER MONT MUSEE OCEAN"
    " PALAIS PARC PHARE PIC PLACE PLAGE PLATEAU POINTE PONT PORT PUY RIVIERE RUE STADE TEMPLE"
    " THEATRE TOUR VAL VALLEE VIADUC VOLCAN ARC ARENES CANYON CASCADE CITADELLE CITE FALAISE"
    " FONTAINE FORTERESSE HALLES LAGUNE MARAIS MOSQUEE MUR OPERA PORTE PYRAMIDE QUARTIER RESERVE"
    " RUINES STATUE VILLAGE VILLE ZOO"
    # Of people
    " ABBE BARON CAPITAINE CARDINAL CHEVALIER COLONEL COMMANDANT COMMISSAIRE COMTE COMTESSE DOCTEUR"
    " DUC DUCHESSE EMPEREUR FEE FRERE GENERAL IMPERATRICE INSPECTEUR MADAME MADEMOISELLE MAITRE"
    " MARECHAL MARQUIS MARQUISE MERE MONSIEUR ONCLE PAPE PERE PRINCE PRINCESSE PROFESSEUR REINE ROI"
    " SAINT SAINTE SERGENT SOEUR TANTE".split()
)
cdef str _APOSTROPHES = "'`´ʹʻʼ‘’‛′＇"

cdef enum:
    LONGEST = 5
    MOST_WORDS = 64

cdef enum:
    AS_A_NAME = 1
    AS_AN_EXPRESSION = 2

cdef uint64_t[MOST_WORDS] _PACKED  # a byte a letter; the articles come first
cdef int _ARTICLE_COUNT = len(_ARTICLES), _COUNT = _ARTICLE_COUNT + len(_PRONOUNS)
assert _COUNT <= MOST_WORDS
for _place, _word in enumerate(_ARTICLES + _PRONOUNS):
    _PACKED[_place] = int.from_bytes(_word.encode())


cdef inline Py_ssize_t _next_tile(str typed, Py_ssize_t at) noexcept:
    while at < len(typed) and tiles_in_word(typed[at]) == NO_TILE:
        at += 1
    return at


cdef Py_ssize_t _after_article(str typed, Py_ssize_t start, bint* is_article) noexcept:
    """Where the next word starts, if the one at `start` is an article or a pronoun; or else 0."""
    cdef Py_ssize_t end = start, after
    cdef uint64_t packed = 0
    cdef Py_UCS4 gap
    cdef int place
    while end < len(typed) and 97 <= <uint32_t>typed[end] | 32 <= 122:
        packed = packed << 8 | <uint32_t>typed[end] | 32
        end += 1
    after = _next_tile(typed, end)
    if end - start > LONGEST or after == end or after == len(typed):
        return 0
    for place in range(_COUNT):
        if _PACKED[place] == packed:
            break
    else:
        return 0
    is_article[0], gap = place < _ARTICLE_COUNT, typed[end]
    if gap.isspace():
        # Tiles may be typed one by one: s e r a.
        return after if end - start > 1 or _next_tile(typed, after + 1) == after + 1 else 0
    return after if gap in _APOSTROPHES else 0


cdef bint starts_with_article(str typed) noexcept:
    """Or with a pronoun."""
    cdef bint is_article
    return _after_article(typed, _next_tile(typed, 0), &is_article) != 0


def without_articles(str typed not None):
    """The text after each leading article or pronoun."""
    cdef Py_ssize_t at = _next_tile(typed, 0)
    cdef bint is_article
    rests = []
    while at := _after_article(typed, at, &is_article):
        rests.append(typed[at:].strip())
    return rests


@cython.final
@cython.no_gc
cdef class Phrase:
    """How the referee reads such a text. See phrase.pxd."""


cdef Phrase _phrase(uint32_t found, bint is_whole, tuple parts, str bare):
    cdef Phrase phrase = Phrase.__new__(Phrase)
    phrase.found, phrase.is_whole, phrase.parts, phrase.bare = found, is_whole, parts, bare
    return phrase


cdef str _key(str typed):
    cdef uint8_t[MAX_TILES] letters
    return key_of(letters, fold_word(typed, letters))


cdef Phrase read_phrase(Vocabulary vocabulary, str typed):
    cdef str key = _key(typed), bare, bare_key
    cdef bint is_listed = key in vocabulary.words, is_article, only_articles = True
    cdef tuple names = () if is_listed else _names_in(vocabulary, typed)
    cdef Py_ssize_t at = _next_tile(typed, 0)
    cdef int spelt
    if not is_listed and not names and (listed := vocabulary.listed_form(typed)):
        return _phrase(0, False, (listed,), None)
    while at := _after_article(typed, at, &is_article):
        only_articles &= is_article
        bare = typed[at:].strip()
        bare_key = _key(bare)
        if is_listed and (spelt := _spelt_apart(vocabulary, key, len(key) - len(bare_key))):
            if spelt != AS_A_NAME or not only_articles:
                return _phrase(0, True, (), None)
            return _listed_name(vocabulary, typed, bare, bare_key)
        if bare_key in vocabulary.words:
            if only_articles and _is_name(vocabulary, bare):
                return _phrase(ARTICLE, False, (bare_key,), bare)
            if not names:
                return _phrase(UNKNOWN_WORD, False, (bare_key,), bare)
        elif only_articles and not is_listed and (parts := _names_in(vocabulary, bare)):
            return _phrase(ARTICLE | UNLISTED_NAME, False, parts, bare)
    return _phrase(0 if is_listed else UNLISTED_NAME if names else UNKNOWN_WORD, True, names, None)


cdef int _spelt_apart(Vocabulary vocabulary, str key, int tiles) except -1:
    """How the key is spelt with a break after so many letters; 0 if it never is."""
    cdef str spelling
    cdef Py_UCS4 character
    cdef int found = 0, letters
    for spelling in vocabulary.spellings(key):
        letters = 0
        for character in spelling:
            if tiles_in_word(character) != NO_TILE:
                letters += 1
            elif letters == tiles:
                found |= AS_A_NAME if (<Py_UCS4>spelling[0]).isupper() else AS_AN_EXPRESSION
    return found


cdef Phrase _listed_name(Vocabulary vocabulary, str typed, str bare, str bare_key):
    """Le Monde is held to the root of monde. Typed `le monde`, it may be only the common word."""
    if typed.islower() and vocabulary.traits_of(bare_key) & COMMON:
        if not _is_name(vocabulary, bare):
            return _phrase(ARTICLE, True, (bare_key,), bare)
    return _phrase(0, True, (bare_key,), None)


cdef bint _is_name(Vocabulary vocabulary, str typed) except -1:
    """After an article, tiles that are also a common word are a name if they usually are one, or
    are typed as one. A text that is all in capitals does not say."""
    cdef str key = fold(typed)
    cdef int traits = vocabulary.traits_of(key)
    if not traits & (CAPITALISED | ACRONYM):
        return False
    if not traits & (COMMON | EXPRESSION) or vocabulary.spell(key)[0].isupper():
        return True
    return traits & CAPITALISED != 0 and not (typed.isupper() or typed.islower())


cdef tuple _names_in(Vocabulary vocabulary, str typed):
    """The key of each part but the particles, if there are several and they make a name."""
    cdef list keys = [], parts = []
    cdef Py_ssize_t place
    for chunk in filter(fold_or_none, typed.split()):
        parts += [chunk] if _is_proper_noun(vocabulary, chunk) else _split_at_marks(chunk)
    for place, part in enumerate(parts):
        key = fold(part)
        if key in _PARTICLES and 0 < place < len(parts) - 1:
            continue
        if not _is_proper_noun(vocabulary, part):
            if place or key not in vocabulary.words or not _HEADS & {key, key.removesuffix("S")}:
                return ()
        keys.append(key)
    return tuple(keys) if len(keys) > 1 else ()


cdef bint _is_proper_noun(Vocabulary vocabulary, str typed) except -1:
    """One that is also a common word needs its capital."""
    cdef Py_UCS4 character
    cdef int traits = vocabulary.traits_of(fold_or_none(typed) or "")
    if traits & CAPITALISED and traits & COMMON:
        for character in typed:
            if character.isalpha():
                return character.isupper()
    return (traits & CAPITALISED) != 0


cdef list _split_at_marks(str chunk):
    if chunk.isalpha():
        return [chunk]
    spaced = "".join([" " if c in _APOSTROPHES or category(c)[0] == "P" else c for c in chunk])
    return [part for part in spaced.split() if fold_or_none(part)]
