"""The page's connections, which never take the files that the rest of the club needs."""

import asyncio
import logging
import socket
from itertools import islice

from aiohttp import web

from bots.runtime.tasks import Tasks
from bots.web.limits import network_of

log = logging.getLogger(__name__)

# Of one address: a browser keeps up to six.
MOST_IDLE = 300
# A connection has this long to say what it wants before it may be closed to make room.
GRACE_SECONDS = 0.5
_PAUSE_SECONDS = 0.02
_BACKLOG = 1024

# aiohttp's own log of a malformed request quotes it, with any token or query.
_SILENT = logging.Logger("silent", logging.CRITICAL + 1)

Idle = dict[web.RequestHandler, float]  # since when, the longest first


class Connections(web.Server):
    """It accepts by itself, since asyncio takes all who wait, with or without files for them."""

    def __init__(self, site: web.Server, most: int) -> None:
        super().__init__(
            self._handle,
            request_factory=site.request_factory,
            access_log=None,
            logger=_SILENT,
            keepalive_timeout=75,
        )
        self._handler, self._most = site.request_handler, most
        self._tasks, self._listeners = Tasks(), list[socket.socket]()
        self._arriving = 0
        self._addresses: dict[web.RequestHandler, str] = {}  # of all that are open
        self._idle: Idle = {}
        self._idle_from: dict[str, Idle] = {}

    async def listen(self, host: str, port: int) -> None:
        """Raises OSError."""
        bound = await self._loop.create_server(self, host, port, start_serving=False)
        self._listeners = [each.dup() for each in bound.sockets]
        bound.close()
        for listener in self._listeners:
            listener.listen(_BACKLOG)
            self._tasks.start(self._accept(listener))

    async def stop(self) -> None:
        await self._tasks.stop()
        for listener in self._listeners:
            listener.close()
        self.pre_shutdown()
        await self.shutdown(0.5)

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        peer, *_ = transport.get_extra_info("peername") or ("",)
        self._addresses[handler] = address = network_of(peer)
        self._set_idle(handler, True)
        self._close_longest(theirs := self._idle_from[address], len(theirs) - MOST_IDLE)

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        self._set_idle(handler, False)
        self._addresses.pop(handler, None)
        super().connection_lost(handler, exc)

    async def _accept(self, listener: socket.socket) -> None:
        has_failed = False
        while True:
            try:
                accepted, _ = await self._loop.sock_accept(listener)
            except OSError as error:
                if not (has_failed or isinstance(error, ConnectionError)):
                    log.warning("The page cannot take a connection (%s)", error.strerror)
                    has_failed = True
                await self._make_room()
                continue
            self._arriving += 1
            self._tasks.start(self._serve(accepted))
            # The others wait in the system's queue, which costs no file.
            while len(self._addresses) + self._arriving > self._most:
                await self._make_room()

    async def _serve(self, accepted: socket.socket) -> None:
        try:
            await self._loop.connect_accepted_socket(self, accepted)
        except OSError:  # they have gone already
            accepted.close()
        finally:
            self._arriving -= 1

    async def _make_room(self) -> None:
        self._close_longest(self._idle, self._most // 16)
        await asyncio.sleep(_PAUSE_SECONDS)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        """A connection is idle until its request has come whole."""
        is_answered = False

        def has_come() -> None:
            if not is_answered:
                self._set_idle(request.protocol, False)

        request.content.on_eof(has_come)
        try:
            return await self._handler(request)
        finally:
            is_answered = True
            self._set_idle(request.protocol, True)

    def _set_idle(self, handler: web.RequestHandler, is_idle: bool) -> None:
        if (address := self._addresses.get(handler)) is None:
            return
        for idle in (self._idle, theirs := self._idle_from.setdefault(address, {})):
            idle.pop(handler, None)
            if is_idle:
                idle[handler] = self._loop.time()
        if not theirs:
            del self._idle_from[address]

    def _close_longest(self, idle: Idle, count: int) -> None:
        for handler, since in [*islice(idle.items(), max(count, 0))]:
            if self._loop.time() - since >= GRACE_SECONDS and handler.transport:
                self._set_idle(handler, False)
                handler.transport.abort()
