"""Bots play on theme, within the rules, and differ by level."""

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
    Take,
    Veto,
    Vote,
    play_out,
)
from tests.game.helpers import (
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
    rulings = [step.ruling for step in game.history if step.ruling]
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
