"""Bots play on theme, within the rules, and differ by level."""

from collections import Counter
from statistics import mean

import pytest

from demoniak_core import Lexicon, Referee
from demoniak_core._lexicon.records import is_offensive, lemma_frequency
from demoniak_core.game import (
    Bot,
    Dispute,
    Game,
    Level,
    OverruleLink,
    Phase,
    Player,
    Ring,
    Take,
    Veto,
    Vote,
    Withdraw,
    bot_event,
    play_out,
)
from tests.game.helpers import (
    codes,
    letters,
    propose,
    racing,
)


def played(levels=("medium", "medium"), *, seed=1, **options):
    players = [Player(f"Bot {seat}", bot=level) for seat, level in enumerate(levels)]
    game = Game(players, seed=seed, **options)
    play_out(game)
    return game


@pytest.mark.parametrize(
    "variants", [[], ["constraints"], ["family"], ["own-theme", "veto"], ["speed", "constraints"]]
)
def test_bots_finish_a_game_without_a_fault_or_an_offensive_word(variants):
    game = played(["easy", "hard"], variants=variants)
    rulings = [step.ruling for step in game.history if step.ruling is not None]
    assert game.winners
    assert len(rulings) >= 4
    assert all(ruling.ok for ruling in rulings)
    assert not any(is_offensive(move.key) for move in moves_of(game))


def farthest(*words):
    return min(words, key=lambda word: Referee().link("Sport", word).strength)


def moves_of(game):
    return [past.move for past in game.rounds if past.move]


def test_the_same_seed_plays_the_same_game():
    assert played().to_json() == played().to_json() != played(seed=2).to_json()


def test_bots_play_on_theme():
    game = played()
    links = [game.referee.link(past.theme, past.word) for past in game.rounds if past.word]
    assert sum(link.obvious for link in links) >= 8


def test_levels_differ_in_vocabulary_word_length_and_reaction_time():
    rarest, lengths, reactions = [], [], []
    for level in Level:
        games = [played([level, level], seed=seed) for seed in (1, 2, 3)]
        words = [move.word for game in games for move in moves_of(game)]
        rarest.append(min(map(lemma_frequency, words)))
        lengths.append(mean(map(len, words)))
        reactions.append(Bot("Ana", level=level).act(racing()).time)
    assert rarest[0] >= 4.0 > rarest[1] >= 3.3 > rarest[2]
    assert lengths[0] < lengths[1] < lengths[2]
    assert reactions[0] > reactions[1] > reactions[2]


def test_a_bot_that_loses_a_tile_finds_another_word():
    game, bot = racing(), Bot("Ana", level="hard")
    first = bot.act(game)
    game.apply(Take("Bob", first.letters * letters(game.view("Bob").pool).count(first.letters)))
    while game.phase is not Phase.REVIEWING:
        game.apply(bot.act(game))
    assert first.letters not in game.view("Ana").proposal.key


def test_a_bot_keeps_to_the_childrens_head_start():
    players = ["Ana", Player("Bob", child=True)]
    early, late = (Bot("Ana").act(racing(players, head_start=on)).time for on in (False, True))
    assert late - early == pytest.approx(5)


def test_with_no_word_to_play_bots_pass():
    game = played(referee=Referee(Lexicon.from_words([])))
    assert [past.word for past in game.rounds] == [None] * 10


def test_a_bot_disputes_and_votes_against_a_far_fetched_link_only():
    game, bot = racing(), Bot("Bob")
    propose(game, "Ana", farthest("armoire", "nuage", "tulipe"))
    for expected in (Dispute("Bob"), Vote("Bob", accept=False)):
        assert bot.act(game) == expected
        game.apply(expected)
    propose(game, "Ana", "football")
    game.apply(OverruleLink())
    assert bot.act(game) is None
    game.apply(Dispute("Bob"))
    assert bot.act(game) == Vote("Bob", accept=True)


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        (["armoire", "tulipe", "rideau", "poireau"], Veto("Bob")),
        (["nuage", "tasse"], None),
        (["football"], None),
    ],
)
def test_a_bot_vetoes_a_far_fetched_word_that_is_worth_more_than_the_veto(words, answer):
    game = racing(variants=["veto"])
    propose(game, "Ana", farthest(*words))
    assert Bot("Bob").act(game) == answer


def until(game, phase):
    while game.phase is not phase:
        game.apply(bot_event(game))
    return game


@pytest.mark.parametrize("variants", [["constraints"], ["speed"]])
def test_bots_go_on_the_same_way_from_any_saved_moment(variants):
    game = played(["easy", "hard", "medium"], variants=variants)
    for turn, step in enumerate(game.history):
        assert bot_event(game.at(turn)) == step.event
    resumed = Game.from_json(game.at(game.turn // 2).to_json())
    while event := bot_event(resumed):
        resumed.apply(event)
    assert resumed.history == game.history
    while game.turn > 40:
        assert game.undo().event == bot_event(game)


def test_a_bots_clock_stops_with_the_bell():
    def times(pause):
        game = racing(["Ana", Player("Bob", bot="hard")])
        first = game.apply(bot_event(game)).event.time
        game.apply(Ring("Ana", time=first))
        game.apply(Withdraw("Ana", time=first + pause))
        return [step.event.time for step in until(game, Phase.PROPOSING).history[4:]]

    assert times(60) == pytest.approx([time + 60 for time in times(0)])
    assert len(set(times(60))) == len(times(60)) > 2


def test_a_bot_about_to_ring_leaves_the_table_time_to_overrule():
    game = until(racing(["Ana", Player("Bob", bot="hard")]), Phase.PROPOSING)
    game.undo()
    propose(game, "Ana", "zuh")
    assert bot_event(game) == Ring("Bob", time=game.time + 6)


def test_bots_leave_the_tables_events_to_people():
    game = until(racing(["Ana", Player("Bob", bot="easy")]), Phase.REVIEWING)
    assert bot_event(game) is None
    assert bot_event(racing()) is None


def test_the_better_bot_wins_most_games_but_not_all():
    wins = Counter(
        name for seed in range(60) for name in played(["easy", "hard"], seed=seed).winners
    )
    assert 4 <= wins["Bot 0"] <= 24


def test_a_made_up_name_is_never_obvious_and_bots_vote_it_down():
    game = racing(["Ana", Player("Bob", bot="easy")])
    assert "unlisted_name" in codes(propose(game, "Ana", "Zidane Paul Luc").doubts)
    assert {"theme_link", "unlisted_name"} <= set(game.view().disputable)
    until(game, Phase.RACING)
    assert codes(game.view().proposal.faults) == ["unknown_word"]


def test_bots_play_the_words_that_the_table_taught():
    referee = Referee(links={"Xqzt": ["armoire"]})
    game = racing([Player("Ana", bot="hard"), "Bob"], theme="Xqzt", referee=referee)
    assert until(game, Phase.REVIEWING).view().proposal.key == "ARMOIRE"
