"""The keyboard, through a pipe."""

import signal

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from demoniak_core._cli.gameplay import keyboard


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


def test_a_signal_ends_the_prompt_without_cutting_what_the_loop_is_doing(keys):
    done = []

    def prompt():
        signal.raise_signal(signal.SIGTERM)
        done.append("drawn")
        return ""

    with pytest.raises(SystemExit, match="143"):
        keyboard.read_line(prompt)
    assert done
