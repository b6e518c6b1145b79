from collections.abc import Sequence

import pytest

from demoniak_core import Direction, Grid, InvalidInput, Lexicon, Move, Referee, WordLevel
from demoniak_core._lexicon.records import is_offensive
from demoniak_core._meaning.levels import keys_of
from demoniak_core.game import Decks
from tests.referee.helpers import laid

BOX = "".join(tile.letter for tile in Decks().tiles)


@pytest.fixture(scope="module")
def grid(referee):
    return laid(
        referee,
        ("olympique", 0, 0, "right"),
        ("stade", -4, 8, "down"),
        ("maillot", 0, 3, "down"),
        ("relais", -4, 3, "right"),
        ("but", 6, 5, "left"),
    )


def test_on_an_empty_grid_words_start_at_the_origin(referee):
    assert set(referee.placements(Grid(), "mer")) == {Move("mer", 0, 0, way) for way in Direction}
    assert {(move.row, move.col) for move in referee.moves(Grid(), hand="AEMR")} == {(0, 0)}


def test_moves_are_a_sequence(referee, grid):
    moves = referee.moves(grid, hand="AEINRST*")
    listed = list(moves)
    assert isinstance(moves, Sequence)
    assert len(set(listed)) == len(moves)
    assert (moves[0], moves[-1], list(moves[5:50:7])) == (listed[0], listed[-1], listed[5:50:7])
    assert (moves.index(listed[9]), moves.count(listed[9]), listed[9] in moves) == (9, 1, True)
    assert list(reversed(moves)) == listed[::-1]
    assert all(move.word == referee.lexicon.lookup(move.key)[0].spelling for move in moves[:50])
    with pytest.raises(IndexError):
        moves[len(moves)]


@pytest.mark.parametrize("hand", ["AEINRST*", "AEEEIIOUSSRRNNTTLCDMP*"])
def test_a_limit_keeps_the_best(referee, grid, hand):
    moves = referee.moves(grid, hand=hand)
    scores = referee.check_many(grid, moves, hand=hand).score.tolist()
    assert scores == sorted(scores, reverse=True)
    for limit in (0, 1, 100):
        assert referee.moves(grid, hand=hand, limit=limit) == moves[:limit]
    assert len(referee.moves(grid, hand=hand, limit=10**30)) == len(moves)
    with pytest.raises(InvalidInput):
        referee.moves(grid, hand=hand, limit=-1)


def test_streamed_moves_are_the_same_moves(referee, grid):
    hand = "AEEINRSTLO*"
    streamed = list(referee.iter_moves(grid, hand=hand))
    assert len(streamed) == len(referee.moves(grid, hand=hand)) > 10_000
    assert set(streamed) == set(referee.moves(grid, hand=hand))


def test_a_theme_takes_its_forbidden_words_out_of_a_search(referee, grid):
    moves = referee.moves(grid, hand="SPORTIF")
    verdicts = [referee.check(grid, move, theme="Sport") for move in moves]
    allowed = [v.move for v in verdicts if v.ok and "offensive" not in v.doubt_codes]
    assert list(referee.moves(grid, hand="SPORTIF", theme="Sport")) == allowed != list(moves)
    assert referee.placements(grid, "sportif", theme="Sport") == []


@pytest.mark.parametrize("theme", ["Sport", "Mer", "Cuisine", "Fruits et légumes"])
def test_hints_are_legal_different_and_on_theme(referee, grid, theme):
    hints = referee.hints(grid, theme=theme)
    verdicts = [referee.check(grid, move, theme=theme) for move in hints]
    assert len({move.key for move in hints}) == 10
    assert all(verdict.ok and not is_offensive(verdict.key) for verdict in verdicts)
    assert sum(not verdict.doubts for verdict in verdicts) >= 8
    assert [v.score for v in verdicts] == sorted((v.score for v in verdicts), reverse=True)


def test_hints_keep_to_the_hand_and_the_lexicon(referee):
    assert referee.hints(Grid(), theme="Mer", hand="SEUGAV")[0].word == "vagues"
    assert referee.hints(Grid(), theme="Mer", hand="") == []
    own = Referee(Lexicon.from_words(["plage", "marin", "cravate"]))
    assert [move.word for move in own.hints(Grid(), theme="Mer")] == ["plage"]


@pytest.mark.parametrize("level", WordLevel)
@pytest.mark.parametrize("tiles", [{"hand": "AEIRST*"}, {"pool": "AEEINORSTULC"}])
@pytest.mark.parametrize("options", [{}, {"theme": "Mer"}, {"theme": "École", "min_link": 0.5}])
def test_a_level_keeps_the_best_move_of_each_of_its_words(referee, grid, level, tiles, options):
    firsts = {}
    for move in referee.moves(grid, **tiles, **options):
        firsts.setdefault(move.key, move)
    expected = [move for key, move in firsts.items() if keys_of(level).has_key(key)]
    assert list(referee.moves(grid, **tiles, **options, level=level)) == expected != []
    for limit in (1, 5, 100):
        assert referee.moves(grid, **tiles, **options, level=level, limit=limit) == expected[:limit]


@pytest.mark.parametrize("level", ["child", "expert"])
@pytest.mark.parametrize("tiles", [{"hand": "AEEILORST"}, {"pool": BOX}])
@pytest.mark.parametrize("theme", ["Anniversaire", "Cuisine"])
def test_hints_miss_no_better_word_of_their_level(referee, grid, level, tiles, theme):
    def check(move):
        return referee.check(grid, move, theme=theme, hand=tiles.get("hand"))

    def lemmas(move):
        return {entry.lemma for entry in referee.lexicon.lookup(move.key)}

    hints = referee.hints(grid, theme=theme, level=level, limit=4, **tiles)
    scores = [check(move).score for move in hints]
    assert (len(hints), scores) == (4, sorted(scores, reverse=True))
    assert all(check(move).ok and not check(move).doubt_codes for move in hints)
    assert all(keys_of(WordLevel(level)).has_key(move.key) for move in hints)
    hinted = set().union(*map(lemmas, hints))
    for move in referee.moves(grid, theme=theme, level=level, **tiles):
        if check(move).score > scores[-1] and not check(move).doubt_codes:
            assert lemmas(move) & hinted, move


def test_a_level_keeps_to_the_lexicon_and_takes_taught_words():
    lexicon = Lexicon.french().with_words(add=["Zorglubland"], remove=["plage"])
    referee = Referee(lexicon, links={"Mer": ["Zorglubland", "anticyclonique"]})
    options = {"theme": "Mer", "pool": BOX, "level": "child"}
    keys = [move.key for move in referee.moves(Grid(), min_link=0.5, **options)]
    assert keys[:2] == ["ANTICYCLONIQUE", "ZORGLUBLAND"]
    assert ("SABLE" in keys, "PLAGE" in keys) == (True, False)
    assert referee.hints(Grid(), **options)[1].word == "Zorglubland"


def test_hints_inflect_no_expression(referee):
    hints = referee.hints(Grid(), theme="Anniversaire", pool=BOX, limit=100)
    assert "JOYEUXANNIVERSAIRES" not in [move.key for move in hints]
    assert len(hints) > 20


def test_an_unknown_level_is_refused(referee):
    with pytest.raises(InvalidInput, match="child, everyday, expert"):
        referee.hints(Grid(), theme="Mer", level="easy")
    with pytest.raises(TypeError):
        referee.moves(Grid(), hand="MER", level=1)


@pytest.mark.parametrize(
    ("theme", "word"), [("Squelette", "côtes"), ("Ferme", "maïs"), ("Noël", "rennes")]
)
def test_a_hint_is_spelt_as_the_word_that_has_the_link(referee, theme, word):
    assert referee.lexicon.lookup(word)[0].spelling != word
    (hint,) = referee.hints(Grid(), theme=theme, hand=word, level="everyday", limit=1)
    assert hint.word == word
