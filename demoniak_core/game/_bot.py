"""Players run by the program. What they do follows from the game alone, undrawn cards aside."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from demoniak_core._codes import DoubtCode
from demoniak_core._core.base.fold import fold
from demoniak_core._core.grid.move import Move
from demoniak_core._errors import InvalidInput, member_of
from demoniak_core._gameplay.chance import Chance, check_seed
from demoniak_core._gameplay.players import Level
from demoniak_core._gameplay.values import check_option, conform
from demoniak_core._meaning.far_fetched import is_far_fetched
from demoniak_core._referee.referee import links_of
from demoniak_core.game import _events as events
from demoniak_core.game._cards import Colour
from demoniak_core.game._game import Game
from demoniak_core.game._guards import disputable, is_open, proposal_of
from demoniak_core.game._ideas import BotWords, Ideas
from demoniak_core.game._plans import Planner, take_of
from demoniak_core.game._setup import NO_BOT_WITH_REAL_BOX, Variant
from demoniak_core.game._state import Phase, State
from demoniak_core.game._tiles import Tile, lacking, letters_of
from demoniak_core.game._variants.constraints import condition_for
from demoniak_core.game._variants.options import POINTS_PER_VETO, start_time


class Skill(NamedTuple):
    vocabulary: BotWords
    thinking_seconds: tuple[float, float]
    seconds_a_tile: float
    blue_share: float


SKILLS = {
    Level.EASY: Skill(BotWords(4.0, 8), (9, 33), 1.2, 0),
    Level.MEDIUM: Skill(BotWords(3.3, 9), (8.5, 32), 1.1, 0.4),
    Level.HARD: Skill(BotWords(0, 11), (8, 31), 1.0, 0.8),
}
_SECOND_THOUGHTS = 0.4
_FALLBACKS = 4
# The next bell ends the table's chance to overrule a Démonaz.
_SECONDS_TO_OVERRULE = 6


class _Intention(NamedTuple):
    """`next_tile` is None once the hand spells the move."""

    move: Move
    next_tile: Tile | None
    leftover: int


class _Mind:
    """A bot in its seat, for one round. It keeps only what it could work out again."""

    def __init__(self, game: Game, seat: int, skill: Skill, seed: int) -> None:
        state = game._state
        self.seat, self._skill, self._name = seat, skill, state.name(seat)
        self._chance = Chance(seed, "bot", self._name, len(state.rounds))
        self._thinking = self._chance.between(*skill.thinking_seconds)
        self._is_blue = self._chance.fraction() < skill.blue_share
        self._ideas: Ideas | None = None

    def due(self, state: State) -> float:
        """When it next takes a tile or rings. Its clock stops with the bell."""
        race = state.race
        thinking = self._thinking * (1 + _SECOND_THOUGHTS * race.bells[self.seat])
        time = start_time(state, self.seat) + thinking
        if (last_take := race.last_takes[self.seat]) is not None:
            time = max(time, last_take + self._skill.seconds_a_tile)
        return max(state.time, round(time + race.paused, 2))

    def race(self, game: Game, time: float) -> events.Event | None:
        state, room = game._state, game._room()
        if not is_open(state, events.Ring, self.seat, room) or not (plan := self._plan(game)):
            return None
        if (tile := plan.next_tile) is None:
            if state.proposal is not None and state.proposal.ruling.can_be_overruled:
                time = max(time, state.race.resumed + _SECONDS_TO_OVERRULE)
            return events.Ring(self._name, time=time)
        return take_of(self._name, tile, time)

    def answer(self, game: Game) -> events.Event | None:
        """What it does at once outside the race, when it has a say."""
        state, name = game._state, self._name
        if state.phase is Phase.REVIEWING:
            return self._objection(game)
        if state.phase is Phase.CHOOSING:
            return events.ChooseColour(name, Colour.BLUE if self._is_blue else Colour.YELLOW)
        if state.phase is Phase.VOTING:
            return events.Vote(name, accept=not _objects(game, proposal_of(state).disputed))
        plan = self._plan(game)
        if plan is None or plan.next_tile or not self._may(game, events.Propose):
            return events.Withdraw(name)
        return events.Propose(name, plan.move)

    def _may(self, game: Game, kind: type[events.Event]) -> bool:
        return is_open(game._state, kind, self.seat, game._room())

    def _objection(self, game: Game) -> events.Event | None:
        for doubt in disputable(game._state):
            if _objects(game, doubt) and self._may(game, events.Dispute):
                return events.Dispute(self._name, doubt)
        if Variant.VETO not in game.variants or not self._may(game, events.Veto):
            return None
        points = proposal_of(game._state).ruling.points
        is_worth_it = points > POINTS_PER_VETO or Variant.SPEED in game.variants
        objects = _objects(game, DoubtCode.THEME_LINK)
        return events.Veto(self._name) if is_worth_it and objects else None

    def _plan(self, game: Game) -> _Intention | None:
        """Its first idea that uses its whole hand, or else the least wasteful of a few.

        Taking a tile for that idea makes no other one better, so the bot keeps to it.
        """
        best = None
        for intention in islice(self._playable(game), _FALLBACKS):
            if not intention.leftover:
                return intention
            if best is None or intention.leftover < best.leftover:
                best = intention
        return best

    def _playable(self, game: Game) -> Iterator[_Intention]:
        state, seat = game._state, self.seat
        if self._ideas is None:
            self._ideas = Ideas(game.referee, state, seat, self._skill.vocabulary, self._chance)
        held, pool = letters_of(state.hands[seat]), state.pool_letters
        condition, barred = condition_for(state, seat), state.barred(seat)
        for move, faces, _ in self._ideas:
            wanted = lacking(faces, held)
            if move.key in barred or not _has_all(pool, wanted):
                continue
            tile = state.pool[pool.find(wanted[0])] if wanted else None
            if condition is not None and condition.reads_tiles:
                plan = Planner(game.referee, state, seat).plan(move)
                if plan is None or plan.breaks_card:
                    continue
                tile = plan.take[0] if plan.take else None
            yield _Intention(move, tile, len(held) + len(wanted) - len(faces))


class Bot:
    """Plays for one of a game's players. The same seed and game give the same actions."""

    def __init__(self, player: str, *, level: Level | str = Level.MEDIUM, seed: int = 0) -> None:
        self._player: str = conform(player, str)
        self._level: Level = member_of(Level, level, "level")
        self._seed: int = check_seed(seed)

    def act(self, game: Game) -> events.Event | None:
        """What the bot would do next, or None if it has nothing to do or to object to.

        Nothing is applied. In a race the event's `time` is when the bot gets to it: ask again
        whenever something else happens first.
        """
        return _soonest(game, [(game._seat(self._player), self._level)], self._seed)

    def __repr__(self) -> str:
        return f"Bot({self._player!r}, level={self._level.value!r})"


def bot_event(game: Game) -> events.Event | None:
    """The next event of the players marked as bots, or None. Nothing is applied.

    In a race its `time` is when the bot gets to it: ask again whenever something else happens
    first. Bots send the table's `Accept` and `Pass` only when no person is left in the game.
    """
    check_option(game, Game)
    players, playing = game.players, game._state.playing
    bots = [(seat, level) for seat in playing if (level := players[seat].bot)]
    if len(bots) == len(playing):
        return _for_the_whole_table(game, bots)
    return _soonest(game, bots, game.seed) if bots else None


def play_out(game: Game) -> None:
    """Finish a game with a bot in every seat, at its player's level or else the medium one."""
    bots = [(seat, player.bot or Level.MEDIUM) for seat, player in enumerate(game.players)]
    while event := _for_the_whole_table(game, bots):
        game.apply(event)


def _for_the_whole_table(game: Game, bots: Iterable[tuple[int, Level]]) -> events.Event | None:
    if game.phase is Phase.OVER:
        return None
    event = _soonest(game, bots, game.seed)
    return event or (events.Accept() if game.phase is Phase.REVIEWING else events.Pass())


def _soonest(game: Game, bots: Iterable[tuple[int, Level]], seed: int) -> events.Event | None:
    state = game._state
    if state.setup.real_box:
        raise InvalidInput(*NO_BOT_WITH_REAL_BOX)
    if state.phase is Phase.REVIEWING:
        seats = [seat for seat in state.playing if seat != state.ringer]
    else:
        seats = [*(state.playing if state.phase is Phase.RACING else state.awaited)]
    minds = _minds(game, [bot for bot in bots if bot[0] in seats], seed)
    if state.phase is not Phase.RACING:
        return next(filter(None, (mind.answer(game) for mind in minds)), None)
    # A bot looks for its word only once it is the next to move.
    first, first_time = None, math.inf
    for time, index in sorted([(mind.due(state), index) for index, mind in enumerate(minds)]):
        if time >= first_time:
            break
        if (event := minds[index].race(game, time)) and (event.time or 0) < first_time:
            first, first_time = event, event.time or 0
    return first


def _minds(game: Game, bots: list[tuple[int, Level]], seed: int) -> list[_Mind]:
    state = game._state
    situation = (len(state.rounds), state.themes, state.laid, state.grid, state.card, state.bound)
    kept_for, minds = game._bots_minds
    if kept_for != situation:
        game._bots_minds = situation, (minds := {})
    for seat, level in bots:
        if (seat, level, seed) not in minds:
            minds[seat, level, seed] = _Mind(game, seat, SKILLS[level], seed)
    return [minds[seat, level, seed] for seat, level in bots]


def _has_all(pool: str, faces: str) -> bool:
    """The pool is sorted, so a letter's tiles lie together."""
    return all(face * faces.count(face) in pool for face in faces)


def _objects(game: Game, doubt: str | None) -> bool:
    """Against a far-fetched link, a likely misspelling or a made-up name, and nothing else."""
    if doubt == DoubtCode.THEME_LINK:
        proposal = proposal_of(game._state)
        return is_far_fetched(links_of(game.referee, proposal.theme), fold(proposal.ruling.word))
    return doubt in (DoubtCode.SPELLING, DoubtCode.UNLISTED_NAME)
