"""A table of facts, as `_core/meaning/facts.pxd` describes it."""

from array import array
from collections.abc import Iterable

Fact = tuple[int, bool]  # a label, and whether it is sure


def encode_facts(by_key: Iterable[Iterable[Fact]]) -> tuple[bytes, bytes]:
    counts, lists = array("B"), array("H")
    for facts in by_key:
        start = len(lists)
        lists.extend(label << 1 | (not is_sure) for label, is_sure in facts)
        counts.append(len(lists) - start)
    return counts.tobytes(), lists.tobytes()
