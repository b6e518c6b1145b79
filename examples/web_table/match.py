"""One game as people play it online: its clock, its bots, and how the table makes up its mind."""

from dataclasses import replace

from demoniak_core import DemoniakError
from demoniak_core.game import (
    Accept,
    Dispute,
    Event,
    Game,
    Phase,
    Ring,
    Take,
    Timeout,
    bot_event,
    event_from_dict,
)

from .lobby import Json, Refused

# Seconds without any event, after which the table stops waiting.
PATIENCE = {
    Phase.CHOOSING: 45,
    Phase.RACING: 180,
    Phase.PROPOSING: 90,
    Phase.REVIEWING: 45,
    Phase.VOTING: 60,
}
BOT_PAUSE = 2  # outside the race bots answer at once, too fast for people to follow
GRACE = 15  # how long a player who drops out keeps a say, so that a reload does not cost it
STORY_LENGTH = 30


class Match:
    """`wishes` holds, for each of the table's events, the players who have asked for it."""

    def __init__(self, game: Game, wishes: dict[str, list[str]] | None = None) -> None:
        self.game = game
        self.wishes = wishes or {}
        self.now = game.time
        self._last_seen = {player.name: self.now for player in game.players if not player.bot}

    def receive(self, name: str, message: Json, word: str) -> None:
        """Act on a message from this player, who is spelling this word."""
        kind = message["type"]
        if self._may_wish(name, kind):
            self.wishes[kind] = sorted({*self.wishes.get(kind, ()), name})
            return
        event = event_from_dict(message, player=name)
        if isinstance(event, Ring) and word:
            self._take_missing_tiles(name, word)
        self._apply(event)

    def tick(self, seconds: float, present: set[str]) -> bool:
        """Let time pass, and say whether something happened. The game waits for an empty room."""
        people = self._last_seen.keys() - self.game.resigned
        if self.game.phase is Phase.OVER or (people and not people & present):
            return False
        self.now += seconds
        self._last_seen |= dict.fromkeys(present, self.now)
        due, event = self._next_event()
        if due > self.now:
            return False
        self._apply(event)
        return True

    def state(self, name: str | None, word: str) -> Json:
        """What this player's page draws, or an onlooker's."""
        view = self.game.view(name)
        doubts = view.proposal.doubts if view.proposal else ()
        story = [step for step in self.game.history if not isinstance(step.event, Take)]
        return {
            "view": view.to_dict(),
            "subjects": {doubt: Dispute("", doubt).subject() for doubt in doubts},
            "story": [step.message() for step in story[-STORY_LENGTH:]],
            "now": self.now,
            "deadline": self._deadline(),
            "wishes": {
                kind: {"by": names, "needed": self._quorum(kind)}
                for kind, names in self.wishes.items()
            },
            "draft": self._draft(name, word) if name and word else None,
        }

    def _apply(self, event: Event) -> None:
        self.game.apply(replace(event, time=self.now))
        if not isinstance(event, Take):
            self.wishes = {}

    def _next_event(self) -> tuple[float, Event]:
        """What happens if nobody does anything more, and when."""
        bot = bot_event(self.game)
        if bot and self.game.phase is not Phase.RACING:
            return self.game.time + BOT_PAUSE, bot
        for kind, names in self.wishes.items():
            if len(self._voices(kind).intersection(names)) >= self._quorum(kind):
                return self.now, event_from_dict({"type": kind})
        if bot and (due := bot.time or self.now) < self._deadline():
            return due, bot
        return self._deadline(), Timeout()

    def _deadline(self) -> float:
        return self.game.time + PATIENCE.get(self.game.phase, 0)

    def _may_wish(self, name: str, kind: str) -> bool:
        return any(event.type == kind for event in self.game.actions(name).table)

    def _voices(self, kind: str) -> set[str]:
        here = (name for name, seen in self._last_seen.items() if self.now - seen < GRACE)
        return {name for name in here if self._may_wish(name, kind)}

    def _quorum(self, kind: str) -> int:
        """A majority; but everyone to accept a word, or the quickest would silence the others."""
        voices = len(self._voices(kind))
        return max(voices, 1) if kind == Accept.type else voices // 2 + 1

    def _take_missing_tiles(self, name: str, word: str) -> None:
        """Typed letters leave the pool with the bell, so that a typo costs nothing."""
        plans = self.game.plans(name, word)
        if not plans and not self.game.view(name).hand:
            raise Refused("ce mot n’a pas de place sur la grille, ou il lui manque une tuile")
        for tile in plans[0].take if plans else ():
            self._apply(Take(name, tile.letter, colour=tile.colour, symbol=tile.symbol))

    def _draft(self, name: str, word: str) -> Json:
        """The word's best place; after the bell, every place that the hand alone can fill."""
        try:
            plans = self.game.plans(name, word)
        except DemoniakError as error:
            return {"word": word, "plans": [], "problem": error.message()}
        has_rung = self.game.waiting_for == (name,)
        plans = [plan for plan in plans if not plan.take] if has_rung else plans[:1]
        return {"word": word, "plans": [plan.to_dict() for plan in plans], "problem": None}
