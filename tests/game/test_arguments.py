"""What a frontend may pass, and how it is told what it may not."""

import numpy as np
import pytest

from demoniak_core import InvalidInput, InvalidWord, Lexicon, scribe
from demoniak_core.game import Game, Take
from tests.game.helpers import assert_refused, racing

NAMES = ["Ana", "Bob"]


@pytest.mark.parametrize("kind", [Game, scribe.Game])
def test_a_numpy_seed_deals_the_same_game(kind):
    assert kind(NAMES, seed=np.int64(3)).to_json() == kind(NAMES, seed=3).to_json()


def test_a_numpy_time_is_recorded_as_a_number():
    game = racing()
    game.apply(Take("Ana", "E", time=np.float32(2.5)))
    assert Game.from_json(game.to_json()).time == 2.5


def test_an_option_of_the_wrong_type_is_refused_at_the_start():
    with pytest.raises(TypeError, match="expected Referee, not Lexicon"):
        Game(NAMES, seed=1, referee=Lexicon.french())
    with pytest.raises(TypeError, match="expected Decks, not str"):
        Game(NAMES, seed=1, decks="tiles.csv")


def test_an_unknown_variant_is_named_with_its_argument():
    with pytest.raises(InvalidInput, match=r"variants\[1\]: 'slow' is not one of"):
        Game(NAMES, seed=1, variants=["veto", "slow"])


def test_taking_more_tiles_than_are_left_says_how_many_there_are():
    assert_refused(racing(tiles="KAEIOU"), Take("Ana", "KK"), "too few K .* the pool has 1")


def test_bad_letters_are_quoted_as_they_were_typed():
    with pytest.raises(InvalidWord, match=r"'\*3'"):
        racing().apply(Take("Ana", "*3"))
