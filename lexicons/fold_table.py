"""Writes the core's fold table: `python -m lexicons.fold_table`.

A Latin letter stands for the plain letters of its Unicode decomposition, or else of its name.
"""

import re
import sys
import unicodedata
from pathlib import Path

HEADER = Path(__file__).parent.parent / "demoniak_core" / "_core" / "base" / "fold_table.h"

DIRECT = 0x180
NO_TILE = 0x8000
NOT_ONE_TILE = 30

APOSTROPHES = "'`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032\uff07"
DOTS = ".\u2024\uff0e"
HYPHENS = "\u00ad\u2043\u2212\u2e17\u2e1a\u2e3a\u2e3b\u2e40\u2e5d\u05be\u1400"
LINE_SPACES = "\t\n\v\f\r\u0085\u2028\u2029"
INVISIBLE = [
    (0x200B, 0x200F),
    (0x202A, 0x202E),
    (0x2060, 0x2069),
    (0xFE00, 0xFE0F),
    (0xFEFF, 0xFEFF),
]
ACCENTS = [(0x0300, 0x0362), (0x1DC0, 0x1DC9), (0xFE20, 0xFE23)]

# Unicode 3.2 is the one version that every Python holds, so every Python writes the same table.
UNICODE = unicodedata.ucd_3_2_0
CAPITAL_SHARP_S = "\u1e9e"  # newer than that

# The letters of living or medieval alphabets whose name does not spell them. Other such names are
# those of phonetic signs, which take no tile.
SPELT_OUT = {
    "ALPHA": "A",
    "ENG": "NG",
    "ETH": "D",
    "GAMMA": "G",
    "IOTA": "I",
    "KRA": "K",
    "SHARP S": "SS",
    "THORN": "TH",
    "WYNN": "W",
    "YOGH": "Y",
}
LETTER_NAME = re.compile(
    r"LATIN (?:SMALL |CAPITAL )?(?:LETTER|LIGATURE) (?:SMALL CAPITAL )?"
    r"(?:(?:AFRICAN|BARRED|DOTLESS|OPEN|SCRIPT) )?(.+?)(?: BAR| WITH .+)?"
)


def tiles_of(char: str) -> str | None:
    """The tiles that a character takes, or None when it has no place in a word."""
    category = UNICODE.category(char)
    if (
        category in ("Zs", "Pd")
        or char in APOSTROPHES + DOTS + HYPHENS + LINE_SPACES
        or any(first <= ord(char) <= last for first, last in INVISIBLE + ACCENTS)
    ):
        return ""
    if char == CAPITAL_SHARP_S:
        return SPELT_OUT["SHARP S"]
    if category[0] != "L" or "LATIN" not in UNICODE.name(char, ""):
        return None
    parts = [part for part in UNICODE.normalize("NFKD", char) if UNICODE.category(part)[0] == "L"]
    return "".join(map(_named_letters, parts)) or None


def _named_letters(char: str) -> str:
    match = LETTER_NAME.fullmatch(UNICODE.name(char))
    name = match[1] if match else ""
    return name if len(name) <= 2 else SPELT_OUT.get(name, "")


def _packed(char: str) -> int:
    tiles = tiles_of(char)
    if tiles is None:
        return 0
    assert len(tiles) <= 3
    return sum((ord(tile) - 64) << 5 * index for index, tile in enumerate(tiles)) or NO_TILE


def _array(declaration: str, values: list[int]) -> str:
    rows = (", ".join(map(str, values[at : at + 14])) for at in range(0, len(values), 14))
    return f"static const {declaration}[{len(values)}] = {{\n    " + ",\n    ".join(rows) + "\n};\n"


def header() -> str:
    direct = [_packed(chr(point)) for point in range(DIRECT)]
    rare = {
        point: packed
        for point in range(DIRECT, min(sys.maxunicode, 0xFFFF) + 1)
        if (packed := _packed(chr(point)))
    }
    one_tile = [packed if 1 <= packed <= 26 else NOT_ONE_TILE for packed in direct[:256]]
    return "\n".join(
        [
            "/* Written by `python -m lexicons.fold_table`. Do not edit. */",
            "#pragma once\n#include <stdint.h>\n",
            f"#define FOLD_DIRECT_SIZE {DIRECT}\n#define FOLD_RARE_SIZE {len(rare)}",
            f"#define NO_TILE {NO_TILE}\n#define NOT_ONE_TILE {NOT_ONE_TILE}\n",
            _array("uint8_t FOLD_BYTE", one_tile),
            _array("uint16_t FOLD_DIRECT", direct),
            _array("uint16_t FOLD_RARE_POINTS", list(rare)),
            _array("uint16_t FOLD_RARE_TILES", list(rare.values())),
        ]
    )


if __name__ == "__main__":
    HEADER.write_text(header(), encoding="ascii", newline="\n")
