"""A move, folded once so that checking it reads no Python object."""

cimport cython
from cpython.long cimport PyLong_AsLongLongAndOverflow
from cpython.number cimport PyNumber_Index
from cpython.object cimport PyObject, PyTypeObject
from libc.string cimport memcmp, memcpy

from demoniak_core._core.base.fold cimport NO_TILE, fold_word, key_of, tiles_in_word

from demoniak_core import _limits
from demoniak_core._direction import Direction
from demoniak_core._errors import InvalidMove
from demoniak_core._text import excerpt, plain_str

cdef extern from "Python.h":
    bint PyUnicode_IS_ASCII(object text)

assert MAX_COORDINATE == _limits.MAX_COORDINATE

cdef tuple DIRECTIONS = tuple(Direction)
cdef tuple DIRECTION_VALUES = tuple([direction.value for direction in DIRECTIONS])
cdef dict DIRECTION_CODES = {direction: code for code, direction in enumerate(DIRECTIONS)}


cdef uint8_t _direction_code(object direction) except 255:
    cdef int index
    for index in range(4):
        if direction is DIRECTIONS[index]:
            return index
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
    cdef int overflow
    cdef long long place = PyLong_AsLongLongAndOverflow(PyNumber_Index(value), &overflow)
    if overflow or not (
        -MAX_COORDINATE - min(reach, 0) <= place <= MAX_COORDINATE - max(reach, 0)
    ):
        raise InvalidMove(
            f"lignes et colonnes vont de -{MAX_COORDINATE} à {MAX_COORDINATE}",
            f"rows and columns go from -{MAX_COORDINATE} to {MAX_COORDINATE}",
        )
    return <int32_t>place


cdef bint _has_parts(str word, int length) noexcept:
    cdef Py_UCS4 character
    if len(word) == length and PyUnicode_IS_ASCII(word):
        return False
    for character in word:
        if tiles_in_word(character) == NO_TILE:
            return True
    return False


cdef int _read_word(Move move, object word) except -1:
    move.span.length = fold_word(word, move.letters)
    move._word = word if type(word) is str else plain_str(word)
    move.has_parts = _has_parts(<str>move._word, move.span.length)
    return 0


@cython.freelist(8)
@cython.final
@cython.no_gc
cdef class Move:
    """Move(word, row, col, direction)\n--\n
    A word, the square of its first letter, and a direction.

    Two moves are equal when their key, row, column and direction are. A word that no tiles can
    spell raises InvalidWord; a square or direction that does not exist raises InvalidMove.
    """

    def __cinit__(self, word, row, col, direction):
        if word is _BLANK:
            return
        _read_word(self, word)
        self.span.direction = _direction_code(direction)
        cdef int reach = self.span.length - 1
        if self.span.direction & BACKWARDS:
            reach = -reach
        self.span.row = _coordinate(row, reach if self.span.direction & VERTICAL else 0)
        self.span.col = _coordinate(col, 0 if self.span.direction & VERTICAL else reach)

    @staticmethod
    def parse(text, *, word=None):
        """Read a move as a player types it, in French or English: `chat 2,-1,bas`.

        Given the `word`, the text is its place alone: `2,-1,bas`.
        """
        from demoniak_core._notation import parse_move

        return Move(*parse_move(text, word))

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
        down = self.span.direction & VERTICAL
        across = 1 - down
        if self.span.direction & BACKWARDS:
            down, across = -down, -across
        return tuple([
            (self.span.row + index * down, self.span.col + index * across)
            for index in range(self.span.length)
        ])

    def to_dict(self):
        """The word, row, col and direction, ready for JSON. `Move(**fields)` reads them back."""
        return move_dict(self)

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
cdef tuple _BLANK_FIELDS = (_BLANK, None, None, None)


cdef inline Move _blank_move():
    return <Move>(<PyTypeObject*>Move).tp_new(Move, <PyObject*>_BLANK_FIELDS, NULL)


cdef Move lone_move(object word):
    """A word by itself, from the origin."""
    cdef Move move = _blank_move()
    _read_word(move, word)
    return move


cdef Move found_move(const Span* span, const uint8_t* letters, object word):
    cdef Move move = _blank_move()
    move.span = span[0]
    memcpy(move.letters, letters, span.length)
    move._word = word
    move.has_parts = type(word) is str and _has_parts(<str>word, span.length)
    return move


cdef dict move_dict(Move move):
    return {
        "word": move._word if type(move._word) is str else move.word,
        "row": move.span.row,
        "col": move.span.col,
        "direction": DIRECTION_VALUES[move.span.direction],
    }
