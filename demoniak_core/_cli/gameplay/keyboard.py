"""Reads a line from a person with prompt_toolkit, while the game may go on around it."""

import asyncio
import contextlib
import sys
from collections.abc import Callable

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import get_app_session
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from demoniak_core._cli.common import output
from demoniak_core._cli.common.signals import exiting_on_signals

_TICK_SECONDS = 0.25


class _Interrupted(Exception):
    """Ctrl-C. A KeyboardInterrupt would not wait for its task to be awaited."""


def read_line(
    prompt: Callable[[], str], *, secret: bool = False, until: Callable[[], bool] | None = None
) -> str | None:
    """The line, or None as soon as `until` is true. Each tick redraws the prompt."""
    output.flush()
    editor = PromptSession[str](
        lambda: ANSI(output.encodable(prompt(), sys.stdout)),
        is_password=secret,
        enable_suspend=True,
        interrupt_exception=_Interrupted,
        output=_screen(),
    )
    if isinstance(editor.output, Vt100_Output):
        # Nothing here needs the cursor's position, which some terminals never tell.
        editor.output.enable_cpr = False
    try:
        with exiting_on_signals():
            return asyncio.run(_read(editor, until))
    except _Interrupted:
        raise KeyboardInterrupt from None


def discard_typing() -> None:
    keys = get_app_session().input
    with keys.raw_mode():
        while keys.read_keys():
            pass
        keys.flush_keys()
    clear_typeahead(keys)


def erase_old_console() -> None:
    """Blank its whole buffer, and so what has scrolled off."""
    if screen := _screen():
        screen.erase_screen()
        screen.flush()


def _screen() -> Output | None:
    """None where prompt_toolkit's own choice is right."""
    if sys.platform == "win32" and output.is_old_console(sys.stdout):
        from prompt_toolkit.output.win32 import Win32Output

        return Win32Output(sys.stdout)
    # With the output in a pipe, the person must still see the question.
    return None if output.is_terminal(sys.stdout) else create_output(always_prefer_tty=True)


async def _read(editor: PromptSession[str], until: Callable[[], bool] | None) -> str | None:
    typing = asyncio.ensure_future(editor.prompt_async(set_exception_handler=False))
    try:
        while until is not None:
            await asyncio.wait([typing], timeout=_TICK_SECONDS)
            if typing.done():
                break
            if until():
                return None
            editor.app.invalidate()
        return await typing
    finally:
        if typing.cancel():
            with contextlib.suppress(asyncio.CancelledError):
                await typing
