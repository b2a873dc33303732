"""The manual's own Caddyfile and systemd unit, put to the real programs."""

import asyncio
import re
import shutil
import ssl
import subprocess
import tomllib
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

import aiohttp
import pytest

from tests.evening import free_port
from tests.process import CARDCLUB, Process
from tests.visitors import Visitor, heard

MANUAL = (Path(__file__).parents[2] / "docs/running.md").read_text("utf-8")
# Keeps Caddy on loopback and out of this machine's trust store.
ONLY_HERE = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
SECRET = "sign=a-secret-of-vk"


def block(language, holding=""):
    blocks = re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)
    (found,) = (each for each in blocks if holding in each)
    return found


@pytest.fixture
async def behind_caddy(tmp_path, new_evening):
    """The club, Caddy, and a way to make a client that comes from a given address."""
    if not shutil.which("caddy"):
        pytest.skip("needs caddy")
    site, listen = f"localhost:{free_port()}", f"127.0.0.1:{free_port()}"
    web = tomllib.loads(
        block("toml", "https://cards.example.org").replace("cards.example.org", site)
    )["web"]
    club = await new_evening(web=web | {"listen": listen, "guests_per_hour": 2})
    text = block("caddyfile").replace("cards.example.org", site).replace("127.0.0.1:8000", listen)
    (tmp_path / "Caddyfile").write_text(text.replace("{", f"{{\n{ONLY_HERE}", 1))
    home = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    async with AsyncExitStack() as stack:
        caddy = await stack.enter_async_context(Process(tmp_path, command=["caddy"], env=home))
        await caddy.logged("certificate obtained successfully")
        await caddy.logged("releasing lock")
        trust = ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")

        def client(address):
            connector = aiohttp.TCPConnector(ssl=trust, local_addr=(address, 0))
            stack.push_async_callback((http := aiohttp.ClientSession(connector=connector)).close)
            return http

        await until_it_answers(client("127.0.0.1"), club.url)
        yield club, caddy, client


async def until_it_answers(http, url):
    async with asyncio.timeout(30):
        while True:
            try:
                return (await http.get(url)).close()
            except aiohttp.ClientConnectionError:
                await asyncio.sleep(0.05)


async def test_the_page_its_files_and_a_socket_come_through_under_the_prefix(behind_caddy):
    club, _, client = behind_caddy
    http = client("127.0.0.2")
    for url in (club.url, club.url.rstrip("/")):
        page = await (await http.get(url)).text()
        script = re.search(r'src="(/club/static/[^"]+)"', page)[1]
        assert (await http.get(club.url.replace("/club/", script))).status == 200
    assert await (await http.get(f"{club.url}health")).json() == {"status": "well"}

    anna = await Visitor.arrive(http, club.url, "Anna", Origin=club.url.removesuffix("/club/"))
    code = await anna.open(start=True)
    socket = await anna.watch(code)
    dealt = await heard(socket)
    await anna.move(code, Random(1))
    passed = await heard(socket, lambda view: view["hand"] != dealt["hand"])
    assert len(dealt["hand"]) == len(passed["hand"]) == 13


async def test_each_client_has_its_own_limits_and_cannot_claim_another_address(behind_caddy):
    club, _, client = behind_caddy

    async def new_guest(address, **headers):
        return (
            await Visitor(client(address), club.url, headers=headers).try_post("guests", name="A")
        ).status

    assert [await new_guest("127.0.0.2") for _ in range(3)] == [200, 200, 429]
    assert await new_guest("127.0.0.2", **{"X-Forwarded-For": "127.0.0.9"}) == 429
    assert await new_guest("127.0.0.3") == 200


async def test_no_query_is_logged_even_while_the_club_is_down(behind_caddy, caplog):
    club, caddy, client = behind_caddy
    http, url = client("127.0.0.2"), f"{club.url}?{SECRET}"
    assert (await http.get(url)).status == 200
    await club.stop()
    assert (await http.get(url, headers={"Referer": url})).status == 502
    await caddy.logged("connection refused")
    assert SECRET not in caddy.log + caplog.text


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
@pytest.mark.parametrize(("slip", "is_sound"), [("Restart=", True), ("Restrat=", False)])
def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path, slip, is_sound):
    unit = block("ini").replace("/opt/cardclub/bin/cardclub", *CARDCLUB).replace("Restart=", slip)
    (file := tmp_path / "cardclub.service").write_text(unit)
    said = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True)
    assert (said.returncode == 0 and file.name not in said.stderr) == is_sound, said.stderr
