"""An office's proxy on loopback, which passes plain requests and may spoil sockets."""

import asyncio
from contextlib import suppress

from yarl import URL

from bots.runtime.tasks import Tasks


class Proxy:
    """`sockets` are "passed", "refused", "silent" once open, or "deaf" to the page alone."""

    def __init__(self, club_url):
        self._club, self._tasks = URL(club_url), Tasks()
        self.sockets = "passed"

    async def __aenter__(self):
        self._server = await asyncio.start_server(
            lambda *ends: self._tasks.start(self._serve(*ends)), "127.0.0.1", 0
        )
        self.url = str(self._club.with_port(self._server.sockets[0].getsockname()[1]))
        return self

    async def __aexit__(self, *_):
        self._server.close()
        await self._tasks.stop()

    async def _serve(self, from_page, to_page):
        from_club, to_club = await asyncio.open_connection("127.0.0.1", self._club.port)
        try:
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                head = await from_page.readuntil(b"\r\n\r\n")
                is_socket = b"upgrade: websocket" in head.lower()
                if is_socket and self.sockets == "refused":
                    return to_page.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
                to_club.write(head)
                if is_socket:
                    to_page.write(await from_club.readuntil(b"\r\n\r\n"))
                await asyncio.gather(
                    self._pass_on(from_page, to_club, ("silent", "deaf") if is_socket else ()),
                    self._pass_on(from_club, to_page, ("silent",) if is_socket else ()),
                )
        finally:
            to_page.close()
            to_club.close()

    async def _pass_on(self, reader, writer, unless):
        while piece := await reader.read(65536):
            if self.sockets not in unless:
                writer.write(piece)
        writer.close()
