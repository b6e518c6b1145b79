"""`demoniak scribe play` in a real pseudo-terminal."""

import io
import os
import signal
import sys

import pytest

from demoniak_core.scribe import Game, Phase
from tests.scribe.helpers import WORD, hidden, turn

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

# A prompt turns bracketed paste on when it opens. Its text is drawn again when it closes.
PROMPT = r"\x1b\[\?2004h.*?›"
WIPE = "\x1b[H\x1b[2J\x1b[3J"
TWO_PEOPLE = "--player", "Ana", "--player", "Bob", "--seed", "1"


@pytest.fixture
def play(tmp_path):
    children = []

    def start(*arguments):
        command = ["-m", "demoniak_core", "scribe", "play", "--save", "game.json", "--pause", "0"]
        environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1", "PYTHONUTF8": "1"}
        child = pexpect.spawn(
            sys.executable, [*command, *arguments], cwd=tmp_path, env=environment, encoding="utf-8"
        )
        child.delaybeforesend, child.logfile_read = None, io.StringIO()
        children.append(child)
        child.expect(PROMPT)
        return child

    yield start
    for child in children:
        child.close(force=True)


def answer(child, line):
    child.sendline(str(line))
    child.expect(PROMPT)
    return child.before


def finish(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def test_the_secret_word_is_never_echoed_even_when_mistyped(play):
    child = play(*TWO_PEOPLE)
    assert "pas dans le lexique" in answer(child, "labirynthe")
    assert "position 6" in answer(child, "labyr1nthe")
    assert answer(child, WORD).count("░░░") == 20
    assert "lab" not in child.logfile_read.getvalue().lower()
    assert "aide" in answer(child, "aide").splitlines()[0]


def test_ctrl_c_at_the_secret_prompt_turns_the_echo_back_on(play):
    child = play(*TWO_PEOPLE)
    assert not child.getecho()
    child.sendintr()
    child.expect("--save game.json")
    assert child.getecho()
    assert finish(child) == 130


def test_a_covered_letter_is_wiped_from_the_screen_and_its_scrollback(play, tmp_path):
    game, deal = hidden()
    turn(game, deal.firecrackers[0])
    game.save(tmp_path / "game.json")
    child = play()
    answer(child, "")
    assert "│ Y │" in answer(child, deal.letters[3])
    _, wiped, screen = answer(child, f"cacher {deal.letters[3]}").rpartition(WIPE)
    assert wiped
    assert "│ ? │" in screen
    assert "Y" not in screen


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL, signal.SIGHUP], ids=str)
def test_a_game_resumes_after_it_is_stopped(play, tmp_path, stop):
    _, deal = hidden(players=["Ana", "Bob"])
    child = play(*TWO_PEOPLE)
    answer(child, WORD)
    table = answer(child, deal.letters[0]).rpartition(WIPE)[2]
    child.kill(stop)
    finish(child)
    assert "Traceback" not in child.logfile_read.getvalue()
    child = play()
    assert answer(child, "oui").rpartition(WIPE)[2] == table
    assert "Le mot était « labyrinthe »" in answer(child, WORD)
    assert Game.load(tmp_path / "game.json").scribe == "Bob"


def test_a_person_plays_both_roles_with_a_bot_to_the_end(play, tmp_path):
    child = play("--player", "Ana", "--bot", "moyen", "--seed", "2")
    line = WORD
    while True:
        child.sendline(line)
        if child.expect([PROMPT, pexpect.EOF]):
            break
        view = Game.load(tmp_path / "game.json").view()
        if view.scribe == "Ana":
            line = ""
        elif view.phase is Phase.TURN:
            line = str(next(card.id for card in view.cards if card.face == "down"))
        elif len(view.ending) < 10:
            line = "acheter"
        else:
            line = f"découvrir {next(card.id for card in view.cards if card.face == 'covered')}"
    assert "victoire" in child.before or "gagne" in child.before
    assert finish(child) == 0
    assert Game.load(tmp_path / "game.json").rounds[1].points == 13
