"""Sorted lines of text in a pack, cut into sections so that a lookup checks only a small one."""

from bisect import bisect_right
from collections.abc import Mapping

from demoniak_core._lexicon.pack import Pack

_SECTION_BYTES = 2**17


def plain(spelling: str) -> str:
    """A French spelling as the rows name it, since sources differ on ligatures and apostrophes."""
    return spelling.replace("œ", "oe").replace("Œ", "Oe").replace("æ", "ae").replace("’", "'")


def close_names(spelling: str, lemma: str) -> tuple[str, ...]:
    """The rows that may hold a word's meaning, closest first: sorcières, sorcière, sorcier."""
    singular = spelling if spelling == lemma else spelling.removesuffix("s")
    return tuple(dict.fromkeys(map(plain, (spelling, singular, lemma))))


def encode_table(name: str, rows: Mapping[str, str]) -> dict[str, bytes]:
    """Sections for `encode_pack`. Names hold no tab, and values no line break."""
    blocks: list[bytearray] = []
    firsts = []
    for row_name in sorted(rows):
        if not blocks or len(blocks[-1]) > _SECTION_BYTES:
            blocks.append(bytearray(b"\n"))
            firsts.append(row_name)
        blocks[-1] += f"{row_name}\t{rows[row_name]}\n".encode()
    sections = {f"{name}.{number}": bytes(block) for number, block in enumerate(blocks)}
    return sections | {name: "\n".join(firsts).encode()}


class Table:
    """Reads what `encode_table` wrote."""

    __slots__ = ("_firsts", "_name", "_pack")

    def __init__(self, pack: Pack, name: str) -> None:
        self._pack = pack
        self._name = name
        self._firsts = str(pack.section(name), "utf-8").splitlines()

    def get(self, row_name: str) -> str | None:
        number = bisect_right(self._firsts, row_name) - 1
        if number < 0:
            return None
        block = bytes(self._pack.section(f"{self._name}.{number}"))
        head = f"\n{row_name}\t".encode()
        start = block.find(head)
        if start < 0:
            return None
        start += len(head)
        return block[start : block.index(b"\n", start)].decode()
