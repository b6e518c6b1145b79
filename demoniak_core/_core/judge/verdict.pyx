"""The referee's answer. Making one costs almost nothing; `_referee/evidence.py` explains it."""

cimport cython
from cpython.object cimport PyTypeObject
from cpython.type cimport PyType_Modified

from demoniak_core._core.base.codes cimport FAULTS, codes_in
from demoniak_core._core.judge.context cimport move_findings, with_doubts
from demoniak_core._core.judge.decision cimport decide
from demoniak_core._core.grid.hand cimport Hand, read_hand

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
    object PyObject_GenericGetDict(object owner, void* context)


cdef uint32_t _found(Verdict verdict) except? 0:
    """`ok` was settled at the first fault. This goes through every rule."""
    cdef Hand hand
    cdef int laid
    read_hand(verdict.hand, &hand)
    return move_findings(verdict.context, verdict.subject, &hand, 0, &laid)


cdef object _evidence(Verdict verdict):
    with cython.critical_section(verdict):
        evidence = verdict.evidence
    if evidence is None:
        if verdict.context is None:
            raise TypeError("this verdict was not made by a referee")
        decision = decide(verdict.context, verdict.subject, verdict.hand, verdict.allowed)
        evidence = verdict.context.explain(decision)
        with cython.critical_section(verdict):
            verdict.evidence = evidence
    return evidence


@cython.freelist(8)
@cython.final
@cython.no_gc
cdef class Verdict:
    """Whether a word stands (`ok`, also its truth value), its `score`, and why.

    A referee makes it. The evidence and the wording are worked out when they are first read.
    """

    def __init__(self):
        raise TypeError("a verdict comes from Referee.check or Referee.check_word")

    def __bool__(self):
        return self.stands

    @property
    def fault_codes(self):
        """The code of each rule that is broken, once. Far quicker than `faults`."""
        if self.stands:
            return ()
        if self.context is None:
            return tuple(dict.fromkeys([fault.code for fault in self.faults]))
        return codes_in(_found(self) & FAULTS & ~self.allowed)

    @property
    def doubt_codes(self):
        """The code of each doubt, once. Far quicker than `doubts`."""
        if self.context is None:
            return tuple(dict.fromkeys([doubt.code for doubt in self.doubts]))
        cdef uint32_t found = with_doubts(self.context, self.subject, _found(self), self.allowed)
        return codes_in(found & ~FAULTS)

    @property
    def faults(self):
        """Every rule that is broken, with its evidence."""
        return () if self.stands else _evidence(self).faults()

    @property
    def overruled(self):
        """The faults that `allow=` set aside."""
        return _evidence(self).overruled()

    @property
    def doubts(self):
        """What only the players can settle. A doubt refuses nothing."""
        return _evidence(self).doubts()

    @property
    def word(self):
        """The word as it was typed."""
        return self.subject.word

    @property
    def key(self):
        """Its tiles, from A to Z."""
        return self.subject.key

    @property
    def move(self):
        """The move, or None for a word judged by itself."""
        return _evidence(self).move

    @property
    def theme(self):
        """The theme as it was typed, or None."""
        return _evidence(self).theme

    @property
    def spellings(self):
        """The true spellings of these tiles, commonest first. An unknown word has none."""
        return _evidence(self).spellings()

    @property
    def suggestions(self):
        """For an unknown word, what may have been meant, best first."""
        return _evidence(self).suggestions()

    @property
    def words(self):
        """The words that the move forms: itself, then each valid reading of its cross words."""
        return _evidence(self).words()

    @property
    def new_tiles(self):
        """The square and face of each tile that the move lays."""
        return _evidence(self).new_tiles()

    def to_dict(self, lang="fr"):
        """The verdict ready for JSON, as the command line prints it."""
        return _evidence(self).to_dict(self, lang)

    def message(self, lang="fr"):
        """What a player reads: the ruling, then a line for each finding or piece of advice."""
        return _evidence(self).message(self, lang)

    def to_svg(self, lang="fr"):
        """The move drawn on its grid, with its new tiles and offending squares, and a caption."""
        return _evidence(self).to_svg(self, lang)

    def __repr__(self):
        if self.stands:
            return f"<Verdict {self.word!r}: ok, score {self.score}>"
        return f"<Verdict {self.word!r}: {', '.join(self.fault_codes)}>"

    def __eq__(self, other):
        if not isinstance(other, Verdict):
            return NotImplemented
        return self.score == other.score and _evidence(self).settled() == _evidence(other).settled()

    def __hash__(self):
        return hash((self.score, self.key, self.move))

    def __reduce__(self):
        return _restore, (self.stands, self.score, self.subject, _evidence(self).settled())


def _restore(bint ok, int score, Move subject not None, evidence not None):
    cdef Verdict verdict = Verdict.__new__(Verdict)
    verdict.stands, verdict.score, verdict.subject, verdict.evidence = ok, score, subject, evidence
    return verdict


cdef PyMemberDef _OK


cdef _add_ok():
    """The interpreter reads a slot in place; a property would add a tenth to a check's cost."""
    global _OK
    cdef Verdict sample = Verdict.__new__(Verdict)
    cdef Py_ssize_t offset = <char*><void*>&sample.score - <char*><void*>sample - sizeof(void*)
    _OK = PyMemberDef("ok", T_OBJECT_EX, offset, READONLY, "Whether the word stands.")
    PyObject_GenericGetDict(Verdict, NULL)["ok"] = PyDescr_NewMember(<PyTypeObject*>Verdict, &_OK)
    PyType_Modified(Verdict)


_add_ok()
