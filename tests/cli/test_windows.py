"""The console's modes against a stand-in for kernel32, and the keyboard through a pipe."""

import io
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from demoniak_core._cli.common import output, windows
from demoniak_core._cli.gameplay import keyboard, prompts
from demoniak_core._cli.gameplay.saving import SaveFile


class Console(io.StringIO):
    """A stream, and the part of kernel32 that deals with it. `mode` is None for NUL."""

    def __init__(self, mode, is_modern, obeys):
        super().__init__()
        self.mode, self.is_modern, self.obeys, self.at_exit = mode, is_modern, obeys, []

    def isatty(self):
        return True

    def GetConsoleMode(self, handle, pointer):
        pointer.contents.value = self.mode or 0
        return self.mode is not None

    def GetConsoleScreenBufferInfo(self, handle, info):
        info[2] = 0 if self.obeys else len(self.getvalue())

    def SetConsoleMode(self, handle, mode):
        if self.is_modern:
            self.mode = mode
        return self.is_modern


@pytest.fixture
def on_windows(monkeypatch):
    def install(mode, is_modern=True, obeys=True):
        console = Console(mode, is_modern, obeys)
        for name in ("WT_SESSION", "TERM", "NO_COLOR"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setattr(sys, "platform", "win32")
        monkeypatch.setattr(sys, "stdout", console)
        monkeypatch.setattr(windows, "_kernel", lambda: console)
        monkeypatch.setattr(windows, "_handle", lambda stream: 7)
        monkeypatch.setattr(windows.atexit, "register", lambda *call: console.at_exit.append(call))
        monkeypatch.setattr(keyboard, "erase_old_console", lambda: console.write("erased"))
        return console

    return install


def test_escape_codes_are_turned_on_before_a_wipe_and_off_at_exit(on_windows):
    console = on_windows(mode=3)
    prompts.clear_screen()
    assert (console.mode, console.getvalue()) == (7, "\x1b[m\x1b[H\x1b[2J\x1b[3J")
    assert output.has_colour()
    ((restore, *arguments),) = console.at_exit
    restore(*arguments)
    assert console.mode == 3


def test_an_old_console_is_wiped_without_escape_codes(on_windows):
    console = on_windows(mode=3, is_modern=False)
    prompts.clear_screen()
    assert (console.getvalue(), output.has_colour()) == ("erased", False)


def test_a_console_that_takes_the_mode_but_prints_the_codes_counts_as_old(on_windows):
    console = on_windows(mode=3, obeys=False)
    prompts.clear_screen()
    assert (console.getvalue(), output.has_colour()) == ("\x1b[m" + "\b \b" * 3 + "erased", False)


def test_nul_is_no_terminal(on_windows):
    assert not output.is_terminal(on_windows(mode=None))


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        (r"C:\jeux\soirée-1.json", r"C:\jeux\soirée-1.json"),
        (r"Mes jeux\l'été & co.json", '"Mes jeux\\l\'été & co.json"'),
        ("100%.json", '"100%.json"'),
        ("a%OS%.json", '"a"%"OS"%".json"'),
    ],
)
def test_the_resume_command_is_quoted_for_cmd(on_windows, path, typed):
    console = on_windows(mode=None)
    SaveFile(path, None).tell_how_to_resume("demoniak play")
    assert console.getvalue().endswith(f" demoniak play --save {typed}\n")


@pytest.fixture
def keys(monkeypatch):
    monkeypatch.setattr(keyboard, "create_output", lambda **_: DummyOutput())
    with create_pipe_input() as pipe, create_app_session(pipe, DummyOutput()):
        yield pipe


def test_the_game_goes_on_while_a_word_is_half_typed(keys):
    pieces = ["mar", "athx\x7fon\r"]

    def type_more():
        keys.send_text(pieces.pop(0) if pieces else "")
        return False

    assert keyboard.read_line(str, until=type_more) == "marathon"


def test_a_bell_drops_what_was_typed_before_and_just_after_it(keys):
    keys.send_text("marath")
    assert keyboard.read_line(str, until=lambda: True) is None
    keys.send_text("on\r")
    keyboard.discard_typing()
    keys.send_text("oui\r")
    assert keyboard.read_line(str) == "oui"


@pytest.mark.parametrize(("key", "ending"), [("\x03", KeyboardInterrupt), ("\x04", EOFError)])
def test_ctrl_c_and_ctrl_d_end_a_timed_prompt(keys, key, ending):
    keys.send_text(key)
    with pytest.raises(ending):
        keyboard.read_line(str, until=lambda: False)
