"""Mini Apps, links and signing in, in Chromium."""

import pytest
from playwright.async_api import expect

from bots.playground.chats import Button
from tests.evening import button, from_bot, last, live_screens
from tests.pages.player import play_until
from tests.pages.test_playing import InChat, one_deal
from tests.visitors import Visitor, play_out
from tests.ways_in import bots_code

# What each messenger's own app puts into the page. `told` keeps what the page said to it.
BRIDGES = {
    "telegram": """window.told = [];
window.TelegramWebviewProxy = {postEvent: (name) => told.push(name)};
window.agree = () => Telegram.WebView.receiveEvent("write_access_requested", {status: "allowed"});
window.hide = (is) => Telegram.WebView.receiveEvent("visibility_changed", {is_visible: !is});""",
    "vk": """window.told = [];
const tell = (type, data) =>
  dispatchEvent(new CustomEvent("VKWebAppEvent", {detail: {type, data}}));
window.AndroidBridge = {
  VKWebAppInit: () => (told.push("init"), tell("VKWebAppUpdateConfig", {appearance: "light"})),
  VKWebAppAllowMessagesFromGroup: (json) => told.push(json),
};
window.hide = (is) => tell(is ? "VKWebAppViewHide" : "VKWebAppViewRestore", {});""",
}


@pytest.fixture
def club(full_club):
    return full_club


@pytest.fixture
def launch(club, visit):
    """The club is on plain HTTP here, so its own buttons are links: these are the apps' own."""

    async def at_table(guest, code):
        on = guest.stand_in
        on.app_url = club.url
        url = (
            f"https://vk.ru/app{club.vk.app_id}#"
            if on is club.vk
            else f"t.me/{club.telegram.username}?startapp="
        )
        address = on.launch(guest.account, Button("", url=url + code), is_dark=True)
        return await visit(address, "touch", guest.account.language, script=BRIDGES[on.name])

    return at_table


async def seated_from_mini_apps(club, launch, look):
    anna, boris, vera = club.guests("telegram", "telegram", "vk", language="ru")
    await anna.say("/start")
    await anna.say("/hearts", group := await club.group([anna, boris]))
    for label in ("Options", "One deal", "Back"):
        await anna.press(label, last(group))
    code = club.stored_table().code
    in_telegram, in_vk = await launch(boris, code), await launch(vera, code)
    for player in (in_telegram, in_vk):
        await player.press("join")
        await expect(player.key("page-get-called")).to_be_visible()
        assert player.page.url == f"{club.url}t/{code}"
    await look(in_telegram, "30-telegram-lobby")
    assert "web_app_request_write_access" in await in_telegram.page.evaluate("told")
    assert await in_vk.page.evaluate("told") == ["init", f'{{"group_id":{club.vk.group_id}}}']
    club.telegram.private(boris.account).opened = True  # and Telegram says nothing of it
    await in_telegram.page.evaluate("agree()")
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
    await in_telegram.page.evaluate("hide(true)")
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
    await in_telegram.page.evaluate("hide(false)")
    await in_telegram.page.reload()

    async def is_over():
        await club.skip(0.2)
        return await in_vk.is_over()

    await play_until(is_over, *everyone)
    assert club.timed_out() == [] and club.refusals == []


async def _is(condition):
    return condition


async def test_launch_data_in_a_plain_tab_or_grown_old_signs_nobody_in(club, visit, launch):
    anna = club.guest("Anna")
    app = Button("", url=club.url, is_app=True)
    address = club.telegram.launch(anna.account, app)
    plain = await visit(address)
    await plain.sees("Play now")
    await club.skip(3700)
    late = await visit(address, script=BRIDGES["telegram"])
    await late.sees("open the table from the chat again")
    await expect(late.key("page-retry")).to_have_count(0)
    assert plain.page.url == late.page.url == club.url and club.sql("SELECT * FROM people") == []


@pytest.mark.soak
async def test_a_link_shows_whose_it_is_and_leaves_the_browsers_guest_be(club, visit, look):
    await (anna := club.guest("Анна", language="ru")).say("/hearts")
    await anna.press("Карточный стол")
    link = button(anna.screen, "Открыть по ссылке").url
    guest = await visit(club.url, "touch", "ru")
    await guest.begin("Гость")
    tab = await guest.new_tab()
    await tab.page.goto(link)
    await tab.sees("Telegram · Анна")
    await tab.page.reload()
    await look(tab, "33-link")
    await tab.press("page-link-open")
    await expect(tab.key("start")).to_be_visible()
    await guest.page.reload()
    await guest.until_asked()
    await guest.page.goto(link)
    await guest.sees("уже использована")


async def test_a_spent_link_leads_its_own_browser_back_to_the_table(club, visit):
    await (anna := club.guest("Anna")).say("/hearts")
    await anna.press("Open table")
    player = await visit(link := button(anna.screen, "Follow the link").url)
    await player.press("page-link-open")
    await expect(player.key("start")).to_be_visible()
    await player.page.goto(link)
    await expect(player.key("start")).to_be_visible()


@pytest.mark.soak
async def test_a_guests_game_is_found_in_another_browser_by_each_way(club, visit, http, look):
    guest = await visit(club.url, "touch", "ru")
    await guest.begin("Аня", how="page-new-table")
    await one_deal(guest)
    hers = Visitor(http, club.url, await guest.page.evaluate("localStorage['cardclub/club/token']"))
    await hers.post(f"tables/{guest.code}/start")
    await play_out(guest.code, [hers], club.rng)
    await guest.page.goto(f"{club.url}you")
    await expect(guest.key("page-keep-games")).to_be_visible()
    await look(guest, "34-you-guest")
    chats = dict(zip(("telegram", "vk"), club.guests("telegram", "vk", language="ru"), strict=True))

    async def go_through(player, way, shots):
        if way in club.services:
            return await player.press(f"page-by-{way}")
        if way == "email":
            await player.press("page-by-email")
            await player.write("page-address", "anna@example.org")
            await shots(player, "36-address")
            await player.press("page-send-code")
            await player.sees("Код отправлен")
        else:
            await player.press("page-by-bot", way=player.tr(f"way-{way}"))
        code = club.mail.code if way == "email" else await bots_code(chats[way])
        await player.write("page-sign-in-code", code)
        await shots(player, f"37-code-{way}")
        return await player.press("page-go-on")

    other = await visit(club.url, "mouse", "ru")
    for number, way in enumerate(("email", "yandex", "vk-id", "telegram", "vk")):
        await guest.press("page-add-way" if number else "page-keep-games")
        await expect(guest.key("page-by-email")).to_be_visible()
        await look(guest, "35-ways")
        await go_through(guest, way, look)
        if number:
            await expect(guest.key("join-confirm")).to_be_visible()
            await look(guest, f"38-join-{way}")
            await guest.press("join-confirm")
        await guest.sees("Готово, ")
        await expect(guest.page.locator("section .way:has([aria-label^=Отвязать])")).to_have_count(
            number and number + 1
        )
        await other.press("page-sign-in")
        await go_through(other, way, lambda *_: _is(None))
        await other.sees("Готово, ")
        await other.page.goto(f"{club.url}you")
        await other.sees("Сыграно партий: 1")
        await other.press(other.page.locator(".way", has_text="здесь").get_by_role("button"))
    await look(guest, "39-you")


@pytest.mark.soak
async def test_a_guest_is_offered_reminders_by_days_and_can_stop_them(club, visit, http, look):
    boris = await Visitor.arrive(http, club.url, "Борис")
    code = await boris.open(pace="days")
    anna = await visit(f"{club.url}t/{code}", "touch", "ru")
    await anna.join("Анна")
    await expect(anna.key("page-get-called")).to_be_visible()
    await look(anna, "40-days")
    await anna.press("page-get-called")
    await anna.press("page-by-email")
    await anna.write("page-address", "anna@example.org")
    await anna.press("page-send-code")
    await anna.sees("Код отправлен")
    await anna.write("page-sign-in-code", club.mail.code)
    await anna.press("page-go-on")
    await anna.sees("Готово, Анна")
    await expect(anna.key("page-get-called")).to_have_count(0)
    await anna.page.goto(club.url)
    await boris.post(f"tables/{code}/start")
    while len(club.mail.messages) < 2:
        await club.skip(30)
    await anna.page.goto(club.mail.text.split()[-1])
    await anna.press("page-stop")
    await anna.sees("Писем больше не будет")
