"""`demoniak scribe solve`, `simulate`, `play` on a pipe, and `demoniak replay`."""

import io
import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from demoniak_core import Lexicon
from demoniak_core._cli import run
from demoniak_core._core.base.fold import fold
from demoniak_core.scribe import BuyClue, Cover, Game, Guess, Player, Round, solve
from tests.scribe.helpers import OTHER_WORD, WORD, arranged, card, hidden, stars, turn

NASTY = "<b>&[red]\x1b[31m"


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def call(*arguments, typed=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = run(list(map(str, arguments)))
        return (status, *capsys.readouterr())

    return call


@pytest.fixture
def resume(cli):
    """Type some lines into a game, quit, and give back what was saved and shown."""

    def call(game, *lines):
        game.save("game.json", overwrite=True)
        arguments = "scribe", "play", "--save", "game.json", "--lang", "en"
        status, out, err = cli(*arguments, typed=["", *lines, "quit"])
        assert (status, err) == (0, "")
        return Game.load("game.json"), out

    return call


def words(out):
    return [json.loads(line)["word"] for line in out.splitlines()]


def test_solve_shows_true_spellings(cli):
    assert cli("scribe", "solve", "servuœnam") == (0, "manœuvres\n", "")


def test_solve_all_lists_each_fitting_key_once_commonest_first(cli):
    status, out, _ = cli("scribe", "solve", "zb????????", "--all", "--json")
    keys = list(map(fold, words(out)))
    expected = [key for key in Lexicon.french() if len(key) == 10 and "Z" in key and "B" in key]
    assert (status, sorted(keys), keys) == (0, expected, solve("zb????????"))


def test_solve_leaves_out_names_and_what_the_deck_cannot_spell(cli, tmp_path):
    assert "Strasbourg" not in cli("scribe", "solve", "strasbourg")[1]
    assert "Strasbourg" in cli("scribe", "solve", "strasbourg", "--all")[1]
    (tmp_path / "deck.csv").write_text("card;count\nA;10\n")
    narrow = "scribe", "solve", WORD, "--deck", "deck.csv"
    assert cli(*narrow) == (0, "", "(1 de plus avec --all)\n")
    assert cli(*narrow, "--all")[1] == "labyrinthe\n"


def test_solve_takes_clues_wrong_guesses_and_a_users_list(cli, tmp_path):
    (tmp_path / "list.txt").write_text("zorglubien\ntrampoline\nmaintenant\n")
    base = "scribe", "solve", "?" * 10, "--lexicon", "list.txt", "--json"
    assert words(cli(*base, "--limit", 2)[1]) == ["maintenant", "trampoline"]
    assert words(cli(*base, "--limit", 10**30)[1]) == ["maintenant", "trampoline", "zorglubien"]
    assert words(cli(*base, "--ending", "i??", "--wrong", OTHER_WORD)[1]) == ["zorglubien"]
    assert cli(*base, "--ending", "z") == (0, "", "Aucun mot ne convient.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "abc"], "en compte 3"),
        (["solve", "abc4??????"], "position 4"),
        (["solve", WORD, "--deck", "none.csv"], "none.csv"),
        (["simulate", "--players", "1"], "--players"),
        (["simulate", "--level", "génial"], "génial"),
        (["simulate", "--seed", "9" * 30], "graine"),
        (["play", "--player", "Ana", "--player", "ana"], "deux joueurs"),
        (["play", "--player", "Ana", "--bot", "easy", "--youngest", "Max"], "Max"),
    ],
)
def test_bad_input_is_named_and_leaves_no_file(cli, tmp_path, arguments, cause):
    status, out, err = cli("scribe", *arguments)
    assert (status, out, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in err


def test_simulate_prints_one_object_that_its_record_gives_again(cli):
    arguments = "scribe", "simulate", "--players", 3, "--seed", 7, "--json"
    status, out, _ = cli(*arguments, "--out", "game.json")
    result = json.loads(out)
    assert (status, out.count("\n"), len(result["turns"])) == (0, 1, 3)
    assert result["scores"] == {each["scribe"]: each["points"] for each in result["turns"]}
    best = max(result["scores"].values())
    assert result["winners"] == [name for name, total in result["scores"].items() if total == best]
    assert all(len(fold(each["word"])) == 10 for each in result["turns"])
    assert json.loads(cli("replay", "game.json", "--json")[1]) | {"seed": 7} == result
    other = "scribe", "simulate", "--players", 2, "--seed", 1, "--out", "game.json"
    assert (cli(*other)[0], len(Game.load("game.json").players)) == (2, 3)
    assert (cli(*other, "--force")[0], len(Game.load("game.json").players)) == (0, 2)


def test_simulate_is_the_same_in_another_process_and_survives_ascii(cli):
    arguments = ["scribe", "simulate", "--players", "2", "--seed", "3"]
    environment = os.environ | {"PYTHONHASHSEED": "5", "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "demoniak_core", *arguments, "--json"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert done.stdout == cli(*arguments, "--json")[1]


def test_replaying_an_unfinished_game_keeps_its_secrets(cli, tmp_path):
    game, deal = arranged(seed=987654321)
    game.apply(Cover("Ana", deal.letters[3]))
    game.save("game.json")
    shown = cli("replay", "game.json", "--svg", "game.svg")[1]
    shown += cli("replay", "game.json", "--json")[1]
    picture = ElementTree.parse(tmp_path / "game.svg")
    shown += " ".join(picture.getroot().itertext())
    assert " B " in shown
    assert not [secret for secret in ("Y", "labyr", "987654321") if secret in shown]
    assert cli("replay", "game.json", "--turn", 1)[1].count("░░░") == 20


def test_names_stay_text_in_the_terminal_and_in_svg(cli, resume, tmp_path):
    game, _ = arranged(players=[NASTY, NASTY + "2"])
    game, out = resume(game, "cover 99", "99", WORD, OTHER_WORD, "1")
    out += cli("replay", "game.json", "--svg", "game.svg")[1]
    picture = ElementTree.parse(tmp_path / "game.svg").getroot()
    assert "\x1b" not in out
    assert r"<b>&[red]\x1b[31m" in out
    assert r"<b>&[red]\x1b[31m" in "".join(picture.itertext())


def test_two_people_play_a_whole_game(cli):
    _, first = hidden(players=["Ana", "Bob"])
    typed = ["chat", WORD, *first.letters, "acheter", "a", WORD, OTHER_WORD]
    typed += [*range(1, 21), OTHER_WORD]
    arguments = "scribe", "play", "--player", "Ana", "--player", "Bob", "--seed", 1
    status, out, _ = cli(*arguments, typed=typed)
    assert Game.load("scribe-1.json").rounds == (
        Round("Ana", WORD, 2, "Bob"),
        Round("Bob", OTHER_WORD, 0, "Ana"),
    )
    assert (status, out.splitlines()[-1]) == (0, "Ana gagne la partie !")


def test_cards_are_moved_covered_and_uncovered_by_name(resume):
    game, deal = arranged()
    y, e = deal.letters[3], deal.letters[9]
    game, out = resume(game, "cacher y", "ranger lab?r", "ranger zut", *["buy"] * 10)
    assert [each.id for each in game.view().cards[:5]] == list(deal.letters[:5])
    assert "not enough Z cards" in out
    assert "L A B ? R I N T H E" in out
    game, _ = resume(game, f"move {e}, {y}", f"cover {e}", f"DÉCOUVRIR {e}")
    assert (card(game.view(), e).place, game.view().points) == (1, 11)
    assert resume(game, "uncover")[0].scores["Ana"] == 12


def test_a_guess_goes_to_whoever_is_named_and_a_slip_costs_nothing(resume):
    game, deal = hidden()
    turn(game, deal.letters[0])
    game, out = resume(game, "labirynthe", "n", f"zoe : {OTHER_WORD}", f"Max: {WORD}", WORD)
    assert game.history[2:] == (Guess("Zoé", "TRAMPOLINE"), Guess("Bob", "LABYRINTHE"))
    assert "not in the lexicon" in out


@pytest.mark.parametrize(
    "line",
    ["0", "21", "9" * 5000, "1 2", "²", "\0", ":", "Bob:", "cover", "uncover", "move", "buy", "д"],
    ids=lambda line: ascii(line[:9]),
)
def test_a_bad_line_gets_a_reason_and_changes_nothing(resume, line):
    game, _ = hidden()
    after, out = resume(game, line)
    assert after.history == game.history
    assert "  ! " in out


def test_bots_wait_for_a_persons_guess_and_never_spend_their_purse(resume):
    players = ["Ana", "Bob", Player("Zoé", bot="easy")]
    game, deal = hidden(players=players)
    assert resume(game, deal.letters[0])[0].turn == 2
    assert resume(game, deal.letters[0], "")[0].turn > 2
    game, _ = resume(arranged(players=players)[0], "", "", "")
    assert BuyClue("Zoé") not in game.history


def test_a_person_who_is_the_scribe_may_cover_before_the_bots_go_on(resume):
    game, deal = hidden(players=["Ana", Player("Bob", bot="hard")])
    turn(game, stars(deal)[0], deal.firecrackers[0], deal.letters[0])
    assert resume(game)[0].turn == game.turn
    assert resume(game, f"c {deal.letters[0]}")[0].history[4] == Cover("Ana", deal.letters[0])


def test_the_end_of_the_input_says_how_to_resume(cli):
    status, out, _ = cli("scribe", "play", "--player", "Ana", "--player", "Bob", typed=[WORD])
    assert (status, Game.load("scribe-1.json").turn) == (130, 1)
    assert "demoniak scribe play --save scribe-1.json" in out
    assert WORD not in out
