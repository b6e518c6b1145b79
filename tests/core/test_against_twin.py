"""The compiled core, the evidence that explains it, and a plain twin must all agree."""

import random
from collections import Counter

import pytest

from demoniak_core import Direction, FaultCode, Grid, Lexicon, Move, Referee, Rules
from demoniak_core._lexicon.records import forms
from tests.core.helpers import (
    dense_vocabulary,
    fields,
    french_keys,
    random_hand,
    random_move,
    twin_of,
)
from tests.fuzz.against_twin import compare_position


@pytest.mark.parametrize("seed", range(4))
def test_random_moves_on_dense_grids(seed):
    rng = random.Random(seed)
    short_names = seed == 3
    referee = Referee(rules=Rules(names_in_short_cross_words=short_names))
    twin, grid = twin_of(referee.lexicon, french_keys(), short_names), Grid()
    seen = Counter()
    for _ in range(4000):
        placed = random_move(rng, twin, dense_vocabulary())
        move, hand = Move(*placed), random_hand(rng, placed[0])
        faults, score = twin.judge(*placed, hand)
        verdict = referee.check(grid, move, hand=hand)
        batch = referee.check_many(grid, [move], hand=hand)
        assert (verdict.ok, verdict.score) == (not faults, score), (str(grid), move, hand)
        assert (batch.ok[0], batch.score[0]) == (not faults, score)
        assert {fault.code for fault in verdict.faults} == faults, (str(grid), move, hand)
        assert verdict.fault_codes == tuple(code for code in FaultCode if code in faults)
        doubted = twin.doubts_inflection(*placed)
        assert ("inflection" in [doubt.code for doubt in verdict.doubts]) == doubted
        allow = set(rng.sample(["unknown_word", "bad_cross_word", "inflection"], rng.randint(1, 3)))
        lenient = referee.check(grid, move, hand=hand, allow=allow)
        assert (lenient.ok, lenient.score) == (faults <= allow, twin.judge(*placed, hand, allow)[1])
        assert set(lenient.fault_codes) == faults - allow
        assert {fault.code for fault in lenient.overruled} == faults & allow
        seen.update([*(faults or ["legal"]), *["doubt"] * doubted])
        if verdict.ok and len(grid) < 70:
            grid = referee.play(grid, move)
            twin.play(*placed)
            assert grid.tiles == twin.tiles
            assert sorted((w.key, w.squares) for w in grid.words) == sorted(twin.played)
    assert len(seen) == 11, "every placement fault, a doubt, and legal moves, must have come up"


def small_position(seed):
    rng = random.Random(seed)
    short = [key for key in dense_vocabulary() if len(key) <= 3]
    families = [
        form for lemma in ("tirer", "rat", "eau", "taxi", "serre") for form in forms(lemma)[:12]
    ]
    lexicon = Lexicon.from_words(
        rng.sample(short, 70) + rng.sample(dense_vocabulary(), 50) + families
    )
    keys = sorted(lexicon)
    referee, twin, grid = Referee(lexicon), twin_of(lexicon, set(keys)), Grid()
    while len(grid.words) < 2 * seed:
        placed = random_move(rng, twin, keys)
        if not twin.judge(*placed)[0]:
            grid = referee.play(grid, Move(*placed))
            twin.play(*placed)
    return referee, twin, grid, keys


def test_each_grid_of_a_long_game_knows_its_own_words_and_no_later_one(referee):
    rng, grids, keys = random.Random(1), [Grid()], list(referee.lexicon)
    while len(grids) < 80:
        if places := referee.placements(grids[-1], rng.choice(keys), limit=1):
            grids.append(referee.play(grids[-1], places[0]))
    for grid in grids:
        played = {word.key for word in grid.words}
        for word in grids[-1].words:
            codes = referee.check(grid, word).fault_codes
            assert (FaultCode.ALREADY_PLAYED in codes) == (word.key in played)


@pytest.mark.parametrize("seed", range(6))
def test_searches_find_what_brute_force_finds(seed):
    referee, twin, grid, keys = small_position(seed)
    everything = twin.all_moves(keys)
    placed = [fields(move) for key in keys for move in referee.placements(grid, key)]
    assert sorted(placed) == sorted(everything)
    for hand in ("", "S", "*", "AEIRST*", "EESSTU**", "AEIRSTU*" * 6):
        scores = {move: twin.judge(*move, hand) for move in everything}
        expected = sorted(move for move, (faults, _) in scores.items() if not faults)
        moves = referee.moves(grid, hand=hand)
        assert sorted(map(fields, moves)) == expected
        assert sorted(map(fields, referee.iter_moves(grid, hand=hand))) == expected
        batch = referee.check_many(grid, moves, hand=hand)
        assert batch.ok.all()
        for limit in (0, 1, 2, 7, len(moves) + 1):
            assert referee.moves(grid, hand=hand, limit=limit) == moves[:limit]
        pooled = referee.moves(grid, pool=hand)
        assert sorted(map(fields, pooled)) == expected
        assert [len(move.key) for move in pooled] == sorted(len(m[0]) for m in expected)[::-1]
        for limit in (1, 7):
            assert referee.moves(grid, pool=hand, limit=limit) == pooled[:limit]
        assert list(batch.score) == sorted((scores[move][1] for move in expected), reverse=True)


@pytest.mark.parametrize("allow", [{"bad_cross_word"}, {"inflection"}, {"unknown_word"}])
def test_placements_with_overruled_faults_match_check(allow):
    referee, _, grid, keys = small_position(4)
    top, left, bottom, right = grid.bounds
    for word in [keys[10], *(played.key + "S" for played in grid.words[:3])]:
        reach = len(word)
        tried = [
            Move(word, row, col, direction)
            for row in range(top - reach, bottom + reach + 1)
            for col in range(left - reach, right + reach + 1)
            for direction in Direction
        ]
        legal = {move for move in tried if referee.check(grid, move, allow=allow)}
        assert set(referee.placements(grid, word, allow=allow)) == legal


@pytest.mark.parametrize("seed", range(3))
def test_a_grid_made_move_by_move_is_the_grid_indexed_whole(referee, seed):
    rng = random.Random(seed)
    grids = [Grid()]
    for _ in range(120):
        grid = rng.choice(grids[-3:])  # some grids have several sequels
        allow = rng.choice([(), (), {"inflection"}, {"bad_cross_word"}])
        if places := referee.placements(grid, rng.choice(dense_vocabulary()), allow=allow):
            grids.append(referee.play(grid, rng.choice(places), allow=allow))
    for grid in rng.sample(grids, 12):
        whole = Grid.from_json(grid.to_json())
        assert (whole, len(whole)) == (grid, len(grid.tiles))
        assert referee.moves(whole, hand="AEST*") == referee.moves(grid, hand="AEST*")


@pytest.mark.parametrize("seed", range(3))
def test_a_limit_gives_the_first_moves_of_the_whole_list(referee, seed):
    rng = random.Random(seed)
    grid = Grid()
    for _ in range(9):
        hand = "".join(rng.choices("AAEEEEIIOUUBCDFGLMNNPRRSSTTV*", k=rng.choice([2, 5, 7, 7, 11])))
        theme = rng.choice([None, "Terre", "Tirer"])
        moves = referee.moves(grid, hand=hand, theme=theme)
        for limit in (1, 3, 50, 4000):
            assert referee.moves(grid, hand=hand, theme=theme, limit=limit) == moves[:limit]
        if moves:
            grid = referee.play(grid, rng.choice(moves[:20]))


@pytest.mark.parametrize("seed", [0, 1, 2, 3])
def test_positions_of_the_long_comparison(seed):
    assert compare_position(seed) > 1000


@pytest.mark.parametrize(
    ("played", "hand"),
    [([], "AEINRST"), ([("TAXI", 0, 0, "right"), ("STYLO", -2, 2, "down")], "E*S")],
)
def test_french_searches_find_what_brute_force_finds(referee, played, hand):
    twin, grid = twin_of(referee.lexicon, french_keys()), Grid()
    for placed in played:
        twin.play(*placed)
        grid = referee.play(grid, Move(*placed))
    lines = [
        "".join(tile for square, tile in twin.tiles.items() if square[axis] == at)
        for axis in (0, 1)
        for at in range(-2, 4)
    ]
    stocks = [(hand + line).replace("*", "WXYZ") for line in lines]
    keys = {key for stock in stocks for key in referee.lexicon.words(letters=stock)}
    expected = twin.all_moves(keys, hand)
    assert len(expected) > 100
    assert set(map(fields, referee.moves(grid, hand=hand))) == expected
