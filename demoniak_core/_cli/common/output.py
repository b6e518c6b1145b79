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
from typing import IO, Any, TextIO

import click

from demoniak_core._cli.common.plain_signs import approximate
from demoniak_core._text import Text

VALID, DEMONAZ, BAD_INPUT, BREAKDOWN, INTERRUPTED = 0, 1, 2, 3, 130

_STYLES: dict[str, dict[str, Any]] = {
    "bold": {"bold": True},
    "dim": {"dim": True},
    "good": {"bold": True, "fg": "green"},
    "bad": {"bold": True, "fg": "red"},
    "doubt": {"fg": "yellow"},
    "tile": {"fg": "black", "bg": "white"},
    "new tile": {"bold": True, "fg": "black", "bg": "green"},
    "faulty tile": {"bold": True, "fg": "white", "bg": "red"},
}

_language = "fr"


def prepare(language: str) -> None:
    """Choose the language, and make the standard streams accept any text."""
    global _language
    _language = language
    codecs.register_error("demoniak.approximate", approximate)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="demoniak.approximate")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()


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
    return stream is not None and stream.isatty()


def can_redraw(stream: TextIO) -> bool:
    """Whether it is a terminal whose cursor can go back."""
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


def has_colour(stream: TextIO) -> bool:
    return not os.environ.get("NO_COLOR") and can_redraw(stream)


def paint(text: str, style: str, stream: TextIO | None = None) -> str:
    """The text in one of `_STYLES`, where the terminal wants colour."""
    return click.style(text, **_STYLES[style]) if has_colour(stream or sys.stdout) else text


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


def write(stream: TextIO, text: str) -> None:
    """When the reader has left (`| head`), go on in silence: the exit status is still true."""
    try:
        click.echo(text, stream, nl=False)
    except OSError as failure:
        abandon(stream)
        # Windows reports a closed pipe as EINVAL.
        if failure.errno not in (errno.EPIPE, errno.EINVAL) and stream is not sys.stderr:
            raise


def abandon(stream: IO[str]) -> None:
    """Send the rest of a stream nowhere, so that Python's last flush cannot fail."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
