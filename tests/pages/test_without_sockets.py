"""A table behind a proxy that spoils sockets."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.faults.conftest import eventually
from tests.pages.player import play_until
from tests.pages.proxy import Proxy
from tests.soak import soak
from tests.visitors import Visitor

# Whatever it says of its connection, however briefly.
NOTE_COMPLAINTS = """window.complaints = 0;
new MutationObserver(() => (complaints += !!document.body?.innerText.includes("Connection lost")))
  .observe(document, {subtree: true, childList: true, characterData: true});"""


@pytest.fixture
async def proxy(club):
    async with Proxy(club.url) as proxy:
        yield proxy


@pytest.fixture
def seated(club, proxy, visit, arrive):
    async def behind(sockets):
        """Anna at the page, in the lobby of Boris, who uses the API."""
        proxy.sockets, boris = sockets, await arrive("Boris")
        code = await boris.open(options={"deals": 1})
        anna = await visit(f"{proxy.url}t/{code}", script=NOTE_COMPLAINTS)
        await anna.join("Anna")
        await anna.page.reload()
        await anna.sees("Boris")
        return anna, boris, code

    return behind


async def until_watching(club, count):
    async with asyncio.timeout(30):
        await club.skip(4)
        while len(club.sql("SELECT * FROM in_sight")) != count:
            await club.skip(1)
            await asyncio.sleep(0.1)


@pytest.mark.parametrize("sockets", ["refused", soak("silent")])
async def test_the_table_comes_up_and_follows_without_a_socket(club, seated, sockets):
    anna, boris, code = await seated(sockets)
    await boris.post(f"tables/{code}/start")
    await expect(anna.page.locator("[data-card]")).to_have_count(13)
    await until_watching(club, 1)
    assert await anna.page.evaluate("complaints") == 0
    await anna.page.goto("about:blank")
    await eventually(lambda: not any(p.is_visible for p in club.club.web.sockets.pollers.values()))
    await until_watching(club, 0)


@pytest.mark.soak
async def test_a_deal_is_played_out_by_plain_requests_and_few_of_them(club, seated):
    anna, boris, code = await seated("refused")
    asked = []
    anna.page.on("request", lambda request: request.url.endswith("/poll") and asked.append(1))
    await boris.post(f"tables/{code}/start")

    class Friend:
        async def move(self):
            return await boris.move(code, club.rng)

    await play_until(anna.is_over, anna, Friend())
    assert club.timed_out() == [] and await anna.page.evaluate("complaints") == 0
    assert len(asked) <= 2 * club.moves_made()


@pytest.mark.soak
async def test_a_socket_that_falls_silent_is_replaced_and_later_taken_up_again(club, proxy, seated):
    anna, boris, code = await seated("passed")
    proxy.sockets = "silent"
    await boris.post(f"tables/{code}/start")
    await expect(anna.page.locator("[data-card]")).to_have_count(13, timeout=30_000)
    pollers = club.club.web.sockets.pollers.values()
    assert any(poller.is_visible for poller in pollers)
    proxy.sockets = "passed"
    await eventually(lambda: not any(poller.is_visible for poller in pollers))
    await until_watching(club, 1)
    assert await anna.page.evaluate("complaints") == 0


@pytest.mark.soak
async def test_a_token_that_a_proxy_swallows_signs_nobody_out(club, seated, monkeypatch):
    monkeypatch.setattr("bots.web.api.sockets.TOKEN_SECONDS", 0.1)
    anna, boris, code = await seated("deaf")
    await boris.post(f"tables/{code}/start")
    await expect(anna.page.locator("[data-card]")).to_have_count(13)


@pytest.mark.soak
@pytest.mark.parametrize("ending", ["removal", "sign-out"])
async def test_plain_requests_end_as_a_socket_does(club, seated, http, ending):
    anna, boris, code = await seated("refused")
    if ending == "removal":
        version = (await boris.get(f"tables/{code}"))["version"]
        await boris.post(f"tables/{code}/remove", seat=1, version=version)
        await anna.sees(anna.tr("refused-removed"))
    else:
        token = await anna.page.evaluate("localStorage['cardclub/club/token']")
        await Visitor(http, club.url, token).post("me/sessions/end", session=None)
        await expect(anna.page.get_by_label("Name", exact=True)).to_be_visible()


@pytest.mark.soak
async def test_it_complains_only_while_plain_requests_fail_too(club, seated):
    anna, boris, code = await seated("refused")
    await anna.page.context.set_offline(True)
    await anna.sees("Connection lost")
    await boris.post(f"tables/{code}/start")
    await anna.page.context.set_offline(False)
    await expect(anna.page.locator("[data-card]")).to_have_count(13)
    await expect(anna.page.locator("body")).not_to_contain_text("Connection lost")
