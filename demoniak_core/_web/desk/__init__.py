"""Answers the pages that need one device, on a server and in a browser's worker alike."""

import json
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from demoniak_core import DemoniakError, InvalidInput, Referee
from demoniak_core._files import FilePath, parse_json
from demoniak_core._files.json_shapes import read_shape
from demoniak_core._text import excerpt
from demoniak_core._web.desk.calls import CALLS, Json
from demoniak_core._web.desk.shelf import Shelf

if TYPE_CHECKING:
    from demoniak_core.game import Decks

# Each is imported by its first call, so that a first verdict does not wait for the games.
_MODES = ("box", "house", "notices", "puzzle", "settle")


class _Request(Struct):
    name: str
    arguments: Json = {}
    lang: Literal["fr", "en"] = "fr"


class Desk:
    """Keeps all its state in `folder`, and takes one call at a time.

    `house` is the house file, by default in the folder. `themes` is a deck to draw from.
    """

    def __init__(
        self, folder: FilePath, *, house: FilePath | None = None, themes: FilePath | None = None
    ) -> None:
        self._shelf = Shelf(Path(folder), None if house is None else Path(house), themes)

    @property
    def referee(self) -> Referee:
        """Judges by the house file as it is now."""
        return self._shelf.referee

    @property
    def themes(self) -> "Decks | None":
        """The host's own themes, if any."""
        return self._shelf.decks

    def answer(self, request: str | bytes) -> str:
        """`{name, arguments, lang}` gets `{result}` or `{error}`, all as JSON text.

        `wrote` says whether the folder has changed.
        """
        lang, writes = "fr", self._shelf.writes
        try:
            text = request if isinstance(request, str) else request.decode(errors="replace")
            asked: _Request = read_shape(parse_json(text), _Request)
            lang = asked.lang
            reply: Json = {"result": self._call(asked)}
        except DemoniakError as error:
            reply = {"error": error.message(lang)}
        return json.dumps(reply | {"wrote": self._shelf.writes != writes})

    def _call(self, asked: _Request) -> Json:
        if asked.name == "warm":
            return {"ok": self.referee.check_word("mot", theme="Jeu").ok}
        if (mode := asked.name.partition(".")[0]) in _MODES:
            import_module(f"{__name__}.{mode}")
        if asked.name not in CALLS:
            shown = excerpt(asked.name)
            raise InvalidInput(f"demande inconnue : « {shown} »", f"unknown call: '{shown}'")
        result: Json = read_shape(asked.arguments, CALLS[asked.name]).answer(
            self._shelf, asked.lang
        )
        return result
