"""All that a page draws. With no update to miss, reconnecting is no special case."""

from contextlib import suppress

import msgspec

from demoniak_core import InvalidInput, Move
from demoniak_core._web.online.messages import Json, Word
from demoniak_core._web.online.room import Room, Visitor
from demoniak_core.game import MAX_PLAYERS, MIN_PLAYERS, Game, Phase, Plan, Table

_PAST_GAMES = 10


def state_of(room: Room, visitor: Visitor) -> Json:
    name, lobby = room.name_of(visitor), room.lobby
    claimed = lobby.seats.get(visitor.claim)
    past = [{"number": n, **msgspec.to_builtins(each)} for n, each in enumerate(room.past, 1)]
    return {
        "you": name,
        "token": visitor.token if name else None,
        "host": room.host,
        "players": [player.to_dict() for player in lobby.seats.values()],
        "seats": [MIN_PLAYERS, MAX_PLAYERS],
        "present": sorted(room.present),
        "onlookers": [each.name for each in room.visitors if not room.name_of(each)],
        "claim": claimed and claimed.name,
        "was_denied": visitor.was_denied,
        "claims": [
            {"number": each.number, "name": lobby.seats[each.claim].name}
            for each in room.visitors
            if each.claim and room.may_answer(visitor, each)
        ],
        "variants": lobby.variants,
        "head_start": lobby.head_start,
        "rounds": lobby.rounds,
        "number": room.number,
        "past": past[-_PAST_GAMES:],
        "stage": room.stage,
        "is_saved": room.is_saved,
        "table": room.table and _table(room.table, name, visitor),
    }


def _table(table: Table, name: str | None, visitor: Visitor) -> Json:
    seen, lang = table.view(name), visitor.lang
    view, draft = seen.game, None
    may_spell = view.phase is Phase.RACING or view.ringer == name
    if name and name not in view.resigned and may_spell and visitor.spelling.word:
        draft = _draft(table.game, name, visitor.spelling, lang)
    texts = {"title": view.title(lang), "card_line": view.card_line(lang)}
    return seen.to_dict(lang) | texts | {"draft": draft}


def _draft(game: Game, name: str, spelling: Word, lang: str) -> Json:
    """In a race the best plan is enough. A `free_plan` may break only rules of language."""
    draft, place, free = game.draft(name, spelling.word), spelling.place, []
    if place:
        with suppress(InvalidInput):
            move = Move(spelling.word, place.row, place.col, place.direction)
            free = [_plan(plan) for plan in game.plans(name, move) if not plan.take]
    return {
        "word": spelling.word,
        "problem": draft.problem and draft.problem.to_dict(lang),
        "plans": [_plan(plan) for plan in draft.plans[: 1 if game.phase is Phase.RACING else None]],
        "place": msgspec.to_builtins(place),
        "free_plan": next(iter(free), None),
    }


def _plan(plan: Plan) -> Json:
    return {"move": plan.move.to_dict(), "points": plan.points, "breaks_card": plan.breaks_card}
