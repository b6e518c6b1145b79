"""What a page asks of the rooms, besides its WebSocket."""

import asyncio
from pathlib import Path

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute

from demoniak_core._files import parse_json
from demoniak_core._files.json_shapes import read_shape
from demoniak_core._web.guard import body_of, language_of
from demoniak_core._web.online.hall import Keeper
from demoniak_core._web.online.messages import Json, Sit
from demoniak_core._web.online.sockets import MAX_MESSAGE_BYTES, visit
from demoniak_core.game import Game, Phase

_MAX_LINK_LENGTH = 300


async def _open_room(request: Request) -> Response:
    text = (await body_of(request, MAX_MESSAGE_BYTES)).decode(errors="replace")
    code, token = await request.app.state.hall.open_room(read_shape(parse_json(text), Sit))
    return JSONResponse({"code": code, "token": token}, 201)


async def _summary(request: Request) -> Response:
    room = (await _keeper(request)).room
    table = room.table
    is_playing = table is not None and table.game.phase is not Phase.OVER
    return JSONResponse({"players": room.lobby.names, "is_playing": is_playing})


async def _record(request: Request) -> Response:
    path = await _record_path(request)
    return FileResponse(path, filename=f"demoniak-{path.name}")


async def _review(request: Request) -> Response:
    path, lang = await _record_path(request), language_of(request)

    def review() -> list[Json]:
        return [each.to_dict(lang) for each in Game.load(path).review()]

    return JSONResponse(await asyncio.to_thread(review))


async def _invitation(request: Request) -> Response:
    code = "".join(filter(str.isalpha, request.path_params["code"])).upper()
    return RedirectResponse(f"../#/table/{code}")


async def _address(request: Request) -> Response:
    return JSONResponse({"address": request.app.state.address})


async def _qr_code(request: Request) -> Response:
    link = request.query_params.get("link", "")[:_MAX_LINK_LENGTH]
    picture = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=2)
    picture = picture.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return Response(picture, media_type="image/svg+xml")


async def _keeper(request: Request) -> Keeper:
    keeper: Keeper | None = request.app.state.hall.find(request.path_params["code"])
    if keeper is None:
        raise HTTPException(404)
    if not await keeper.open():
        raise HTTPException(422)
    return keeper


async def _record_path(request: Request) -> Path:
    """Only a finished game has one: a record gives away the undrawn cards."""
    path = (await _keeper(request)).room.file.record_path(request.path_params["number"])
    if len(path.name) > 30 or not path.is_file():
        raise HTTPException(404)
    return path


ROUTES = [
    Route("/t/{code}", _invitation),
    Route("/address", _address),
    Route("/qr.svg", _qr_code),
    Route("/rooms", _open_room, methods=["POST"]),
    Route("/rooms/{code}", _summary),
    Route("/rooms/{code}/games/{number:int}", _record),
    Route("/rooms/{code}/games/{number:int}/review", _review),
    WebSocketRoute("/rooms/{code}/socket", visit),
]
