import asyncio
import logging
import re
import socket as sockets

import aiohttp
import pytest

from bots.config import ConfigError
from tests.evening import web_settings
from tests.visitors import Visitor, heard


def via(address):
    return {"X-Forwarded-For": address}


async def test_every_answer_forbids_referrers_and_foreign_frames_and_scripts(club, http):
    for path, status in (("", 200), ("t/E2222222", 200), ("x", 404), ("api/v1/me", 401)):
        async with http.get(club.url + path) as response:
            policy = response.headers["Content-Security-Policy"]
            assert response.status == status and "unsafe" not in policy
            assert "default-src 'none'" in policy and policy.endswith(
                "frame-ancestors https://web.telegram.org"
            )
            assert response.headers["Referrer-Policy"] == "no-referrer"
            assert not [name for name in response.headers if name.startswith(("Access-", "Set-"))]


async def test_the_page_is_served_whether_or_not_a_proxy_strips_its_path(club, http):
    for url in (club.url, club.url.rstrip("/"), club.url.removesuffix("club/")):
        async with http.get(url, headers={"Accept-Language": "uk,ru;q=0.8"}) as response:
            page = await response.text()
        assert 'lang="ru" data-root="/club/"' in page
    script = re.search(r'src="/club/(.*?)"', page)[1]
    for path, status in ((script, 200), (script.replace("main.js", "..%2Fsite.py"), 404)):
        async with http.get(club.url + path) as response:
            assert response.status == status


@pytest.mark.parametrize("path", ["клуб", "games/cards"])
async def test_the_page_works_under_any_path(new_evening, http, path):
    club = await new_evening(web=web_settings(path))
    anna = await Visitor.arrive(http, club.url, "Anna")
    code = await anna.open()
    assert (await heard(await anna.watch(code)))["code"] == code
    async with http.get(f"{club.url}t/{code}") as response:
        assert response.status == 200


async def test_another_site_can_do_nothing(club, arrive):
    anna, foreign = await arrive("Anna"), {"Origin": "https://example.org"}
    code = await anna.open()
    assert (await anna.send("POST", "guests", json={"name": "x"}, headers=foreign)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await anna.watch(code, origin=foreign["Origin"])


async def test_a_socket_needs_a_token_first_and_takes_none_from_its_address(club, arrive, http):
    anna = await arrive("Anna")
    socket = await http.ws_connect(
        f"{anna.api}tables/{await anna.open()}/socket?token={anna.token}"
    )
    await socket.send_str("hello")
    assert (await heard(socket))["reason"] == "no-session"
    await socket.receive()
    assert socket.close_code == 4401


@pytest.mark.parametrize(
    ("proxies", "second", "is_refused"),
    [
        ([], "198.51.100.2", True),
        (["127.0.0.1"], "198.51.100.2", False),
        (["127.0.0.0/8"], "198.51.100.2, 2001:db8::1", True),
        (["127.0.0.1"], "2001:db8::ffff", True),
    ],
)
async def test_new_guests_are_limited_by_the_address_that_a_trusted_proxy_gives(
    new_evening, http, proxies, second, is_refused
):
    club = await new_evening(web=web_settings(guests_per_hour=2, trusted_proxies=proxies))
    for name in ("Anna", "Boris"):
        await Visitor.arrive(http, club.url, name, **via("2001:db8::1"))
    answer = await Visitor(http, club.url, headers=via(second)).try_post("guests", name="Clara")
    assert answer.status == (429 if is_refused else 200)


async def test_guessing_codes_finds_no_table_but_ones_own(new_evening, http):
    club = await new_evening(web=web_settings(wrong_codes_per_hour=3))
    anna, boris = [await Visitor.arrive(http, club.url, name) for name in ("Anna", "Boris")]
    code = await anna.open()
    paths = ["tables/E2222222", "invites/E2222223", "tables/7", f"invites/{code}", f"tables/{code}"]
    assert [(await boris.send("GET", path)).status for path in paths] == [404, 404, 404, 429, 429]
    assert (await anna.get(f"tables/{code}"))["seat"] == 0
    await club.skip(3600)
    assert (await boris.post(f"tables/{code}/join"))["seat"] == 1


async def test_sockets_requests_and_bodies_are_limited(new_evening, http):
    club = await new_evening(web=web_settings(sockets=1, body_bytes=100, requests_per_second=4))
    anna = await Visitor.arrive(http, club.url, "Anna")
    socket = await anna.watch(code := await anna.open())
    assert (await heard(await anna.watch(code)))["reason"] == "too-many-sockets"
    await socket.close()
    assert (await heard(await anna.watch(code)))["code"] == code

    async def in_pieces():
        for _ in range(3):
            yield b" " * 60

    assert (await anna.send("POST", "tables", data=in_pieces())).status == 413
    flood = await asyncio.gather(*(anna.send("GET", "tables") for _ in range(60)))
    assert {answer.status for answer in flood} == {200, 429}


async def test_a_socket_that_stops_reading_is_dropped_and_holds_up_nobody(club, arrive):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    code = await anna.open("hearts", boris, start=False)
    view = await anna.post(f"tables/{code}/start")
    deaf = await boris.watch(code)
    await heard(deaf)
    deaf._conn.transport.pause_reading()
    (followers,) = club.club.web.sockets._followers.values()
    for follower in followers:  # or the system would hold megabytes for it
        follower.transport.get_extra_info("socket").setsockopt(
            sockets.SOL_SOCKET, sockets.SO_SNDBUF, 4096
        )
    hers, tick = await anna.watch(code), {"decision": view["decision"], "card": view["hand"][0]}
    await heard(hers)
    for number in range(500):
        view = await anna.post(f"tables/{code}/choose", on=number % 2 == 0, **tick)
        await heard(hers, lambda told, view=view: told["version"] == view["version"])
        if len(followers) == 1:
            return
    raise AssertionError("it is still there")


async def test_no_token_or_query_reaches_the_log(club, arrive, caplog):
    caplog.set_level(logging.INFO)
    anna = await arrive("Anna")
    await anna.send("GET", "tables?secret=quince")
    reader, writer = await asyncio.open_connection(*club.config().web.host_and_port)
    writer.write(
        f"GET /?secret=quince HTTP/1.1\r\nAuthorization Bearer {anna.token}\r\n\r\n".encode()
    )
    assert b"400" in await reader.readline()
    writer.close()
    assert "quince" not in caplog.text and anna.token not in caplog.text


async def test_a_busy_port_is_an_error_that_names_the_key(club, new_evening):
    with pytest.raises(ConfigError, match=r"web\.listen"):
        await new_evening(web={"public_url": club.url, "listen": club.config().web.listen})
