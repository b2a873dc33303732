"""The page as a Mini App, in each of the messengers' apps."""

import json

import pytest
from playwright.async_api import expect

from bots.playground.chats import Button
from tests.evening import DAY, HOUR, from_bot, last, live_screens
from tests.pages import mini_apps
from tests.pages.player import play_until
from tests.pages.test_playing import InChat
from tests.pages.test_without_sockets import until_watching
from tests.soak import soak
from tests.visitors import play_out
from tests.ways_in import in_app

framed_from_loopback, club = mini_apps.framed_from_loopback, mini_apps.club
launch = mini_apps.launch

APPS = [
    *(soak("telegram", platform) for platform in ("ios", "android", "desktop", "web")),
    *(soak("vk", platform) for platform in ("ios", "android", "web")),
]
SHUT = "open the table from the chat again"
STYLE = "getComputedStyle(document.documentElement).getPropertyValue('%s').trim()"
MEASURE = """() => {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.padding = "var(--inset-top) var(--corner) var(--inset-bottom) var(--inset-left)";
  return getComputedStyle(probe).padding;
}"""


@pytest.fixture
def at_table(club, launch, http):
    async def open_one(messenger, platform):
        """The app at a new lobby, and the same person through the API."""
        hers = await in_app(anna := club.guest("Anna", messenger), http)
        app = await launch(anna, await hers.open(options={"deals": 1}), platform)
        await expect(app.key("start")).to_be_visible()
        app.guest = anna
        return app, hers

    return open_one


async def seated_from_mini_apps(club, launch, look):
    anna, boris, vera = club.guests("telegram", "telegram", "vk", language="ru")
    await anna.say("/start")
    await anna.say("/hearts", group := await club.group([anna, boris]))
    for label in ("Options", "One deal", "Back"):
        await anna.press(label, last(group))
    code = club.stored_table().code
    in_telegram, in_vk = await launch(boris, code, "ios"), await launch(vera, code)
    for player in (in_telegram, in_vk):
        await player.press("join")
        await expect(player.key("page-get-called")).to_be_visible()
        assert player.page.url == f"{club.url}t/{code}"
    await look(in_telegram, "30-telegram-lobby")
    assert "web_app_request_write_access" in await in_telegram.has("told")
    assert await in_vk.has("group") == club.vk.group_id
    club.telegram.private(boris.account).opened = True  # and Telegram says nothing of it
    await in_telegram.does("agree()")
    await expect(in_telegram.key("page-get-called")).to_have_count(0)
    return anna, boris, in_telegram, in_vk


async def test_each_mini_app_seats_its_person_and_asks_leave_to_write(club, launch, look):
    await seated_from_mini_apps(club, launch, look)
    assert len(club.stored_table().people) == 3


@pytest.mark.soak
async def test_two_mini_apps_buttons_and_a_guest_play_a_groups_table_to_the_end(
    club, visit, launch, look
):
    anna, boris, in_telegram, in_vk = await seated_from_mini_apps(club, launch, look)
    code = club.stored_table().code
    guest = await visit(f"{club.url}t/{code}", "mouse")
    await guest.join("Gleb")
    everyone = [InChat(anna), in_telegram, in_vk, guest]

    def in_mid_trick(seat, after):
        async def holds():
            table = club.stored_table()
            return table.moves > after and table.awaited == [seat] and table.deal.trick.cards

        return holds

    await play_until(in_mid_trick(1, 8), *everyone)
    await look(in_telegram, "31-telegram-table")
    await look(in_vk, "32-vk-table")
    assert from_bot(boris.chat) == []
    await in_telegram.does("hide(true)")
    while not live_screens(boris.chat):
        await club.skip(1)
    made = club.moves_made()
    assert await boris.move() and club.moves_made() == made + 1

    await play_until(in_mid_trick(0, made), *everyone[:1], InChat(boris), *everyone[2:])
    on_the_page = await launch(anna, code)
    await on_the_page.until_asked()
    made = club.moves_made()
    await play_until(lambda: _is(club.moves_made() > made), on_the_page)
    await on_the_page.page.close()
    await in_telegram.does("hide(false)")
    await in_telegram.page.reload()

    async def is_over():
        await club.skip(0.2)
        return await in_vk.is_over()

    await play_until(is_over, *everyone)
    assert club.timed_out() == [] and club.refusals == []


async def _is(condition):
    return condition


@pytest.mark.parametrize(("messenger", "platform"), APPS)
async def test_an_app_that_is_put_away_stops_watching(club, at_table, messenger, platform):
    app, _ = await at_table(messenger, platform)
    for is_hidden in (False, True, False):
        await app.does(f"hide({json.dumps(is_hidden)})")
        await until_watching(club, 0 if is_hidden else 1)


@pytest.mark.parametrize(("messenger", "platform"), APPS)
async def test_the_page_takes_the_apps_light_and_keeps_clear_of_its_bars(
    at_table, messenger, platform
):
    app, _ = await at_table(messenger, platform)
    rooms = set()
    for is_dark in (True, False):
        await app.until(f"document.documentElement.classList.contains('dark') == {is_dark:d}")
        rooms.add(room := await app.page.evaluate(STYLE % "--room"))
        if (messenger, platform) != ("vk", "web"):
            await app.has(f"header == '{room}'")
        await app.does("darken(false)")
    assert len(rooms) == 2
    in_vk = {"ios": "57px 96px 34px 0px", "android": "0px 96px 0px 0px", "web": "0px"}
    assert await app.page.evaluate(MEASURE) == (
        in_vk[platform] if messenger == "vk" else "57px 0px 34px"
    )
    if (messenger, platform) == ("vk", "ios"):
        await app.does("showKeyboard()")
        assert await app.page.evaluate(MEASURE) == "57px 96px 0px 0px"


@pytest.mark.parametrize(("messenger", "platform"), APPS)
async def test_it_shares_ticks_and_saves_by_the_app(club, at_table, http, messenger, platform):
    app, hers = await at_table(messenger, platform)
    await app.press("page-share")
    assert await app.has("shared") == f"{club.url}t/{app.code}"
    if messenger == "vk":
        await app.does("refuseSharing()")
        await app.press("page-share")
        await app.sees(app.tr("page-copied"))
        assert await app.has("copied") == f"{club.url}t/{app.code}"
    await app.press("start")
    if platform in ("ios", "android"):
        assert await app.has("ticked") == "light"  # at her turn
    await expect(app.page.locator("[data-card]")).to_have_count(13)
    await play_out(app.code, [hers], club.rng)
    await expect(app.key("play-again")).to_be_visible()
    await app.press("page-menu")
    if (messenger, platform) == ("vk", "web"):
        async with app.window.expect_download() as download:
            await app.press("page-record")
        saved = (await download.value).url
    else:
        await app.press("page-record")
        saved = await app.has("saved")
    async with http.get(saved) as response:
        assert await response.json() == await hers.get(f"tables/{app.code}/record")


@pytest.mark.soak
async def test_androids_back_closes_a_sheet_then_a_page_and_only_then_the_app(club, launch):
    app = await launch(club.guest("Anna"))
    await app.press(app.page.get_by_role("link", name=app.tr("page-you")))
    await app.has("showsBack")
    await app.press("page-feedback")
    await expect(app.page.get_by_role("dialog")).to_be_visible()
    await app.does("back()")
    await expect(app.page.get_by_role("dialog")).to_have_count(0)
    assert app.page.url.startswith(f"{club.url}you")
    await app.does("back()")
    await app.sees("Play now")
    await app.has("showsBack === false && !host.isClosed")


@pytest.mark.parametrize("platform", ["ios", soak("android")])
async def test_vk_reopens_at_the_table_that_was_pressed_even_days_later(
    club, at_table, http, platform
):
    app, hers = await at_table("vk", platform)
    for later in (2 * HOUR, 2 * DAY):
        await app.does("hide(true)")
        await club.skip(later)
        hers = await in_app(app.guest, http)
        code = await hers.open("vandtia" if later < DAY else "hearts", pace="days")
        await app.does(f"reopen('{code}')")
        await app.until(f"location.pathname.endsWith('{code}')")
        await expect(app.key("start")).to_be_visible()
    await app.does("reopen('')")
    await app.sees("Play now")


@pytest.mark.soak
async def test_vk_comes_back_from_a_day_in_a_pocket(club, launch):
    app = await launch(club.guest("Anna", "vk"))
    await app.sees("Play now")
    await app.does("hide(true)")
    await club.skip(2 * DAY)
    await app.page.evaluate(f"{{const now = Date.now; Date.now = () => now() + {2000 * DAY}}}")
    await app.does("hide(false)")
    await app.press("page-play-now")
    await expect(app.page.locator("[data-card]")).to_have_count(13)


async def test_launch_data_in_a_plain_tab_or_grown_old_signs_nobody_in(club, visit, launch):
    anna = club.guest("Anna")
    address = club.telegram.launch(anna.account, Button("", url=club.url, is_app=True))
    plain = await visit(address)
    await plain.sees("Play now")
    await club.skip(3700)
    late = await launch(anna, address=address)
    await late.sees(SHUT)
    await expect(late.key("page-retry")).to_have_count(0)
    assert plain.page.url == late.page.url == club.url and club.sql("SELECT * FROM people") == []


@pytest.mark.soak
async def test_a_session_outlives_old_launch_data_but_only_its_own_accounts(club, launch):
    anna, boris = club.guests("telegram", "telegram")
    his = club.telegram.launch(boris.account, Button("", url=club.url, is_app=True))
    first = await launch(anna, platform="desktop")
    await first.sees("Play now")
    await club.skip(5 * HOUR)
    await (await launch(anna, address=first.address, after=first)).sees("Play now")
    await (await launch(boris, address=his, after=first)).sees(SHUT)
    assert len(club.sql("SELECT * FROM sessions")) == 1


@pytest.mark.soak
async def test_telegram_webs_reload_stays_where_it_was_hours_later(club, launch):
    app = await launch(club.guest("Anna"), platform="web")
    await app.press(app.page.get_by_role("link", name=app.tr("page-you")))
    await club.skip(2 * HOUR)
    await app.does("reload()")
    await app.has("told.includes('iframe_will_reload')")
    await app.sees("Anna")
    assert app.page.url.startswith(f"{club.url}you")


@pytest.mark.soak
@pytest.mark.parametrize("messenger", ["telegram", "vk"])
@pytest.mark.parametrize("ending", ["me/forget", "me/sessions/end"])
async def test_a_reload_undoes_neither_a_sign_out_nor_forget_me(club, at_table, messenger, ending):
    app, hers = await at_table(messenger, "android")
    await hers.post(ending, session=None)
    await app.sees(SHUT)
    await app.does("hide(true)")
    await app.does("hide(false)")
    for address in (app.page.url, app.address):
        await app.page.goto("about:blank")
        await app.page.goto(address)
        await app.sees(SHUT)
    assert club.sql("SELECT * FROM sessions") == []
