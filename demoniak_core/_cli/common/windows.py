"""What Windows does differently: its console, and the quotes of its shells."""

import atexit
import ctypes
import re
from functools import cache
from importlib import import_module
from typing import Any, TextIO

_PROCESSED_OUTPUT, _VIRTUAL_TERMINAL_PROCESSING = 0x1, 0x4
_HARMLESS_CODE = "\x1b[m"


def is_console(stream: TextIO) -> bool:
    """`isatty` is true of NUL too."""
    return _mode(_handle(stream)) is not None


@cache
def turn_on_escape_codes(stream: TextIO) -> bool:
    """Whether the console now obeys them. Those before Windows 10 cannot."""
    handle, wanted = _handle(stream), _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL_PROCESSING
    if (mode := _mode(handle)) is None:
        return False
    atexit.register(_kernel().SetConsoleMode, handle, mode)
    return bool(_kernel().SetConsoleMode(handle, mode | wanted)) and _swallows_a_code(stream)


def quote(path: str) -> str:
    """A path for cmd.exe, and for PowerShell unless it holds `$`, a backtick or `%NAME%`."""
    if re.fullmatch(r"[\w.:/\\-]+", path):
        return path
    # cmd.exe expands %NAME% even within quotes, but knows no variable with quotes in its name.
    return '"' + (path.replace("%", '"%"') if path.count("%") > 1 else path) + '"'


def _swallows_a_code(stream: TextIO) -> bool:
    """Wine's console accepts the mode, and then takes the codes for text."""
    before = _column(stream)
    stream.write(_HARMLESS_CODE)
    if _column(stream) == before:
        return True
    stream.write("\b \b" * len(_HARMLESS_CODE))
    stream.flush()
    return False


def _column(stream: TextIO) -> int:
    stream.flush()
    # A CONSOLE_SCREEN_BUFFER_INFO, which starts with the buffer's size and the cursor.
    info = (ctypes.c_short * 11)()
    _kernel().GetConsoleScreenBufferInfo(_handle(stream), info)
    return int(info[2])


def _mode(handle: object) -> int | None:
    mode = ctypes.c_ulong()
    return mode.value if _kernel().GetConsoleMode(handle, ctypes.pointer(mode)) else None


def _handle(stream: TextIO) -> object:
    return ctypes.c_void_p(import_module("msvcrt").get_osfhandle(stream.fileno()))


@cache
def _kernel() -> Any:
    return import_module("ctypes").WinDLL("kernel32")
