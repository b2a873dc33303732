"""The playground's server, without a browser."""

import aiohttp
import pytest
from yarl import URL

from bots.playground.keeping import Kept
from bots.playground.server import Playground


@pytest.fixture
async def http(url):
    async with aiohttp.ClientSession(url) as http:
        yield http


@pytest.fixture
def own(url):
    return {"Origin": url.rstrip("/")}


async def status(request):
    async with request as response:
        return response.status


async def test_the_page_comes_with_a_content_security_policy(http, url):
    async with http.get("/") as response:
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert URL(url).host == "127.0.0.1"
    assert await status(http.get("/server.py")) == 404


async def test_only_its_own_page_is_answered(http, own, clock):
    before, skip = clock.now(), {"seconds": 60}
    foreign = {"Origin": "http://other.example"}
    assert await status(http.get("/state", headers={"Host": "other.example"})) == 403
    assert await status(http.get("/state", headers=foreign)) == 403
    assert await status(http.post("/skip", json=skip, headers=foreign)) == 403
    assert await status(http.post("/skip", json=skip)) == 403
    assert await status(http.post("/skip", json=skip, headers=own)) == 200
    assert clock.now() == before + 60


async def test_bad_requests_change_nothing(http, own, playground):
    anna, boris, *_ = playground.telegram.accounts
    actor = {"chat": anna, "person": anna}
    for path, body, expected in [
        ("/say", [], 400),
        ("/say", actor, 400),
        ("/say", actor | {"text": " "}, 400),
        ("/say", actor | {"text": "\ud83d"}, 400),
        ("/say", actor | {"text": "x" * 4097}, 400),
        ("/say", actor | {"text": "x" * 40_000}, 413),
        ("/say", actor | {"text": "x", "person": boris}, 400),
        ("/say", actor | {"text": "x", "replyTo": 5}, 410),
        ("/press", actor | {"message": 5}, 410),
        ("/open", {"url": "x", "people": [5]}, 400),
        ("/skip", {"seconds": -60}, 400),
    ]:
        assert await status(http.post(path, json=body, headers=own)) == expected, body
    assert await status(http.post("/say", data="not json", headers=own)) == 400
    assert playground.telegram.unread() == 0


async def test_a_busy_port_is_an_os_error(url, clock):
    second = Playground(clock, "en")
    with pytest.raises(OSError):
        await second.start(URL(url).port)
    await second.stop()


async def test_chats_that_were_kept_with_six_people_stay_their_own(playground):
    """The ids are those of the first release."""
    said = {5_100_000_004: "David", 810_000_002: "Felix", 2_000_000_001: "Neighbours"}
    empty = {"reply_to": None, "entities": [], "buttons": [], "picture": None, "file": None}
    message = empty | {"id": 1, "sender": None, "silent": False, "date": 0, "edits": 0}
    chats = {n: {"opened": True, "messages": [message | {"text": t}]} for n, t in said.items()}
    playground.put_back(Kept(epoch="old", skipped=0, vk_ts=1, chats=chats))
    every = [*playground.telegram.chats.values(), *playground.vk.chats.values()]
    assert {c.title: c.messages[0].text for c in every if c.messages} == {
        name: name for name in said.values()
    }
    assert [len(chat.members) for chat in every if chat.is_group] == [4, 4]
