"""One page's WebSocket. Each end speaks every two seconds, so that both notice a dead line."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketDisconnected

from demoniak_core import DemoniakError
from demoniak_core._files import parse_json
from demoniak_core._files.json_shapes import read_shape
from demoniak_core._web.online.hall import Keeper, Mailbox
from demoniak_core._web.online.messages import Envelope, Json
from demoniak_core._web.online.room import Visitor

MAX_VISITORS = 40
MAX_MESSAGE_BYTES = 1024
MAX_MESSAGES_A_SECOND = 30
BEAT_SECONDS = 2
SILENCE_SECONDS = 8

# Close codes. A page does not reconnect after those from 4000.
TOO_BIG, NO_SUCH_ROOM, DAMAGED_ROOM, ROOM_FULL = 1009, 4404, 4422, 4429

_GONE = (WebSocketDisconnect, WebSocketDisconnected, TimeoutError)


async def visit(socket: WebSocket) -> None:
    keeper: Keeper | None = socket.app.state.hall.find(socket.path_params["code"])
    with suppress(*_GONE):
        await socket.accept()
        if keeper is None:
            await socket.close(NO_SUCH_ROOM)
        elif not await keeper.open():
            await socket.close(DAMAGED_ROOM)
        elif len(keeper.mailboxes) >= MAX_VISITORS:
            await socket.close(ROOM_FULL)
        else:
            await _Line(socket, keeper).serve()


class _Line:
    def __init__(self, socket: WebSocket, keeper: Keeper) -> None:
        self._socket, self._keeper = socket, keeper
        self._visitor, self._mailbox = Visitor(), Mailbox()

    async def serve(self) -> None:
        keeper = self._keeper
        keeper.mailboxes[self._visitor] = self._mailbox
        teller = asyncio.create_task(self._tell())
        try:
            await self._listen(teller)
        finally:
            teller.cancel()
            del keeper.mailboxes[self._visitor]
            await keeper.do(lambda: keeper.room.leave(self._visitor))

    async def _tell(self) -> None:
        with suppress(*_GONE):
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT_SECONDS):
                        await self._mailbox.has_news.wait()
                await self._deliver(otherwise="{}")

    async def _deliver(self, otherwise: str = "") -> None:
        text, self._mailbox.state = self._mailbox.state or otherwise, None
        self._mailbox.has_news.clear()
        if text:
            await self._socket.send_text(text)

    async def _listen(self, teller: asyncio.Task[None]) -> None:
        """What is still queued is dropped once the page has gone, or the server is stopping."""
        while not (teller.done() or self._socket.app.state.is_stopping()):
            async with asyncio.timeout(SILENCE_SECONDS):
                frame = await self._socket.receive()
            if frame["type"] != "websocket.receive":
                return
            if len((text := frame.get("text") or "").encode()) > MAX_MESSAGE_BYTES:
                await self._socket.close(TOO_BIG)
                return
            answer = await self._answer(text)
            async with asyncio.timeout(SILENCE_SECONDS):
                await self._deliver()
                if answer:
                    await self._socket.send_json(answer)
            await asyncio.sleep(1 / MAX_MESSAGES_A_SECOND)

    async def _answer(self, text: str) -> Json:
        """It follows the state that the message brought about, which is then on the disk."""
        room, visitor, answer = self._keeper.room, self._visitor, dict[str, object]()

        def act() -> None:
            if envelope.stage in (None, room.stage):
                room.receive(visitor, {key: data[key] for key in data.keys() - {"id", "stage"}})
            else:
                answer["late"] = True

        try:
            envelope: Envelope = read_shape(data := parse_json(text), Envelope)
            if envelope.id is not None:
                answer["ack"] = envelope.id
            if envelope.type != "beat":
                await self._keeper.do(act, only_for=visitor if envelope.type == "word" else None)
        except DemoniakError as error:
            answer["error"] = error.message(visitor.lang)
        return answer
