"""Nothing that seekers are shown depends on a face-down card, a covered letter or the word.

The property is checked as non-interference. A game is played at random; then a second one is built
that differs in every secret (seed, word, face-down cards, covered letters, unbought positions) and
agrees only on what lies open. Seekers must not be able to tell the two apart.
"""

import dataclasses
import pickle
import random
import traceback
from collections import Counter
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core import DemoniakError
from demoniak_core.scribe import (
    BuyClue,
    Cover,
    Deck,
    Face,
    Game,
    Guess,
    Hide,
    NoteKind,
    Phase,
    Rearrange,
    TurnCard,
    Uncover,
)
from demoniak_core.scribe._dealing import deal_word
from tests.scribe.helpers import OTHER_WORD, PLAYERS, WORD, arranged, card, hidden, turn

CARDS = range(1, 21)
GUESSES = ["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZUVWX", "TROPCOURT"]


def random_game(chance, length):
    """A first round of about `length` events, still in play."""
    word = chance.choice([WORD, "manœuvres", "ressassées", "entêtement"])
    game, _ = hidden(word, seed=chance.getrandbits(64))
    while game.turn < length:
        seeker, number = chance.choice(PLAYERS[1:]), chance.choice(CARDS)
        kinds = [
            TurnCard(seeker, number),
            Cover("Ana", chance.choice([number, game._state.spread.last_letter or number])),
            Guess(seeker, "".join(chance.sample(ascii_uppercase, 10))),
            Rearrange(seeker, tuple(chance.sample(CARDS, 4))),
            BuyClue(seeker),
            Uncover(seeker, number),
        ]
        try:
            game.apply(chance.choices(kinds, weights=[8, 3, 0.5, 0.3, 2, 6])[0])
        except DemoniakError:
            continue
        if game.rounds:
            game.undo()
            break
    return game


def twin_of(game, chance):
    """A game with the same events, in which every secret has been drawn again."""
    deal, *events = game.history
    truth = {each.id: each for each in game.view("Ana").cards}
    faces = {number: each.face for number, each in truth.items()}
    down = [number for number in CARDS if faces[number] is Face.DOWN]
    letters = [number for number in deal.letters if number not in down]
    firecrackers = [number for number in deal.firecrackers if number not in down]
    chance.shuffle(down)
    letters += [down.pop() for _ in range(10 - len(letters))]
    firecrackers += [down.pop() for _ in range(3 - len(firecrackers))]
    chance.shuffle(letters)
    letters.sort(key=lambda number: truth[number].position or 0)

    # An earlier guess had to contain the letter just turned: that much, seekers know by right.
    possible = {number: set(ascii_uppercase) for number in letters}
    for moment, event in enumerate(events, 1):
        spread = game.at(moment)._state.spread
        if isinstance(event, Guess) and spread.required_letter:
            possible[spread.last_letter] &= set(event.word)
    word = "".join(
        truth[number].letter
        if faces[number] is Face.LETTER
        else chance.choice(sorted(possible[number]))
        for number in letters
    )
    twin = Game(PLAYERS, seed=chance.getrandbits(64), deck=Deck(ascii_uppercase * 10))
    tilts = deal_word(twin._state, OTHER_WORD, twin.lexicon, twin.deck, twin._setup.seed).tilts
    other = dataclasses.replace(
        deal, word=word, letters=tuple(letters), firecrackers=tuple(firecrackers), tilts=tilts
    )
    twin._replay([other, *events])
    return twin


def reply(game, event):
    """All that a seeker learns from trying an event, short of playing it."""
    try:
        game.at(game.turn).apply(event)
    except DemoniakError as error:
        return type(error), error.message("fr"), error.message("en"), error.args, vars(error)
    return "accepted"


def attempts(player):
    yield from (Hide(player, WORD), BuyClue(player), Rearrange(player, tuple(CARDS)))
    yield from (Guess(player, word) for word in GUESSES)
    for number in range(22):
        yield from (kind(player, number) for kind in (TurnCard, Cover, Uncover))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(0, 2**32), st.sampled_from(range(1, 50)))
def test_seekers_cannot_tell_apart_two_games_that_differ_in_their_secrets(seed, length):
    chance = random.Random(seed)
    game = random_game(chance, length)
    covers = [n for n, entry in enumerate(game.history, 1) if isinstance(entry, Cover)]
    for moment in (*covers[:1], game.turn):
        assert_alike(game.at(moment), twin_of(game.at(moment), chance))


def assert_alike(game, twin):
    for player in ("Bob", "Zoé", None):
        view, other = game.view(player), twin.view(player)
        assert view == other
        assert repr(view) == repr(other)
        assert (view.letters, view.ending) == (other.letters, other.ending)
        assert [note.message() for note in view.history] == [n.message() for n in other.history]
    for event in attempts(game.view().turner or "Zoé"):
        assert reply(game, event) == reply(twin, event)


def test_the_property_meets_every_phase_with_covers_and_real_differences():
    met = Counter()
    for length in range(2, 50):
        chance = random.Random(length)
        game = random_game(chance, length)
        covered = any(each.face is Face.COVERED for each in game.view().cards)
        differs = twin_of(game, chance).view("Ana").cards != game.view("Ana").cards
        met[game.phase] += covered and differs
    assert all(met[phase] for phase in (Phase.TURN, Phase.ARRANGE, Phase.BUY))


def test_a_cards_number_says_nothing_about_its_face_or_position():
    deals = [hidden(seed=seed)[1] for seed in range(1000)]
    for pick in (lambda d: d.letters[0], lambda d: d.letters[9]):
        counts = Counter(map(pick, deals))
        assert sum((counts[number] - 50) ** 2 / 50 for number in CARDS) < 44  # chi², p = 0.001
    counts = Counter(number for deal in deals for number in deal.firecrackers)
    assert sum((counts[number] - 150) ** 2 / 150 for number in CARDS) < 44
    assert 440 < sum(deal.letters[3] < deal.letters[4] for deal in deals) < 560


def test_the_same_seed_deals_another_word_differently():
    assert hidden(WORD)[1] == hidden(WORD)[1]
    assert hidden(WORD)[1].letters != hidden(OTHER_WORD)[1].letters


def test_a_covered_letter_leaves_the_seekers_history_until_the_round_ends():
    game, deal = hidden()
    y = deal.letters[3]
    turn(game, deal.firecrackers[0], y)
    assert game.view("Bob").history[-1].message() == f"Zoé retourne la carte {y} : Y."
    game.apply(Cover("Ana", y))
    view = game.view("Bob")
    assert (view.history[-1].kind, view.history[-1].letter) == (NoteKind.LETTER, None)
    assert (card(view, y).face, view.required_letter) == (Face.COVERED, None)
    assert "'Y'" not in repr(view)
    assert card(game.view("Ana"), y).letter == "Y"
    assert game.view("Ana").history[-1].kind is NoteKind.COVERED
    game.apply(Guess("Bob", OTHER_WORD))
    game.apply(Guess("Zoé", WORD))
    assert game.view("Bob").history == game.view("Ana").history


def test_a_view_holds_no_way_back_to_the_game():
    game, _ = arranged(seed=987654321987)
    data = pickle.dumps(game.view("Bob"), protocol=0)
    assert not [each for each in (b"labyr", b"LABYR", b"987654321987", b"Deal") if each in data]


def test_the_scribe_knows_the_word_but_not_the_face_down_cards():
    game, _ = hidden()
    assert (game.view("Ana").word, game.view("Bob").word) == (WORD, None)
    assert game.view("Ana").cards == game.view("Bob").cards


@pytest.mark.parametrize("word", ["labyrinth", "labirynthe", "labyr1nthe", "labyr\ud800", WORD * 9])
def test_a_refusal_does_not_quote_the_word(word):
    with pytest.raises(DemoniakError) as caught:
        Game(PLAYERS, seed=1).apply(Hide("Ana", word))
    shown = caught.value.message() + "".join(traceback.format_exception(caught.value))
    assert word[:5] not in shown.lower()


def test_logging_an_event_does_not_show_the_word():
    assert repr(Hide("Ana", WORD)) + repr(hidden()[1]) == "Hide(player='Ana')Deal(player='Ana')"
