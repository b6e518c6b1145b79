"""What a frontend does with a verdict or a move, and what it may pass in."""

import enum
import inspect
import json
import pickle
from xml.etree import ElementTree

import msgspec
import pytest

from demoniak_core import (
    Direction,
    FaultCode,
    Finding,
    Grid,
    InvalidMove,
    InvalidWord,
    Move,
    Referee,
    Verdict,
    fold,
)
from demoniak_core._referee.shapes import VerdictDict
from tests.referee.helpers import laid


class Typed(str, enum.Enum):  # noqa: UP042
    CAT = "chat"
    NAMES = "Zidane Tokyo"
    SLIP = "chatt"
    THEME = "Chats"
    HAND = "CHATS"
    DOWN = "down"
    FAULT = "same_root"
    MOVE = "chat 0,0,bas"
    PICTURE = "CHAT"


class Liar(str):
    """Everything but its value is wrong."""

    def __str__(self):
        return "zzz"

    __repr__ = strip = lower = upper = __str__

    def split(self, *_):
        return ["zzz"]

    def isalpha(self):
        return False


@pytest.mark.parametrize("make", [lambda member: member, lambda member: Liar(member.value)])
@pytest.mark.parametrize("word", [Typed.CAT, Typed.NAMES, Typed.SLIP])
def test_subclasses_of_str_are_read_by_value(referee, make, word):
    def answers(read):
        text, theme, hand = read(word), read(Typed.THEME), read(Typed.HAND)
        move, allow = Move(text, 0, 0, read(Typed.DOWN)), [read(Typed.FAULT)]
        verdict = referee.check(Grid(), move, theme=theme, hand=hand, allow=allow)
        assert {type(move.word), type(verdict.word), type(verdict.theme)} == {str}
        return (
            verdict.to_dict(),
            referee.check_word(text, theme=theme).to_dict(),
            [found.word for found in referee.placements(Grid(), text)],
            list(referee.moves(Grid(), hand=hand, theme=theme)),
            referee.hints(Grid(), theme=theme),
            referee.link(theme, text),
            referee.family(theme),
            referee.theme(theme).words,
            referee.read_grid(read(Typed.PICTURE)),
            Grid.from_json(Liar(Grid().to_json())),
            Move.parse(read(Typed.MOVE)),
            (fold(text), referee.lexicon.lookup(text), referee.lexicon.suggest(text)),
        )

    assert answers(make) == answers(lambda member: member.value)


def test_an_error_quotes_the_value():
    with pytest.raises(InvalidWord, match="'r2d2'"):
        Move(Liar("r2d2"), 0, 0, "up")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("chat 2,-1,bas", Move("chat", 2, -1, "down")),
        ("  pomme de terre (0 ; −3 ; vers la gauche) ", Move("pomme de terre", 0, -3, "left")),
        ("arc-en-ciel, 4, 5, UP", Move("arc-en-ciel", 4, 5, "up")),
        ("élève -1 0 à droite", Move("élève", -1, 0, "right")),
    ],
)
def test_a_move_is_parsed_and_written(text, move):
    parsed = Move.parse(text)
    assert (parsed, parsed.word) == (move, move.word)
    assert Move(**json.loads(json.dumps(parsed.to_dict()))) == move


@pytest.mark.parametrize(
    "text", ["", "chat", "chat 1,bas", "1,2,bas", "chat 1,2,nord", "a " * 9999]
)
def test_what_is_no_move_is_refused(text):
    with pytest.raises(InvalidMove):
        Move.parse(text)


def test_a_verdict_says_and_draws_itself_even_after_a_journey(referee):
    grid = laid(referee, ("pique", 0, 4, "right"))
    verdict = referee.check(grid, Move("piques", 0, 4, Direction.RIGHT), theme="<Sport> & co")
    for each in (verdict, pickle.loads(pickle.dumps(verdict))):
        assert each == verdict
        assert (each.fault_codes, each.doubt_codes) == (("inflection",), verdict.doubt_codes)
        assert each.message().splitlines()[1] == f"  ✗ {verdict.faults[0].message()}"
        assert each.message("en").startswith("piques: Démonaz!\n")
        drawn = "".join(ElementTree.fromstring(each.to_svg()).itertext())
        assert "PIQUES" in drawn.replace("\n", "")
    assert "valable, 4 points" in referee.check_word("velours").to_svg()
    with pytest.raises(ValueError, match="unknown language"):
        verdict.message("de")


def test_an_obvious_link_gives_its_reason(referee):
    verdict = referee.check_word("raquette", theme="Tennis")
    link = verdict.to_dict()["link"]
    assert (link["strength"], link["obvious"]) == referee.link("Tennis", "raquette")
    assert link["reason"]["path"] == ["raquette", "tennis"]
    assert verdict.message().endswith(link["reason"]["message"])
    assert referee.check_word("fourchette", theme="Tennis").to_dict()["link"]["reason"] is None
    assert "link" not in referee.check_word("raquette").to_dict()


def test_every_way_of_calling_gives_the_same_verdict(referee):
    grid, move = Grid(), Move("qqq", 0, 0, "up")
    expected = referee.check(grid, move, allow={"unknown_word"})
    built = {"".join(["al", "low"]): "unknown_word"}
    assert referee.check(move=move, grid=grid, allow=iter(["unknown_word"])) == expected
    assert Referee.check(referee, grid, move, **built) == expected
    assert referee.check_word(word="qqq", **built).score == expected.score == 0
    assert expected.ok
    for nothing in ((), [], frozenset(), None):
        assert referee.check(grid, move, allow=nothing).fault_codes == ("unknown_word",)
    for call in (
        lambda: referee.check(grid, move, "Mer"),
        lambda: referee.check(grid, move, them="Mer"),
        lambda: referee.check_word(),
        lambda: referee.check_word("mer", allow=[3]),
        Verdict,
        lambda: Verdict.__new__(Verdict).faults,
    ):
        with pytest.raises(TypeError):
            call()


def test_the_compiled_calls_show_their_signatures(referee):
    options = ["theme", "hand", "allow"]
    assert [*inspect.signature(referee.check).parameters] == ["grid", "move", *options]
    assert [*inspect.signature(referee.check_word).parameters] == ["word", *options]
    assert [*inspect.signature(Move).parameters] == ["word", "row", "col", "direction"]


def test_a_finding_is_stored_in_both_languages_and_read_back(referee):
    verdict = referee.check_word("dévelopement", theme="Sport", hand="E")
    stored = msgspec.json.encode(verdict.faults)
    assert json.loads(stored)[0]["suggestions"][0] == "développement"
    for again in (
        msgspec.json.decode(stored, type=tuple[Finding, ...]),
        pickle.loads(pickle.dumps(verdict.faults)),
    ):
        assert again == verdict.faults
        assert again[1].code is FaultCode.MISSING_TILES
        assert again[1].message("en").startswith("The hand lacks")


def test_the_json_of_a_verdict_has_its_declared_shape(referee):
    grid = laid(referee, ("pique", 0, 4, "right"))
    for word in ("olympique", "olimpique", "sportive"):
        for verdict in (
            referee.check_word(word),
            referee.check(grid, Move(word, 0, 0, "right"), theme="Sport"),
        ):
            assert msgspec.convert(verdict.to_dict(), VerdictDict) == verdict.to_dict()


def test_a_place_is_parsed_alone_when_its_word_is_given():
    assert Move.parse("(2, -1, À DROITE)", word="pomme de terre") == Move(
        "pommedeterre", 2, -1, "right"
    )
    with pytest.raises(InvalidMove, match="expected ROW,COL,DIRECTION"):
        Move.parse("chat 2,-1,bas", word="chat")
