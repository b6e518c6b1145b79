"""Keeps other sites out: a page that the host happens to open must not reach this server."""

import ipaddress
import re
from collections.abc import Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+?)\.?)(?::\d{1,5})?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Browsers ask again each time, so an upgrade never mixes old and new modules.
    "Cache-Control": "no-cache",
}
_UNKNOWN_HOST = (
    "Ce serveur ne répond pas à ce nom : donnez son adresse, ou lancez-le avec --allow-host.\n"
    "This server does not answer to that name: use its address, or start it with --allow-host.\n"
)
_OTHER_SITE = "Cette demande vient d’un autre site.\nThis request comes from another site.\n"


class Guard:
    """DNS rebinding takes a name, so any address is accepted, but only the `names` given."""

    def __init__(self, app: ASGIApp, names: Iterable[str]) -> None:
        self._app, self._names = app, {"localhost", *(name.lower() for name in names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and (refusal := self._refusal(Headers(scope=scope))):
            app = refusal if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> ASGIApp | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not (found := _HOST.fullmatch(host)) or not self._knows(found[1] or found[2]):
            return PlainTextResponse(_UNKNOWN_HOST, 400)
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return PlainTextResponse(_OTHER_SITE, 403)
        return None

    def _knows(self, name: str) -> bool:
        try:
            return name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False


async def body_of(request: Request, limit: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise HTTPException(413)
    return bytes(body)


def language_of(request: Request) -> str:
    return "en" if request.query_params.get("lang") == "en" else "fr"
