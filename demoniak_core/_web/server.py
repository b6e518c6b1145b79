"""The pages, the desk that answers those of one device, and the online rooms."""

import asyncio
import mimetypes
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocketClose

from demoniak_core import DemoniakError, Referee
from demoniak_core._text import Text
from demoniak_core._web.desk import Desk
from demoniak_core._web.guard import Guard, body_of, language_of
from demoniak_core._web.online import sockets
from demoniak_core._web.online.hall import Hall
from demoniak_core._web.online.room import Venue
from demoniak_core._web.online.routes import ROUTES
from demoniak_core.game import Decks

STATIC = Path(__file__).with_name("static")
MAX_DESK_BYTES = 16 * 2**20
_CAUSES = {
    404: Text("cette table ou cette page n’existe pas", "there is no such table or page"),
    413: Text("cet envoi est trop volumineux", "that is too large"),
    422: Text("le fichier de cette table est abîmé", "this table's file is damaged"),
}


def create_app(
    folder: Path,
    desk: Desk,
    *,
    names: Iterable[str] = (),
    address: str | None = None,
    clock: Callable[[], float] = time.monotonic,
) -> Starlette:
    """`names` are those that it answers to, and `address` is where phones find it."""
    at_the_desk, in_line = threading.Lock(), asyncio.Lock()

    def box() -> tuple[Referee, Decks | None]:
        with at_the_desk:
            return desk.referee, desk.themes

    def answer(request: bytes) -> str:
        with at_the_desk:
            return desk.answer(request)

    async def call_the_desk(request: Request) -> Response:
        body = await body_of(request, MAX_DESK_BYTES)
        async with in_line:  # or those who wait would take the rooms' threads
            return Response(await asyncio.to_thread(answer, body), media_type="application/json")

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        ticker = asyncio.create_task(app.state.hall.keep_time())
        yield
        ticker.cancel()

    # Windows' registry may call a script plain text, which browsers refuse as a module.
    mimetypes.add_type("text/javascript", ".js")
    app = Starlette(
        routes=[
            Route("/desk", call_the_desk, methods=["POST"]),
            *ROUTES,
            WebSocketRoute("/{anything:path}", WebSocketClose()),
            Mount("/", StaticFiles(directory=STATIC, html=True)),
        ],
        middleware=[Middleware(Guard, names=names)],
        exception_handlers=dict.fromkeys((DemoniakError, HTTPException, ClientDisconnect), _refuse),
        lifespan=lifespan,
    )
    app.state.hall, app.state.address = Hall(folder, Venue(box, clock)), address
    app.state.is_stopping = lambda: False
    return app


class Server(uvicorn.Server):
    def __init__(self, app: Starlette) -> None:
        config = uvicorn.Config(
            app,
            log_level="error",
            ws_max_size=sockets.MAX_MESSAGE_BYTES,
            ws_ping_interval=None,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        app.state.is_stopping = lambda: self.should_exit


async def _refuse(request: Request, error: Exception) -> Response:
    lang = language_of(request)
    if isinstance(error, DemoniakError):
        return JSONResponse({"error": error.message(lang)}, 400)
    status = getattr(error, "status_code", 400)
    cause = _CAUSES.get(status, Text("demande incorrecte", "bad request"))
    return JSONResponse({"error": cause.say(lang)}, status)
