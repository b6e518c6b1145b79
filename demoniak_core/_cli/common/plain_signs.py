"""What stands for a character that the output's encoding lacks."""

import unicodedata

_PLAIN_SIGNS = {
    "'": "’‘",
    '"': "«»“”",
    "-": "‐‑–—−─━═╌",
    "|": "│┃║",
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛✓✔",
    "x": "✗✘×",
    ".": "·",
    ":": "⋮",
    "*": "•★☆●",
    "#": "█▓▒░■",
    ">": "→▶›",
    "<": "←◀‹",
    "^": "↑▲",
    "v": "↓▼",
    "oe": "œ",
    "OE": "Œ",
    "ae": "æ",
    "AE": "Æ",
    "ss": "ß",
}


def approximate(error: UnicodeError) -> tuple[str, int]:
    """A codec's error handler, which gives the nearest ASCII."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    for plain, signs in _PLAIN_SIGNS.items():
        if character in signs:
            return plain, error.start + 1
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return bare or ("" if unicodedata.combining(character) else "?"), error.start + 1
