"""Asks the people at the keyboard. The end of the input raises EOFError."""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from typing import TypeVar

from demoniak_core import DemoniakError
from demoniak_core._cli.common import output
from demoniak_core._cli.common.options import typed_text
from demoniak_core._cli.common.output import echo, language, paint, say
from demoniak_core._files import decode
from demoniak_core._text import Text, keyword, printable

T = TypeVar("T")

_LONGEST_LINE = 8_000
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


def _is_command(line: str) -> bool:
    return line.startswith("/") or line == "?"


def is_live() -> bool:
    """Whether a person is typing, rather than a file or a pipe."""
    return output.is_terminal(sys.stdin)


def ask(question: Text | str, *, secret: bool = False) -> str:
    """The answer, stripped. A `secret` one is not shown."""
    *above, last = say(question).split("\n")
    for line in above:
        echo(line)
    return _unless_command(_read_line(lambda: _prompt(last), secret=secret) or "")


def ask_in_time(
    question: Text, *, until: Callable[[], bool], status: Callable[[], str] | None
) -> str | None:
    """The answer, or None if `until` came true first. `status` is kept up to date above it."""
    is_shown = is_live() and output.can_redraw(sys.stdout)

    def prompt() -> str:
        above = f"{paint(status(), 'dim')}\n" if status and is_shown else ""
        return above + _prompt(question)

    line = _read_line(prompt, until=until)
    return None if line is None or until() else _unless_command(line)


def ask_until(question: Text | str, parse: Callable[[str], T]) -> T:
    """Ask again for as long as `parse` raises one of the library's errors."""
    while True:
        try:
            return parse(ask(question))
        except DemoniakError as error:
            complain(error)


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


def discard_typing() -> None:
    """Drop what was typed meanwhile, so that it does not answer the next question."""
    if is_live():
        from demoniak_core._cli.gameplay import keyboard

        keyboard.discard_typing()


def pause(seconds: float) -> None:
    """Give a person time to read. A pipe needs none."""
    if is_live() and output.is_terminal(sys.stdout):
        time.sleep(seconds)


def clear_screen() -> None:
    """Wipe a terminal, and what has scrolled off it."""
    if output.can_redraw(sys.stdout):
        output.write(sys.stdout, "\x1b[H\x1b[2J\x1b[3J")


def ask_who(question: Text, names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else choose(question, {n: printable(n) for n in names})


def _prompt(question: Text | str) -> str:
    return f"{say(question)} {paint('›', 'bold')} "


def _unless_command(line: str) -> str:
    if _is_command(line) and _commands_are_allowed.get():
        raise CommandTyped(line)
    return line


def _read_line(
    prompt: Callable[[], str], *, secret: bool = False, until: Callable[[], bool] | None = None
) -> str | None:
    if not is_live():
        output.write(sys.stdout, prompt())
        return _read_piped_line()
    if secret and os.environ.get("TERM") == "dumb":
        # There, prompt_toolkit shows even a password.
        import getpass

        return getpass.getpass(prompt()).strip()
    from demoniak_core._cli.gameplay import keyboard

    line = keyboard.read_line(prompt, secret=secret, until=until)
    return line and " ".join(typed_text(line[:_LONGEST_LINE]).split())


def _read_piped_line() -> str:
    """Past a limit, the line is cut, and stays too long to be a word."""
    line = chunk = _read_chunk()
    while chunk and not chunk.endswith("\n"):
        chunk = _read_chunk()
    # A pipe echoes nothing, not even the end of the line.
    echo()
    if not line:
        raise EOFError
    return line.strip()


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
    return decode(data)
