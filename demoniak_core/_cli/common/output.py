"""All that the commands print: in the player's language, in any encoding, into any pipe."""

import codecs
import contextlib
import errno
import io
import json
import os
import sys
import warnings
from collections.abc import Iterator
from typing import TextIO

from demoniak_core._text import Text

VALID, DEMONAZ, BAD_INPUT, BREAKDOWN, INTERRUPTED = 0, 1, 2, 3, 130

_STYLES = {
    "bold": "1",
    "dim": "2",
    "good": "1;32",
    "bad": "1;31",
    "doubt": "33",
    "tile": "30;47",
    "new tile": "1;30;42",
    "faulty tile": "1;37;41",
}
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

_language = "fr"


def prepare(language: str) -> None:
    """Choose the language, and make the standard streams accept any text."""
    global _language
    _language = language
    codecs.register_error("demoniak.approximate", _approximate)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="demoniak.approximate")


def language() -> str:
    return _language


def say(text: Text | str) -> str:
    return text if isinstance(text, str) else text.say(_language)


def count(number: int, fr: str, en: str) -> str:
    """A number and what it counts, in agreement. An irregular plural follows a `|`."""
    noun, is_plural = (fr, abs(number) > 1) if _language == "fr" else (en, abs(number) != 1)
    singular, _, plural = noun.partition("|")
    return f"{figure(number)} {(plural or singular + 's') if is_plural else singular}"


def figure(number: int) -> str:
    return f"{number:,}".replace(",", " " if _language == "fr" else ",")


def colon() -> str:
    return say(Text(" : ", ": "))


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":
        from demoniak_core._cli.common import windows

        return windows.is_console(stream)
    return True


def can_redraw(stream: TextIO) -> bool:
    """Whether it is a terminal whose cursor can go back."""
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


def obeys_escape_codes(stream: TextIO) -> bool:
    if not can_redraw(stream):
        return False
    if sys.platform == "win32":
        from demoniak_core._cli.common import windows

        return windows.turn_on_escape_codes(stream)
    return True


def is_old_console(stream: TextIO) -> bool:
    """Whether it is a Windows console that is redrawn by system calls alone."""
    return can_redraw(stream) and not obeys_escape_codes(stream)


def has_colour(stream: TextIO | None = None) -> bool:
    return not os.environ.get("NO_COLOR") and obeys_escape_codes(stream or sys.stdout)


def paint(text: str, style: str, stream: TextIO | None = None) -> str:
    """The text in one of `_STYLES`, where the terminal wants colour."""
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if has_colour(stream) else text


def echo(text: Text | str = "") -> None:
    """Print a line of the result. Users' text must have gone through `printable`."""
    write(sys.stdout, say(text) + "\n")


def echo_wrapped(line: str, *, indent: int = 2) -> None:
    """Print an item of a list, folded to the terminal's width."""
    import shutil
    import textwrap

    width = max(shutil.get_terminal_size((100, 24)).columns, 40)
    first, next_ones = " " * indent, " " * max(indent, 4)
    echo(
        textwrap.fill(
            line, width, initial_indent=first, subsequent_indent=next_ones, break_on_hyphens=False
        )
    )


def echo_json(value: object) -> None:
    """Print one line of JSON, in ASCII, which reads the same in every encoding."""
    write(sys.stdout, json.dumps(value) + "\n")


def warn(text: Text | str) -> None:
    """Print a line on standard error, after what was printed so far."""
    flush()
    write(sys.stderr, say(text) + "\n")


def fail(cause: Text | str) -> None:
    warn(paint(say(Text("Erreur", "Error")), "bad", sys.stderr) + colon() + say(cause))


@contextlib.contextmanager
def relaying_warnings() -> Iterator[None]:
    """Turn the library's warnings into plain lines, in the player's language."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        yield
    for warning in caught:
        warn(getattr(warning.message, "text", None) or str(warning.message))


def encodable(text: str, stream: TextIO) -> str:
    """The text as `write` would approximate it, for a library that writes by itself."""
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "demoniak.approximate").decode(encoding)


def write(stream: TextIO, text: str) -> None:
    if "«" in text and not "«".encode(stream.encoding or "utf-8", "ignore"):
        for space in " \u00a0\u202f":
            text = text.replace("«" + space, '"').replace(space + "»", '"')
    try:
        stream.write(text)
    except OSError as failure:
        _outlive_reader(stream, failure)


def flush(stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    try:
        stream.flush()
    except OSError as failure:
        _outlive_reader(stream, failure)


def abandon(stream: TextIO) -> None:
    """Send the rest of a stream nowhere, so that Python's last flush cannot fail."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _outlive_reader(stream: TextIO, failure: OSError) -> None:
    """When the reader has left (`| head`), finish in silence: the exit status is still true."""
    # Windows reports a closed pipe as EINVAL.
    if failure.errno not in (errno.EPIPE, errno.EINVAL) and stream is not sys.stderr:
        raise failure
    abandon(stream)


def _approximate(error: UnicodeError) -> tuple[str, int]:
    """Spell in ASCII what the output's encoding lacks."""
    import unicodedata

    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    for plain, signs in _PLAIN_SIGNS.items():
        if character in signs:
            return plain, error.start + 1
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return bare or ("" if unicodedata.combining(character) else "?"), error.start + 1
