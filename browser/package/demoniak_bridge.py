"""The Python side of index.js: calls by name, with JSON both ways."""

import json
from functools import lru_cache
from typing import Any

from demoniak_core import DemoniakError, Grid, House, IllegalMove, Move, Referee
from demoniak_core.game import Game, Player, bot_event, event_from_dict

Json = dict[str, Any]


class Session:
    """A referee, and the game that it judges if there is one. `call` reaches the other methods."""

    _referee: Referee
    _game: Game

    def call(self, name: str, options: str, lang: str) -> str:
        self._lang = lang
        try:
            return json.dumps({"result": getattr(self, name)(**json.loads(options))})
        except (DemoniakError, TypeError) as error:
            return json.dumps({"error": self._describe(error)})

    def _describe(self, error: Exception) -> Json:
        return {
            "kind": type(error).__name__,
            "code": getattr(error, "code", None),
            "message": error.message(self._lang)
            if isinstance(error, DemoniakError)
            else str(error),
            "verdict": error.verdict.to_dict(self._lang)
            if isinstance(error, IllegalMove)
            else None,
        }

    def open_house(self, house: str = "") -> None:
        self._referee = Referee(house=House.from_toml(house))

    def check_word(self, word: str, **options: Any) -> object:
        return self._referee.check_word(word, **options).to_dict(self._lang)

    def check(self, grid: Json | None, move: Json, **options: Any) -> object:
        return self._referee.check(_grid(grid), Move(**move), **options).to_dict(self._lang)

    def play(self, grid: Json | None, move: Json, **options: Any) -> object:
        return json.loads(self._referee.play(_grid(grid), Move(**move), **options).to_json())

    def placements(self, grid: Json | None, word: str, **options: Any) -> list[Json]:
        return [move.to_dict() for move in self._referee.placements(_grid(grid), word, **options)]

    def hints(self, grid: Json | None, **options: Any) -> list[Json]:
        return [move.to_dict() for move in self._referee.hints(_grid(grid), **options)]

    def new_game(self, players: list[str | Json], house: str = "", **options: Any) -> None:
        seats = [seat if isinstance(seat, str) else Player(**seat) for seat in players]
        self._game = Game(seats, referee=Referee(house=House.from_toml(house)), **options)

    def load_game(self, record: str) -> None:
        self._game = Game.from_json(record)

    def apply(self, event: Json, **stamp: Any) -> object:
        return self._game.apply(event_from_dict(event, **stamp)).to_dict(self._lang)

    def bot_event(self) -> object:
        event = bot_event(self._game)
        return event and event.to_dict()

    def events(self, player: str, move: Json) -> list[Json]:
        plans = self._game.plans(player, Move(**move))
        return [event.to_dict() for plan in plans[:1] for event in plan.events(player)]

    def view(self, player: str | None = None) -> object:
        return self._game.view(player).to_dict(self._lang)

    def plans(self, player: str, word: str) -> list[Json]:
        return [plan.to_dict(self._lang) for plan in self._game.plans(player, word)]

    def game_hints(self, player: str, **options: Any) -> list[Json]:
        return [plan.to_dict(self._lang) for plan in self._game.hints(player, **options)]

    def record(self) -> str:
        return self._game.to_json()


def _grid(document: Json | None) -> Grid:
    return Grid() if document is None else _parsed(json.dumps(document))


# A grid keeps what the referee has worked out about it.
_parsed = lru_cache(maxsize=8)(Grid.from_json)
