"""The fast half of the referee: whether a move stands, and its score. `Referee` says why."""

from libc.stdint cimport int32_t, uint8_t

from demoniak_core._core.automaton cimport Automaton
from demoniak_core._core.bits cimport prefetch
from demoniak_core._core.cross cimport ANY_CROSS_WORD, ANY_EXTENSION, SHORT_CROSS_WORD, SHORT_NAMES
from demoniak_core._core.graph cimport Graph
from demoniak_core._core.hand cimport ANY_TILES, Hand, read_hand
from demoniak_core._core.move cimport Move, Span
from demoniak_core._core.movelist cimport MoveList, Record
from demoniak_core._core.placement cimport REFUSED, holds, score_placement
from demoniak_core._core.survey cimport Board, Position, Survey, survey_of

cdef extern from "Python.h":
    """
    static PyObject *new_instance(PyObject *type, PyObject *no_arguments) {
        return ((PyTypeObject *)type)->tp_new((PyTypeObject *)type, no_arguments, NULL);
    }
    """
    object new_instance(object type, tuple no_arguments)
    void* tuple_item "PyTuple_GET_ITEM"(void* items, Py_ssize_t index) nogil

SHORT_WORD = SHORT_CROSS_WORD

cdef enum:  # what a batch writes for each move
    NO = 0
    YES = 1
    IF_A_FULL_NAME = 2

cdef struct Batch:
    const Position* position
    const Graph* forbidden
    Hand hand
    uint8_t* ok
    int32_t* scores
    bint has_names


cdef inline void _judge(
    Batch* batch, size_t index, const Span* span, const uint8_t* letters, bint has_parts
) noexcept nogil:
    cdef int score = score_placement(batch.position, span, letters, &batch.hand, batch.forbidden)
    batch.ok[index], batch.scores[index] = NO, 0
    if score == REFUSED:
        return
    if holds(batch.position.language.words, letters, span.length):
        batch.ok[index], batch.scores[index] = YES, score
    elif has_parts:
        batch.ok[index], batch.scores[index] = IF_A_FULL_NAME, score
        batch.has_names = True


cdef void _judge_records(Batch* batch, MoveList moves) noexcept:
    cdef const Record* record
    cdef size_t index
    cdef bint typed = type(moves.word) is str
    with nogil:
        for index in range(moves.records.count):
            record = &moves.records.items[index]
            _judge(batch, index, &record.span, moves.records.letters + record.letters, typed)


cdef int _judge_objects(Batch* batch, tuple moves) except -1:
    cdef Py_ssize_t index, count = len(moves)
    cdef void* move
    for item in moves:
        if type(item) is not Move:
            raise TypeError(f"expected a Move, not {type(item).__name__}")
    # Tuples and moves never change, so they can be read without the GIL.
    with nogil:
        for index in range(count):
            if index + 8 < count:
                prefetch(tuple_item(<void*>moves, index + 8))
            move = tuple_item(<void*>moves, index)
            _judge(batch, index, &(<Move>move).span, (<Move>move).letters, (<Move>move).has_parts)
    return 0


cdef class Ruling:
    """A judged case. `Verdict` is built on it, and finds the reasons when they are asked for."""

    cdef readonly bint ok
    cdef readonly int score
    cdef readonly object _referee, _grid, _subject, _theme, _hand
    cdef public object _report

    @classmethod
    def _reported(cls, bint ok, int score, report):
        cdef Ruling ruling = cls.__new__(cls)
        ruling.ok, ruling.score, ruling._report = ok, score, report
        return ruling

    def __bool__(self):
        return self.ok


cdef class Judge:
    """Subclasses give `_forbidden_by`, `_is_full_name` and `_overrule`."""

    cdef Automaton words, inflections
    cdef int settings
    cdef object verdict_type

    def __init__(
        self, Automaton words not None, Automaton inflections not None, bint short_names,
        type verdict_type not None,
    ):
        if not issubclass(verdict_type, Ruling):
            raise TypeError("a verdict is a Ruling")
        self.words, self.inflections, self.verdict_type = words, inflections, verdict_type
        self.settings = SHORT_NAMES if short_names else 0

    def check(self, Board grid not None, Move move not None, *, theme=None, hand=None, allow=()):
        """Judge a move, and change nothing.

        Without `theme` or `hand`, their rules are skipped. `allow` holds the codes of the faults
        that the table overrules.
        """
        if type(allow) is not tuple or len(<tuple>allow):
            return self._overrule(grid, move, theme, hand, allow)
        cdef Survey survey = survey_of(grid, self.words, self.inflections, self.settings)
        cdef Automaton forbidden = None if theme is None else self._forbidden_by(theme)
        cdef Hand tiles
        tiles.size = ANY_TILES
        if hand is not None:
            read_hand(hand, &tiles)
        cdef int score = score_placement(
            &survey.position, &move.span, move.letters, &tiles,
            NULL if forbidden is None else &forbidden.graph,
        )
        cdef Ruling ruling = new_instance(self.verdict_type, ())
        if score != REFUSED and (
            holds(&self.words.graph, move.letters, move.span.length)
            or (move.has_parts and self._is_full_name(move._word))
        ):
            ruling.ok, ruling.score = True, score
        ruling._referee, ruling._grid, ruling._subject = self, grid, move
        ruling._theme, ruling._hand = theme, hand
        return ruling

    def _survey(self, Board grid not None, bint any_cross_word=False, bint any_extension=False):
        cdef int waived = ANY_CROSS_WORD * any_cross_word | ANY_EXTENSION * any_extension
        if waived:
            return Survey(grid, self.words, self.inflections, self.settings | waived)
        return survey_of(grid, self.words, self.inflections, self.settings)

    def _check_all(
        self, Board grid not None, moves, Automaton forbidden, hand,
        uint8_t[::1] ok not None, int32_t[::1] scores not None,
    ):
        """Fill `ok` and `scores`, one item for each move of a MoveList or a tuple."""
        cdef Survey survey = survey_of(grid, self.words, self.inflections, self.settings)
        cdef Py_ssize_t index
        cdef Batch batch
        if type(moves) is not MoveList and type(moves) is not tuple:
            raise TypeError("expected a MoveList or a tuple")
        if not len(moves) == ok.shape[0] == scores.shape[0]:
            raise ValueError("one answer is needed for each move")
        read_hand(hand, &batch.hand)
        if not moves:
            return
        batch.position, batch.ok, batch.scores = &survey.position, &ok[0], &scores[0]
        batch.forbidden = NULL if forbidden is None else &forbidden.graph
        batch.has_names = False
        if type(moves) is MoveList:
            _judge_records(&batch, moves)
        else:
            _judge_objects(&batch, moves)
        if batch.has_names:
            for index in range(ok.shape[0]):
                if ok[index] == IF_A_FULL_NAME:
                    ok[index] = YES if self._is_full_name(moves[index].word) else NO
                    scores[index] *= ok[index]
