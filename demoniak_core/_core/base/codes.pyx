"""Turns the core's bits into codes, and the codes that a table overrules into bits."""

from demoniak_core._codes import OVERRULABLE, DoubtCode, FaultCode
from demoniak_core._errors import InvalidInput
from demoniak_core._text import excerpt, plain_str

cdef list _CODES = [*enumerate(FaultCode), *enumerate(DoubtCode, FIRST_DOUBT)]
cdef dict _OVERRULABLE = {
    code.value: 1 << bit for bit, code in enumerate(FaultCode) if code in OVERRULABLE
}
cdef dict _TUPLES = {}  # bounded by the sets of faults, and of doubts, that can occur together


cdef tuple codes_in(unsigned int found):
    if not found:
        return ()
    codes = _TUPLES.get(found)
    if codes is None:
        codes = _TUPLES[found] = tuple([code for bit, code in _CODES if found >> <int>bit & 1])
    return <tuple>codes


cdef int _allowed_bit(object code) except -1:
    if not isinstance(code, str):
        raise TypeError(f"a fault's code is a str, not {type(code).__name__}")
    bit = _OVERRULABLE.get(code)
    if bit is None:
        bit = _OVERRULABLE.get(plain_str(code))
    if bit is None:
        shown, known = excerpt(plain_str(code)), ", ".join(sorted(_OVERRULABLE))
        raise InvalidInput(
            f"la table ne peut pas lever « {shown} », seulement : {known}",
            f"the table cannot overrule '{shown}', only: {known}",
        )
    return bit


cdef int read_allowed(object allow) except -1:
    """The table has the last word on language, not on geometry."""
    cdef int allowed = 0
    if isinstance(allow, str):
        return _allowed_bit(allow)
    if allow:
        for code in allow:
            allowed |= _allowed_bit(code)
    return allowed
