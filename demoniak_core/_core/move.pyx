"""A move, folded once so that checking it reads no Python object."""

cimport cython
from cpython.number cimport PyNumber_Index
from libc.string cimport memcmp, memcpy

from demoniak_core._core.fold cimport fold_word, key_of

from demoniak_core import _limits
from demoniak_core._direction import Direction
from demoniak_core._errors import InvalidMove
from demoniak_core._text import excerpt

assert MAX_COORDINATE == _limits.MAX_COORDINATE

cdef tuple DIRECTIONS = tuple(Direction)
cdef dict DIRECTION_CODES = {direction: code for code, direction in enumerate(DIRECTIONS)}


cdef uint8_t _direction_code(object direction) except 255:
    code = DIRECTION_CODES.get(direction) if isinstance(direction, str) else None
    if code is None:
        shown = excerpt(str(direction))
        raise InvalidMove(
            f"direction inconnue « {shown} » : right, down, left ou up",
            f"unknown direction '{shown}': use right, down, left or up",
        )
    return code


cdef int32_t _coordinate(object value, int reach) except? -1:
    """A row or column, such that the word's last letter, `reach` further, is within limits too."""
    value = PyNumber_Index(value)
    if abs(value) > MAX_COORDINATE or abs(value + reach) > MAX_COORDINATE:
        raise InvalidMove(
            f"lignes et colonnes vont de -{MAX_COORDINATE} à {MAX_COORDINATE}",
            f"rows and columns go from -{MAX_COORDINATE} to {MAX_COORDINATE}",
        )
    return value


@cython.final
@cython.no_gc
cdef class Move:
    """A word, the square of its first letter, and a direction.

    Two moves are equal when their key, row, column and direction are. A word that no tiles can
    spell raises InvalidWord; a square or direction that does not exist raises InvalidMove.
    """

    def __cinit__(self, word, row, col, direction):
        if word is _BLANK:
            return
        self.span.length = fold_word(word, self.letters)
        self.span.direction = _direction_code(direction)
        cdef int reach = self.span.length - 1
        if self.span.direction & BACKWARDS:
            reach = -reach
        self.span.row = _coordinate(row, reach if self.span.direction & VERTICAL else 0)
        self.span.col = _coordinate(col, 0 if self.span.direction & VERTICAL else reach)
        self._word = str(word)
        self.has_parts = not word.isalpha()

    @property
    def word(self):
        """The word as it was typed, or its usual spelling if a search found it."""
        return self._word if type(self._word) is str else self._word(self.key)

    @property
    def key(self):
        """The word's tiles, from A to Z."""
        return key_of(self.letters, self.span.length)

    @property
    def row(self):
        return self.span.row

    @property
    def col(self):
        return self.span.col

    @property
    def direction(self):
        return DIRECTIONS[self.span.direction]

    @property
    def squares(self):
        """The (row, column) of each letter, first to last."""
        cdef int down, across, index
        down, across = self.direction.step
        return tuple([
            (self.span.row + index * down, self.span.col + index * across)
            for index in range(self.span.length)
        ])

    def __eq__(self, other):
        if not isinstance(other, Move):
            return NotImplemented
        cdef const Span* span = &(<Move>other).span
        return (
            self.span.row == span.row
            and self.span.col == span.col
            and self.span.direction == span.direction
            and self.span.length == span.length
            and memcmp(self.letters, (<Move>other).letters, span.length) == 0
        )

    def __hash__(self):
        return hash((self.key, self.span.row, self.span.col, self.span.direction))

    def __repr__(self):
        return f"Move({self.word!r}, {self.row}, {self.col}, Direction.{self.direction.name})"

    def __reduce__(self):
        return Move, (self.word, self.row, self.col, self.direction)


cdef object _BLANK = object()


cdef Move found_move(const Span* span, const uint8_t* letters, object word):
    cdef Move move = Move.__new__(Move, _BLANK, None, None, None)
    move.span = span[0]
    memcpy(move.letters, letters, span.length)
    move._word = word
    move.has_parts = type(word) is str and not word.isalpha()
    return move
