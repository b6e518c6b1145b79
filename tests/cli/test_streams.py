"""Real processes, on the pipes, terminals and encodings that people have."""

import os
import subprocess
import sys

import pytest

from demoniak_core._cli.gameplay.saving import SaveFile
from tests.cli.helpers import COMMAND, environment, process

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal or device")


def on_terminal(*arguments, **settings):
    import pexpect

    return pexpect.spawn(
        COMMAND[0], [*COMMAND[1:], *arguments], env=environment(**settings), encoding="utf-8"
    )


@pytest.mark.parametrize(("encoding", "word"), [("cp850", "Démonaz"), ("ascii", "Demonaz")])
def test_text_is_approximated_in_a_poor_encoding(encoding, word):
    result = process("check", "cœur", "douceurs", "1", "--theme", "Doux", encoding=encoding)
    assert result.status == 2
    assert result.out.startswith("coeur : valable, 2 points")
    assert f"douceurs : {word} !" in result.out
    assert result.err.startswith("Erreur : ")
    assert result.err.count("\n") == 1


@pytest.mark.parametrize("encoding", ["cp850", "ascii", "utf-16"])
def test_json_loses_nothing_in_any_encoding(encoding):
    result = process("check", "cœur", "douceurs", "--theme", "Doux", "--json", encoding=encoding)
    assert (result.status, result.err) == (1, "")
    assert result.objects[0]["spellings"][0] == "cœur"


def test_a_grid_keeps_its_columns_in_ascii():
    result = process("place", "os", "--grid", "-", "--at", "0,0,bas", stdin=b"OR", encoding="ascii")
    assert " 0  .  O  R  .\n 1  . [S] .  .\n" in result.out.replace("\r\n", "\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_standard_input_is_read_like_a_file(encoding):
    result = process("check", "-", "--json", stdin="élève\r\n\r\nch4t\r\ncœur".encode(encoding))
    assert [verdict["word"] for verdict in result.objects] == ["élève", "cœur"]
    assert (result.status, "entrée standard, ligne 3 : " in result.err) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "last_word", "status"),
    [
        (["check", "-"], "chat", 0),
        (["check", "-", "--json"], "zzzz", 1),
        (["check", "-", "--strict"], "1", 2),
        (["check", "--help"], "", 0),
        (["simulate", "--seed", "1"], "", 0),
    ],
)
def test_a_closed_pipe_leaves_the_true_status_and_no_traceback(arguments, last_word, status):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        done = subprocess.run(
            [*COMMAND, *arguments],
            input=("chien\n" * 1000 + last_word).encode(),
            stdout=closed,
            stderr=subprocess.PIPE,
            env=environment(),
            check=False,
        )
    assert (done.returncode, len(done.stderr.splitlines())) == (status, status // 2)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("line", ["check chat", "simulate --games 2"])
def test_a_full_disk_is_an_error(line):
    with open("/dev/full", "wb") as full:
        done = subprocess.run(
            [*COMMAND, *line.split()], stdout=full, stderr=subprocess.PIPE, env=environment()
        )
    assert done.returncode == 2
    assert [line for line in done.stderr.splitlines() if b"%" not in line] == [
        b"Erreur : le disque est plein"
    ]


@posix_only
@pytest.mark.parametrize(("settings", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_has_colour_unless_no_color_is_set(settings, coloured):
    with on_terminal("place", "taxi", "--at", "0,0,droite", **settings) as child:
        screen = child.read()
    assert ("\x1b[" in screen, "[T]" in screen, child.exitstatus) == (coloured, True, 0)


@posix_only
def test_words_typed_at_a_keyboard_are_answered_at_once_and_ctrl_c_is_quiet():
    with on_terminal("check", "-", NO_COLOR="1") as child:
        child.expect("Ctrl-D")
        child.sendline("élève")
        child.expect("valable, 2 points")
        child.sendintr()
        screen = child.read()
    assert ("Interrompu" in screen, "Traceback" in screen, child.exitstatus) == (True, False, 130)


@posix_only
def test_build_draws_a_progress_bar_on_a_terminal(tmp_path):
    (tmp_path / "a").write_text("chat\n")
    with on_terminal("lexicon", "build", f"{tmp_path}/a", "--out", f"{tmp_path}/b") as child:
        screen = child.read()
    assert ("Compilation" in screen, "100%" in screen, child.exitstatus) == (True, True, 0)


def test_check_imports_no_library_that_it_does_not_use():
    program = (
        "import sys; from demoniak_core._cli import run;"
        "status = run(['check', 'douceurs', 'velours', 'dévelopement', '--theme', 'Doux']);"
        "print(status, sorted({'rich', 'numpy', 'prompt_toolkit'} & set(sys.modules)))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment())
    assert printed.splitlines()[-1] == b"1 []"


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        (r"C:\jeux\soirée-1.json", r"C:\jeux\soirée-1.json"),
        (r"Mes jeux\l'été & co.json", '"Mes jeux\\l\'été & co.json"'),
        ("100%.json", '"100%.json"'),
        ("a%OS%.json", '"a"%"OS"%".json"'),
    ],
)
def test_the_resume_command_is_quoted_for_cmd(monkeypatch, capsys, path, typed):
    monkeypatch.setattr(sys, "platform", "win32")
    SaveFile(path).tell_how_to_resume("demoniak play")
    assert capsys.readouterr().out.endswith(f" demoniak play --save {typed}\n")
