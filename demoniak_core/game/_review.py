"""Each round beside the best plays that it allowed."""

from collections.abc import Iterable, Iterator
from itertools import islice

from demoniak_core._gameplay.values import Value
from demoniak_core._grid.grid import Grid
from demoniak_core._meaning.levels import WordLevel
from demoniak_core._referee.referee import Referee
from demoniak_core._text import Text, printable
from demoniak_core.game._cards import ConstraintCard
from demoniak_core.game._hints import best_plans
from demoniak_core.game._plans import Plan
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import Phase, Round, State
from demoniak_core.game._tiles import TileOnSquare, squares_of, tiles_on


class RoundReview(Value, frozen=True, kw_only=True):
    """A finished `round`, and the `best` plans that `player` had as its race began.

    `theme` is that player's, and `card` the one that bound them, if any. `grid` is as it then
    stood: empty where a game with the real box no longer `follows_grid`.
    """

    number: int
    round: Round
    player: str
    theme: str
    card: ConstraintCard | None
    grid: Grid
    follows_grid: bool
    has_points: bool
    best: tuple[Plan, ...]

    _also_shown = ("missed", "message", "squares")

    @property
    def missed(self) -> int:
        """How many more points the best plan scores than that player did."""
        scored = self.round.points if self.round.player == self.player else 0
        return max(0, self.best[0].points - scored) if self.best else 0

    def message(self, lang: str = "fr") -> str:
        """What was played, and what could have been."""
        return printable(" ".join(sentence.say(lang) for sentence in self._sentences()))

    def _sentences(self) -> Iterator[Text]:
        past = self.round
        if past.word is None:
            yield Text("Aucun mot n’a été posé.", "No word was laid.")
        else:
            played = self._scoring(past.word, past.points)
            yield Text(f"{past.player} a joué {played}.", f"{past.player} played {played}.")
        words = ", ".join(self._scoring(plan.move.word, plan.points) for plan in self.best)
        if not words:
            yield Text("Je n’avais rien à proposer.", "I had nothing to offer.")
        elif self.has_points and not self.missed and past.player == self.player:
            yield Text(f"Rien de mieux parmi : {words}.", f"Nothing better among: {words}.")
        else:
            yield Text(f"On pouvait jouer : {words}.", f"One could play: {words}.")

    def _scoring(self, word: str, points: int) -> str:
        return f"{word} ({points})" if self.has_points else word

    @property
    def _json_grid(self) -> list[TileOnSquare]:
        return tiles_on(self.grid)

    @property
    def _json_squares(self) -> list[TileOnSquare]:
        return [] if self.round.move is None else squares_of(self.round.move)


def review_of(
    referee: Referee, states: list[State], seat: int | None, level: WordLevel, limit: int
) -> Iterator[RoundReview]:
    rounds = states[-1].rounds
    for state in _starts_of_races(states):
        if (index := len(state.rounds)) == len(rounds) or seat not in (None, *state.playing):
            continue
        winner = rounds[index].player
        usual = (*state.bound, *state.playing)[0]
        whose = seat if seat is not None else state.setup.names.index(winner) if winner else usual
        yield RoundReview(
            number=index + 1,
            round=rounds[index],
            player=state.name(whose),
            theme=state.themes[whose] or "",
            card=state.card if whose in state.bound else None,
            grid=state.grid if state.follows_grid else Grid(),
            follows_grid=state.follows_grid,
            has_points=Variant.SPEED not in state.setup.variants,
            best=tuple(islice(best_plans(referee, state, whose, level), limit)),
        )


def _starts_of_races(states: Iterable[State]) -> Iterable[State]:
    firsts: dict[int, State] = {}
    for state in states:
        if state.phase is Phase.RACING:
            firsts.setdefault(len(state.rounds), state)
    return firsts.values()
