"""A table's own links and rules, misspelt themes, and resigning."""

import io
import sys
from pathlib import Path

import pytest

from demoniak_core import House, scribe
from demoniak_core.game import Game
from tests.cli.helpers import demoniak

TWO = "--player", "Ana", "--player", "Bob"
SAVE = "--save", "g.json"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("links.txt").write_text("Sport : fourchette\n")


@pytest.fixture
def typing(monkeypatch):
    """`lines` has a `|` for each Enter."""

    def command(lines, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines.replace("|", "\n")))
        result = demoniak(*arguments)
        assert result.status == 0, result
        return result

    return command


@pytest.mark.parametrize("command", ["check", "place"])
def test_a_taught_link_is_given_as_the_reason(command):
    line = command, "fourchette", "--theme", "Sport"
    assert "n’est pas évident" in demoniak(*line).out
    assert "✓ Lien : fourchette → Sport" in demoniak(*line, "--links", "links.txt").out


def test_taught_links_lead_the_hints_and_reach_a_simulation():
    hints = demoniak("hint", "--theme", "Sport", "--links", "links.txt", "--json").objects
    assert "FOURCHETTE" in [hint["key"] for hint in hints]
    demoniak("simulate", "--links", "links.txt", "--short-names", "--out", "g.json")
    referee = Game.load("g.json").referee
    assert (list(referee.house.links), referee.rules.names_in_short_cross_words) == (
        ["Sport"],
        True,
    )


def test_short_names_admits_an_acronym_as_a_cross_word():
    Path("grid.txt").write_text("R\nT")
    line = "place", "lune", "--grid", "grid.txt", "--at", "2,0,droite", "--json"
    assert demoniak(*line).fault_codes == ["bad_cross_word"]
    assert demoniak(*line, "--short-names").status == 0


@pytest.mark.parametrize("theme", ["Animeaux", "Grands animeaux"])
@pytest.mark.parametrize(
    "line", ["check lion --theme", "place lion --theme", "hint --theme", "lexicon family"]
)
def test_a_misspelt_theme_gets_one_suggestion(line, theme):
    result = demoniak(*line.split(), theme)
    assert (result.status, (result.out + result.err).count("Vouliez-vous dire")) == (0, 1)
    assert "animaux" in result.out + result.err


@pytest.mark.parametrize("line", ["check Bastille --theme", "hint --theme", "lexicon family"])
def test_a_number_is_a_theme(line):
    result = demoniak(*line.split(), "1789")
    assert (result.status, result.err, "refusés" in result.out) == (0, "", False)


def test_a_resumed_game_keeps_what_the_options_do_not_amend(typing):
    house = "--add-word", "zorglubie", "--links", "links.txt", "--short-names"
    typing("/quitter|", "play", *TWO, *SAVE, *house)
    typing("||/quitter|", "play", *SAVE, "--add-word", "gloubiche")
    referee = Game.load("g.json").referee
    assert ("zorglubie" in referee.lexicon, "gloubiche" in referee.lexicon) == (True, True)
    assert (list(referee.house.links), referee.rules.names_in_short_cross_words) == (
        ["Sport"],
        True,
    )


def test_a_resumed_scribes_game_keeps_its_house_words(typing):
    typing("quitter|", "scribe", "play", *TWO, *SAVE, "--add-word", "zorglubien")
    typing("|zorglubien|quitter|", "scribe", "play", *SAVE, "--add-word", "gloubiche")
    game = scribe.Game.load("g.json")
    assert (game.phase, "gloubiche" in game.lexicon) == (scribe.Phase.TURN, True)


def test_a_real_table_may_retype_a_theme_or_vote_on_an_unknown_one(typing):
    lines = "Tenis|le retaper|Animeaux|le garder|lion|Ana|r|le mot|/quitter|"
    result = typing(lines, "play", "--table", *TWO, *SAVE)
    assert "[1] tennis (Entrée)" in result.out
    assert "La table refuse le mot" in result.out
    assert Game.load("g.json").view("Ana").refused == ("LION",)


@pytest.mark.parametrize(
    ("command", "order", "kind"),
    [("play", "/abandon", Game), ("scribe play", "abandon", scribe.Game)],
)
def test_resigning_is_confirmed_and_leaves_the_win_to_the_other(typing, command, order, kind):
    result = typing(f"{order}|Bob||{order}|Ana|oui|", *command.split(), *TWO, *SAVE)
    assert "Bob gagne la partie" in result.out
    assert kind is scribe.Game or "Ana (abandon)" in result.out
    assert kind.load("g.json").resigned == ("Ana",)


@pytest.mark.parametrize(("command", "order"), [("play", "/abandon"), ("scribe play", "abandon")])
def test_bots_finish_the_game_that_the_last_person_leaves(typing, command, order):
    seats = "--player", "Anastasia-Marie", "--bot", "facile", "--bot", "moyen", "--seed", "1"
    out = typing(f"{order}|oui|", *command.split(), *seats).out
    assert "gagne la partie" in out or "la victoire" in out


HOUSE = "--house", "maison.toml"


def test_the_house_command_makes_a_file_that_every_command_reads():
    assert "house add le crée" in demoniak("check", "chat", *HOUSE).err
    for line in (
        "add zorglubien",
        "remove zut",
        "link pull --theme Mer",
        "allow marin --theme Mer",
    ):
        assert demoniak("house", *line.split(), *HOUSE).status == 0
    assert demoniak("house", "show", *HOUSE).out.splitlines() == [
        "Mots admis : zorglubien",
        "Mots retirés : zut",
        "Liés à Mer : pull",
        "Permis pour Mer : marin",
    ]
    verdicts = demoniak("check", "zorglubien", "zut", "marins", "--theme", "Mer", "--json", *HOUSE)
    assert [verdict["ok"] for verdict in verdicts.objects] == [True, False, True]
    assert demoniak("place", "marin", "--theme", "Mer", *HOUSE).status == 0
    assert "pull" in demoniak("hint", "--theme", "Mer", *HOUSE).out
    assert "zorglubien" in demoniak("scribe", "solve", "zorglubien", *HOUSE).out.lower()
    demoniak("house", "remove", "marin", "--theme", "mer", *HOUSE)
    assert demoniak("house", "show", "--json", *HOUSE).objects[0]["allowed"] == {}


def test_removed_words_go_with_their_forms_even_two_to_a_line():
    Path("bannis.txt").write_text("zut\nandouille, bigre\nflûte fichtre\n", "utf-8")
    words = "andouilles", "bigre", "fichtre", "côtés", "côte"
    removing = "--remove-words", "bannis.txt", "--remove-word", "côté"
    verdicts = demoniak("check", *words, *removing, "--json").objects
    assert [verdict["ok"] for verdict in verdicts] == [False, False, False, True, True]
    assert not {"côté", "côtés"} & {each for verdict in verdicts for each in verdict["spellings"]}
    Path("bannis.txt").write_text("zut\nbigre côté\n", "utf-8")
    assert demoniak("check", "côte", "--remove-words", "bannis.txt").err == ""


@pytest.mark.parametrize(("answer", "kept"), [("oui", {"Sport": ("sportif",)}), ("non", None)])
def test_the_table_is_asked_whether_to_keep_its_ruling(typing, answer, kept):
    lines = f"Sport|sportif|/accepter|Ana|0|{answer}|/quitter|"
    result = typing(lines, "play", "--table", *TWO, *SAVE, *HOUSE)
    assert "Garder cette décision dans maison.toml" in result.out
    assert (House.load("maison.toml").allowed if Path("maison.toml").exists() else None) == kept


def test_a_ruling_made_by_the_command_is_offered_too(typing):
    typing("|zorglubie|1||non|/accepter|oui|/quitter|", "play", *TWO, *SAVE, *HOUSE, "--seed", "1")
    assert House.load("maison.toml").added == ("zorglubie",)


@pytest.mark.parametrize(("command", "leave"), [("play", "/quitter|"), ("scribe play", "quitter|")])
def test_a_game_is_not_resumed_without_its_long_list(typing, monkeypatch, command, leave):
    monkeypatch.setattr("demoniak_core._referee.house_format.MAX_KEPT_WORDS", 2)
    Path("club.txt").write_text("ordinateur\nstade\nballon\n")
    typing(leave, *command.split(), *TWO, *SAVE, "--lexicon", "club.txt")
    saved = Path("g.json").read_bytes()
    monkeypatch.setattr("sys.stdin", io.StringIO("\n"))
    result = demoniak(*command.split(), *SAVE, "--add-word", "zorglub")
    assert (result.status, "ajoutez : --lexicon club.txt" in result.err) == (2, True)
    assert Path("g.json").read_bytes() == saved
    typing("|" + leave, *command.split(), *SAVE, "--lexicon", "club.txt")


@pytest.mark.skipif(sys.platform == "win32", reason="no modes")
def test_the_scribes_save_is_its_owners_alone(typing):
    typing("ordinateur|quitter|", "scribe", "play", *TWO, *SAVE)
    assert scribe.Game.load("g.json").history[0].word == "ordinateur"
    assert (Path("g.json").stat().st_mode & 0o77, "ordinat" in Path("g.json").read_text()) == (
        0,
        False,
    )


def test_a_family_leaves_out_what_the_house_allows():
    def listed(*options):
        found = demoniak("lexicon", "family", "Mer", "--json", *options).objects
        return {each["word"] for each in found}

    demoniak("house", "allow", "marin", "--theme", "Mer", *HOUSE)
    assert "marin" in listed() - listed(*HOUSE)
