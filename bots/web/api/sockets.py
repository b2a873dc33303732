"""Each open page's socket. It is sent whole views, so there is no queue to lose."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError
from pydantic_core import to_json

from bots.host.host import Host
from bots.readers import Readers
from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall
from bots.web.errors import Failed, Problem, failure
from bots.web.live.audience import Audience
from bots.web.live.followers import Follower
from bots.web.live.presenter import Presenter
from engine.table.model import Table
from storage.sessions import Session

TOKEN_SECONDS = 10
PING_SECONDS = 20
# Dozens of views, beyond what the system itself holds for a socket.
MOST_UNSENT_BYTES = 128 * 1024
_LARGEST_MESSAGE = 1024
# A refusal closes a socket with this code plus its status.
_REFUSED = 4000


class _Greeting(Body):
    token: str
    visible: bool = True


class _Socket(Follower):
    def __init__(
        self,
        session: Session,
        table: Table,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        call: ApiCall,
    ) -> None:
        super().__init__(session, table)
        self.socket, self.transport, self._call = socket, transport, call

    async def send(self, view: bytes) -> None:
        if self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.transport.abort()
        else:
            with suppress(ConnectionError):
                await self.socket.send_frame(view, WSMsgType.TEXT)

    def refuse(self, error: Exception) -> None:
        self._call.presenter.tasks.start(_refuse(self.socket, self._call, error))


class Sockets(Audience):
    def __init__(self, host: Host, readers: Readers) -> None:
        super().__init__(host)
        self.presenter = Presenter(host, readers, self)
        self.tasks = self.presenter.tasks

    async def serve(self, request: web.BaseRequest, call: ApiCall) -> web.StreamResponse:
        # With this limit a send never waits for the other side.
        socket = web.WebSocketResponse(
            timeout=1,
            heartbeat=PING_SECONDS,
            compress=False,
            max_msg_size=_LARGEST_MESSAGE,
            writer_limit=2**62,
        )
        if not socket.can_prepare(request) or (transport := request.transport) is None:
            raise Failed(Problem.MALFORMED, "this address takes only a WebSocket")
        try:
            # Even to be refused: a browser cannot read the answer to a handshake.
            await socket.prepare(request)
        except ConnectionError:
            return web.Response()  # which aiohttp drops without a word
        try:
            with call.limits.socket(call.address):
                await self._watch(socket, transport, call)
        except ConnectionError:
            pass
        except Exception as error:
            await _refuse(socket, call, error)
        return socket

    def all_changed(self) -> None:
        for table in self._followers:
            self.presenter.changed(table)

    async def close(self) -> None:
        every = [follower.socket for follower in self._everyone() if isinstance(follower, _Socket)]
        for poller in self.pollers.values():
            poller.wake()
        await self.tasks.stop()
        await asyncio.gather(*(s.close(code=WSCloseCode.GOING_AWAY, drain=False) for s in every))

    async def _watch(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, call: ApiCall
    ) -> None:
        call.token, is_visible = await _greeting(socket)
        session, table = await call.read(lambda db, me: (call.session(db), call.table(db, me)))
        follower = _Socket(session, table, socket, transport, call)
        del table  # or every socket would keep a whole deal in memory
        self.add(follower)
        try:
            self.set_visible(follower, is_visible)
            self.presenter.changed(follower.table)
            async for message in socket:
                call.spend(call.limits.requests, Problem.TOO_FAST)
                if message.data == "ping":  # a page cannot see the protocol's own
                    await follower.send(b'"pong"')
                elif message.data in ("visible", "hidden"):
                    self.set_visible(follower, message.data == "visible")
        finally:
            self.remove(follower)


async def _greeting(socket: web.WebSocketResponse) -> tuple[str, bool]:
    """The token, and whether the table is in sight."""
    try:
        async with asyncio.timeout(TOKEN_SECONDS):
            first = await socket.receive()
        greeting = _Greeting.model_validate_json(first.data if first.type is WSMsgType.TEXT else "")
    except (TimeoutError, ValidationError):
        raise Failed(Problem.NO_SESSION) from None
    return greeting.token, greeting.visible


async def _refuse(socket: web.WebSocketResponse, call: ApiCall, error: Exception) -> None:
    status, answer = failure(call.tr, error)
    with suppress(ConnectionError):
        await socket.send_frame(to_json(answer), WSMsgType.TEXT)
    await socket.close(code=_REFUSED + status, drain=False)
