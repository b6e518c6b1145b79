"""Dicollecte: a Hunspell dictionary with grammar tags, and the affix rules that inflect it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lexicons import sources

_NEEDS_AFFIX = "()"
_UNIT_PREFIXES = ("Um", "Ui", "U.")  # kilo-, milli-, k, m; every other prefix is an elision


class Headword(NamedTuple):
    spelling: str
    flags: tuple[str, ...]
    tags: frozenset[str]  # "po:nom", "is:fem", "is:pl"...
    stem: str | None  # the lemma, where the dictionary names another one


class _Suffix(NamedTuple):
    cut: int
    add: str
    condition: re.Pattern[str]
    tags: frozenset[str]


@cache
def headwords() -> tuple[Headword, ...]:
    found = []
    for line in _lines("dic")[1:]:
        word, *tags = line.replace("'", "’").split()
        spelling, _, flags = word.partition("/")
        stem = next((tag[3:] for tag in tags if tag.startswith("st:")), None)
        found.append(Headword(spelling, tuple(re.findall("..", flags)), frozenset(tags), stem))
    return tuple(found)


def inflect(headword: Headword) -> Iterator[tuple[str, frozenset[str]]]:
    """Each form, with the tags that its ending adds."""
    spelling = headword.spelling
    if _NEEDS_AFFIX not in headword.flags:
        yield spelling, frozenset()
    for flag in headword.flags:
        for suffix in _suffixes().get(flag, ()):
            if suffix.condition.search(spelling):
                yield spelling[: len(spelling) - suffix.cut] + suffix.add, suffix.tags


def with_multiples(headword: Headword) -> list[Headword]:
    """The headword, and for a unit all its multiples: mètre, kilomètre, millimètre..."""
    flag = next((flag for flag in headword.flags if flag in _UNIT_PREFIXES), None)
    if flag is None:
        return [headword]
    flags = ("S.",) if flag == "Um" else ()
    prefixes = {""} | {_affix(rule[2]) for rule in _rules("PFX") if rule[0] == flag}
    return [
        headword._replace(spelling=prefix + headword.spelling, flags=flags)
        for prefix in sorted(prefixes)
        if "'" not in prefix
    ]


def _lines(extension: str) -> list[str]:
    return sources.read("dicollecte", f"*/hunspell/fr.{extension}").decode().splitlines()


@cache
def _rules(kind: str) -> list[list[str]]:
    """Flag, text to cut, text to add, condition, then tags. A flag's header has no condition."""
    fields = (line.split() for line in _lines("aff") if line.startswith(kind))
    return [rule[1:] for rule in fields if len(rule) > 4]


def _affix(field: str) -> str:
    text = field.partition("/")[0]
    return "" if text == "0" else text


@cache
def _suffixes() -> dict[str, list[_Suffix]]:
    suffixes = defaultdict(list)
    for flag, cut, add, condition, *tags in _rules("SFX"):
        if "po:1isg" not in tags:  # parlè and puissé exist only before -je
            pattern = re.compile(condition + "$")
            suffixes[flag].append(_Suffix(len(_affix(cut)), _affix(add), pattern, frozenset(tags)))
    return suffixes
