"""What a server sends and receives, in both games."""

import functools
import json
import pickle
import typing
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import demoniak_core
from demoniak_core import DemoniakError, IllegalAction, InvalidInput, InvalidType, scribe
from demoniak_core import game as demoniak
from demoniak_core._gameplay.values import MoveOrWord
from demoniak_core.game import (
    Accept,
    ActionCode,
    ChooseColour,
    Dispute,
    Game,
    Overrule,
    OverruleLink,
    Pass,
    Player,
    Propose,
    Resign,
    Ring,
    Take,
    Timeout,
    Veto,
    Vote,
    Withdraw,
    event_from_dict,
)
from tests.game.helpers import across, new_game, propose, racing, win
from tests.scribe.helpers import WORD, hidden

SAMPLES = Path(__file__).parents[1] / "samples"
THREE = ["Ana", "Bob", "Eve"]


def fits(value, module, name):
    """Whether a value is plain JSON that the schema describes, with no key that it lacks."""
    assert repr(json.loads(json.dumps(value))) == repr(value)
    validator(module, name).validate(value)
    return True


@functools.cache
def validator(module, name):
    schema = module.json_schema()
    Draft202012Validator.check_schema(schema)
    for definition in schema["$defs"].values():
        if "properties" in definition:
            definition["additionalProperties"] = False
    return Draft202012Validator(schema | {"$ref": f"#/$defs/{name}"})


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("name", ["game-v1.json", "game-v1-real-box.json", "records/house-v2.json"])
def test_every_view_and_step_of_a_game_is_the_json_that_its_type_says(name, lang):
    game = Game.load(SAMPLES / name)
    for turn, step in enumerate(game.history, 1):
        assert fits(step.to_dict(lang), demoniak, "StepDict")
        assert step.message("fr") != step.message("en")
        assert event_from_dict(json.loads(json.dumps(step.event.to_dict()))) == step.event
        assert fits(step.event.to_dict(), demoniak, "Event")
        for player in (None, "Ana") if not isinstance(step.event, Take) else ():
            assert fits(game.at(turn).view(player).to_dict(lang), demoniak, "ViewDict")
    assert fits(json.loads(game.to_json()), demoniak, "Record")


@pytest.mark.parametrize("name", ["scribe-record-1.json", "records/scribe-v2.json"])
def test_so_are_the_scribes(name):
    game = scribe.Game.load(SAMPLES / name)
    for turn, step in enumerate(game.history, 1):
        assert isinstance(step, scribe.Deal) or fits(step.to_dict(), scribe, "Event")
        assert step.message("fr") != step.message("en")
        if not isinstance(step, scribe.Deal):
            assert scribe.event_from_dict(step.to_dict()) == step
        for player in (None, "Ana"):
            assert fits(game.at(turn).view(player).to_dict("en"), scribe, "ViewDict")


def test_the_schema_refuses_what_the_game_refuses():
    assert fits({"type": "take", "letters": "A"}, demoniak, "Event")
    for event in ({"type": "take"}, {"type": "propose", "move": {"word": "chat"}}, {"type": "?"}):
        assert not validator(demoniak, "Event").is_valid(event)
        with pytest.raises(InvalidInput):
            event_from_dict(event, player="Ana")


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"type": "take"}, "il manque le champ « letters »"),
        ({"type": "take", "letters": 3}, "letters : il faut un texte"),
        ({"type": "take", "letters": "\ud800"}, "un texte contient un caractère mal encodé"),
        ({"type": "ring", "loud": True}, "champ « loud » inconnu"),
        ({"type": "cheat"}, "type : « cheat » n’est pas une des valeurs possibles"),
        ({"type": "propose", "move": "a", "leftover": 10**30}, "leftover : nombre hors limites"),
        ({"type": "propose", "move": {"word": "chat"}}, "move : il manque le champ « row »"),
        ([], "il faut un objet"),
    ],
)
def test_a_malformed_event_is_told_in_french_and_says_where(event, cause):
    with pytest.raises(InvalidInput) as caught:
        event_from_dict(event, player="Ana")
    assert caught.value.message() == cause


def test_an_event_is_stamped_with_dataclasses_replace():
    assert replace(Take("Ana", "A", colour="rouge"), time=3) == Take(
        "Ana", "A", colour="rouge", time=3
    )
    assert replace(Accept(), time=3).time == 3


def test_a_plan_gives_a_move_that_a_client_can_send_back():
    plan = racing().plans("Ana", "boxe")[0]
    data = plan.to_dict()
    assert fits(data, demoniak, "PlanDict")
    assert "".join(square["letter"] for square in data["squares"]) == "BO*E"
    sent = {"type": "propose", "move": data["move"]}
    assert event_from_dict(sent, player="Ana") == Propose("Ana", plan.move)


def test_a_view_gives_the_themes_colour_and_what_the_card_counts():
    game = new_game(card="red;everyone;colours;;2")
    game.apply(ChooseColour("Ana", "blue"))
    seen = game.view().to_dict()
    assert (seen["theme"], seen["colour"], seen["card"]["measure"]) == (
        "Cuisine",
        "blue",
        "colours",
    )


def test_the_scribes_json_keeps_the_word_secret():
    game, deal = hidden()
    assert WORD not in json.dumps([deal.to_dict(), deal.message(), game.view("Bob").to_dict()])
    assert game.view("Ana").to_dict()["word"] == WORD


def test_a_client_chooses_neither_its_name_nor_the_time():
    forged = {"type": "ring", "player": "Bob", "time": 1e12}
    assert event_from_dict(forged, player="Ana", time=3) == Ring("Ana", time=3)
    assert event_from_dict(forged, player="Ana") == Ring("Ana")
    forged = {"type": "buy_clue", "player": "Bob"}
    assert scribe.event_from_dict(forged, player="Ana") == scribe.BuyClue("Ana")


@pytest.mark.parametrize(
    ("module", "kind"),
    [(demoniak, kind) for kind in ("accept", "pass", "overrule", "overrule_link", "finish")]
    + [(demoniak, "timeout"), (scribe, "timeout")],
)
def test_the_tables_events_are_read_only_without_a_player(module, kind):
    assert module.event_from_dict({"type": kind}).type == kind
    with pytest.raises(InvalidInput, match="the table's"):
        module.event_from_dict({"type": kind}, player="Ana")


def test_a_client_cannot_deal_the_scribes_cards():
    with pytest.raises(InvalidInput, match="not one of"):
        scribe.event_from_dict({"type": "deal", "word": WORD}, player="Ana")


junk = st.recursive(
    st.sampled_from([None, True, -1, 3, 10**400, 0.5, float("nan"), "", "A", "\ud800", "right"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.fixed_dictionaries(dict.fromkeys(["word", "row", "col", "direction"], inner))
    ),
    max_leaves=5,
)
KINDS = [kind.type for module in (demoniak, scribe) for kind in typing.get_args(module.Event)]
FIELDS = ["player", "time", "letters", "colour", "move", "leftover", "accept", "word", "cards"]


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(
    junk
    | st.builds(
        lambda kind, rest: rest | {"type": kind},
        st.sampled_from(KINDS) | junk,
        st.dictionaries(st.sampled_from(FIELDS), junk, max_size=2),
    )
)
def test_whatever_a_client_sends_is_played_and_saved_or_refused_in_words(data):
    for module, game in (demoniak, racing()), (scribe, hidden()[0]):
        try:
            game.apply(module.event_from_dict(data, player="Bob"))
        except DemoniakError as error:
            error.message("fr").encode()
        assert module.Game.from_json(game.to_json()).history == game.history


def test_a_word_is_not_its_authors_to_accept_or_overrule():
    game = racing()
    propose(game, "Ana", "trululu")
    assert (game.actions("Ana").table, game.actions("Bob").table) == ((Pass,), (Overrule, Pass))
    game.apply(Overrule())
    ana, bob = (game.view(name).to_dict() for name in ("Ana", "Bob"))
    assert (ana["actions"], ana["table_actions"]) == (["withdraw"], [])
    assert (bob["actions"], bob["table_actions"]) == (["dispute"], ["accept"])


def test_a_person_alone_with_bots_speaks_for_the_table():
    game = racing(["Ana", Player("Bob", bot="easy")])
    propose(game, "Ana", "football")
    assert Accept in game.actions("Ana").table


def test_both_games_have_one_shape():
    players = [Player("Ana", child=True), scribe.Player("Bob", bot="easy")]
    for game, first in (
        (Game(players, seed=4), ChooseColour),
        (scribe.Game(players, seed=4), scribe.Hide),
    ):
        actions = game.actions("Ana")
        assert (actions, actions.own, hash(actions)) == (
            {first},
            (first,),
            hash(frozenset([first])),
        )
        assert pickle.loads(pickle.dumps(actions)).own == (first,)
        assert (game.seed, game.waiting_for, game.players) == (4, ("Ana",), tuple(players))
        assert (game.view().player, game.view().actions) == (None, set())


def test_ballots_are_hidden_until_all_are_in():
    game = racing(THREE)
    propose(game, "Ana", "football")
    game.apply(OverruleLink())
    game.apply(Dispute("Bob"))
    seen = []
    for accept in (True, False):
        step = (copy := game.at(game.turn)).apply(Vote("Bob", accept=accept))
        seen.append([step.to_dict(), *map(copy.view, (None, *THREE))])
    assert seen[0] == seen[1]
    assert copy.waiting_for == ("Eve",)
    last = copy.apply(Vote("Eve", accept=False))
    assert last.votes == copy.view().proposal.votes == (("Bob", False), ("Eve", False))
    assert "0 for, 2 against (Bob, Eve). Démonaz!" in last.message("en")


@pytest.mark.parametrize("kind", [Game, scribe.Game])
def test_a_name_with_stray_spaces_is_one_name_everywhere(kind):
    game = kind([" Ana ", "Bob"], seed=1)
    assert (game.view(" Ana ").player, game.scores) == ("Ana", {"Ana": 0, "Bob": 0})
    assert game.apply(Resign(" Ana ")).to_dict() == game.history[0].to_dict()
    assert " Ana " not in game.to_json()


def test_a_str_enum_is_read_by_its_value():
    class Typed(str, Enum):  # noqa: UP042
        ANA, TILES, THEME = "Ana", "STADE", "Sport"

    game = Game([Typed.ANA, "Bob"], seed=1, decks=demoniak.Decks(themes=[Typed.THEME] * 10))
    game.apply(Timeout())
    game.apply(Take(Typed.ANA, Typed.TILES))
    assert "Typed" not in game.to_json() + repr(game.history) + repr(game.view(Typed.ANA))
    assert len(game.view("Ana").hand) == 5


@pytest.mark.parametrize(
    ("event", "code"),
    [
        (Ring("Zoé"), "unknown_player"),
        (Ring("Bob"), "wrong_phase"),
        (Withdraw("Bob"), "not_your_turn"),
        (Dispute("Ana"), "own_word"),
        (Dispute("Bob"), "obvious_link"),
        (Veto("Bob"), "no_veto"),
        (Accept(time=-1), "time_backwards"),
    ],
)
def test_a_refusal_has_a_code(event, code):
    game = racing()
    propose(game, "Ana", "football")
    with pytest.raises(IllegalAction) as caught:
        game.apply(event)
    assert caught.value.code is ActionCode(code)


@pytest.mark.parametrize(
    ("event", "code"),
    [
        (scribe.Hide("Bob", WORD), "not_your_turn"),
        (scribe.BuyClue("Bob"), "wrong_phase"),
        (scribe.TurnCard("Bob", 21), "card_unavailable"),
        (scribe.Cover("Ana", 1), "no_cover"),
    ],
)
def test_so_has_the_scribes(event, code):
    with pytest.raises(IllegalAction) as caught:
        hidden()[0].apply(event)
    assert caught.value.code is ActionCode(code)


@pytest.mark.parametrize(
    "call",
    [
        lambda: racing().apply(Take("Ana", 7)),
        lambda: racing().apply(Ring(7)),
        lambda: racing().apply("ring"),
        lambda: racing().check(Ring("Ana")),
        lambda: racing().view(7),
        lambda: new_game(seed="1"),
        lambda: demoniak.Bot("Ana", level=3),
        lambda: hidden()[0].apply(Ring("Ana")),
        lambda: hidden()[0].apply(scribe.Rearrange("Bob", "12")),
    ],
)
def test_a_wrong_type_is_a_public_type_error(call):
    with pytest.raises(TypeError) as caught:
        call()
    assert type(caught.value) is InvalidType


@pytest.mark.parametrize("module", [demoniak, scribe])
def test_public_classes_are_documented_and_their_fields_can_be_imported(module):
    def classes_in(hint):
        yield typing.get_origin(hint) or hint
        for argument in typing.get_args(hint):
            yield from classes_in(argument)

    public = [getattr(each, name) for each in (demoniak_core, module) for name in each.__all__]
    for kind in (getattr(module, name) for name in module.__all__):
        if isinstance(kind, type):
            assert kind.__doc__
            assert not kind.__doc__.startswith(f"{kind.__name__}(")
        if is_dataclass(kind):
            hints = typing.get_type_hints(kind)
            held = (hints[field.name] for field in fields(kind) if field.name[0] != "_")
            for each in (each for hint in held for each in classes_in(hint)):
                assert (
                    each in public
                    or each is MoveOrWord
                    or "demoniak" not in getattr(each, "__module__", "")
                )


def test_a_ruling_keeps_the_verdicts_evidence_even_in_a_record():
    game = racing(theme="Doux")
    win(game, "Bob", across("chat"))
    for word in ("douceur", "soft", "velourr"):
        propose(game, "Ana", word)
        game = Game.from_json(game.to_json())
        (fault, *_), verdict = (
            game.history[-1].ruling.faults[::-1],
            game.referee.check_word(word, theme="Doux"),
        )
        found = verdict.faults[-1]
        assert (fault.word, fault.chain, fault.languages) == (
            found.word,
            found.chain,
            found.languages,
        )
        assert fault.chain or fault.languages or fault.suggestions
        assert game.history[-1].ruling.suggestions == verdict.suggestions
