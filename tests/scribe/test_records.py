import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core import DemoniakError, InvalidFile, InvalidRecord, Lexicon
from demoniak_core._gameplay.envelope import checksum
from demoniak_core.scribe import (
    BuyClue,
    Cover,
    Deck,
    Game,
    Guess,
    Hide,
    Player,
    Rearrange,
    Round,
    TurnCard,
    Uncover,
)
from tests.scribe.helpers import OTHER_WORD, PLAYERS, WORD, arranged, hidden, play_out
from tests.stored import content

SAMPLE = Path(__file__).parent.parent / "samples" / "scribe-record-1.json"


def edited(change):
    """The sample, changed on purpose: its checksum is right."""
    record = json.loads(SAMPLE.read_text("utf-8"))
    change(record)
    record["checksum"] = checksum({key: record[key] for key in ("setup", "events")})
    return json.dumps(record)


def test_the_stored_sample_replays_without_its_lexicon_and_is_written_back_unchanged():
    game = Game.load(SAMPLE, lexicon=Lexicon.from_words([]))
    assert game.rounds == (Round("Zoé", "manœuvres", 11, None), Round("Ana", WORD, 0, "Zoé"))
    assert game.players == (Player("Zoé"), Player("Ana", bot="hard"))
    assert game.winners == ("Zoé",)
    assert len({type(entry) for entry in game.history}) == 7
    stored = SAMPLE.read_text("utf-8")
    assert content(Game.load(SAMPLE).to_json()) == content(stored)


def test_a_record_keeps_its_own_deck_and_deal():
    game, deal = hidden(deck=Deck(WORD))
    record = json.loads(game.to_json())
    record["setup"]["seed"] += 1
    record["checksum"] = checksum({key: record[key] for key in ("setup", "events")})
    loaded = Game.from_json(json.dumps(record))
    assert (loaded.deck, loaded.history) == (Deck(WORD), (deal,))


@settings(derandomize=True, max_examples=10, deadline=None)
@given(st.randoms(use_true_random=True))
def test_random_play_keeps_the_books_and_replays_to_every_turn(chance):
    game = Game(PLAYERS, seed=chance.getrandbits(64))
    views = [game.view("Ana")]
    for _ in range(1500):
        who, card = chance.choice(PLAYERS), chance.randrange(22)
        word = chance.choice([WORD, OTHER_WORD, "maintenant", "chat", "zzzzzzzzzz", "1"])
        events = [Hide(who, word), TurnCard(who, card), Guess(who, word), Cover(who, card)]
        events += [Rearrange(who, (card, 1)), BuyClue(who), Uncover(who, card)]
        event = chance.choices(events, weights=[1, 10, 0.2, 2, 0.3, 2, 4])[0]
        allowed = game.actions(who)
        try:
            game.apply(event)
        except DemoniakError:
            assert game.turn == len(views) - 1
            continue
        view = game.view("Ana")
        assert type(event) in allowed
        assert sorted(each.id for each in view.cards) in ([], list(range(1, 21)))
        assert (0 <= view.purse <= 7, 0 <= view.covers <= 3, view.points <= 13) == (True,) * 3
        assert all(view.scores[name] >= views[-1].scores[name] for name in PLAYERS)
        views.append(view)
    loaded = Game.from_json(game.to_json())
    assert game.rounds
    assert [loaded.at(turn).view("Ana") for turn in range(len(views))] == views
    while game.turn:
        assert game.view("Ana") == views.pop()
        game.undo()


def test_saving_never_overwrites_unasked(tmp_path):
    game, _ = arranged()
    path = tmp_path / "game.json"
    game.at(3).save(path)
    with pytest.raises(InvalidFile, match="exists"):
        game.save(path)
    assert Game.load(path).turn == 3
    game.save(path, overwrite=True)
    assert Game.load(path).history == game.history


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda r: r.update(version=4), "newer"),
        (lambda r: r.update(format="demoniak-game"), "format"),
        (lambda r: r["setup"]["players"].pop(), "2 to 8 players"),
        (lambda r: r["setup"]["players"][1].update(bot="genius"), "not one of"),
        (lambda r: r["setup"]["deck"].update(letters="A" * 90), "too few M"),
        (lambda r: r["setup"]["deck"].update(letters="1" * 90), "not a letter card"),
        (lambda r: r["events"][0].update(word="chat"), "event 1.*10 letters"),
        (lambda r: r["events"][0].update(letters=[1] * 10), "event 1.*impossible"),
        (lambda r: r["events"][0].update(firecrackers=[21, 22, 23]), "event 1.*impossible"),
        (lambda r: r["events"][0].update(tilts=[]), "event 1.*impossible"),
        (lambda r: r["events"][0].update(tilts=[10**9] * 20), "event 1.*impossible"),
        (lambda r: r["events"][0].update(type="hide"), "not one of"),
        (lambda r: r["events"].pop(0), "event 1.*hide a word first"),
        (lambda r: r["events"].insert(1, r["events"][1]), "event 3"),
        (lambda r: r["events"].append(r["events"][0]), "over"),
    ],
)
def test_a_record_that_breaks_the_rules_is_refused_with_its_cause(change, cause):
    with pytest.raises(InvalidRecord, match=cause):
        Game.from_json(edited(change))


def test_a_damaged_file_is_refused_and_left_untouched(tmp_path):
    text, path = SAMPLE.read_text("utf-8"), tmp_path / "game.json"
    for damaged in ("", text[:-40], text.replace(WORD, OTHER_WORD), "[]"):
        path.write_text(damaged, "utf-8")
        with pytest.raises(InvalidRecord, match=r"game\.json"):
            Game.load(path)
        assert path.read_text("utf-8") == damaged


def test_a_game_goes_on_in_a_spawned_worker_without_copying_the_lexicon():
    game, _ = arranged(players=[Player(name, bot="medium") for name in PLAYERS])
    assert len(pickle.dumps(game)) < 20_000
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as pool:
        finished = pool.submit(play_out, game).result()
    assert finished.to_json() == play_out(game).to_json()


def test_a_pickled_game_keeps_a_users_lexicon():
    game = pickle.loads(
        pickle.dumps(Game(PLAYERS, seed=1, lexicon=Lexicon.from_words(["zorglubien"])))
    )
    assert game.apply(Hide("Ana", "zorglubien")).word == "zorglubien"
