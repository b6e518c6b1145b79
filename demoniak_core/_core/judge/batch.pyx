"""Judges many moves on one grid, without the GIL."""

from libc.stdint cimport int32_t, uint8_t

from demoniak_core._core.base.buffers cimport address_of
from demoniak_core._core.base.codes cimport FAULTS
from demoniak_core._core.judge.context cimport (
    Context, Rulebook, is_phrase, lexicon_findings, phrase_findings, table_findings,
)
from demoniak_core._core.words.graph cimport Graph
from demoniak_core._core.grid.hand cimport Hand, read_hand, score_of
from demoniak_core._core.grid.move cimport Move, Span
from demoniak_core._core.grid.movelist cimport MoveList, Record, Records

cdef extern from "Python.h":
    void* tuple_item "PyTuple_GET_ITEM"(void* items, Py_ssize_t index) nogil
    void* type_of "Py_TYPE"(void* value) nogil

cdef enum:  # what is written for each move
    YES = 1
    IN_PARTS = 2  # added until its text has been read

cdef enum:
    GROUP = 64

cdef struct Tried:
    const Span* span
    const uint8_t* letters
    bint has_parts

cdef struct Batch:
    const Rulebook* rulebook
    Hand hand
    Tried[GROUP] group
    uint8_t* ok
    int32_t* scores
    bint has_parts


cdef void _judge_group(Batch* batch, size_t first, size_t count) noexcept nogil:
    cdef const Graph* words = batch.rulebook.position.language.words
    cdef const Tried* move
    cdef uint8_t[GROUP + 1] fitting
    cdef size_t index, place, fitting_count = 0
    cdef int laid
    cdef bint fits, known
    for index in range(count):
        move = &batch.group[index]
        fits = not FAULTS & table_findings(
            batch.rulebook, move.span, move.letters, &batch.hand, FAULTS, &laid
        )
        batch.ok[first + index] = IN_PARTS * move.has_parts
        batch.has_parts |= move.has_parts
        batch.scores[first + index] = fits * score_of(&batch.hand, move.span.length, laid)
        fitting[fitting_count] = <uint8_t>index
        fitting_count += fits
    # Lookups wait for memory. In a loop of their own, the processor runs several at once.
    for place in range(fitting_count):
        index = fitting[place]
        move = &batch.group[index]
        known = not lexicon_findings(words, move.letters, move.span.length)
        batch.ok[first + index] |= YES * known
        batch.scores[first + index] *= known


cdef inline void _add(Batch* batch, size_t index, size_t count, Tried move) noexcept nogil:
    batch.group[index % GROUP] = move
    if index % GROUP == GROUP - 1 or index == count - 1:
        _judge_group(batch, index - index % GROUP, index % GROUP + 1)


cdef void _judge_records(Batch* batch, MoveList moves) noexcept:
    cdef const Records* records = &moves.records
    cdef const Record* record
    cdef Tried tried
    cdef size_t index
    cdef bint typed = type(moves.word) is str
    with nogil:
        for index in range(records.count):
            record = &records.items[index]
            tried = Tried(&record.span, records.letters + record.letters, typed)
            _add(batch, index, records.count, tried)


cdef int _judge_objects(Batch* batch, tuple moves) except -1:
    cdef Py_ssize_t index, count = len(moves)
    cdef void* move
    cdef Tried tried
    cdef bint are_moves = True
    # Tuples and moves never change, so they can be read without the GIL.
    with nogil:
        for index in range(count):
            move = tuple_item(<void*>moves, index)
            if type_of(move) != <void*>Move:
                are_moves = False
                break
            tried = Tried(&(<Move>move).span, &(<Move>move).letters[0], (<Move>move).has_parts)
            _add(batch, index, count, tried)
    if not are_moves:
        raise TypeError(f"expected a Move, not {type(moves[index]).__name__}")
    return 0


def check_all(Context context not None, moves, hand, ok, scores):
    """Fill `ok` (bytes) and `scores` (int32), one item for each move of a MoveList or a tuple."""
    cdef Py_ssize_t index
    cdef Batch batch
    cdef Move move
    cdef int laid
    if type(moves) is not MoveList and type(moves) is not tuple:
        raise TypeError("expected a MoveList or a tuple")
    ok, scores = memoryview(ok), memoryview(scores)
    if not 4 * len(moves) == 4 * ok.nbytes == scores.nbytes:
        raise ValueError("one answer is needed for each move")
    read_hand(hand, &batch.hand)
    batch.rulebook, batch.has_parts = &context.rulebook, False
    batch.ok, batch.scores = <uint8_t*>address_of(ok, True), <int32_t*>address_of(scores, True)
    if type(moves) is MoveList:
        _judge_records(&batch, moves)
    else:
        _judge_objects(&batch, moves)
    for index in range(len(moves) if batch.has_parts else 0):
        if batch.ok[index] & IN_PARTS:
            move, batch.ok[index] = moves[index], batch.ok[index] & YES
            if is_phrase(batch.rulebook, move):
                batch.ok[index] = not phrase_findings(context, move, &batch.hand, &laid) & FAULTS
                batch.scores[index] = (
                    batch.ok[index] * score_of(&batch.hand, move.span.length, laid)
                )
