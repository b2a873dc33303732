"""The page on a browser that is full, forgetful, old or badly connected."""

import asyncio

import pytest
from playwright.async_api import expect

TOKEN = "localStorage['cardclub/club/token']"
STORAGES = {
    "full": """for (let size = 1 << 23, at = 0; size; at++) {
      try { localStorage.setItem(at, "x".repeat(size)); } catch { size >>= 1; }
    }""",
    "read-only": "Storage.prototype.setItem = () => { throw new DOMException('', 'Quota'); };",
    "forbidden": """for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {get() { throw new DOMException("", "Security"); }});
    }""",
}
OUTDATED = "delete AbortSignal.prototype.throwIfAborted"


async def seated(club, visit, **how):
    anna = await visit(club.url, **how)
    async with anna.page.expect_response("**/cookie/keep"):
        await anna.begin("Anna")
    await anna.until_asked()
    return anna


async def after_a_week(player, url):
    await player.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    await player.page.goto(url)


async def kept(player):
    return [cookie["value"] for cookie in await player.page.context.cookies()]


def notice(player):
    return player.page.get_by_role("alertdialog")


@pytest.mark.parametrize(
    "storage", ["full", *(pytest.param(k, marks=pytest.mark.soak) for k in list(STORAGES)[1:])]
)
async def test_a_game_is_begun_and_come_back_to_with_no_storage(club, visit, storage):
    anna = await seated(club, visit, script=STORAGES[storage])
    again = await anna.new_tab()
    await again.until_asked()
    assert await again.hand() == await anna.hand()


async def test_a_guest_outlasts_the_browsers_storage(club, visit):
    anna = await seated(club, visit)
    token = await anna.page.evaluate(TOKEN)
    await after_a_week(anna, club.url)
    await anna.sees("Anna")
    assert await anna.page.evaluate(TOKEN) == token
    assert await anna.page.evaluate("document.cookie") == ""


@pytest.mark.soak
async def test_a_first_visit_asks_for_one_script_and_waits_for_no_cookie(club, visit):
    anna, asked = await visit("about:blank"), []
    anna.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    await anna.page.route("**/cookie/*", lambda route: None)  # never answered
    await anna.page.goto(club.url)
    await anna.begin("Anna")
    await anna.until_asked()
    assert [name for name in asked if name.endswith(".js")] == ["main.js"]


@pytest.mark.soak
async def test_whoever_is_signed_in_gets_the_cookie_and_a_tab_does_not_touch_it(
    club, visit, arrive
):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    browser = await visit(club.url)
    await browser.page.evaluate(f"{TOKEN} = '{anna.token}'")
    async with browser.page.expect_response("**/cookie/keep"):
        await browser.page.reload()
    assert await kept(browser) == [anna.token]
    asked = []
    browser.page.on("request", lambda request: asked.append(request.url))
    await browser.page.evaluate(f"localStorage.clear(), session{TOKEN[5:]} = '{boris.token}'")
    await browser.page.reload()
    await browser.sees("Boris")
    assert [url for url in asked if "cookie" in url] == []
    await boris.post("me/forget")
    await browser.page.reload()
    await browser.sees("Anna")
    assert await kept(browser) == [anna.token]


@pytest.mark.soak
async def test_every_tab_hears_that_its_person_is_gone_and_the_cookie_goes(club, visit, arrive):
    anna = await arrive("Anna")
    first = await visit(club.url, script="addEventListener('signed-out', () => window.gone = true)")
    await first.page.evaluate(f"{TOKEN} = '{anna.token}'")
    async with first.page.expect_response("**/cookie/keep"):
        await first.page.reload()
    second = await first.new_tab()
    await second.sees("Anna")
    await anna.post("me/forget")
    async with first.page.context.expect_event("response", lambda got: "/drop" in got.url):
        await second.page.reload()
    for tab in (first, second):
        await expect(tab.page.locator("html")).to_have_js_property(
            "ownerDocument.defaultView.gone", True
        )
    assert await kept(first) == []


@pytest.mark.soak
async def test_a_script_that_stalls_leaves_a_notice_until_it_comes(club, visit):
    hurry = "const wait = setTimeout; setTimeout = (work, ms) => wait(work, ms == 20000 ? 0 : ms);"
    anna, held = await visit("about:blank", script=f"{{{hurry}}}"), asyncio.Queue()
    await anna.page.route("**/main.js", lambda route: held.put_nowait(route))
    await anna.page.goto(club.url, wait_until="commit")
    await expect(notice(anna)).to_contain_text(anna.tr("notice-failed"))
    await (await held.get()).continue_()
    await expect(notice(anna)).to_have_count(0)
    await anna.begin("Anna")


async def test_an_outdated_browser_is_told_so(club, visit):
    anna = await visit(club.url, language="ru", script=OUTDATED)
    await expect(notice(anna)).to_contain_text(anna.tr("notice-outdated"))
    await expect(anna.page.locator("#page")).to_be_empty()
    await anna.shot("outdated")


@pytest.mark.parametrize(
    ("file", "body"),
    [
        ("main.js", None),
        *(
            pytest.param(*case, marks=pytest.mark.soak)
            for case in (("main.js", "a b"), ("styles.css", None), ("rules.js", None))
        ),
        pytest.param("rules.js", "a b", marks=pytest.mark.soak),
    ],
)
async def test_a_file_that_fails_leaves_a_notice_and_a_way_to_try_again(club, visit, file, body):
    anna = await visit("about:blank", language="ru")
    await anna.page.route(
        f"**/{file}",
        lambda route: (
            route.fulfill(body=body, content_type="text/javascript") if body else route.abort()
        ),
        times=1,
    )
    await anna.page.goto(f"{club.url}rules")
    await expect(notice(anna)).to_contain_text(anna.tr("notice-failed"))
    await anna.shot(f"failed-{file}")
    anna.errors.clear()
    async with anna.page.expect_event("load"):
        await anna.press(notice(anna).get_by_role("button").first)
    await anna.sees(anna.tr("hearts"))
    await expect(notice(anna)).to_have_count(0)


@pytest.mark.soak
async def test_two_tabs_with_no_storage_make_one_guest(club, visit):
    first = await visit(club.url, script=STORAGES["full"])
    second = await first.new_tab()
    await expect(second.key("page-play-now")).to_be_visible()
    async with first.page.expect_response("**/cookie/keep"):
        await first.begin("Anna")
    await second.begin("Anna")
    assert club.sql("SELECT count(*) FROM people") == [(1,)]


@pytest.mark.soak
async def test_someone_whose_cookie_cannot_be_asked_is_not_met_as_a_stranger(club, visit):
    anna = await seated(club, visit)
    await anna.page.route("**/cookie/give-back", lambda route: route.abort(), times=1)
    await after_a_week(anna, club.url)
    await anna.press("page-retry")
    await anna.sees("Anna")
