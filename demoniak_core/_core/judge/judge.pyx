"""The referee's decisions. `Referee` is built on `Judge`."""

from cpython.object cimport PyObject, PyTypeObject
from libc.stdint cimport uint32_t

from demoniak_core._core.grid.board cimport Board, board_after, index_of
from demoniak_core._core.meaning.closeness cimport shown_strength
from demoniak_core._core.base.codes cimport FAULTS, UNKNOWN_WORD, read_allowed
from demoniak_core._core.judge.context cimport (
    Context, lexicon_findings, link_strength, move_findings,
)
from demoniak_core._core.words.graph cimport Graph
from demoniak_core._core.grid.hand cimport ANY_TILES, Hand, read_hand, score_of
from demoniak_core._core.grid.move cimport Move, lone_move
from demoniak_core._core.base.threads cimport Recent, forget_all, recall, remember
from demoniak_core._core.meaning.topic cimport TopicCore
from demoniak_core._core.judge.verdict cimport VerdictCore
from demoniak_core._core.grid.vocabulary cimport Vocabulary

from demoniak_core._errors import InvalidWord
from demoniak_core._text import plain_str

cdef extern from "Python.h":
    ctypedef object (*PyCFunction)(object, object)
    ctypedef struct PyMethodDef:
        const char* ml_name
        PyCFunction ml_meth
        int ml_flags
        const char* ml_doc
    enum:
        METH_FASTCALL
        METH_KEYWORDS
    object PyDescr_NewMethod(PyTypeObject* owner, PyMethodDef* method)
    object PyObject_Vectorcall(
        object function, PyObject* const* values, size_t count, PyObject* names
    )
    Py_ssize_t PyTuple_GET_SIZE(PyObject* items)
    PyObject* PyTuple_GET_ITEM(PyObject* items, Py_ssize_t index)
    PyTypeObject* Py_TYPE(PyObject* value)
    Py_ssize_t Py_REFCNT(PyObject* value)

from sys import intern
from types import GenericAlias, MethodType

cdef enum:
    REFUSED = -1

# Arguments travel as bare pointers: as objects, Cython would write their reference counts, for
# which threads that share a grid or a theme would queue.
cdef struct Options:
    PyObject* theme
    PyObject* hand
    PyObject* allow


cdef PyMethodDef _CHECK = PyMethodDef(
    "check", <PyCFunction><void*>_quick_check, METH_FASTCALL | METH_KEYWORDS,
    "check($self, /, grid, move, *, theme=None, hand=None, allow=())\n--\n\n"
    "Judge a move, and change nothing.",
)
cdef PyMethodDef _CHECK_WORD = PyMethodDef(
    "check_word", <PyCFunction><void*>_quick_check_word, METH_FASTCALL | METH_KEYWORDS,
    "check_word($self, /, word, *, theme=None, hand=None, allow=())\n--\n\n"
    "Judge a word by itself, as if all its tiles were laid on an empty grid.",
)


def _adopt_checks(type cls):
    """The interpreter calls a C method directly only if it belongs to the object's very class."""
    if cls.__base__ is Judge and not {"check", "check_word"} & vars(cls).keys():
        cls.check = PyDescr_NewMethod(<PyTypeObject*>cls, &_CHECK)
        cls.check_word = PyDescr_NewMethod(<PyTypeObject*>cls, &_CHECK_WORD)


cdef class Judge:
    """`topics` gives a theme's `TopicCore`, and `verdict_type` is a subclass of `VerdictCore`.

    A subclass gives `_no_word`, which may improve the error for a text that no tiles can spell,
    and `_refusal`, the error for a move that cannot be played.
    """

    cdef readonly Vocabulary _vocabulary
    cdef object topics
    cdef type verdict_type
    cdef bint refuses_offensive
    cdef Board no_grid
    cdef Recent on_grids, alone  # contexts
    cdef Recent last, last_but_one  # verdicts

    check = PyDescr_NewMethod(<PyTypeObject*>Judge, &_CHECK)
    check_word = PyDescr_NewMethod(<PyTypeObject*>Judge, &_CHECK_WORD)
    __class_getitem__ = classmethod(GenericAlias)
    __init_subclass__ = classmethod(_adopt_checks)

    def __init__(
        self,
        Vocabulary vocabulary not None,
        topics not None,
        type verdict_type not None,
        *,
        bint refuse_offensive,
    ):
        if self._vocabulary is not None:
            raise TypeError("a referee never changes")
        if not issubclass(verdict_type, VerdictCore):
            raise TypeError("expected a subclass of VerdictCore")
        self._vocabulary, self.topics, self.verdict_type = vocabulary, topics, verdict_type
        self.refuses_offensive, self.no_grid = refuse_offensive, Board()

    def __dealloc__(self):
        forget_all(&self.on_grids)
        forget_all(&self.alone)
        forget_all(&self.last)
        forget_all(&self.last_but_one)

    def play(self, Board grid not None, Move move not None, *, theme=None, hand=None, allow=()):
        """A new grid with the move laid. Raises IllegalMove, with its verdict, if it is refused."""
        cdef Options given = Options(<PyObject*>theme, <PyObject*>hand, <PyObject*>allow)
        cdef uint32_t allowed = _allowed(move, &given)
        cdef Context context = _context(self, <PyObject*>grid, given.theme)
        cdef const Graph* words = context.rulebook.position.language.words
        # The word is looked up last: by then, laying it has fetched what that reads.
        if _score(context, move, given.hand, allowed | UNKNOWN_WORD) != REFUSED:
            after = board_after(grid, context.grid_index, move)
            if not (move.has_parts or lexicon_findings(words, move.letters, move.span.length)):
                return after
        verdict = _verdict(self, context, move, given.hand, allowed)
        if verdict.stands:
            return after
        raise self._refusal(verdict)

    def _context(self, Board grid not None, theme):
        return _context(self, <PyObject*>grid, <PyObject*>theme)

    def _link_strength(self, theme not None, word):
        cdef Context context = _context(self, <PyObject*>None, <PyObject*>theme)
        return shown_strength(link_strength(context, lone_move(word)))


cdef Context _new_context(Judge judge, Board grid, object theme):
    cdef Context context = Context.__new__(Context)
    if judge._vocabulary is None:
        raise TypeError("this referee was not initialised")
    context.vocabulary, context.theme = judge._vocabulary, theme
    context.has_grid = grid is not None
    context.grid = grid if context.has_grid else judge.no_grid
    context.grid_index = index_of(context.grid, context.vocabulary)
    context.rulebook.position = &context.grid_index.position
    context.rulebook.keys = &context.vocabulary.catalog.keys
    context.rulebook.refuses_offensive = judge.refuses_offensive
    context.rulebook.screens = judge.refuses_offensive or theme is not None
    if theme is not None:
        if not isinstance(theme, str):
            raise TypeError(f"a theme is a str, not {type(theme).__name__}")
        context.topic = <TopicCore?>judge.topics(theme if type(theme) is str else plain_str(theme))
        context.rulebook.forbidden = &context.topic.forbidden
    return context


cdef inline Context _context(Judge judge, PyObject* grid, PyObject* theme):
    """Calls in a row mostly name the same grid and theme, so each thread keeps its last context."""
    cdef bint has_grid = grid != <PyObject*>None
    cdef Recent* recent = &judge.on_grids if has_grid else &judge.alone
    cdef Context context = <Context>recall(recent)
    if (
        context is None
        or <PyObject*>context.theme != theme
        or (has_grid and <PyObject*>context.grid != grid)
    ):
        context = _new_context(judge, <Board>grid, <object>theme)
        remember(recent, context)
    return context


cdef inline VerdictCore _blank_verdict(Judge judge):
    """Making an object of a Python class costs half a check, so one that nobody holds any more is
    used again. It takes two, since a caller's variable often still holds the last."""
    cdef VerdictCore verdict = <VerdictCore>recall(&judge.last)
    if verdict is None or Py_REFCNT(<PyObject*>verdict) > 2:
        verdict = _other_verdict(judge, verdict)
    if verdict.notes is not None:
        verdict.notes = None
    return verdict


cdef VerdictCore _other_verdict(Judge judge, VerdictCore held):
    cdef VerdictCore verdict = <VerdictCore>recall(&judge.last_but_one)
    if verdict is None or Py_REFCNT(<PyObject*>verdict) > 2:
        verdict = <VerdictCore>(<PyTypeObject*>judge.verdict_type).tp_new(
            judge.verdict_type, <PyObject*>NO_ARGUMENTS, NULL
        )
    remember(&judge.last, verdict)
    remember(&judge.last_but_one, held)
    return verdict


cdef inline int _allowed(Move move, const Options* options) except -1:
    if options.allow == <PyObject*>None or options.allow == <PyObject*>NO_ARGUMENTS:
        return 0
    # No table can make a word of one tile.
    return read_allowed(<object>options.allow) & ~(UNKNOWN_WORD if move.span.length < 2 else 0)


cdef inline int _score(Context context, Move move, PyObject* hand, uint32_t allowed) except -2:
    cdef Hand tiles
    cdef int laid
    cdef uint32_t fatal = FAULTS & ~allowed
    tiles.size = ANY_TILES
    if hand != <PyObject*>None:
        read_hand(<object>hand, &tiles)
    if move_findings(context, move, &tiles, fatal, &laid) & fatal:
        return REFUSED
    return score_of(&tiles, move.span.length, laid)


cdef inline VerdictCore _verdict(
    Judge judge, Context context, Move move, PyObject* hand, uint32_t allowed
):
    cdef int score = _score(context, move, hand, allowed)
    cdef VerdictCore verdict = _blank_verdict(judge)
    if verdict.context is not context:
        verdict.context = context
    if <PyObject*>verdict.hand != hand:
        verdict.hand = <object>hand
    verdict._subject, verdict.allowed = move, allowed
    verdict.stands, verdict.score = score != REFUSED, max(score, 0)
    return verdict


cdef inline VerdictCore _checked(Judge judge, PyObject* grid, Move move, const Options* options):
    cdef uint32_t allowed = _allowed(move, options)
    return _verdict(judge, _context(judge, grid, options.theme), move, options.hand, allowed)


cdef inline Move _lone_move(Judge judge, object word):
    try:
        return lone_move(word)
    except InvalidWord as error:
        raise judge._no_word(word, error) from None


def _check(
    Judge self not None, Board grid not None, Move move not None, *, theme=None, hand=None, allow=()
):
    cdef Options given = Options(<PyObject*>theme, <PyObject*>hand, <PyObject*>allow)
    return _checked(self, <PyObject*>grid, move, &given)


def _check_word(Judge self not None, word, *, theme=None, hand=None, allow=()):
    cdef Options given = Options(<PyObject*>theme, <PyObject*>hand, <PyObject*>allow)
    return _checked(self, <PyObject*>None, _lone_move(self, word), &given)


# The usual calls of those two skip Cython's reading of arguments, which costs as much as a check.

cdef tuple NO_ARGUMENTS = ()
cdef str THEME = intern("theme"), HAND = intern("hand"), ALLOW = intern("allow")


cdef inline bint _read_options(PyObject* const* values, PyObject* names, Options* options) noexcept:
    cdef Py_ssize_t index
    cdef PyObject* name
    options[0] = Options(<PyObject*>None, <PyObject*>None, <PyObject*>None)
    for index in range(PyTuple_GET_SIZE(names) if names else 0):
        name = PyTuple_GET_ITEM(names, index)
        if name == <PyObject*>THEME:
            options.theme = values[index]
        elif name == <PyObject*>HAND:
            options.hand = values[index]
        elif name == <PyObject*>ALLOW:
            options.allow = values[index]
        else:
            return False
    return True


cdef object _quick_check(Judge judge, PyObject* const* values, Py_ssize_t count, PyObject* names):
    cdef Options given
    if not (
        count == 2
        and Py_TYPE(values[0]).tp_base == <PyTypeObject*>Board
        and Py_TYPE(values[1]) == <PyTypeObject*>Move
        and _read_options(values + 2, names, &given)
    ):
        return PyObject_Vectorcall(MethodType(_check, judge), values, count, names)
    return _checked(judge, values[0], <Move>values[1], &given)


cdef object _quick_check_word(
    Judge judge, PyObject* const* values, Py_ssize_t count, PyObject* names
):
    cdef Options given
    if not (count == 1 and _read_options(values + 1, names, &given)):
        return PyObject_Vectorcall(MethodType(_check_word, judge), values, count, names)
    return _checked(judge, <PyObject*>None, _lone_move(judge, <object>values[0]), &given)
