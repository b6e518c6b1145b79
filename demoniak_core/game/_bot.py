"""Players run by the program. They see a player's view, never the undrawn cards."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from demoniak_core._errors import InvalidInput
from demoniak_core._table.chance import Chance, check_seed
from demoniak_core._table.codec import conform
from demoniak_core._table.players import Level
from demoniak_core.game import _events as events
from demoniak_core.game._cards import Colour, Tile
from demoniak_core.game._game import Game
from demoniak_core.game._guards import start_time
from demoniak_core.game._picking import by_letter
from demoniak_core.game._plans import Plan
from demoniak_core.game._rulings import THEME_LINK
from demoniak_core.game._setup import NO_BOT_WITH_REAL_BOX, Variant
from demoniak_core.game._state import Phase, Proposal
from demoniak_core.game._variants.options import POINTS_PER_VETO
from demoniak_core.game._view import View
from demoniak_core.game._vocabulary import Idea, ideas_for


class Skill(NamedTuple):
    rarest: float
    longest: int
    words_weighed: int
    thinking_seconds: tuple[float, float]
    seconds_a_tile: float
    blue_share: float


SKILLS = {
    Level.EASY: Skill(4.0, 6, 1, (16, 32), 1.5, 0),
    Level.MEDIUM: Skill(3.3, 9, 3, (10, 22), 1.0, 0.4),
    Level.HARD: Skill(0, 14, 8, (5, 12), 0.6, 0.8),
}
# A bot objects only below this strength of link: a wrong refusal is worse than a lucky word.
FAR_FETCHED = 0.03
_SECOND_THOUGHTS = 0.4
_RANK_BLUR = 25
_PLACES_NOTICED = 6


class _Intention(NamedTuple):
    """`plan` is None when no word comes to mind. `held` counts the tiles in hand when made."""

    situation: object
    plan: Plan | None
    held: int
    ready_at: float


class Bot:
    """Plays for one of a game's players. The same seed and game give the same actions."""

    def __init__(self, player: str, *, level: Level | str = Level.MEDIUM, seed: int = 0) -> None:
        self._player = player
        self._skill = SKILLS[Level(conform(level, Level, "level"))]
        self._seed = check_seed(seed)
        self._thinking: dict[int, float] = {}
        self._intention: _Intention | None = None

    def act(self, game: Game) -> events.Event | None:
        """What the bot would do next, or None if it has nothing to do or to object to.

        Nothing is applied. In a race the event's `time` is when the bot gets to it: ask again
        whenever something else happens first.
        """
        if game.real_box:
            raise InvalidInput(*NO_BOT_WITH_REAL_BOX)
        view = game.view(self._player)
        if events.ChooseColour in view.actions:
            is_blue = self._chance(view, "colour").fraction() < self._skill.blue_share
            return events.ChooseColour(view.player, Colour.BLUE if is_blue else Colour.YELLOW)
        if view.phase is Phase.RACING:
            return self._race(game, view)
        if events.Propose in view.actions:
            plan = self._intend(game, view).plan
            if plan is None or self._still_to_take(view):
                return events.Withdraw(view.player)
            return events.Propose(view.player, plan.move)
        if view.proposal is None or view.ringer == view.player:
            return None
        if events.Vote in view.actions:
            objects = _objects(game, view.proposal, view.proposal.disputed)
            return events.Vote(view.player, accept=not objects)
        return _objection(game, view, view.proposal)

    def _race(self, game: Game, view: View) -> events.Event | None:
        intention = self._intend(game, view)
        if intention.plan is None:
            return None
        taken = len(view.hand) - intention.held
        time = max(view.time, round(intention.ready_at + taken * self._skill.seconds_a_tile, 2))
        if not (tiles := self._still_to_take(view)):
            return events.Ring(view.player, time=time)
        tile = tiles[0]
        return events.Take(
            view.player, tile.letter, colour=tile.colour, symbol=tile.symbol, time=time
        )

    def _still_to_take(self, view: View) -> tuple[Tile, ...]:
        intention = self._intention
        if intention is None or intention.plan is None:
            return ()
        return intention.plan.take[len(view.hand) - intention.held :]

    def _not_before(self, game: Game) -> float:
        """When the bot has its first idea. Until then, there is no need to look for its word."""
        if game.phase is not Phase.RACING:
            return 0
        start = start_time(game._state, game._seat(self._player))
        return round(start + self._thinking_seconds(len(game.rounds) + 1), 2)

    def _thinking_seconds(self, round_number: int) -> float:
        if round_number not in self._thinking:
            chance = Chance(self._seed, "thinking", self._player, round_number)
            self._thinking[round_number] = chance.between(*self._skill.thinking_seconds)
        return self._thinking[round_number]

    def _intend(self, game: Game, view: View) -> _Intention:
        situation = (view.round, view.theme, view.start_time, view.grid, view.refused)
        old = self._intention
        if old is not None and old.situation == situation and self._is_on_track(old, view):
            return old
        rethinking = _SECOND_THOUGHTS * self._thinking_seconds(view.round) if view.hand else 0
        ready_at = max(self._not_before(game), view.time + rethinking)
        chance = self._chance(view, "word", len(view.refused), len(view.hand))
        plan = self._find_plan(game, view, chance)
        self._intention = _Intention(situation, plan, len(view.hand), ready_at)
        return self._intention

    def _is_on_track(self, intention: _Intention, view: View) -> bool:
        if intention.plan is None:
            return True
        taken = view.hand[intention.held :]
        if len(view.hand) < intention.held or taken != intention.plan.take[: len(taken)]:
            return False
        wanted = intention.plan.take[len(taken) :]
        pool = by_letter(view.pool)
        return all(pool.get(tile.letter, ()).count(tile) >= wanted.count(tile) for tile in wanted)

    def _find_plan(self, game: Game, view: View, chance: Chance) -> Plan | None:
        playable, is_speed = self._playable(game, view, chance), Variant.SPEED in game.variants
        while plans := list(islice(playable, self._skill.words_weighed)):
            plans.sort(key=lambda plan: len(plan.take) if is_speed else -plan.points)
            for plan in plans:
                if _is_beyond_doubt(game, view, plan.move.word):
                    return plan
        return None

    def _playable(self, game: Game, view: View, chance: Chance) -> Iterator[Plan]:
        """A plan for each word that the bot knows, roughly nearest to the theme first."""
        blurred = [
            (rank + chance.between(0, _RANK_BLUR), idea)
            for rank, idea in enumerate(filter(self._knows, ideas_for(view.theme or "")))
        ]
        planner = game._planner(view.player)
        for _, idea in sorted(blurred):
            moves = () if idea.key in view.refused else planner.placements(idea.spelling)
            noticed = dict.fromkeys(chance.choice(moves) for _ in moves[:_PLACES_NOTICED])
            for plan in planner.plans(noticed):
                # After the bell, only the tiles in hand will do.
                if not plan.breaks_card and not (plan.take and view.ringer):
                    yield plan
                    break

    def _knows(self, idea: Idea) -> bool:
        return idea.frequency >= self._skill.rarest and len(idea.key) <= self._skill.longest

    def _chance(self, view: View, *purpose: str | int) -> Chance:
        return Chance(self._seed, "bot", view.player, view.round, *purpose)


def _is_beyond_doubt(game: Game, view: View, word: str) -> bool:
    verdict = game.referee.check_word(word, theme=view.theme)
    return verdict.ok and all(doubt.code == THEME_LINK for doubt in verdict.doubts)


def _objects(game: Game, proposal: Proposal, doubt: str | None) -> bool:
    """Against a far-fetched link or a likely misspelling. Other doubts favour the player."""
    if doubt == THEME_LINK:
        # A strength of 0 means that the word or the theme is unknown, which proves nothing.
        return 0 < game.referee.link(proposal.theme, proposal.ruling.word).strength < FAR_FETCHED
    return doubt == "spelling"


def _objection(game: Game, view: View, proposal: Proposal) -> events.Event | None:
    for doubt in view.disputable:
        if _objects(game, proposal, doubt):
            return events.Dispute(view.player, doubt)
    is_worth_a_veto = proposal.ruling.points > POINTS_PER_VETO or Variant.SPEED in game.variants
    if events.Veto in view.actions and is_worth_a_veto and _objects(game, proposal, THEME_LINK):
        return events.Veto(view.player)
    return None
