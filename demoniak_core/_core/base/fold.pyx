"""Turns typed text into tiles: case, accents and punctuation go, ligatures split."""

from cpython.unicode cimport PyUnicode_DecodeASCII

from demoniak_core import _limits
from demoniak_core._errors import bad_character, empty_word, long_word

assert (MAX_TILES, MAX_TYPED) == (_limits.MAX_WORD_TILES, _limits.MAX_TYPED_LENGTH)


cdef inline int _fold(object text, uint8_t* letters) except -3:
    if not isinstance(text, str):
        raise TypeError(f"a word is a str, not {type(text).__name__}")
    cdef void* raw = <void*>text
    return fold_into(PyUnicode_KIND(raw), PyUnicode_DATA(raw), PyUnicode_GET_LENGTH(raw), letters)


cdef int fold_word(object text, uint8_t* letters) except -1:
    """Write a word's letters and return their count, or raise InvalidWord."""
    cdef int length = _fold(text, letters)
    if length > 0:
        return length
    if length == BAD_CHARACTER:
        for position, character in enumerate(text):
            if not tiles_in_word(ord(character)):
                raise bad_character(text, position)
    raise long_word(text) if length == TOO_LONG else empty_word(text)


cdef str key_of(const uint8_t* letters, int length):
    cdef char[2 * MAX_TILES] text
    cdef int index
    for index in range(length):
        text[index] = <char>(letters[index] + LETTER_BASE)
    return PyUnicode_DecodeASCII(text, length, NULL)


def fold(text):
    """A word's key: its tiles, from A to Z. Raises InvalidWord."""
    cdef uint8_t[MAX_TILES] letters
    return key_of(letters, fold_word(text, letters))


def fold_or_none(text):
    """A word's key, or None for text that no tiles can spell."""
    cdef uint8_t[MAX_TILES] letters
    cdef int length = _fold(text, letters)
    return key_of(letters, length) if length > 0 else None


def fold_character(Py_UCS4 character):
    """The tiles that a character takes (none for a hyphen), or None for a sign or a digit."""
    cdef uint8_t[MAX_TILES] letters
    return key_of(letters, fold_into(4, &character, 1, letters)) if tiles_of(character) else None
