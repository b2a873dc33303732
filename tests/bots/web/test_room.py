"""A crowd at the page: the real process under a limit of open files, and forty on one Wi-Fi."""

import asyncio
import re
import socket
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

import aiohttp
import pytest

from bots.web import connections
from tests.evening import web_settings
from tests.process import Process, write_config
from tests.visitors import Visitor, heard

UNDER_LIMIT = """import resource, sys
resource.setrlimit(resource.RLIMIT_NOFILE, (int(sys.argv.pop(1)), int(sys.argv.pop(1))))
from bots.cli import main
main()"""


def under_limit(folder, soft, hard):
    web = web_settings(sockets=10_000, requests_per_second=1e5)
    write_config(folder, [], web=web)
    club = Process(folder, command=(sys.executable, "-c", UNDER_LIMIT, str(soft), str(hard)))
    club.url, club.port = web["public_url"], int(web["listen"].partition(":")[2])
    return club


@asynccontextmanager
async def idle(port, count, saying=b""):
    """The readers of so many connections, which say no more."""
    opened = [await asyncio.open_connection("127.0.0.1", port) for _ in range(count)]
    for _, writer in opened:
        writer.write(saying)
    try:
        yield [reader for reader, _ in opened]
    finally:
        for _, writer in opened:
            writer.close()


async def watch_many(visitor, code, count):
    """The sockets, and the first thing that each is told."""
    sockets = [await visitor.watch(code) for _ in range(count)]
    return sockets, [await heard(socket) for socket in sockets]


@pytest.mark.soak
async def test_a_soft_limit_is_raised_at_the_start(tmp_path, http):
    async with under_limit(tmp_path, 256, 1024) as club:
        await club.ready()
        anna = await Visitor.arrive(http, club.url, "Anna")
        _, told = await watch_many(anna, code := await anna.open(), 300)
        assert {view.get("code") for view in told} == {code}


@pytest.mark.soak
async def test_under_a_hard_limit_the_late_are_told_and_the_seated_play_on(tmp_path, http):
    async with under_limit(tmp_path, 256, 256) as club:
        await club.ready()
        anna = await Visitor.arrive(http, club.url, "Anna")
        sockets, told = await watch_many(anna, code := await anna.open(start=True), 140)
        assert [view.get("code") for view in told[:128]] == [code] * 128
        assert all("The club is full" in refusal["error"] for refusal in told[128:])
        begun = b"POST /api/v1/guests HTTP/1.1\r\nHost: club\r\nContent-Length: 20\r\n\r\n{"
        async with idle(club.port, 100), idle(club.port, 50, begun), aiohttp.ClientSession() as new:
            assert await Visitor(new, club.url, anna.token).move(code, Random(1))
            await heard(sockets[0], lambda view: view["moves"] > told[0]["moves"])
        await sockets[1].close()
        assert (await heard(await anna.watch(code)))["code"] == code
        assert await club.stop() == 0
    assert club.log.count("The page is full") == 1
    assert "Traceback" not in club.log and "cannot take" not in club.log


async def test_a_socket_that_is_dropped_in_its_handshake_leaves_no_traceback(tmp_path, http):
    async with under_limit(tmp_path, 256, 256) as club:
        await club.ready()
        code = await (anna := await Visitor.arrive(http, club.url, "Anna")).open()
        handshake = (
            f"GET /api/v1/tables/{code}/socket HTTP/1.1\r\nHost: club\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
        )
        for _ in range(20):
            with socket.create_connection(("127.0.0.1", club.port)) as line:
                line.sendall(handshake.encode())
        assert (await heard(await anna.watch(code)))["code"] == code
        assert await club.stop() == 0
    assert "Traceback" not in club.log


async def test_too_few_files_end_the_start_with_the_cure(tmp_path):
    async with under_limit(tmp_path, 100, 100) as club:
        assert await club.ended() == 2 and "ulimit -Hn" in club.log


async def test_an_address_keeps_only_so_many_idle_connections(club, arrive, monkeypatch):
    monkeypatch.setattr(connections, "MOST_IDLE", 5)
    monkeypatch.setattr(connections, "GRACE_SECONDS", 0)
    anna = await arrive("Anna")
    await heard(socket := await anna.watch(await anna.open()))
    async with idle(club.config().web.host_and_port[1], 8) as readers, asyncio.timeout(30):
        assert [await reader.read() for reader in readers[:3]] == [b""] * 3
        await socket.send_str("ping")
        await heard(socket, lambda message: message == "pong")
        assert not any(reader.at_eof() for reader in readers[3:])


async def first_visit(http, url, number):
    """As a browser would, up to holding cards."""

    async def fetch(address):
        async with http.get(address) as response:
            assert response.status == 200, address
            return await response.text()

    files = re.findall(r'(?:href|src)="/(static/.*?)"', await fetch(url))
    assert len(files) == 3
    await asyncio.gather(*(fetch(url + file) for file in files))
    guest = await Visitor.arrive(http, url, f"Guest {number}")
    await guest.get("me")
    guest.socket = await guest.watch(await guest.open(start=True))
    return guest, (await heard(guest.socket))["hand"]


async def test_forty_first_visits_at_once_from_one_address_all_get_cards(new_evening):
    club = await new_evening(web=web_settings())
    async with AsyncExitStack() as stack:
        browsers = [
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=6)) for _ in range(40)
        ]
        for browser in browsers:
            await stack.enter_async_context(browser)
        visits = await asyncio.gather(
            *(first_visit(b, club.url, n) for n, b in enumerate(browsers))
        )
    assert [len(hand) for _, hand in visits] == [13] * 40


async def test_the_page_loads_when_the_allowance_is_spent_and_spends_none(new_evening, http):
    club = await new_evening(web=web_settings(requests_per_second=0.001))
    statuses = []
    for path in ("", "", "api/v1/ways", "api/v1/ways", "health", ""):
        async with http.get(club.url + path) as response:
            statuses.append(response.status)
    assert statuses == [200, 200, 200, 429, 429, 200]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_a_proxy_on_this_machine_is_believed_by_default(new_evening, http, host):
    web = web_settings(guests_per_hour=1)
    club = await new_evening(web=web | {"listen": web["listen"].replace("127.0.0.1", host)})
    statuses = []
    for hops in ("198.51.100.1", "198.51.100.2", "198.51.100.3, 198.51.100.2"):
        visitor = Visitor(http, club.url, headers={"X-Forwarded-For": hops})
        statuses.append((await visitor.try_post("guests", name="Anna")).status)
    assert statuses == [200, 200, 429]
