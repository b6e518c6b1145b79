"""The network side: one page, a way to open a room, and a WebSocket for each open page."""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from demoniak_core import DemoniakError

from .lobby import Json, Refused
from .room import Room, Visitor

MAX_ROOMS = 100
MAX_VISITORS = 24
MAX_MESSAGE_BYTES = 1024
MAX_MESSAGES_A_SECOND = 30
TICK_SECONDS = 0.1

# WebSocket close codes. The page does not reconnect after those from 4000.
TOO_BIG, NO_SUCH_ROOM, ROOM_FULL = 1009, 4404, 4429

STATIC = Path(__file__).with_name("static")
PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}

log = logging.getLogger(__name__)


def create_app(folder: Path, *, clock: Callable[[], float] = time.monotonic) -> Starlette:
    """The table, with its rooms kept in `folder`. Run it in one process."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    rooms = load_rooms(folder)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        ticker = asyncio.create_task(keep_time(rooms, clock))
        yield
        ticker.cancel()

    routes = [
        Route("/", page),
        Route("/rooms", open_room, methods=["POST"]),
        Route("/t/{code}", page),
        WebSocketRoute("/t/{code}/socket", visit),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    app = Starlette(routes=routes, lifespan=lifespan)
    app.state.folder, app.state.rooms = folder, rooms
    return app


def load_rooms(folder: Path) -> dict[str, Room]:
    rooms = {}
    for path in folder.glob("*.json"):
        try:
            rooms[path.stem] = Room.load(path)
        except (OSError, ValueError, KeyError, TypeError) as error:
            log.error("Cannot read %s, which is left as it is: %r", path, error)
    return rooms


async def keep_time(rooms: dict[str, Room], clock: Callable[[], float]) -> None:
    now = clock()
    while True:
        await asyncio.sleep(TICK_SECONDS)
        before, now = now, clock()
        for code, room in list(rooms.items()):
            try:
                room.tick(now - before)
                if room.is_abandoned:
                    rooms.pop(code).path.unlink(missing_ok=True)
            except Exception:
                log.exception("Room %s failed; the others play on", code)


async def page(request: Request) -> Response:
    return FileResponse(STATIC / "index.html", headers=PAGE_HEADERS)


async def open_room(request: Request) -> Response:
    rooms: dict[str, Room] = request.app.state.rooms
    if is_from_another_site(request):
        return JSONResponse({"error": "cette demande vient d’un autre site"}, 403)
    if len(rooms) >= MAX_ROOMS:
        return JSONResponse({"error": f"les {MAX_ROOMS} tables du serveur sont prises"}, 503)
    while True:
        code = "".join(secrets.choice("BCDFGHJKLMNPQRSTVWXZ") for _ in range(6))
        path = request.app.state.folder / f"{code}.json"
        if code not in rooms and not path.exists():
            rooms[code] = Room(path)
            return JSONResponse({"code": code}, 201)


async def visit(socket: WebSocket) -> None:
    if is_from_another_site(socket):
        await socket.close()
        return
    await socket.accept()
    room: Room | None = socket.app.state.rooms.get(socket.path_params["code"])
    if room is None or len(room.visitors) >= MAX_VISITORS:
        await socket.close(ROOM_FULL if room else NO_SUCH_ROOM)
        return
    visitor = Visitor()
    room.visitors.add(visitor)
    teller = asyncio.create_task(tell(socket, room, visitor))
    try:
        with suppress(WebSocketDisconnect):
            await listen(socket, room, visitor)
    finally:
        teller.cancel()
        room.visitors.remove(visitor)
        room.tell_everyone()


async def listen(socket: WebSocket, room: Room, visitor: Visitor) -> None:
    while (frame := await socket.receive())["type"] == "websocket.receive":
        text = frame.get("text") or ""
        if len(text.encode()) > MAX_MESSAGE_BYTES:
            await socket.close(TOO_BIG)
            return
        try:
            room.receive(visitor, read_message(text))
        except Refused as error:
            await socket.send_json({"error": str(error)})
        except DemoniakError as error:
            await socket.send_json({"error": error.message()})
        # A flood waits its turn, so nothing that a quick player sends is dropped.
        await asyncio.sleep(1 / MAX_MESSAGES_A_SECOND)


async def tell(socket: WebSocket, room: Room, visitor: Visitor) -> None:
    """Send the latest state and queue none, so that a slow phone holds nobody up."""
    with suppress(WebSocketDisconnect):
        while await visitor.has_news.wait():
            visitor.has_news.clear()
            await socket.send_text(json.dumps(room.state(visitor)))


def read_message(text: str) -> Json:
    with suppress(ValueError, RecursionError):
        message = json.loads(text)
        if isinstance(message, dict) and isinstance(message.get("type"), str):
            return message
    raise Refused("un message est un objet JSON, avec un « type »")


def is_from_another_site(connection: HTTPConnection) -> bool:
    origin = connection.headers.get("origin")
    return origin is not None and urlsplit(origin).netloc != connection.headers.get("host")
