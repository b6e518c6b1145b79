"""A word played with the real box, as the table reports it: tried on a copy, then for good."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from demoniak_core import Direction, LineKind, Move
from demoniak_core._web.desk.calls import Json, shown
from demoniak_core.game import (
    Accept,
    Game,
    Overrule,
    OverruleLink,
    Proposal,
    Reject,
    Ruling,
    Table,
    Veto,
)

_MOST_PLACES = 200
_ABOUT_THE_WORD = (LineKind.GLOSS, LineKind.PAGE, LineKind.LINK)

Decision = Literal["accept", "reject", "veto", "demonaz"]


class Place(Struct):
    row: int
    col: int
    direction: Direction


class Attempt(Struct, forbid_unknown_fields=True):
    """`overruled` holds the codes of the faults that the table has seen and set aside."""

    word: str
    player: str | None = None
    place: Place | None = None
    leftover: Annotated[int, Meta(ge=0, le=999)] = 0
    meets_card: bool = True
    overruled: frozenset[str] = frozenset()
    link_is_doubted: bool = False

    @property
    def move(self) -> Move | str:
        place = self.place
        return Move(self.word, place.row, place.col, place.direction) if place else self.word

    def overrules(self, ruling: Ruling) -> bool:
        return ruling.can_be_overruled and {fault.code for fault in ruling.faults} <= self.overruled


def attempt_of(proposal: Proposal) -> Attempt:
    event, move = proposal.event, proposal.move
    return Attempt(
        word=proposal.ruling.word,
        player=event.player,
        place=move and Place(move.row, move.col, move.direction),
        leftover=event.leftover,
        meets_card=event.meets_card is not False,
        overruled=frozenset(proposal.ruling.overruled),
    )


def preview(game: Game, attempt: Attempt, lang: str, *, placing: bool) -> Json:
    """Until a player is named, the word is judged for whoever it suits best.

    With `placing`, a word that stands gets its legal places, and lies on the first by default.
    """
    demonaz = Table(game).demonaz(attempt.word)
    is_hopeless = demonaz is not None and not attempt.overrules(demonaz)
    names = [attempt.player] if attempt.player else Table(game).people
    places = []
    if placing and not is_hopeless:
        places = game.plans(names[0], attempt.word)[:_MOST_PLACES]
        if places and attempt.place is None:
            best = places[0].move
            attempt.place = Place(best.row, best.col, best.direction)
    tried = [game.at(game.turn) for _ in names]
    proposals = [propose(each, attempt, name) for each, name in zip(tried, names, strict=True)]
    proposal, after = min(zip(proposals, tried, strict=True), key=lambda pair: len(pair[0].faults))
    verdict = game.referee.check_word(attempt.word, theme=proposal.theme)
    about = [line for line in verdict.lines(lang) if line.kind in _ABOUT_THE_WORD]
    return {
        "is_hopeless": is_hopeless,
        "needs_player": not is_hopeless
        and len({(each.theme, each.ruling.ok) for each in proposals}) > 1,
        "proposal": proposal.to_dict(lang),
        "lines": shown([*proposal.ruling.lines(lang), *about * proposal.ruling.ok]),
        "glosses": [gloss.to_dict(lang) for gloss in verdict.glosses],
        "places": [plan.to_dict(lang) for plan in places],
        "asks_card": _asks_card(game, attempt),
        "disputable": after.view().disputable,
        "vetoer": _vetoer(after),
    }


def propose(game: Game, attempt: Attempt, player: str) -> Proposal:
    table, meets_card = Table(game), attempt.meets_card if _asks_card(game, attempt) else None
    if attempt.player is None and game.view().card:
        meets_card = True
    table.play(player, attempt.move, leftover=attempt.leftover, meets_card=meets_card)
    if attempt.overrules(_proposal(game).ruling):
        table.send(Overrule())
    if attempt.link_is_doubted and _proposal(game).obvious:
        table.send(OverruleLink())
    return _proposal(game)


def decide(game: Game, decision: Decision, doubt: str) -> None:
    """A Démonaz of the referee's needs nothing more: the race is on again."""
    if decision == "accept":
        game.apply(Accept())
    elif decision == "reject":
        game.apply(Reject(doubt))
    elif decision == "veto":
        game.apply(Veto(_vetoer(game) or _proposal(game).player))


def _proposal(game: Game) -> Proposal:
    proposal = game.view().proposal
    assert proposal is not None, "a word has just been proposed"
    return proposal


def _asks_card(game: Game, attempt: Attempt) -> bool:
    return game.view().asks_about_card(attempt.player, placed=attempt.place is not None)


def _vetoer(game: Game) -> str | None:
    return next(iter(Table(game).who_may(Veto)), None)
