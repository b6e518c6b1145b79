"""Refereeing the real box. Each game is a record on the shelf, which any phone may take up."""

import os
from functools import lru_cache, reduce
from typing import Literal

from msgspec import to_builtins

from demoniak_core import DemoniakError, House, InvalidInput, InvalidRecord, Referee
from demoniak_core._files import decode
from demoniak_core._text import printable
from demoniak_core._web.desk import attempts
from demoniak_core._web.desk.attempts import Attempt, Decision
from demoniak_core._web.desk.calls import Call, Json, named, shown
from demoniak_core._web.desk.house import entries_of, with_entry
from demoniak_core._web.desk.settle import reading_of
from demoniak_core._web.desk.shelf import Shelf, checksum
from demoniak_core.game import (
    Colour,
    Finish,
    Game,
    Pass,
    Phase,
    Player,
    Resign,
    Ring,
    Table,
    Variant,
)

_PAGE = 8
_AFTER_A_BELL = (Phase.PROPOSING, Phase.REVIEWING, Phase.VOTING)


@lru_cache(maxsize=16)
def _resumed(record: str, house: House) -> Game:
    """The record keeps its own house, which today's amends. Callers change only copies."""
    game = Game.from_json(record)
    if not game.real_box:
        raise InvalidRecord(
            "cette partie ne se joue pas avec la vraie boîte : ouvrez-la avec demoniak play",
            "this game is not played with the real box: open it with demoniak play",
        )
    if (amended := game.house | house) != game.house:
        game = Game.from_json(record, referee=Referee(house=amended))
    if game.house.left_out and game.phase is not Phase.OVER:
        files = printable(", ".join(n for names in game.house.left_out.values() for n in names))
        raise InvalidRecord(
            f"cette partie a besoin de listes trop longues pour y tenir : {files}",
            f"this game needs lists that were too long to be saved in it: {files}",
        )
    return game


def _game_of(shelf: Shelf, record: str) -> tuple[Game, Attempt | None]:
    """The command line saves between a bell and its outcome. Such a word is heard again."""
    saved = _resumed(record, shelf.referee.house)
    game = saved.at(saved.turn)
    if game.phase not in _AFTER_A_BELL:
        return game, None
    proposal = game.view().proposal
    Table(game).undo()
    return game, None if proposal is None else attempts.attempt_of(proposal)


def _state(shelf: Shelf, name: str, record: str, lang: str) -> Json:
    game, pending = _game_of(shelf, record)
    view, history, undo_turn = game.view(), game.history, Table(game).undo_turn
    latest = [] if undo_turn is None else history[undo_turn:]
    told = [line for step in latest if type(step.event) is not Ring for line in step.lines(lang)]
    starts = {name: game.view(name).start_time for name in Table(game).people}
    return {
        "id": name,
        "version": checksum(record.encode()),
        "view": view.to_dict(lang),
        "title": view.title(lang),
        "card": view.card_line(lang),
        "leads": {name: max(starts.values()) - start for name, start in starts.items()},
        "latest": shown(told),
        "pending": to_builtins(pending),
    }


def _added(shelf: Shelf, record: str, lang: str) -> Json:
    return _state(shelf, "", record, lang) | {"id": shelf.add_game(record)}


@named("box.list")
class List(Call):
    start: int = 0

    def answer(self, shelf: Shelf, lang: str) -> Json:
        saved, games = shelf.games()[self.start :], []
        for name, time in saved[:_PAGE]:
            try:
                view = _game_of(shelf, shelf.read_game(name))[0].view()
                about: Json = {
                    "title": view.title(lang),
                    "standings": [view.standing(player, lang) for player in view.ranking],
                    "is_over": view.phase is Phase.OVER,
                }
            except DemoniakError as error:
                about = {"damage": error.message(lang)}
            games.append({"id": name, "time": time, **about})
        return {"games": games, "has_more": len(saved) > _PAGE}


@named("box.new")
class New(Call):
    players: list[Player]
    variants: frozenset[Variant] = frozenset()
    rounds: int | None = None
    head_start: bool = False

    def answer(self, shelf: Shelf, lang: str) -> Json:
        game = Game(
            self.players,
            seed=int.from_bytes(os.urandom(4)),
            variants=self.variants,
            rounds=self.rounds,
            head_start=self.head_start,
            real_box=True,
            referee=shelf.referee,
        )
        return _added(shelf, game.to_json(), lang)


@named("box.import")
class Import(Call):
    content: bytes

    def answer(self, shelf: Shelf, lang: str) -> Json:
        return _added(shelf, decode(self.content, error=InvalidRecord), lang)


class OfAGame(Call):
    id: str


@named("box.open")
class Open(OfAGame):
    def answer(self, shelf: Shelf, lang: str) -> Json:
        return _state(shelf, self.id, shelf.read_game(self.id), lang)


@named("box.export")
class Export(OfAGame):
    def answer(self, shelf: Shelf, lang: str) -> Json:
        return {"file": f"demoniak-{self.id}.json", "text": shelf.read_game(self.id)}


@named("box.review")
class Review(OfAGame):
    def answer(self, shelf: Shelf, lang: str) -> Json:
        game, _ = _game_of(shelf, shelf.read_game(self.id))
        return {"rounds": [each.to_dict(lang) for each in game.review()]}


@named("box.delete")
class Delete(OfAGame):
    def answer(self, shelf: Shelf, lang: str) -> Json:
        shelf.delete_game(self.id)
        return {}


class Turn(OfAGame):
    """A call about the game as the page last saw it, its `version`.

    If another phone or a second tap has moved it on, nothing is done, and the state is `stale`.
    """

    version: str

    def take(self, game: Game, shelf: Shelf, lang: str) -> Json | None:
        """Change the game, or else return what the page should know."""
        raise NotImplementedError

    def answer(self, shelf: Shelf, lang: str) -> Json:
        record = shelf.read_game(self.id)
        game, _ = _game_of(shelf, record)
        if self.version != checksum(record.encode()):
            return {"state": _state(shelf, self.id, record, lang), "stale": True}
        if (told := self.take(game, shelf, lang)) is not None:
            return told
        shelf.write_game(self.id, record := game.to_json())
        return {"state": _state(shelf, self.id, record, lang)}


@named("box.announce")
class Announce(Turn):
    """A theme that may be misspelt comes back, unless the table `insists`."""

    theme: str
    player: str | None = None
    insists: bool = False

    def take(self, game: Game, shelf: Shelf, lang: str) -> Json | None:
        reading = reading_of(game.referee, self.theme)
        if not self.insists and (reading["suggestions"] or not reading["known"]):
            return {"theme": reading}
        Table(game).announce(self.theme.strip(), self.player)
        return None


@named("box.draw")
class Draw(Turn):
    colour: Colour
    player: str | None = None

    def take(self, game: Game, shelf: Shelf, lang: str) -> None:
        table = Table(game)
        table.announce(table.draw_theme(self.colour, shelf.decks), self.player)


@named("box.preview")
class Preview(Turn):
    attempt: Attempt
    placing: bool = False

    def take(self, game: Game, shelf: Shelf, lang: str) -> Json:
        return {"preview": attempts.preview(game, self.attempt, lang, placing=self.placing)}


@named("box.play")
class Play(Turn):
    """`keep` writes what the table has just overruled in the house file."""

    attempt: Attempt
    decision: Decision = "accept"
    doubt: str = "theme_link"
    keep: bool = False

    def take(self, game: Game, shelf: Shelf, lang: str) -> None:
        if self.attempt.player is None:
            raise InvalidInput("dites qui a joué ce mot", "say who played this word")
        turn = game.turn
        attempts.propose(game, self.attempt, self.attempt.player)
        attempts.decide(game, self.decision, self.doubt)
        rulings = [entry.whole for entry in entries_of(game.rulings_since(turn))]
        if self.keep and rulings:
            shelf.change_house(lambda house: reduce(with_entry, rulings, house))


@named("box.act")
class Act(Turn):
    action: Literal["undo", "pass", "finish", "resign"]
    player: str = ""

    def take(self, game: Game, shelf: Shelf, lang: str) -> None:
        if self.action == "undo":
            Table(game).undo()
        elif self.action == "resign":
            game.apply(Resign(self.player))
        else:
            game.apply(Pass() if self.action == "pass" else Finish())
