"""Settling a word, the house file, and the desk's own manners."""

import json
import subprocess
import sys

import pytest

from demoniak_core import House, Referee
from demoniak_core._web.desk import Desk
from demoniak_core.sources import shipped_packs
from tests.desk.helpers import Page, Refused, upload

COMMENTED = '# Chez Mamie\nversion = 1\nadded = ["Pompounet"]  # le chat, déjà vieux\n'


def codes(verdict):
    return [finding["code"] for finding in (*verdict["faults"], *verdict["doubts"])]


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_verdict_is_the_referees(ask, tmp_path, lang):
    answer = ask("settle.check", lang, word="jardinier", theme="Jardin")
    verdict = Referee().check_word("jardinier", theme="Jardin")
    assert codes(answer) == ["same_root"]
    assert [(line["kind"], line["text"]) for line in answer["lines"]] == [*verdict.lines(lang)]
    assert not ask.wrote
    assert not [*tmp_path.iterdir()]


def test_misspellings_come_with_their_mending(ask):
    assert ask("settle.theme", theme="Animeaux")["suggestions"][0] == "Animaux"
    assert ask("settle.check", word="dévelopement")["suggestions"][0] == "développement"
    assert "Louis XIV" in ask("settle.check", word="Louis 14")["suggestions"]


@pytest.mark.parametrize(
    ("word", "theme", "code"),
    [
        ("jardinier", "Jardin", "same_root"),
        ("garden", "Jardin", "translation"),
        ("zorglubien", None, "unknown_word"),
        ("fourchette", "Mer", "theme_link"),
        ("pain", "Douleur", "translation"),
        ("Zidane Tokyo", "Sport", "unlisted_name"),
        ("charette", None, "spelling"),
        ("Le Retour du Zorglub", None, "unlisted_name"),
        ("Riri, Fifi et Zoulou", None, "unknown_word"),
        ("le petit zorglub", None, "unknown_word"),
    ],
)
def test_one_tap_keeps_a_ruling_and_another_takes_it_back(ask, tmp_path, word, theme, code):
    before = ask("settle.check", word=word, theme=theme)
    assert code in codes(before)
    ask("house.keep", entries=before["rulings"])
    assert ask.wrote
    after = Page(tmp_path)("settle.check", word=word, theme=theme)
    assert after["ok"]
    assert code not in codes(after)
    ask("house.forget", entries=before["rulings"])
    assert House.load(tmp_path / "maison.toml") == House()
    assert ask("settle.check", word=word, theme=theme) == before


def test_what_the_table_cannot_overrule_is_not_offered(ask):
    assert ask("settle.check", word="k")["rulings"] == []
    assert ask("settle.check", word="plage", theme="Mer")["rulings"] == []


def test_settings_reach_the_referee(ask):
    ask("house.rules", rules={"refuse_offensive": True})
    refused = ask("settle.check", word="connard")
    assert (codes(refused), refused["ok"], refused["rulings"]) == (["offensive"], False, [])


def test_a_class_is_shown_no_obscenity_among_the_forbidden_words(ask):
    assert "connard" in Referee().family("Con")
    assert "connard" not in ask("settle.forbidden", theme="Con")["family"]


def test_forgetting_an_entry_leaves_the_others(ask):
    entries = [
        {"part": "added", "word": "Pompounet", "theme": ""},
        {"part": "removed", "word": "zut", "theme": ""},
        {"part": "links", "word": "Pompounet", "theme": "Mer"},
        {"part": "allowed", "word": "Pompounet", "theme": "Mer"},
    ]
    for entry in entries:
        ask("house.keep", entries=entries)
        ask("house.forget", entries=[entry])
        assert ask("house.show")["entries"] == [each for each in entries if each != entry]


def test_what_a_theme_forbids_is_refused_and_its_hints_stand(ask):
    forbidden = ask("settle.forbidden", theme="Jardin")
    assert "jardinier" in forbidden["family"]
    assert "garden" in forbidden["translations"]
    for word in (*forbidden["family"], *forbidden["translations"]):
        assert not ask("settle.check", word=word, theme="Jardin")["ok"], word
    assert "pain" in ask("settle.forbidden", theme="Douleur")["doubtful"]
    hints = ask("settle.hints", theme="Jardin", level="child")["words"]
    assert hints
    assert all(ask("settle.check", word=word, theme="Jardin")["ok"] for word in hints)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_house_file_travels_with_its_comments(ask, encoding):
    ask("house.import", content=upload(COMMENTED.replace("\n", "\r\n").encode(encoding)))
    assert ask("house.export") == {"file": "maison.toml", "text": COMMENTED}
    ask("house.keep", entries=[{"part": "removed", "word": "zut"}])
    text = ask("house.export")["text"]
    assert "# le chat, déjà vieux" in text
    assert House.from_toml(text) == House(added=["Pompounet"], removed=["zut"])


def test_an_import_loses_nothing(ask, tmp_path):
    ask("house.import", content=upload(COMMENTED))
    with pytest.raises(Refused, match="ligne 1"):
        ask("house.import", content=upload("added = ["), replace=True)
    ask("house.import", content=upload('added = ["Zorglub"]'))
    assert ask.desk.referee.house.added == ("Pompounet", "Zorglub")
    merged = ask("house.export")["text"]
    ask("house.import", content=upload('added = ["Quirlou"]'), replace=True)
    assert ask.desk.referee.house.added == ("Quirlou",)
    assert [path.read_text("utf-8") for path in tmp_path.glob("maison-*")] == [merged]


def test_the_hosts_file_is_read_again_when_it_changes(tmp_path):
    path = tmp_path / "classe.toml"
    ask = Page(tmp_path / "data", house=path)
    assert not ask("settle.check", word="Pompounet")["ok"]
    path.write_text(COMMENTED, "utf-8")
    assert ask("settle.check", word="Pompounet")["ok"]
    path.write_text("added = [", "utf-8")
    with pytest.raises(Refused, match=r"classe\.toml, ligne 1"):
        ask("settle.check", word="chat")
    assert "ligne 1" in ask("house.show")["damage"]
    assert ask("house.export")["text"] == "added = ["


def test_every_pack_has_its_notice(ask):
    notices = ask("notices.show")["notices"]
    assert len(notices) == len(shipped_packs())
    assert all(notice["licence"] and "Licence" in notice["text"] for notice in notices)


@pytest.mark.parametrize(
    "request_text",
    [
        "",
        b"\xff\xfe",
        "[]",
        '{"name": "settle.nothing"}',
        '{"name": "shelf.x"}',
        '{"name": "settle.check"}',
        '{"name": "settle.check", "arguments": {"word": 3}}',
        '{"name": "settle.check", "arguments": {"word": "\\ud800"}}',
        '{"name": "settle.check", "arguments": {"word": "chat"}, "lang": "de"}',
        '{"name": "settle.theme", "arguments": {"theme": ""}}',
        '{"name": "house.import", "arguments": {"content": "%"}}',
        '{"name": "house.keep", "arguments": {"entries": [{"part": "links", "word": "chat"}]}}',
        '{"name": "box.open", "arguments": {"id": "../maison"}}',
        '{"name": "box.new", "arguments": {"players": [{"name": " "}]}}',
    ],
)
def test_a_bad_request_gets_a_message(tmp_path, request_text):
    reply = json.loads(Desk(tmp_path).answer(request_text))
    assert reply["error"]
    assert not reply["wrote"]


def test_a_first_verdict_loads_no_game_server_or_terminal(tmp_path):
    script = """
import sys
from demoniak_core._web.desk import Desk
print(Desk(sys.argv[1]).answer('{"name": "settle.check", "arguments": {"word": "chat"}}')[:10])
unwanted = {"demoniak_core.game", "numpy", "starlette", "click", "rich", "chardet", "tomlkit"}
print(unwanted & set(sys.modules))
"""
    said = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    assert said.stdout.splitlines() == ['{"result":', "set()"], said.stderr


def test_a_title_is_forgotten_and_given_back_whole(ask):
    ask("house.keep", entries=ask("settle.check", word="Riri, Fifi et Zoulou")["rulings"])
    entries = ask("house.show")["entries"]
    assert [entry["word"] for entry in entries] == ["Riri, Fifi et Zoulou"]
    ask("house.forget", entries=entries)
    assert ask("house.show")["entries"] == []
    ask("house.keep", entries=entries, whole=True)
    assert ask("house.show")["entries"] == entries
