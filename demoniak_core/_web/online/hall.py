"""Every room of a server. A room works in a thread, so that no other waits for it or its disk."""

import asyncio
import logging
import math
import re
import secrets
import time
from collections.abc import Callable
from pathlib import Path

import msgspec

from demoniak_core import DemoniakError, InvalidInput
from demoniak_core._web.online.messages import Sit
from demoniak_core._web.online.room import Room, Venue, Visitor
from demoniak_core._web.online.state import state_of
from demoniak_core._web.online.storage import RoomFile

MAX_ROOMS = 1000
KEPT_SECONDS = 30 * 24 * 3600
KEPT_SECONDS_IF_UNPLAYED = 3600
TICK_SECONDS = 0.05
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_FILE_NAME = re.compile(r"([A-Z]{6})\.jsonl?")

log = logging.getLogger(__name__)


class Mailbox:
    """A page's latest state. None is queued, so a slow phone holds nobody up."""

    def __init__(self) -> None:
        self.state: str | None = None
        self.has_news = asyncio.Event()


class Keeper:
    """Gives a room its work, one piece at a time and in the order of arrival."""

    def __init__(self, file: RoomFile, venue: Venue) -> None:
        self.room, self._clock = Room(file, venue), venue.clock
        self.mailboxes: dict[Visitor, Mailbox] = {}
        self.is_sound: bool | None = None  # unknown until it is first asked for
        self.wakes_at = math.inf
        self._turn = asyncio.Lock()

    async def open(self) -> bool:
        async with self._turn:
            if self.is_sound is None:
                try:
                    await asyncio.to_thread(self.room.load)
                    self.is_sound = True
                except DemoniakError as error:
                    log.error("%s is left as it is: %s", self.room.file.found, error)
                    self.is_sound = False
        return self.is_sound

    async def do(self, work: Callable[[], None], *, only_for: Visitor | None = None) -> None:
        """Work that is `only_for` one visitor changes nothing that another sees."""
        async with self._turn:
            states = await asyncio.to_thread(self._run, work, only_for)
            for visitor, state in states.items():
                if mailbox := self.mailboxes.get(visitor):
                    mailbox.state = state
                    mailbox.has_news.set()

    def _run(self, work: Callable[[], None], only_for: Visitor | None) -> dict[Visitor, str]:
        room = self.room
        work()
        if only_for is None:
            self.wakes_at = math.inf
            room.settle()
            if room.table and (due := room.table.due) is not None:
                self.wakes_at = self._clock() + due
        told = [each for each in room.visitors if only_for in (None, each)]
        return {each: msgspec.json.encode(state_of(room, each)).decode() for each in told}


class Hall:
    def __init__(self, folder: Path, venue: Venue) -> None:
        self._folder, self._venue = folder, venue
        found = filter(None, (_FILE_NAME.fullmatch(path.name) for path in folder.iterdir()))
        self._keepers = {name[1]: Keeper(RoomFile(folder, name[1]), venue) for name in found}

    def find(self, code: str) -> Keeper | None:
        return self._keepers.get(code.upper())

    async def open_room(self, host: Sit) -> tuple[str, str]:
        """Its code, and the token of its first seat."""
        code = ""
        while not code or code in self._keepers:
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(6))
        keeper = Keeper(RoomFile(self._folder, code), self._venue)
        token = keeper.room.lobby.sit(host.name, child=host.child)
        if len(self._keepers) >= MAX_ROOMS:
            self._make_way()
        keeper.is_sound, self._keepers[code] = True, keeper
        await keeper.do(lambda: None)
        return code, token

    async def keep_time(self) -> None:
        async with asyncio.TaskGroup() as ticks:
            while True:
                await asyncio.sleep(TICK_SECONDS)
                now = self._venue.clock()
                for code, keeper in self._keepers.items():
                    if keeper.wakes_at <= now:
                        keeper.wakes_at = math.inf
                        ticks.create_task(_tick(code, keeper))

    def _make_way(self) -> None:
        for code, keeper in self._keepers.items():
            file, is_unplayed = keeper.room.file, keeper.is_sound and not keeper.room.number
            kept = KEPT_SECONDS_IF_UNPLAYED if is_unplayed else KEPT_SECONDS
            try:
                if not keeper.mailboxes and time.time() - file.found.stat().st_mtime > kept:
                    file.delete()
                    del self._keepers[code]
                    return
            except OSError:
                continue
        raise InvalidInput(
            f"les {MAX_ROOMS} tables du serveur sont prises",
            f"the server's {MAX_ROOMS} tables are taken",
        )


async def _tick(code: str, keeper: Keeper) -> None:
    try:
        await keeper.do(lambda: None)
    except Exception:
        log.exception("Room %s failed; the others play on", code)
