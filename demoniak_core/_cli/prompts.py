"""Asks the people at the keyboard. The end of the input raises EOFError."""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from typing import TypeVar

from demoniak_core._cli import output
from demoniak_core._cli.output import echo, language, paint, say
from demoniak_core._errors import DemoniakError
from demoniak_core._limits import MAX_TYPED_LENGTH
from demoniak_core._table.keywords import keyword
from demoniak_core._text import Text

T = TypeVar("T")

_LONGEST_LINE = 8 * MAX_TYPED_LENGTH
_YES_OR_NO = {"o": True, "oui": True, "y": True, "yes": True, "n": False, "non": False, "no": False}


_commands_are_allowed = ContextVar("commands_are_allowed", default=False)


class CommandTyped(Exception):
    """The answer was a command, such as `/quit`, within `allowing_commands`."""

    def __init__(self, line: str) -> None:
        self.line = line


@contextlib.contextmanager
def allowing_commands() -> Iterator[None]:
    token = _commands_are_allowed.set(True)
    try:
        yield
    finally:
        _commands_are_allowed.reset(token)


def is_command(line: str) -> bool:
    return line.startswith("/") or line == "?"


def is_live() -> bool:
    """Whether a person is typing, rather than a file or a pipe."""
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: Text | str) -> str:
    show_prompt(question)
    line = read_line()
    if is_command(line) and _commands_are_allowed.get():
        raise CommandTyped(line)
    return line


def ask_until(question: Text | str, parse: Callable[[str], T]) -> T:
    """Ask again for as long as `parse` raises one of the library's errors."""
    while True:
        try:
            return parse(ask(question))
        except DemoniakError as error:
            complain(error)


def ask_secret(question: Text | str) -> str:
    """Ask without showing what is typed."""
    if not is_live():
        return ask(question)
    if sys.platform == "win32":
        import getpass

        return getpass.getpass(f"{say(question)} > ").strip()
    with _without_echo():
        answer = ask(question)
    echo()
    return answer


def choose(question: Text | str, options: Mapping[T, Text | str], *, default: T | None = None) -> T:
    """One of the options, by its number or the start of its label. Enter gives the default."""
    numbered = dict(enumerate(options, 1))
    menu = "  ".join(
        f"{paint(f'[{number}]', 'bold')} {say(options[value])}"
        + (say(Text(" (Entrée)", " (Enter)")) if value == default else "")
        for number, value in numbered.items()
    )
    while True:
        answer = ask(f"{say(question)}  {menu}")
        if not answer and default is not None:
            return default
        matches = _matching(answer, options)
        if len(matches) == 1:
            return matches[0]
        complain(
            Text(
                f"répondez par un numéro de 1 à {len(options)}",
                f"answer with a number from 1 to {len(options)}",
            )
        )


def confirm(question: Text | str, *, default: bool) -> bool:
    hint = Text("[O/n]", "[Y/n]") if default else Text("[o/N]", "[y/N]")
    while True:
        answer = ask(f"{say(question)} {say(hint)}").lower()
        if not answer or answer in _YES_OR_NO:
            return _YES_OR_NO.get(answer, default)
        complain(Text("répondez par oui ou par non", "answer yes or no"))


def complain(cause: DemoniakError | Text | str) -> None:
    """Say what was wrong with an answer. The game goes on."""
    text = cause.message(language()) if isinstance(cause, DemoniakError) else say(cause)
    echo(f"  {paint('!', 'doubt')} {text[:1].upper()}{text[1:]}")


def show_prompt(question: Text | str) -> None:
    output.write(sys.stdout, f"{say(question)} {paint('›', 'bold')} ")
    output.flush()


def read_line() -> str:
    """The next line, stripped. Past a limit, it is cut, and stays too long to be a word."""
    line = chunk = _read_chunk()
    while chunk and not chunk.endswith("\n"):
        chunk = _read_chunk()
    if not is_live() or not line:
        # A pipe echoes nothing, not even the end of the line.
        echo()
    if not line:
        raise EOFError
    return line.lstrip("\ufeff").strip()


def wait_for_line(seconds: float) -> bool:
    """Whether `read_line` has something to read within that time. A pipe always has."""
    if not is_live():
        return True
    if sys.platform == "win32":
        import msvcrt

        deadline = time.monotonic() + seconds
        while not msvcrt.kbhit() and time.monotonic() < deadline:
            time.sleep(0.02)
        return msvcrt.kbhit()
    import select

    return bool(select.select([sys.stdin], [], [], max(0, seconds))[0])


def discard_typing() -> None:
    """Drop a half-typed line, so that it does not answer the next question."""
    if is_live() and sys.platform != "win32":
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def pause(seconds: float) -> None:
    """Give a person time to read. A pipe needs none."""
    output.flush()
    if is_live() and sys.stdout.isatty():
        time.sleep(seconds)


def can_clear_screen() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def clear_screen() -> None:
    """Wipe a terminal, and what has scrolled off it."""
    if can_clear_screen():
        output.write(sys.stdout, "\x1b[H\x1b[2J\x1b[3J")


def _matching(answer: str, options: Mapping[T, Text | str]) -> list[T]:
    by_number = [value for number, value in enumerate(options, 1) if answer == str(number)]
    typed = keyword(answer)
    if by_number or not typed:
        return by_number
    labels = {value: keyword(say(label)) for value, label in options.items()}
    exact = [value for value, label in labels.items() if label == typed]
    return exact or [value for value, label in labels.items() if label.startswith(typed)]


def _read_chunk() -> str:
    if sys.stdin is None:
        return ""
    if not hasattr(sys.stdin, "buffer"):
        return sys.stdin.readline(_LONGEST_LINE)
    try:
        data = sys.stdin.buffer.readline(_LONGEST_LINE)
    except OSError:
        # The terminal has hung up.
        return ""
    for encoding in ("utf-8", sys.stdin.encoding):
        with contextlib.suppress(UnicodeDecodeError):
            return data.decode(encoding)
    return data.decode("cp1252", "replace")


@contextlib.contextmanager
def _without_echo() -> Iterator[None]:
    import termios

    before = termios.tcgetattr(sys.stdin)
    silent = [*before[:3], before[3] & ~termios.ECHO, *before[4:]]
    termios.tcsetattr(sys.stdin, termios.TCSADRAIN, silent)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, before)
