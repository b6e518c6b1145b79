"""What the core says of a word: whether it stands, its score and its codes."""

cimport cython
from cpython.object cimport PyObject, PyTypeObject

from demoniak_core._core.base.codes cimport FAULTS, codes_in
from demoniak_core._core.grid.hand cimport Hand, read_hand
from demoniak_core._core.judge.context cimport move_findings, with_doubts
from demoniak_core._core.judge.decision cimport decide

cdef extern from "structmember.h":
    ctypedef struct PyMemberDef:
        const char* name
        int type
        Py_ssize_t offset
        int flags
        const char* doc
    enum:
        T_OBJECT_EX
        READONLY
    object PyDescr_NewMember(PyTypeObject* owner, PyMemberDef* member)


cdef uint32_t _found(VerdictCore verdict, bint all_doubts) except? 0:
    """`ok` was settled at the first fault. This goes through every rule."""
    cdef Hand hand
    cdef int laid
    if verdict.context is None:
        return verdict.found
    read_hand(verdict.hand, &hand)
    cdef uint32_t found = move_findings(verdict.context, verdict._subject, &hand, 0, &laid)
    if all_doubts:
        return with_doubts(verdict.context, verdict._subject, found, verdict.allowed)
    return found


cdef PyMemberDef _OK


cdef object _ok_member():
    """The interpreter reads a member in place; a property would add a tenth to a check's cost.

    Cython gives no field's offset, so it is found by looking for a mark in a blank verdict.
    """
    global _OK
    cdef VerdictCore sample = VerdictCore.__new__(VerdictCore)
    cdef PyObject** fields = <PyObject**><void*>sample
    cdef size_t place
    sample.stands = mark = object()
    for place in range((<PyTypeObject*>VerdictCore).tp_basicsize // sizeof(PyObject*)):
        if fields[place] == <PyObject*>mark:
            _OK = PyMemberDef(
                "ok", T_OBJECT_EX, place * sizeof(PyObject*), READONLY, "Whether the word stands."
            )
            return PyDescr_NewMember(<PyTypeObject*>VerdictCore, &_OK)
    raise ImportError("a verdict's fields are not laid out as expected")


@cython.no_gc
cdef class VerdictCore:
    """A subclass explains it, from `_decide()`, and keeps what it works out as `Part`s.

    The garbage collector does not follow the parts, so they must not refer to their verdict.
    """

    ok = _ok_member()

    def __init__(self):
        raise TypeError("a verdict comes from Referee.check or Referee.check_word")

    def __bool__(self):
        return self.stands

    @property
    def fault_codes(self):
        """The code of each rule that is broken, once. Far quicker than `faults`."""
        return () if self.stands else codes_in(_found(self, False) & FAULTS & ~self.allowed)

    @property
    def doubt_codes(self):
        """The code of each doubt, once. Far quicker than `doubts`."""
        return codes_in(_found(self, True) & ~FAULTS)

    @property
    def word(self):
        """The word as it was typed."""
        return self._subject.word

    @property
    def key(self):
        """Its tiles, from A to Z."""
        return self._subject.key

    def _decide(self):
        """None once pickled."""
        if self.context is None:
            return None
        return decide(self.context, self._subject, self.hand, self.allowed)

    def _state(self):
        """All that `_restore` needs, without the lexicon."""
        return self.stands, self.score, self._subject, _found(self, True), self.allowed

    @classmethod
    def _restore(cls, tuple state not None, dict notes not None):
        cdef VerdictCore verdict = cls.__new__(cls)
        verdict.stands, verdict.score, verdict._subject, verdict.found, verdict.allowed = state
        verdict.notes = notes
        return verdict


@cython.final
cdef class Part:
    """A read-only property of a verdict, worked out once."""

    cdef object work_out, name
    cdef dict __dict__

    def __init__(self, work_out):
        self.work_out, self.name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, instance, owner):
        if instance is None:
            return self
        cdef VerdictCore verdict = <VerdictCore?>instance
        with cython.critical_section(verdict):
            if verdict.notes is None:
                verdict.notes = {}
            notes = verdict.notes
        value = notes.get(self.name, self)
        return notes.setdefault(self.name, self.work_out(verdict)) if value is self else value
