"""Each open page's socket. It is sent whole views, so there is no queue to lose."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError
from pydantic_core import to_json

from bots.host import seating
from bots.host.host import Host
from bots.host.requests import Refused
from bots.readers import Readers
from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall
from bots.web.errors import Failed, Problem, failure
from bots.web.live.presence import Presence
from bots.web.live.presenter import Presenter
from bots.web.live.snapshot import Views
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


@dataclass(eq=False)
class _Watcher:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    call: ApiCall
    session: Session
    code: str  # the last that they were entitled to
    version: int  # of the table then
    is_visible: bool = False


class Sockets:
    def __init__(self, host: Host, readers: Readers) -> None:
        self.presenter = Presenter(host, readers, self)
        self.presence = Presence(host)
        self.tasks = self.presenter.tasks
        self._watchers: dict[int, set[_Watcher]] = {}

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

    def is_watched(self, table: int) -> bool:
        return table in self._watchers

    def all_changed(self) -> None:
        for table in self._watchers:
            self.presenter.changed(table)

    def viewers(self, table: int) -> list[int]:
        return [watcher.session.person for watcher in self._watchers.get(table, ())]

    async def pass_on(self, shown: Views) -> None:
        table = shown.table
        for watcher in [*self._watchers.get(table.id, ())]:
            person = watcher.session.person
            # One who came during the read has asked for the next.
            if person not in shown.encoded or table.version < watcher.version:
                continue
            if rule := seating.why_shut_out(table, watcher.code, person):
                self._turn_away(table.id, watcher, Refused(rule))
            else:
                watcher.code, watcher.version = table.code, table.version
                await _send(watcher, shown.encoded[person])

    def fail(self, table: int, error: Exception) -> None:
        for watcher in [*self._watchers.get(table, ())]:
            self._turn_away(table, watcher, error)

    def sign_out(self, has_ended: Callable[[Session], bool], why: Exception) -> None:
        for table, watchers in self._watchers.items():
            for watcher in [watcher for watcher in watchers if has_ended(watcher.session)]:
                self._turn_away(table, watcher, why)

    async def close(self) -> None:
        every = [watcher.socket for watchers in self._watchers.values() for watcher in watchers]
        await self.tasks.stop()
        await asyncio.gather(*(s.close(code=WSCloseCode.GOING_AWAY, drain=False) for s in every))

    async def _watch(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, call: ApiCall
    ) -> None:
        call.token, is_visible = await _greeting(socket)
        session, table = await call.read(lambda db, me: (call.session(db), call.table(db, me)))
        watcher = _Watcher(socket, transport, call, session, table.code, table.version)
        table_id = table.id
        del table  # or every socket would keep a whole deal in memory
        self._watchers.setdefault(table_id, set()).add(watcher)
        try:
            self._set_visible(table_id, watcher, is_visible)
            self.presenter.changed(table_id)
            async for message in socket:
                call.spend(call.limits.requests, Problem.TOO_FAST)
                if message.data == "ping":  # a page cannot see the protocol's own
                    await _send(watcher, b'"pong"')
                elif message.data in ("visible", "hidden"):
                    self._set_visible(table_id, watcher, message.data == "visible")
        finally:
            self._set_visible(table_id, watcher, False)
            watchers = self._watchers.get(table_id, set())
            watchers.discard(watcher)
            if not watchers:
                self._watchers.pop(table_id, None)

    def _set_visible(self, table: int, watcher: _Watcher, is_visible: bool) -> None:
        if is_visible != watcher.is_visible:
            watcher.is_visible = is_visible
            (self.presence.came if is_visible else self.presence.went)(
                table, watcher.session.person
            )

    def _turn_away(self, table: int, watcher: _Watcher, error: Exception) -> None:
        self._watchers[table].discard(watcher)
        self.tasks.start(_refuse(watcher.socket, watcher.call, error))


async def _greeting(socket: web.WebSocketResponse) -> tuple[str, bool]:
    """The token, and whether the table is in sight."""
    try:
        async with asyncio.timeout(TOKEN_SECONDS):
            first = await socket.receive()
        greeting = _Greeting.model_validate_json(first.data if first.type is WSMsgType.TEXT else "")
    except (TimeoutError, ValidationError):
        raise Failed(Problem.NO_SESSION) from None
    return greeting.token, greeting.visible


async def _send(watcher: _Watcher, message: bytes) -> None:
    if watcher.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
        watcher.transport.abort()
    else:
        with suppress(ConnectionError):
            await watcher.socket.send_frame(message, WSMsgType.TEXT)


async def _refuse(socket: web.WebSocketResponse, call: ApiCall, error: Exception) -> None:
    status, answer = failure(call.tr, error)
    with suppress(ConnectionError):
        await socket.send_frame(to_json(answer), WSMsgType.TEXT)
    await socket.close(code=_REFUSED + status, drain=False)
