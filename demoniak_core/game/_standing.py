"""What a table overruled stands for the rest of its game."""

from demoniak_core._codes import FaultCode
from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._referee.house import House
from demoniak_core.game._state import Proposal, Standing

_FOR_THE_THEME = {FaultCode.SAME_ROOT, FaultCode.TRANSLATION}


def set_aside(refused: Proposal) -> Standing:
    """What overruling this Démonaz decides. An inflection is one place's fault, so is not kept."""
    codes, word = {fault.code for fault in refused.faults}, refused.ruling.word
    crossed = [fault.word for fault in refused.faults if fault.code == FaultCode.BAD_CROSS_WORD]
    found: list[tuple[str | None, str]] = [(None, each.lower()) for each in crossed if each]
    if codes & _FOR_THE_THEME:
        found.append((refused.theme, word))
    if FaultCode.UNKNOWN_WORD in codes:
        found.append((None, word))
    # A cross word with a joker has no one spelling.
    return tuple(pair for pair in found if len(fold_or_none(pair[1]) or "") > 1)


def house_of(standing: Standing) -> House:
    allowed: dict[str, list[str]] = {}
    for theme, word in standing:
        if theme is not None:
            allowed.setdefault(theme, []).append(word)
    return House(added=[word for theme, word in standing if theme is None], allowed=allowed or None)
