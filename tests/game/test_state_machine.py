"""Random legal and illegal actions, in every mix of variants."""

from collections import Counter
from typing import get_args

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from demoniak_core import Direction, IllegalAction, Move
from demoniak_core.game import (
    Abstain,
    Accept,
    AnnounceTheme,
    ChooseColour,
    Colour,
    Dispute,
    Event,
    Finish,
    Game,
    Overrule,
    OverruleLink,
    Pass,
    Phase,
    Propose,
    Reject,
    Resign,
    Ring,
    Take,
    Timeout,
    Variant,
    Veto,
    Vote,
    Withdraw,
)
from tests.game.helpers import (
    choosers,
    codes,
    decks_of,
    snapshot,
)

NAMES = ("Ana", "Bob", "Eve")
WORDS = [
    "football",
    "stade",
    "but",
    "ski",
    "boxe",
    "nuage",
    "sportif",
    "cuisinier",
    "trululu",
    "cour",
    "cours",
    "rugby",
    "four",
]
DECKS = decks_of(themes="front yellow;front blue\n" + "Sport;Cuisine\n" * 20)
SEEN = Counter()

players = st.sampled_from(NAMES)
words = st.sampled_from(WORDS)
squares = st.integers(-3, 3)
moves = st.builds(Move, words, squares, squares, st.sampled_from(Direction))
any_event = st.one_of(
    st.builds(ChooseColour, players, st.sampled_from(Colour)),
    st.builds(AnnounceTheme, players, st.just("Mer")),
    st.builds(Take, players, st.text("AEKQ*", min_size=1, max_size=3), time=st.integers(0, 50)),
    st.builds(Propose, players, moves | words),
    st.builds(Dispute, players, st.sampled_from(["theme_link", "inflection", "nonsense"])),
    st.builds(Vote, players, accept=st.booleans()),
    *(st.builds(kind, players) for kind in (Ring, Withdraw, Veto)),
    *(st.builds(kind) for kind in (Accept, Overrule, OverruleLink, Pass, Finish, Timeout)),
)


class Table(RuleBasedStateMachine):
    @initialize(variants=st.sets(st.sampled_from(Variant)), seed=st.integers(0, 99))
    def sit_down(self, variants, seed):
        names = NAMES[:2] if Variant.VETO in variants else NAMES
        self.game = Game(names, seed=seed, variants=variants, decks=DECKS)
        self.snapshots = [snapshot(self.game)]

    def attempt(self, event):
        game = self.game
        scores = game.scores
        playing = [name for name in scores if name not in game.resigned]
        actor = getattr(event, "player", playing[0])
        is_offered = actor in scores and type(event) in game.actions(actor)
        if isinstance(event, Resign | Timeout):
            is_offered = actor in playing and not game.winners
        elif isinstance(event, Abstain):
            is_offered = Vote in game.actions(actor)
        try:
            game.apply(event)
        except IllegalAction:
            assert snapshot(game) == self.snapshots[-1]
            # Only its details can make an offered action fail.
            assert not is_offered or isinstance(event, Take | Propose | Dispute)
            SEEN["refused"] += 1
        else:
            assert is_offered
            assert all(game.scores[name] >= score for name, score in scores.items())
            self.snapshots.append(snapshot(game))
            SEEN[type(event)] += 1

    @rule(event=any_event)
    def do_anything(self, event):
        self.attempt(event)

    @rule(pick=st.integers(0, 999), flag=st.booleans())
    def do_something_offered(self, pick, flag):
        offers = [(kind, name) for name in self.game.scores for kind in self.game.actions(name)]
        offers = sorted((o for o in offers if o[0] not in (Take, Ring, Propose)), key=str)
        if not offers:
            return
        kind, name = offers[pick % len(offers)]
        if kind is ChooseColour:
            self.attempt(kind(name, Colour.BLUE if flag else Colour.YELLOW))
        elif kind is Vote:
            self.attempt(kind(name, accept=flag))
        else:
            self.attempt(kind(name) if kind in (Withdraw, Dispute, Veto) else kind())

    @precondition(lambda self: self.game.phase in (Phase.CHOOSING, Phase.RACING))
    @rule(player=st.sampled_from(NAMES[:2]), word=words, pick=st.integers(0, 99))
    def lay_a_word(self, player, word, pick):
        for chooser in choosers(self.game):
            self.attempt(ChooseColour(chooser, Colour.YELLOW))
        if player not in self.game.resigned and (plans := self.game.plans(player, word)):
            plan = plans[pick % len(plans)]
            for tile in plan.take:
                self.attempt(Take(player, tile.letter, colour=tile.colour, symbol=tile.symbol))
            self.attempt(Ring(player))
            self.attempt(Propose(player, plan.move))
            ruling = self.game.history[-1].ruling
            assert ("constraint" in codes(ruling.faults)) == plan.breaks_card
            assert not ruling.ok or ruling.points == plan.points
            if pick % 2:
                self.attempt(Take(player, "E"))
                self.attempt(Overrule())
            if pick % 3 == 1:
                self.start_a_vote(accept=pick > 50)

    def start_a_vote(self, accept):
        self.attempt(OverruleLink())
        for name in self.game.scores:
            self.attempt(Dispute(name))
        for name in self.game.waiting_for[:1]:
            self.attempt(Vote(name, accept=accept) if self.game.turn % 3 else Abstain(name))

    @precondition(lambda self: self.game.turn % 11 == 7)
    @rule(player=players)
    def resign(self, player):
        self.attempt(Resign(player))

    @precondition(lambda self: self.game.turn % 5 == 1)
    @rule()
    def undo(self):
        self.game.undo()
        self.snapshots.pop()
        assert snapshot(self.game) == self.snapshots[-1]

    @invariant()
    def keeps_its_120_tiles(self):
        view = self.game.view("Ana")
        tiles = Counter([*sum(view.hands.values(), view.pool), *view.laid.values()])
        assert tiles == Counter(DECKS.tiles)
        assert tiles.total() == 120
        assert view.laid.keys() == view.grid.tiles.keys()

    @invariant()
    def someone_can_act_until_it_is_over(self):
        can_act = any(self.game.actions(name) for name in self.game.scores)
        assert can_act == (self.game.winners == ())
        assert all(self.game.actions(name).own for name in self.game.waiting_for)
        assert not {*self.game.winners, *self.game.waiting_for} & {*self.game.resigned}

    def teardown(self):
        if hasattr(self, "game"):
            replayed = Game.from_json(self.game.to_json())
            turns = range(replayed.turn + 1)
            assert [snapshot(replayed.at(turn)) for turn in turns] == self.snapshots


def test_any_sequence_of_actions_keeps_the_game_whole():
    run_state_machine_as_test(
        Table,
        settings=settings(
            max_examples=40,
            stateful_step_count=80,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
    assert set(get_args(Event)) - set(SEEN) == {AnnounceTheme, Finish, Reject}
    assert SEEN["refused"]
