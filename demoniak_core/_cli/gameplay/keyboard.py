"""Reads a line from a person with prompt_toolkit, while the game may go on around it."""

import asyncio
import contextlib
import sys
from collections.abc import Callable

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import get_app_session
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from demoniak_core._cli.common.signals import exiting_afterwards

_TICK_SECONDS = 0.25


class _Interrupted(Exception):
    """Ctrl-C. A KeyboardInterrupt would not wait for its task to be awaited."""


def read_line(
    prompt: Callable[[], str], *, secret: bool = False, until: Callable[[], bool] | None = None
) -> str | None:
    """The line, or None as soon as `until` is true. Each tick redraws the prompt."""
    editor = PromptSession[str](
        lambda: ANSI(_encodable(prompt())),
        is_password=secret,
        enable_suspend=True,
        interrupt_exception=_Interrupted,
        # With the output in a pipe, the person must still see the question.
        output=create_output(always_prefer_tty=True),
    )
    if isinstance(editor.output, Vt100_Output):
        # Nothing here needs the cursor's position, which some terminals never tell.
        editor.output.enable_cpr = False
    try:
        with exiting_afterwards() as signals:
            return asyncio.run(_read(editor, until, signals))
    except _Interrupted:
        raise KeyboardInterrupt from None


def discard_typing() -> None:
    keys = get_app_session().input
    with keys.raw_mode():
        while keys.read_keys():
            pass
        keys.flush_keys()
    clear_typeahead(keys)


def _encodable(text: str) -> str:
    """prompt_toolkit encodes by itself, and would ignore the stream's error handler."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, sys.stdout.errors or "strict").decode(encoding)


async def _read(
    editor: PromptSession[str], until: Callable[[], bool] | None, signals: list[int]
) -> str | None:
    typing = asyncio.ensure_future(editor.prompt_async(set_exception_handler=False))
    try:
        while True:
            await asyncio.wait([typing], timeout=_TICK_SECONDS)
            if typing.done():
                return typing.result()
            if signals or (until and until()):
                return None
            if until:
                editor.app.invalidate()
    finally:
        if typing.cancel():
            with contextlib.suppress(asyncio.CancelledError):
                await typing
