"""A room: its lobby, its game, the pages that are open on it, and the file that keeps it."""

import asyncio
import json
import logging
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from demoniak_core.game import Game, Phase

from .lobby import Json, Lobby, Refused
from .match import Match

KEPT_SECONDS = 30 * 24 * 3600
KEPT_SECONDS_IF_EMPTY = 600

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Visitor:
    """One open page. Without a seat's token it is an onlooker."""

    token: str = ""
    word: str = ""
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    """No method awaits, so messages take effect one at a time, in the order they came."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lobby = Lobby()
        self.match: Match | None = None
        self.visitors: set[Visitor] = set()
        self.changed_at = time.time()
        self.is_saved = True

    @classmethod
    def load(cls, path: Path) -> Self:
        room, saved = cls(path), json.loads(path.read_text("utf-8"))
        room.lobby, room.changed_at = Lobby.from_dict(saved["lobby"]), path.stat().st_mtime
        if saved["record"]:
            room.match = Match(Game.from_json(saved["record"]), saved["wishes"])
        return room

    @property
    def present(self) -> set[str]:
        return {name for visitor in self.visitors if (name := self._name_of(visitor))}

    @property
    def host(self) -> str | None:
        """The first to have sat down among those who are here, so no absence blocks the lobby."""
        present = self.present
        return next((each.name for each in self.lobby.seats.values() if each.name in present), None)

    @property
    def is_abandoned(self) -> bool:
        kept = KEPT_SECONDS if self.lobby.seats else KEPT_SECONDS_IF_EMPTY
        return not self.visitors and time.time() - self.changed_at > kept

    def receive(self, visitor: Visitor, message: Json) -> None:
        """Act on a message, or raise Refused or DemoniakError. Only the token says who sent it."""
        match message:
            case {"type": "hello", "token": str(token)}:
                visitor.token = token
                self.tell_everyone()
            case {"type": "word", "word": str(word)}:
                visitor.word = word
                visitor.has_news.set()
            case _:
                self._act(visitor, message)
                self._commit()

    def tick(self, seconds: float) -> None:
        if self.match and self.match.tick(seconds, self.present):
            self._commit()

    def state(self, visitor: Visitor) -> Json:
        """All that a page needs. With no updates to miss, reconnecting is no special case."""
        name = self._name_of(visitor)
        return {
            "you": name,
            "token": visitor.token if name else None,
            "host": self.host,
            "players": [player.to_dict() for player in self.lobby.seats.values()],
            "present": sorted(self.present),
            "variants": self.lobby.variants,
            "head_start": self.lobby.head_start,
            "is_saved": self.is_saved,
            "match": self.match and self.match.state(name, visitor.word),
        }

    def tell_everyone(self) -> None:
        for visitor in self.visitors:
            visitor.has_news.set()

    def _name_of(self, visitor: Visitor) -> str | None:
        player = self.lobby.seats.get(visitor.token)
        return player.name if player else None

    def _act(self, visitor: Visitor, message: Json) -> None:
        name, kind = self._name_of(visitor), message["type"]
        if kind == "sit" and not name and not self.match:
            visitor.token = self.lobby.sit(message.get("name"), child=message.get("child") is True)
        elif not name:
            raise Refused("vous n’avez pas de place à cette table")
        elif kind == "stand" and not self.match:
            self.lobby.remove(name)
        elif self.match and self.match.game.phase is not Phase.OVER:
            self.match.receive(name, message, visitor.word)
        elif name == self.host:
            self._obey_host(message)
        else:
            raise Refused(f"c’est {self.host} qui mène la table")

    def _obey_host(self, message: Json) -> None:
        match message["type"], self.match:
            case "add_bot", None:
                self.lobby.add_bot(message.get("level"))
            case "remove", None:
                self.lobby.remove(message.get("name"))
            case "rules", None:
                head_start = message.get("head_start") is True
                self.lobby.set_rules(message.get("variants"), head_start=head_start)
            case "start", None:
                self.match = Match(self.lobby.deal())
            case "rematch", _:
                self.match = None
            case _:
                raise Refused("ce n’est pas possible maintenant")

    def _commit(self) -> None:
        """Save before anyone is told. The rename keeps the last file whole through a crash."""
        saved = {
            "lobby": self.lobby.to_dict(),
            "record": self.match and self.match.game.to_json(),
            "wishes": self.match and self.match.wishes,
        }
        try:
            draft = self.path.with_suffix(".tmp")
            draft.write_text(json.dumps(saved), "utf-8")
            draft.replace(self.path)
            self.is_saved = True
        except OSError as error:
            log.error("Cannot save %s: %s", self.path, error)
            self.is_saved = False
        self.changed_at = time.time()
        self.tell_everyone()
