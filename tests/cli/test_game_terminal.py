"""`demoniak play` in a real pseudo-terminal."""

import os
import signal
import sys
from pathlib import Path

import pytest

import demoniak_core
from demoniak_core.game import (
    Bot,
    Game,
    Level,
    Player,
    Ring,
    Withdraw,
)
from tests.game.helpers import (
    racing,
)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
pexpect = pytest.importorskip("pexpect")


@pytest.fixture
def terminal(tmp_path):
    children = []
    (tmp_path / "sport.csv").write_text("front yellow;front blue\n" + "Sport;Cuisine\n" * 10)

    def spawn(options):
        environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        environment |= {"TERM": "xterm", "PYTHONUTF8": "1"}
        environment["PYTHONPATH"] = str(Path(demoniak_core.__file__).parents[1])
        arguments = ["-m", "demoniak_core", "play", "--save", "g.json", *options.split()]
        children.append(
            pexpect.spawn(
                sys.executable,
                arguments,
                cwd=tmp_path,
                env=environment,
                encoding="utf-8",
                timeout=60,
            )
        )
        return children[-1]

    yield spawn
    for child in children:
        child.close(force=True)


def answer(child, question, text=""):
    child.expect_exact(question)
    child.expect_exact("›")
    child.sendline(text)


def status_of(child):
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before
    child.close()
    return child.exitstatus


@pytest.mark.parametrize("stop", ["Ctrl-C", "kill"])
def test_a_game_resumes_in_the_middle_of_a_word(terminal, tmp_path, stop):
    child = terminal("--player Ana --player Bob --themes sport.csv")
    answer(child, "quelle couleur", "jaune")
    answer(child, "Le mot", "athlète")
    answer(child, "Qui a sonné", "bob")
    answer(child, "poser")
    child.expect_exact("La table ?")
    if stop == "kill":
        child.kill(signal.SIGKILL)
        assert status_of(child) is None
    else:
        child.sendintr()
        child.expect_exact("demoniak play --save g.json")
        assert status_of(child) == 130

    child = terminal("")
    answer(child, "La reprendre")
    child.expect_exact("athlète")
    answer(child, "La table ?")
    for _ in range(9):
        answer(child, "Bob, quelle couleur")
        answer(child, "Le mot", "/passer")
    child.expect_exact("Bob gagne la partie")
    assert status_of(child) == 0
    assert Game.load(tmp_path / "g.json").scores == {"Ana": 0, "Bob": 4}


def test_a_bot_rings_while_a_person_is_still_typing(terminal, tmp_path):
    game = racing(["Ana", Player("Bob", bot=Level.HARD)], tiles="SKI")
    # A false start brings the clock to just before the bot's first tile.
    first_tile = Bot("Bob", level="hard", seed=game.seed).act(game)
    game.apply(Ring("Ana", time=first_tile.time - 1))
    game.apply(Withdraw("Ana"))
    game.save(tmp_path / "g.json")
    child = terminal("")
    answer(child, "La reprendre")
    child.expect_exact("Votre mot")
    child.send("marath")
    child.expect_exact("Bob a sonné")
    answer(child, "La table ?")
    child.expect_exact("Bob marque")
    assert "répondez" not in child.before.lower()
    assert Game.load(tmp_path / "g.json").rounds[0].word == "ski"


def test_a_person_beats_a_bot_to_the_bell(terminal, tmp_path):
    child = terminal("--player Caroline --bot easy --themes sport.csv")
    answer(child, "quelle couleur")
    answer(child, "Votre mot", "football")
    answer(child, "poser")
    child.expect_exact("Caroline marque 5 points")
    child.expect_exact("quelle couleur")
    child.sendeof()
    assert status_of(child) == 130
    assert Game.load(tmp_path / "g.json").scores["Caroline"] == 5


def test_the_clock_runs_under_a_half_typed_word_and_sigterm_restores_the_terminal(terminal):
    child = terminal("--player Ana --player Bob --themes sport.csv")
    answer(child, "quelle couleur")
    child.expect_exact("Le mot")
    child.send("marath")
    # Only the digit that changes is drawn again.
    child.expect(r"\x1b\[0;2m1")
    assert not child.getecho()
    child.kill(signal.SIGTERM)
    child.expect_exact("\x1b[?2004l")
    child.expect(pexpect.EOF)
    assert child.getecho()
    child.close()
    assert child.exitstatus == 143
