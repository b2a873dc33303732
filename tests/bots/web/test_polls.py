"""Following a table by plain requests."""

import asyncio

import pytest

from bots.web.live import followers
from tests.evening import web_settings
from tests.faults.conftest import eventually
from tests.visitors import Visitor


class Follower:
    def __init__(self, visitor, code):
        self.visitor, self.path, self.key = visitor, f"tables/{code}/poll", ""

    async def ask(self, **body):
        answer = await self.visitor.try_post(self.path, key=self.key, **body)
        self.key = answer.get("key", self.key)
        return answer

    async def wait(self, club):
        """A request that the club is holding."""
        poller = club.club.web.sockets.pollers[self.key]
        await club.settle()
        await self.ask(visible=False)
        held = asyncio.create_task(self.ask())
        await eventually(lambda: poller.is_asking)
        return held


@pytest.fixture
async def lobby(arrive):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    code = await anna.open("hearts", boris)
    follower = Follower(boris, code)
    assert [view["seat"] for view in (await follower.ask())["views"]] == [1]
    return anna, follower, code


async def test_a_request_is_held_until_a_change_and_none_is_missed_between_two(club, lobby):
    anna, follower, code = lobby
    held = await follower.wait(club)
    versions = [
        (await anna.post(f"tables/{code}/arrange", level=level))["version"]
        for level in ("novice", "regular", "novice")
    ]
    views = (await held)["views"] + (await follower.ask())["views"]
    assert [view["version"] for view in views] == versions


async def test_it_is_answered_with_nothing_in_time_or_when_a_later_one_comes(
    club, lobby, monkeypatch
):
    _, follower, _ = lobby
    held = await follower.wait(club)
    assert (await follower.ask(visible=False))["views"] == (await held)["views"] == []
    monkeypatch.setattr(followers, "HOLD_SECONDS", 0.01)
    assert (await follower.ask())["views"] == []


async def test_they_count_as_watching_only_while_they_ask_with_the_table_in_sight(club, lobby):
    _, follower, _ = lobby

    async def watching_after(*skips):
        for seconds in skips:
            await club.skip(seconds)
        return len(club.sql("SELECT * FROM in_sight"))

    held = await follower.wait(club)
    assert await watching_after(0, 6, 4) == 1
    await follower.ask(visible=False)
    assert (await held).status == 200 and await watching_after(4) == 0
    follower.key = ""
    await follower.ask()
    assert await watching_after(0, 4) == 1
    assert await watching_after(2, 4) == 0 and not club.club.web.sockets.is_followed(1)


@pytest.mark.parametrize("is_held", [True, False])
@pytest.mark.parametrize("reason", ["removed", "no-session"])
async def test_removal_or_a_sign_out_ends_it_with_no_further_view(club, lobby, reason, is_held):
    anna, follower, code = lobby
    asking = await follower.wait(club) if is_held else follower.ask()
    if reason == "removed":
        version = (await anna.get(f"tables/{code}"))["version"]
        await anna.post(f"tables/{code}/remove", seat=1, version=version)
    else:
        await follower.visitor.post("me/sessions/end", session=None)
    assert (await asking)["reason"] == reason
    follower.key = ""
    assert (await follower.ask())["reason"] == reason


async def test_a_key_serves_only_the_session_that_was_given_it(club, lobby, http):
    anna, follower, code = lobby
    await anna.post(f"tables/{code}/start")
    answer = await anna.post(follower.path, key=follower.key)
    assert answer["key"] != follower.key and {view["seat"] for view in answer["views"]} == {0}
    assert (await Visitor(http, club.url).try_post(follower.path, key=follower.key)).status == 401


async def test_it_takes_the_room_of_one_socket_until_it_lapses(new_evening, http):
    club = await new_evening(web=web_settings(sockets=1))
    anna = await Visitor.arrive(http, club.url, "Anna")
    first, second = Follower(anna, code := await anna.open()), Follower(anna, code)
    assert [(await first.ask(visible=False)).status for _ in range(2)] == [200, 200]
    assert (await second.ask())["reason"] == "too-many-sockets"
    await club.skip(6)
    assert (await second.ask())["views"]
