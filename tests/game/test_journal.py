"""Saving a game a few steps at a time."""

import pytest

from demoniak_core import InvalidInput, InvalidRecord
from demoniak_core.game import Accept, Game, Table, Take
from tests.game.helpers import racing, snapshot


@pytest.fixture
def saved():
    """A game, its first record, and a line for each action since."""
    game = racing(["Zoé", "Bob"])
    record, lines, table = game.to_json(), [], Table(game)
    for action in (
        lambda: table.play("Zoé", "athlète"),
        table.undo,
        lambda: table.play("Bob", "stade"),
        lambda: table.send(Accept()),
    ):
        before = game.turn
        action()
        lines.append(game.journal(min(before, game.turn)))
    return game, record, lines


def test_a_journal_replays_undoing_included_and_over_a_later_record(saved):
    game, record, lines = saved
    for text in (record, game.to_json()):
        assert snapshot(Game.from_json(text, journal="".join(lines))) == snapshot(game)


def test_a_line_cut_short_is_dropped_whole_and_spoils_no_later_one(saved):
    game, record, (*lines, last) = saved
    for size in range(0, len(last) - 1, 7):
        torn = "".join(lines) + last[:size]
        assert Game.from_json(record, journal=torn).turn == game.turn - 1
        assert Game.from_json(record, journal=torn + last).turn == game.turn


def test_a_missing_or_altered_line_is_damage(saved):
    _, record, lines = saved
    with pytest.raises(InvalidRecord, match="lacks event 2"):
        Game.from_json(record, journal=lines[3])
    with pytest.raises(InvalidRecord, match="checksum"):
        Game.from_json(record, journal=lines[0].replace("Zo", "Za"))


def test_a_line_holds_only_the_new_steps():
    game = racing()
    sizes = set()
    for _ in range(5):
        game.apply(Take("Ana", "E"))
        sizes.add(len(game.journal(game.turn - 1)))
    assert len(sizes) == 1
    with pytest.raises(InvalidInput, match="no turn"):
        game.journal(game.turn + 1)
