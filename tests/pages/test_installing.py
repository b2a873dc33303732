"""The offer to install the page, and who arrives in it on an iPhone."""

import random

import pytest
from playwright.async_api import expect

from tests.visitors import Visitor, play_out

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1"
)
STANDALONE = "navigator.standalone = true;"
# As Chrome announces that it could install the page.
PROMPT = """addEventListener("DOMContentLoaded", () => dispatchEvent(Object.assign(
  new Event("beforeinstallprompt"),
  {prompt: async () => (window.prompted = true, {outcome: "accepted"})})));"""
TOKEN = "localStorage['cardclub/club/token']"


@pytest.fixture
def guest(club, visit, arrive):
    """A browser whose person is Anna, and Anna at the API."""

    async def open_one(script="", **how):
        hers = await arrive("Анна", **{"Accept-Language": "ru"})
        script += f"if (location.host) {TOKEN} ??= '{hers.token}'"
        anna = await visit(club.url, language="ru", script=script, **how)
        await anna.sees("Анна")
        return anna, hers

    return open_one


@pytest.fixture
def installed(visit):
    """The page on the Home Screen, with a storage of its own."""
    return lambda url, **how: visit(url, language="ru", script=STANDALONE, user_agent=IPHONE, **how)


async def finish_a_game(club, anna, hers):
    code = await hers.open(options={"deals": 1}, start=True)
    await anna.page.goto(f"{club.url}t/{code}")
    await anna.until_asked()
    await expect(offer(anna)).to_have_count(0)
    rng = random.Random(1)
    while (await hers.get(f"tables/{code}"))["phase"] != "afterword":
        await play_out(code, [hers], rng)
        await club.settle()
    await anna.page.reload()
    await expect(anna.key("play-again")).to_be_visible()


def offer(player):
    return player.page.locator(".install-offer")


async def manifest_of(player):
    """As the browser itself has read it."""
    tools = await player.page.context.new_cdp_session(player.page)
    read = await tools.send("Page.getAppManifest")
    assert read["errors"] == []
    return read["manifest"]


async def steps(club, anna):
    await anna.page.goto(f"{club.url}you/settings")
    await anna.press("install-add")
    await anna.sees(anna.tr("install-code"))
    return await anna.page.locator("output").inner_text()


def people(club):
    return club.sql("SELECT count(*) FROM people")[0][0]


async def test_the_browsers_prompt_is_offered_after_the_first_game_alone(club, guest, look):
    anna, hers = await guest(PROMPT)
    await finish_a_game(club, anna, hers)
    await expect(offer(anna)).to_be_visible()
    await anna.shot("install-results")
    await offer(anna).scroll_into_view_if_needed()
    await look(anna, "install-offer")
    await expect(anna.key("play-again")).to_be_in_viewport()
    await finish_a_game(club, anna, hers)
    await expect(offer(anna)).to_have_count(0)
    await anna.page.goto(f"{club.url}you/settings")
    await expect(anna.key("install-add")).to_be_visible()
    await anna.shot("install-settings")
    assert not await anna.page.evaluate("window.prompted")
    await anna.press("install-add")
    await expect(anna.key("install-add")).to_have_count(0)
    assert await anna.page.evaluate("window.prompted")


@pytest.mark.soak
async def test_an_offer_that_is_declined_stays_away(club, guest):
    anna, hers = await guest(user_agent=IPHONE)
    await finish_a_game(club, anna, hers)
    await anna.press("install-decline")
    await expect(offer(anna)).to_have_count(0)
    await anna.page.reload()
    await expect(anna.key("play-again")).to_be_visible()
    await expect(offer(anna)).to_have_count(0)


@pytest.mark.soak
async def test_whoever_did_not_scroll_to_the_offer_meets_it_at_home_once(club, guest, look):
    anna, hers = await guest(user_agent=IPHONE)
    await finish_a_game(club, anna, hers)
    await expect(offer(anna)).not_to_be_in_viewport()
    await anna.page.goto(club.url)
    await expect(offer(anna)).to_be_in_viewport()
    await look(anna, "install-home")
    await anna.page.reload()
    await anna.sees("Анна")
    await expect(offer(anna)).to_have_count(0)


@pytest.mark.soak
async def test_an_installed_page_offers_nothing(club, guest):
    anna, hers = await guest(STANDALONE + PROMPT, user_agent=IPHONE)
    await finish_a_game(club, anna, hers)
    await expect(offer(anna)).to_have_count(0)
    await anna.page.goto(f"{club.url}install")
    await anna.sees(anna.tr("install-done"))


async def test_a_guest_arrives_by_the_manifests_start_address(club, guest, installed, look):
    anna, _ = await guest(user_agent=IPHONE)
    assert (await manifest_of(anna))["startUrl"] == club.url
    await steps(club, anna)
    await look(anna, "install-steps")
    start = (await manifest_of(anna))["startUrl"]
    assert anna.page.url == f"{club.url}install"
    app = await installed(start)
    await app.sees("Анна")
    assert (app.page.url, people(club)) == (club.url, 1)
    await app.page.goto(start)
    await app.sees("Анна")
    late = await installed(start)
    await late.sees(late.tr("arrive-ask"))
    await anna.press(anna.page.get_by_label(anna.tr("page-go-back")))
    await expect(anna.key("install-add")).to_be_visible()


async def test_a_guest_arrives_by_a_typed_code_and_opens_an_invite(
    club, guest, installed, arrive, look
):
    (anna, _), boris = await guest(user_agent=IPHONE), await arrive("Борис")
    app = await installed(f"{club.url}?handover=000000000")
    await app.sees(app.tr("arrive-ask"))
    await look(app, "install-arrive")
    await app.write("page-sign-in-code", "123")
    await app.press("page-go-on")
    await app.sees(app.tr("page-refused-wrong-sign-in-code"))
    await app.write("page-sign-in-code", await steps(club, anna))
    await app.press("page-go-on")
    await app.sees("Анна")
    circle = (await boris.post("circles", name="Пятницы"))["code"]
    for link, shown in ((f"t/{await boris.open()}", "Борис"), (f"c/{circle}", "Пятницы")):
        await app.press("page-have-code")
        await app.write("page-code", f"Приходите: {club.url}{link}")
        await app.press("page-to-table")
        await app.sees(shown)
        await app.press(app.page.locator("header a.tool"))
    assert people(club) == 2


async def test_a_copied_cookie_is_traded_for_a_session_of_its_own(club, http, guest, installed):
    anna, hers = await guest(user_agent=IPHONE)
    async with anna.page.expect_response("**/cookie/keep"):
        await anna.page.reload()
    cookies = await anna.page.context.cookies()
    app = await installed(club.url, storage_state={"cookies": cookies, "origins": []})
    await app.sees("Анна")
    own = Visitor(http, club.url, await app.page.evaluate(TOKEN))
    assert own.token != hers.token and len((await own.get("me/accounts"))["sessions"]) == 2


async def test_a_code_in_a_link_signs_no_browser_in(club, visit, arrive):
    code = (await (await arrive("Boris")).post("me/handover"))["code"]
    anna = await visit(f"{club.url}?handover={code}", user_agent=IPHONE)
    await expect(anna.page.get_by_label(anna.tr("page-name"), exact=True)).to_be_visible()
    assert anna.page.url == club.url


@pytest.mark.soak
async def test_someone_new_says_so_once(club, installed):
    app = await installed(club.url)
    await app.press("arrive-new")
    await app.page.reload()
    await app.begin("Вера")
    await app.until_asked()


async def test_a_slip_onto_being_new_is_asked_again_at_the_next_opening(club, installed):
    app = await installed(club.url)
    await app.press("arrive-new")
    await expect(app.key("page-play-now")).to_be_visible()
    await (await app.new_tab()).sees(app.tr("arrive-ask"))


@pytest.mark.soak
async def test_every_page_can_be_left_with_no_back_button(club, guest):
    anna, hers = await guest(STANDALONE, user_agent=IPHONE)
    table, circle = await hers.open(), (await hers.post("circles", name="Пятницы"))["code"]
    for path in (
        *(f"t/{table}", f"t/{table}/review/1", "t/E2222222", f"c/{circle}", "rules", "rules/club"),
        *("you", "install", "enter", "welcome", "stop", "nothing"),
    ):
        await anna.page.goto("about:blank")
        await anna.page.goto(club.url + path)
        await anna.press(anna.page.locator("header a.tool"))
        await expect(anna.key("page-play-now"), path).to_be_visible()
