"""The files behind the desk: the house, and a record for each game with the real box."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from demoniak_core import House, InvalidFile, InvalidInput, Referee
from demoniak_core._files import FilePath, read_bytes, write_atomic

if TYPE_CHECKING:
    from demoniak_core.game import Decks

MAX_GAMES = 500
_GAME_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


class Shelf:
    """Files are read at each call, since a command or another tab may have changed them."""

    def __init__(self, folder: Path, house: Path | None, themes: FilePath | None) -> None:
        self.house_path = house or folder / "maison.toml"
        self.writes = 0
        self.decks: Decks | None = None
        self._folder, self._games = folder, folder / "box"
        self._judge: tuple[bytes | None, Referee] | None = None
        if themes is not None:
            from demoniak_core import game

            self.decks = game.Decks(themes=themes)

    @property
    def house_file(self) -> bytes | None:
        return read_bytes(self.house_path) if os.path.exists(self.house_path) else None

    @property
    def referee(self) -> Referee:
        content = self.house_file
        if self._judge is None or self._judge[0] != content:
            house = House() if content is None else House.load(self.house_path)
            self._judge = content, Referee(house=house)
        return self._judge[1]

    def change_house(self, change: Callable[[House], House]) -> None:
        _make_folder_of(self.house_path)
        House.update(self.house_path, change)
        self.writes += 1

    def replace_house(self, text: str) -> None:
        """The file that gives way is kept, under a name that no earlier one had."""
        if previous := self.house_file:
            self._write(self._folder / f"maison-{checksum(previous)}.toml", previous)
        self._write(self.house_path, text)

    def games(self) -> list[tuple[str, float]]:
        """Each game's name and the time of its last change, the latest first."""
        found = []
        for path in self._games.glob("*.json"):
            with suppress(OSError):
                found.append((path.stem, path.stat().st_mtime))
        named = [game for game in found if _GAME_NAME.fullmatch(game[0])]
        return sorted(named, key=lambda game: -game[1])

    def read_game(self, name: str) -> str:
        if not os.path.exists(path := self._path(name)):
            raise _no_such_game()
        return read_bytes(path).decode(errors="replace")

    def write_game(self, name: str, record: str) -> None:
        self._write(self._path(name), record)

    def add_game(self, record: str) -> str:
        if len(self.games()) >= MAX_GAMES:
            raise InvalidInput(
                f"{MAX_GAMES} parties sont déjà enregistrées : supprimez-en une",
                f"{MAX_GAMES} games are saved already: delete one",
            )
        self.write_game(name := os.urandom(6).hex(), record)
        return name

    def delete_game(self, name: str) -> None:
        try:
            (path := self._path(name)).unlink(missing_ok=True)
        except OSError as failure:
            raise InvalidFile("suppression impossible", "cannot be deleted", path=path) from failure
        self.writes += 1

    def _path(self, name: str) -> Path:
        if not _GAME_NAME.fullmatch(name):
            raise _no_such_game()
        return self._games / f"{name}.json"

    def _write(self, path: Path, content: str | bytes) -> None:
        _make_folder_of(path)
        write_atomic(path, content, overwrite=True)
        self.writes += 1


def checksum(content: bytes) -> str:
    return f"{crc32(content):08x}"


def _make_folder_of(path: Path) -> None:
    with suppress(OSError):  # the write that follows names the cause
        path.parent.mkdir(parents=True, exist_ok=True)


def _no_such_game() -> InvalidInput:
    return InvalidInput("cette partie n’est pas enregistrée ici", "this game is not saved here")
