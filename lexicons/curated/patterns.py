"""Plain lists in which * stands for any letters, and ! exempts a word."""

import fnmatch
import re
from functools import cache
from typing import NamedTuple

from lexicons.curated.syntax import items


class Patterns(NamedTuple):
    items: frozenset[str]
    starred: re.Pattern[str]

    def covers(self, word: str) -> bool:
        return word in self.items or self.starred.match(word) is not None

    def exempts(self, word: str) -> bool:
        return "!" + word in self.items


@cache
def patterns(*names: str) -> Patterns:
    listed = [item for name in names for item in items(name)]
    starred = "|".join(fnmatch.translate(item) for item in listed if "*" in item)
    return Patterns(frozenset(listed), re.compile(starred))
