"""Records of every version and variant, and the house that they keep.

The samples of version 1 were written by the first release, and `outcomes.json` is what it made of
them.
"""

import json
from pathlib import Path

import pytest

from demoniak_core import InvalidRecord, Lexicon, Referee, Rules, scribe
from demoniak_core import game as demoniak
from demoniak_core._gameplay.envelope import checksum
from demoniak_core._referee import house_format
from demoniak_core.game import Game, Variant, play_out
from tests.game.helpers import letters, propose, racing
from tests.stored import content

SAMPLES = Path(__file__).parents[1] / "samples" / "records"
OUTCOMES = json.loads((SAMPLES / "outcomes.json").read_text("utf-8"))
NOTHING = Lexicon.from_words([])


def outcome(game):
    view = game.view()
    facts = {"turn": game.turn, "phase": game.phase, "scores": game.scores, "winners": game.winners}
    if isinstance(game, scribe.Game):
        facts["rounds"] = [[r.scribe, r.word, r.points, r.finder] for r in game.rounds]
        facts["notes"] = [note.message() for note in view.history]
    else:
        facts["rounds"] = [
            [r.theme, r.player, r.word, r.hand, r.points, r.overruled, r.vetoed_by]
            for r in game.rounds
        ]
        facts["grid"], facts["pool"] = str(game.grid), letters(view.pool)
        facts["hands"] = {name: letters(hand) for name, hand in view.hands.items()}
    return json.loads(json.dumps(facts))


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_stored_game_opens_whole_whatever_the_referee_thinks_today(name):
    if name.startswith("scribe"):
        game = scribe.Game.load(SAMPLES / name, lexicon=NOTHING)
    else:
        game = Game.load(SAMPLES / name, referee=Referee(NOTHING))
    assert outcome(game) == outcome(type(game).from_json(game.to_json())) == OUTCOMES[name]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*-v2.json")), ids=lambda path: path.name)
def test_the_second_version_is_written_with_all_that_it_held(path):
    kind = scribe.Game if path.name.startswith("scribe") else Game
    assert content(kind.load(path).to_json()) == content(path.read_text("utf-8"))


@pytest.mark.parametrize("version", [1, 2])
def test_every_variant_has_a_sample(version):
    paths = (path for path in SAMPLES.glob(f"*-v{version}.json") if "scribe" not in path.name)
    assert {each for path in paths for each in Game.load(path).variants} == set(Variant)


def test_the_third_version_opens_with_its_journal():
    journal = (SAMPLES / "real-box-v3.jsonl").read_text("ascii")
    game = Game.load(SAMPLES / "real-box-v3.json", journal=journal)
    assert (game.turn, game.scores["Léo"], game.house.added) == (13, 2, ("trululu",))
    assert scribe.Game.load(SAMPLES / "scribe-v3.json").scores == {"A": 3, "B": 10}


def test_an_older_game_keeps_the_rules_that_it_was_played_by():
    game = Game.from_json(Game.load(SAMPLES / "outvoted-speed-v2.json").to_json())
    assert dict(game.history[-2].votes) == {"Bob": False, "Lutin": True}
    assert (game.rounds[0].word, game.view().bound) == ("armoire", ("Ana", "Bob", "Lutin"))


def test_a_key_that_records_leave_out_keeps_its_meaning():
    known = {"most": 64, "doubt": "theme_link", "scope": "everyone", "edition": 1}
    for module in (demoniak, scribe):
        for name, definition in module.json_schema()["$defs"].items():
            for key, field in definition.get("properties", {}).items():
                assert (field.get("default") or None) in (None, known.get(key)), (name, key)
                if not name.endswith("Dict") and key not in definition.get("required", ()):
                    assert key not in known or field["default"] == known[key]


def test_a_game_of_the_first_release_can_be_finished():
    game = Game.load(SAMPLES / "mid-vote-v1.json")
    assert game.waiting_for == ("Léo",)
    play_out(game)
    assert len(game.rounds) == 10


@pytest.mark.parametrize("base", [Lexicon.french(), Lexicon.from_words(["stade", "Vélo", "but"])])
def test_a_resumed_game_judges_with_its_house_words_and_rules(base):
    lexicon = base.with_words(add=["Trululù"], remove=["stade"])
    rules = Rules(names_in_short_cross_words=True)
    game = Game.from_json(racing(referee=Referee(lexicon, rules=rules)).to_json())
    assert (game.referee.rules, len(game.referee.lexicon)) == (rules, len(lexicon))
    assert not propose(game, "Ana", "stade")
    assert propose(game, "Bob", "trululu").word == "Trululù"


def test_a_resumed_game_keeps_the_links_that_it_was_taught():
    referee = Referee(links={"Sport": ["armoire"]})
    game = Game.from_json(racing(referee=referee).to_json())
    assert game.referee.house.links == referee.house.links
    assert propose(game, "Ana", "armoire").doubts == ()


def test_the_scribes_record_keeps_its_house_words():
    lexicon = Lexicon.french().with_words(add=["zorglubien"])
    text = scribe.Game(["Ana", "Bob"], seed=1, lexicon=lexicon).to_json()
    assert scribe.Game.from_json(text).apply(scribe.Hide("Ana", "zorglubien")).word == "zorglubien"


def test_a_list_too_long_to_keep_is_asked_for(monkeypatch):
    monkeypatch.setattr(house_format, "MAX_KEPT_WORDS", 1)
    referee = Referee(Lexicon.from_words(["stade", "but"]).with_words(add=["trululu"]))
    text = racing(referee=referee).to_json()
    with pytest.warns(UserWarning, match="too long to be saved"):
        game = Game.from_json(text)
    assert ("trululu" in game.referee.lexicon, game.to_json()) == (True, text)
    assert Game.from_json(text, referee=referee).referee is referee


@pytest.mark.parametrize("kind", [Game, scribe.Game])
def test_a_house_word_that_is_no_word_is_damage(kind):
    record = json.loads(kind(["Ana", "Bob"], seed=1).to_json())
    head = {key: record.pop(key) for key in ("format", "version", "checksum")}
    record["house"] = {"added": ["4"]}
    with pytest.raises(InvalidRecord, match="damaged"):
        kind.from_json(json.dumps(head | record | {"checksum": checksum(record)}))
