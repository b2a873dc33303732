"""The service worker: what it keeps, what it leaves alone, and how it takes up a release."""

import asyncio
import shutil
from contextlib import suppress

import pytest
from aiohttp import web
from playwright.async_api import Error, expect
from yarl import URL

from bots.web import assets, site
from tests.pages.player import play_until

KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
  async (key) => [key.split(" ").pop(), (await (await caches.open(key)).keys()).map((r) => r.url)]
)))"""
DIGEST = "document.querySelector('script[src]').src.split('/').at(-2)"
SETTLED = """navigator.serviceWorker.ready.then(
  (made) => !made.installing && !made.waiting && made.active.state === "activated")"""
CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"


@pytest.fixture
async def anna(club, visit):
    """A guest whose browser has the worker."""
    anna = await visit(club.url, language="ru", service_workers="allow")
    await until(anna, CONTROLLED)
    await anna.begin("Анна")
    await anna.until_asked()
    return anna


@pytest.fixture
def upgrade(club, monkeypatch, tmp_path):
    """Restarts the club with other files, and gives their digest."""

    async def restart(mark="new", change=lambda files: None):
        shutil.copytree(assets.STATIC, newer := tmp_path / mark)
        (newer / f"{mark}.css").write_text(f".{mark} {{}}")
        monkeypatch.setattr(assets, "STATIC", newer)
        made = assets.Assets("/club/", [])
        change(made.files)
        monkeypatch.setattr(site, "assets_for", lambda *_: made)
        await club.restart()
        return made.digest

    return restart


async def until(player, condition):
    await play_until(lambda: player.page.evaluate(condition))


async def shows_release(player, digest):
    await expect(player.page.locator(f'script[src*="{digest}"]')).to_have_count(1)


async def changes_workers(player, digest):
    # Not by reloading until it does: Chromium can lose a reload made just as workers change over.
    await until(player, f"({KEPT})().then((all) => all['{digest}']?.length)")
    tools = await player.page.context.new_cdp_session(player.page)
    await tools.send("ServiceWorker.enable")

    async def is_settled():
        # The new one may be waiting for the old to fall asleep, which none does under a debugger.
        if await player.page.evaluate("navigator.serviceWorker.ready.then((r) => !!r.waiting)"):
            await tools.send("ServiceWorker.stopAllWorkers")
            await asyncio.sleep(0.2)
        return await player.page.evaluate(SETTLED)

    await play_until(is_settled)


async def opens_from_the_worker(player, digest):
    await changes_workers(player, digest)
    response = await player.page.reload()
    assert "page-digest" not in response.headers and digest in await response.text()


async def test_it_keeps_the_releases_files_and_nothing_of_a_person_or_a_table(club, anna):
    table = anna.page.url
    for url in (f"{club.url}you", club.url, table):
        assert (await anna.page.goto(url)).from_service_worker
    await anna.until_asked()
    release = site.assets_for("/club/")
    folder = f"{club.url}static/{await anna.page.evaluate(DIGEST)}/"
    (kept,) = (await anna.page.evaluate(KEPT)).values()
    assert set(kept) == {folder + name for name in (*release.files, assets.SHELL)}


async def test_it_leaves_alone_what_is_not_a_page_of_the_shell(club, anna):
    for path in (
        *("health", "api/v1/ways", "api/v1/mail/stop/key", "stop", "enter/yandex?code=1"),
        *("welcome", "nothing", "?vk_app_id=1", "sw.js"),
    ):
        assert not (await anna.page.goto(club.url + path)).from_service_worker, path


async def test_offline_it_says_so_and_comes_back_by_itself(club, anna, look):
    table, hand = anna.page.url, await anna.hand()
    await anna.page.context.set_offline(True)
    await anna.page.goto(club.url)
    await anna.sees(anna.tr("offline-about"))
    await look(anna, "offline-home")
    await anna.page.context.set_offline(False)
    await anna.sees("Анна")
    await anna.page.context.set_offline(True)
    await anna.sees(anna.tr("page-offline"))
    await anna.shot("offline-later")
    await anna.page.goto(table)
    await anna.sees(anna.tr("page-offline"))
    await expect(anna.page.get_by_text(anna.tr("offline-connecting"))).to_be_visible()
    await anna.shot("offline-table")
    await anna.page.context.set_offline(False)
    await anna.until_asked()
    assert await anna.hand() == hand


async def test_it_opens_while_the_club_answers_nothing(club, anna, monkeypatch):
    admit, passed = site.Site._with_headers, asyncio.Event()

    @web.middleware
    async def stall(self, request, handler):
        await passed.wait()
        return await admit(self, request, handler)

    await anna.page.goto("about:blank")
    monkeypatch.setattr(site.Site, "_with_headers", stall)
    await club.restart()
    try:
        await anna.page.goto(club.url)
        await expect(anna.page.get_by_text(anna.tr("offline-connecting"))).to_be_visible()
        await anna.shot("connecting")
    finally:
        passed.set()
    await anna.sees("Анна")
    await expect(anna.page.locator(".connecting")).to_have_count(0)


async def test_a_guest_outlasts_the_browsers_storage_and_the_cache_is_filled_again(club, anna):
    await anna.page.evaluate("localStorage.clear()")
    await anna.page.goto(club.url)
    await anna.sees("Анна")
    await anna.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    await anna.page.reload()
    await until(anna, f"({KEPT})().then((all) => Object.values(all).flat().length > 0)")


async def test_two_tabs_take_up_a_release_with_one_reload_each(club, anna, upgrade):
    other, hand, loads = await anna.new_tab(), await anna.hand(), []
    await other.until_asked()
    for tab in (anna, other):
        tab.page.on("load", lambda page: loads.append(page))
    digest = await upgrade()
    for tab in (anna, other):
        await shows_release(tab, digest)
        await tab.until_asked()
        assert await tab.hand() == hand
    assert len(loads) == 2
    await opens_from_the_worker(anna, digest)


@pytest.mark.soak
async def test_a_page_that_was_closed_over_upgrades_opens_the_last_and_drops_old_ones(
    club, anna, upgrade
):
    digests = []
    for mark in ("second", "third"):
        await anna.page.goto("about:blank")
        digests.append(await upgrade(mark))
        await anna.page.goto(f"{club.url}rules", wait_until="commit")
        await shows_release(anna, digests[-1])
        await anna.sees(anna.tr("hearts"))
        await opens_from_the_worker(anna, digests[-1])
    assert list(await anna.page.evaluate(KEPT)) == digests


async def test_a_release_that_is_half_fetched_leaves_the_old_one_whole(club, anna, upgrade):
    old = await anna.page.evaluate(DIGEST)
    new = await upgrade(change=lambda files: files.pop("pages/review.js"))
    await shows_release(anna, new)
    await anna.until_asked()
    await anna.page.evaluate("navigator.serviceWorker.ready.then((made) => made.update())")
    await until(anna, "navigator.serviceWorker.ready.then((made) => !made.installing)")
    assert [name for name, files in (await anna.page.evaluate(KEPT)).items() if files] == [old]
    await anna.page.goto("about:blank")
    await club.stop()
    try:
        await anna.page.goto(f"{club.url}you/settings")
        await anna.sees(anna.tr("offline-no-answer"))
        await shows_release(anna, old)
    finally:
        await club.start()


@pytest.mark.soak
async def test_an_old_page_that_a_slow_network_gave_back_goes_with_its_worker(
    anna, upgrade, monkeypatch
):
    page, passed = site.Site._page, asyncio.Event()

    async def stall(self, request):
        if request.method == "GET":
            await passed.wait()
        return await page(self, request)

    monkeypatch.setattr(site.Site, "_page", stall)
    old = await anna.page.evaluate(DIGEST)
    try:
        async with anna.page.expect_event("load"):
            new = await upgrade()
        await shows_release(anna, old)
    finally:
        passed.set()
    with suppress(Error):  # the page may reload meanwhile
        await changes_workers(anna, new)
    await shows_release(anna, new)


@pytest.mark.parametrize("status", [200, 301, 404])
async def test_it_gives_way_to_whatever_has_taken_the_clubs_address(club, anna, status):
    port = URL(club.url).port

    async def answer(request):
        if request.path == "/moved":
            return web.Response(text="Другой сайт")
        moved = {"Location": f"http://localhost:{port}/moved"}
        return web.Response(text="Другой сайт", status=status, headers=moved)

    await anna.page.goto("about:blank")
    await club.stop()
    await (other := web.ServerRunner(web.Server(answer))).setup()
    try:
        await web.TCPSite(other, "127.0.0.1", port).start()
        async with anna.page.expect_response(lambda response: response.request.method == "HEAD"):
            await anna.page.goto(club.url)
        await anna.page.goto(club.url)
        await anna.sees("Другой сайт")
        # The page's policy rightly keeps its requests from following the redirect.
        anna.errors[:] = [error for error in anna.errors if "/moved" not in error]
    finally:
        await other.cleanup()
        await club.start()


async def test_without_a_worker_an_old_page_reloads_for_a_script_it_lacks(club, visit, upgrade):
    anna = await visit(club.url)
    digest = await upgrade()
    await anna.press(anna.page.get_by_role("link", name=anna.tr("rules")))
    await shows_release(anna, digest)
    await anna.sees(anna.tr("hearts"))


async def test_a_page_that_stays_old_is_not_reloaded_again_and_again(club, visit):
    anna, loads = await visit(club.url), []
    anna.page.on("load", lambda page: loads.append(page))
    await anna.page.route(
        club.url,
        lambda route: (
            route.fulfill(headers={"Page-Digest": "another"})
            if route.request.method == "HEAD"
            else route.continue_()
        ),
    )
    check = """import(document.querySelector("script[src]").src)
      .then((all) => all.$club$release.reloadIfOutdated())"""
    async with anna.page.expect_event("load"):
        await anna.page.evaluate(f"void {check}")
    assert (await anna.page.evaluate(check), len(loads)) == (False, 1)
