"""The referee's decisions. `Referee` is built on `Judge`."""

from cpython.object cimport PyObject, PyTypeObject
from libc.stdint cimport uint32_t

from demoniak_core._core.grid.board cimport Board, board_after, index_of
from demoniak_core._core.meaning.closeness cimport shown_strength
from demoniak_core._core.base.codes cimport FAULTS, UNKNOWN_WORD, read_allowed
from demoniak_core._core.judge.context cimport Context, Rulebook, link_strength, move_findings
from demoniak_core._core.judge.decision cimport words_formed
from demoniak_core._core.grid.hand cimport ANY_TILES, Hand, read_hand, score_of
from demoniak_core._core.grid.move cimport Move, lone_move
from demoniak_core._core.base.threads cimport Recent, forget_all, recall, remember
from demoniak_core._core.meaning.topic cimport TopicCore
from demoniak_core._core.judge.verdict cimport Verdict
from demoniak_core._core.grid.vocabulary cimport Vocabulary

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
    bint is_instance "PyObject_TypeCheck"(PyObject* value, PyTypeObject* kind)

from sys import intern
from types import MethodType

# Arguments travel as bare pointers: as objects, Cython would write their reference counts, for
# which threads that share a grid or a theme would queue.
cdef struct Options:
    PyObject* theme
    PyObject* hand
    PyObject* allow


cdef class Judge:
    """`topics` gives a theme's `TopicCore`, and `explain` a `Decision`'s evidence."""

    cdef readonly Vocabulary _vocabulary
    cdef object topics, explain
    cdef Board no_grid
    cdef Recent on_grids, alone

    def __init__(self, Vocabulary vocabulary not None, topics not None, explain not None):
        if self._vocabulary is not None:
            raise TypeError("a referee never changes")
        self._vocabulary, self.topics, self.explain = vocabulary, topics, explain
        self.no_grid = Board()

    def __dealloc__(self):
        forget_all(&self.on_grids)
        forget_all(&self.alone)

    def _context(self, Board grid not None, theme):
        return _context(self, <PyObject*>grid, <PyObject*>theme)

    def _link_strength(self, theme not None, word):
        cdef Context context = _context(self, <PyObject*>None, <PyObject*>theme)
        return shown_strength(link_strength(context, lone_move(word)))

    def _laid(self, Verdict verdict not None):
        """The grid after a move that stands."""
        if not (verdict.stands and verdict.context is not None and verdict.context.has_grid):
            raise ValueError("only a move that stands can be laid")
        cdef tuple words = words_formed(verdict.context, verdict.subject)
        return board_after(verdict.context.grid, verdict.context.grid_index, words)


cdef Context _new_context(Judge judge, Board grid, object theme):
    cdef Context context = Context.__new__(Context)
    if judge._vocabulary is None:
        raise TypeError("this referee was not initialised")
    context.vocabulary, context.explain, context.theme = judge._vocabulary, judge.explain, theme
    context.has_grid = grid is not None
    context.grid = grid if context.has_grid else judge.no_grid
    context.grid_index = index_of(context.grid, context.vocabulary)
    context.rulebook.position = &context.grid_index.position
    context.rulebook.keys = &context.vocabulary.catalog.keys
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


cdef inline Verdict _verdict(Judge judge, PyObject* grid, Move move, const Options* options):
    cdef Verdict verdict = Verdict.__new__(Verdict)
    cdef Hand tiles
    cdef int laid
    tiles.size = ANY_TILES
    if options.hand != <PyObject*>None:
        verdict.hand = <object>options.hand
        read_hand(verdict.hand, &tiles)
    if options.allow != <PyObject*>None:
        verdict.allowed = read_allowed(<object>options.allow)
        if move.span.length < 2:  # no table can make a word of one tile
            verdict.allowed &= ~UNKNOWN_WORD
    verdict.context, verdict.subject = _context(judge, grid, options.theme), move
    cdef uint32_t fatal = FAULTS & ~verdict.allowed
    cdef bint ok = not move_findings(verdict.context, move, &tiles, fatal, &laid) & fatal
    verdict.stands, verdict.score = ok, ok * score_of(&tiles, move.span.length, laid)
    return verdict


def check(
    Judge self not None, Board grid not None, Move move not None, *, theme=None, hand=None, allow=()
):
    cdef Options given = Options(<PyObject*>theme, <PyObject*>hand, <PyObject*>allow)
    return _verdict(self, <PyObject*>grid, move, &given)


def check_word(Judge self not None, word, *, theme=None, hand=None, allow=()):
    cdef Options given = Options(<PyObject*>theme, <PyObject*>hand, <PyObject*>allow)
    return _verdict(self, <PyObject*>None, lone_move(word), &given)


# The usual calls of those two skip Cython's reading of arguments, which costs as much as a check.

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
        and is_instance(values[0], <PyTypeObject*>Board)
        and Py_TYPE(values[1]) == <PyTypeObject*>Move
        and _read_options(values + 2, names, &given)
    ):
        return PyObject_Vectorcall(MethodType(check, judge), values, count, names)
    return _verdict(judge, values[0], <Move>values[1], &given)


cdef object _quick_check_word(
    Judge judge, PyObject* const* values, Py_ssize_t count, PyObject* names
):
    cdef Options given
    if not (count == 1 and _read_options(values + 1, names, &given)):
        return PyObject_Vectorcall(MethodType(check_word, judge), values, count, names)
    return _verdict(judge, <PyObject*>None, lone_move(<object>values[0]), &given)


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


def add_checks(type owner not None):
    """Give a subclass of `Judge` its `check` and `check_word`."""
    if not issubclass(owner, Judge):
        raise TypeError("only a Judge can check")
    owner.check = PyDescr_NewMethod(<PyTypeObject*>owner, &_CHECK)
    owner.check_word = PyDescr_NewMethod(<PyTypeObject*>owner, &_CHECK_WORD)
