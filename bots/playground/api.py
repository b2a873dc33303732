"""The HTTP side of a stand-in: serving requests, spoiling them on demand, and logging both."""

import asyncio
import inspect
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, ClassVar, NamedTuple

from aiohttp import web

from bots.playground.chats import Chat
from bots.playground.faults import ApiError, CallRefused, Delay, Fault, FaultPlan, WireFault
from bots.playground.loopback import HOST, serve
from bots.playground.params import Malformed, Params


class Call(NamedTuple):
    method: str
    chat: int | None
    at: float  # time.monotonic()
    ok: bool


class RefusedCall(NamedTuple):
    kind: str
    method: str
    chat: int | None
    description: str


class ApiServer(ABC):
    errors: ClassVar[dict[str, ApiError]]
    url: str  # once started

    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.refusals: list[RefusedCall] = []
        self.listeners: list[Callable[[], None]] = []
        self._faults = FaultPlan()
        self._down = False
        self._open: set[asyncio.Transport] = set()
        self._change = asyncio.Event()
        self._news = asyncio.Event()
        self._polls = 0
        self._runner: web.AppRunner | None = None

    async def start(self, port: int = 0) -> None:
        app = web.Application(client_max_size=50 * 2**20)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner, port = await serve(app, port)
        self.url = f"http://{HOST}:{port}"

    async def stop(self) -> None:
        self._cut_all()
        if self._runner:
            await self._runner.cleanup()
            self._runner = None

    async def changed(self) -> None:
        """Wait for the next thing that a person or the bot does."""
        await self._change.wait()

    async def until(self, condition: Callable[[], object], timeout: float = 10) -> None:
        async with asyncio.timeout(timeout):
            while not condition():
                await self.changed()

    @property
    def polling(self) -> bool:
        """Whether the bot is waiting for updates at this moment."""
        return self._polls > 0

    @property
    def down(self) -> bool:
        return self._down

    @down.setter
    def down(self, down: bool) -> None:
        self._down = down
        if down:
            self._cut_all()

    def fail(
        self, method: str, fault: Fault | str | int, times: int = 1, chat: Chat | int | None = None
    ) -> None:
        """Spoil the next requests to a method. An API error may be given by its name or code."""
        if isinstance(fault, str):
            fault = self.errors[fault]
        elif isinstance(fault, int):
            known = (error for error in self.errors.values() if error.code == fault)
            fault = next(known, ApiError(fault, "Error"))
        self._faults.add(method, fault, times, chat.id if isinstance(chat, Chat) else chat)
        self._wake_polls()

    @asynccontextmanager
    async def slowed(self, method: str, chat: Chat) -> AsyncIterator[asyncio.Event]:
        """Hold the next such request until the block ends. The event says that it has come."""
        delay = Delay()
        self.fail(method, delay, chat=chat)
        try:
            yield delay.reached
        finally:
            delay.released.set()

    def mend(self) -> None:
        """Forget the faults that have not happened yet."""
        self._faults.clear()

    @abstractmethod
    def _address(self, path: str, params: Params) -> tuple[str, int | None]:
        """The method that a request calls, and the chat it is about."""

    @abstractmethod
    def _call(self, path: str, method: str, params: Params) -> Any:
        """Do what the request asks and return the result, or an awaitable of it."""

    @abstractmethod
    def _success(self, method: str, result: Any) -> web.Response: ...

    @abstractmethod
    def _failure(self, method: str, params: Params, error: ApiError) -> web.Response: ...

    async def _handle(self, request: web.Request) -> web.Response:
        transport = request.transport
        if transport is None or self._down:
            return _cut(request)
        self._open.add(transport)
        try:
            return await self._respond(request)
        except Malformed as error:
            raise web.HTTPBadRequest(text=str(error)) from error
        finally:
            self._open.discard(transport)
            self._touch()

    async def _respond(self, request: web.Request) -> web.Response:
        params = await Params.read(request)
        method, chat = self._address(request.path, params)
        fault = self._faults.take(method, chat)
        if isinstance(fault, Delay):
            fault.reached.set()
            await fault.released.wait()
            fault = None
        if fault in (None, WireFault.CUT_AFTER):
            response = await self._perform(request.path, method, chat, params)
            return _cut(request) if fault else response
        self.calls.append(Call(method, chat, time.monotonic(), False))
        if isinstance(fault, ApiError):
            return self._failure(method, params, fault)
        if fault is WireFault.BAD_GATEWAY:
            page = "<html><body><h1>502 Bad Gateway</h1></body></html>"
            return web.Response(status=502, text=page, content_type="text/html")
        if fault is WireFault.HANG:
            self._touch()
            await asyncio.Event().wait()  # until either side drops the connection
        return _cut(request)

    async def _perform(
        self, path: str, method: str, chat: int | None, params: Params
    ) -> web.Response:
        earlier = len(self.refusals)
        try:
            result = self._call(path, method, params)
            ok = len(self.refusals) == earlier  # VK refuses some things inside a success
            response = self._success(
                method, await result if inspect.isawaitable(result) else result
            )
        except (CallRefused, Malformed) as why:
            if isinstance(why, Malformed):
                why = CallRefused(self.errors["bad_parameter"], str(why))
            self._note_refusal(method, chat, why.error)
            response, ok = self._failure(method, params, why.error), False
        self.calls.append(Call(method, chat, time.monotonic(), ok))
        return response

    def _note_refusal(self, method: str, chat: int | None, error: ApiError) -> None:
        self.refusals.append(RefusedCall(error.kind, method, chat, error.description))

    async def _hold_poll(self, method: str, ready: Callable[[], object], seconds: float) -> None:
        """Keep a long poll open. It ends early for a planned fault, which hits the next poll."""
        self._polls += 1
        self._touch()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not ready() and not self._faults.awaits(method):
                        await self._news.wait()
        finally:
            self._polls -= 1

    def _wake_polls(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    def _touch(self) -> None:
        self._change.set()
        self._change = asyncio.Event()
        for listener in self.listeners:
            listener()

    def _cut_all(self) -> None:
        for transport in list(self._open):
            transport.abort()


def _cut(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()
