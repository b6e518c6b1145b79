"""The ways in which a player could lay a word, with the tiles to take for each."""

from collections.abc import Iterable, Sequence

from demoniak_core._codes import OVERRULABLE, FaultCode
from demoniak_core._core.grid.move import Move
from demoniak_core._gameplay.values import Value
from demoniak_core._grid.grid import Grid, new_tiles
from demoniak_core._referee.referee import Referee
from demoniak_core.game._events import Event, Propose, Ring, Take
from demoniak_core.game._judging import is_backwards
from demoniak_core.game._picking import Picker, is_met
from demoniak_core.game._state import State
from demoniak_core.game._tiles import Tile, TileOnSquare, lacking, letters_of, squares_of
from demoniak_core.game._variants.constraints import Terms, condition_for, meets, terms_of

_ANY_WORD = frozenset({FaultCode.UNKNOWN_WORD})


class Plan(Value, frozen=True, kw_only=True):
    """A move, the tiles to `take` from the pool for it, and its `points` if the word stands.

    `breaks_card` says that a red card forbids it.
    """

    move: Move
    take: tuple[Tile, ...]
    points: int
    breaks_card: bool

    _also_shown = ("squares",)

    def events(self, player: str, *, time: float | None = None) -> tuple[Event, ...]:
        """What carries it out in a race: a `Take` for each very tile, the `Ring`, the `Propose`."""
        bell, proposal = Ring(player, time=time), Propose(player, self.move, time=time)
        return (*(take_of(player, tile, time) for tile in self.take), bell, proposal)

    @property
    def _json_squares(self) -> list[TileOnSquare]:
        return squares_of(self.move)


class Planner:
    """Makes one player's plans in one state."""

    def __init__(self, referee: Referee, state: State, seat: int) -> None:
        self._referee, self._state, self._seat = referee, state, seat
        hand = state.hands[seat]
        self.grid = state.grid if state.follows_grid else Grid()
        self.letters = None if state.setup.real_box else letters_of(hand) + state.pool_letters
        self._held, self._condition = letters_of(hand), condition_for(state, seat)
        self._picker = Picker(self._condition, hand, state.pool, state.pool_letters)
        self._weighed: dict[bool, Terms] = {}
        self._picks: dict[str, tuple[tuple[Tile, ...], tuple[Tile, ...]] | None] = {}

    def excused(self, word: str) -> frozenset[str]:
        """Whether a word is in the lexicon is told once it is proposed."""
        return frozenset() if word in self._referee.lexicon else _ANY_WORD

    def placements(self, word: str) -> Sequence[Move]:
        allow = self.excused(word)
        return self._referee.placements(self.grid, word, hand=self.letters, allow=allow)

    def open_plans(self, word: str) -> list[Plan]:
        """After the player's bell, only the tiles in hand will do."""
        has_rung = self._state.ringer == self._seat
        return [plan for plan in self.plans(self.placements(word)) if not (plan.take and has_rung)]

    def fits(self, move: Move) -> bool:
        """Faults of language aside, which the table may overrule."""
        return self._referee.check(self.grid, move, allow=OVERRULABLE).ok

    def plans(self, moves: Iterable[Move]) -> list[Plan]:
        """Best first. A move for which a tile is lacking has no plan."""
        return sorted(filter(None, map(self.plan, moves)), key=rank)

    def ceiling(self, length: int) -> int:
        """No word of this length scores more."""
        return self._terms(True).points(length, len(self._held) - length)

    def estimate(self, key: str, faces: str, backwards: bool) -> int | None:
        """No less than a word scores by laying these faces; None if a red card forbids it."""
        terms = self._terms(self._may_meet(key, faces, backwards))
        if terms.faults:
            return None
        return terms.points(len(key), len(lacking(self._held, faces)) if self._held else 0)

    def waived(self, move: Move) -> frozenset[str]:
        """The faults that a card's help allows this move."""
        return self._weigh(move, self.faces(move)).waived

    def faces(self, move: Move) -> str:
        """The tiles that a move lays."""
        return "".join([face for _, face in new_tiles(self.grid, move)])

    def plan(self, move: Move) -> Plan | None:
        faces = self.faces(move)
        if (picked := self._pick(faces)) is None:
            return None
        tiles, take = picked
        terms = self._weigh(move, faces)
        points = terms.points(len(move.key), len(self._held) + len(take) - len(tiles))
        return Plan(move=move, take=take, points=points, breaks_card=bool(terms.faults))

    def _terms(self, meets_card: bool) -> Terms:
        if meets_card not in self._weighed:
            self._weighed[meets_card] = terms_of(self._state, self._seat, meets_card)
        return self._weighed[meets_card]

    def _weigh(self, move: Move, faces: str) -> Terms:
        condition = self._condition
        if condition and condition.reads_tiles and self.letters is not None:
            picked = self._pick(faces)
            return self._terms(picked is not None and is_met(condition, picked[0]))
        return self._terms(self._may_meet(move.key, faces, is_backwards(move)))

    def _may_meet(self, key: str, faces: str, backwards: bool) -> bool:
        if (condition := self._condition) is None:
            return True
        if not condition.reads_tiles:
            return bool(meets(condition, key, len(faces), backwards))
        if self.letters is None:
            # Only a real table sees its tiles: a red card is taken as met, and no bonus promised.
            return bool(self._terms(False).faults) and len(faces) >= condition.least
        return self._picker.may_meet(faces)

    def _pick(self, faces: str) -> tuple[tuple[Tile, ...], tuple[Tile, ...]] | None:
        """The tiles to lay, and those among them to take. Most places of a word lay the same."""
        if self.letters is None:
            return (), ()
        if faces not in self._picks:
            hand, tiles = self._state.hands[self._seat], self._picker.pick(faces)
            self._picks[faces] = None if tiles is None else (tiles, _not_in(hand, tiles))
        return self._picks[faces]


def take_of(player: str, tile: Tile, time: float | None) -> Take:
    return Take(player, tile.letter, colour=tile.colour, symbol=tile.symbol, time=time)


def rank(plan: Plan) -> tuple[bool, int, bool, int]:
    """For equal points, a word that reads forwards, then one that spares the pool."""
    return plan.breaks_card, -plan.points, is_backwards(plan.move), len(plan.take)


def _not_in(hand: tuple[Tile, ...], tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """Each letter is drawn from the hand first, so counting letters is enough."""
    held, others = letters_of(hand), []
    for tile in tiles:
        if tile.letter in held:
            held = held.replace(tile.letter, "", 1)
        else:
            others.append(tile)
    return tuple(others)
