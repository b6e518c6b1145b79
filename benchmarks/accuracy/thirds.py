"""The split of the translation and link cases, which are too few to tune on a half."""

import hashlib
from collections.abc import Callable, Sequence
from typing import TypeVar

Case = TypeVar("Case")


def split(cases: Sequence[Case], theme_of: Callable[[Case], str]) -> dict[str, list[Case]]:
    """Two thirds of the themes for tuning, and one third set aside."""
    parts: dict[str, list[Case]] = {"tuning themes": [], "themes set aside": []}
    for case in cases:
        aside = hashlib.sha1(theme_of(case).encode()).digest()[1] % 3 == 0
        parts["themes set aside" if aside else "tuning themes"].append(case)
    return parts
