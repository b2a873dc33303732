"""Telegram through a proxy on loopback, which asks for a password."""

import asyncio
from base64 import b64encode
from contextlib import closing, suppress

import pytest

from bots.playground.loopback import HOST
from tests.evening import Evening
from tests.faults.conftest import eventually

LOGIN, PASSWORD, ESCAPED = b"club", b"se#cret", "se%23cret"


async def socks5(reader, writer):
    """The port that the client wants, or None if it may not pass."""

    async def field():
        return await reader.readexactly((await reader.readexactly(1))[0])

    await reader.readexactly(1), await field()
    writer.write(b"\5\2")
    await reader.readexactly(1)
    if (await field(), await field()) != (LOGIN, PASSWORD):
        return writer.write(b"\1\1")
    writer.write(b"\1\0")
    request = await reader.readexactly(10)  # with an IPv4 address
    writer.write(b"\5\0\0\1" + bytes(6))
    return int.from_bytes(request[-2:])


async def http(reader, writer):
    request = await reader.readuntil(b"\r\n\r\n")
    if b64encode(LOGIN + b":" + PASSWORD) not in request:
        return writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
    return int(request.split()[1].rpartition(b":")[2])


@pytest.fixture(params=[socks5, http])
async def proxy(request):
    """Its address, with a gap for the password, and all that it carried from the client."""
    carried = bytearray()

    async def pipe(reader, writer, copy):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(2**16):
                copy += data
                writer.write(data)

    async def serve(reader, writer):
        with closing(writer):
            if port := await request.param(reader, writer):
                far_reader, far_writer = await asyncio.open_connection(HOST, port)
                await asyncio.gather(
                    pipe(reader, far_writer, carried), pipe(far_reader, writer, bytearray())
                )

    with closing(await asyncio.start_server(serve, HOST, 0)) as server:
        port = server.sockets[0].getsockname()[1]
        yield f"{request.param.__name__}://club:{{}}@{HOST}:{port}", carried


async def test_telegram_goes_through_the_proxy_and_vk_does_not(proxy, new_evening):
    address, carried = proxy
    evening = await new_evening(telegram={"proxy": address.format(ESCAPED)})
    for guest in evening.guests("telegram", "vk"):
        await guest.say("/help")
        assert "/hearts" in guest.text
    assert b"/getUpdates" in carried and b"/sendMessage" in carried and b"/method/" not in carried


async def test_a_proxy_that_refuses_is_reported_without_its_password(proxy, tmp_path, caplog):
    evening = Evening(tmp_path, telegram={"proxy": proxy[0].format("mistaken")})
    evening.telegram.down = True  # so that the evening does not wait for it
    await evening.open()
    await eventually(lambda: "Telegram is out of reach (ProxyError)" in caplog.text)
    await evening.close()
    assert "mistaken" not in caplog.text and not proxy[1]
