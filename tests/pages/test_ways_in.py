"""Links and signing in, in Chromium."""

import pytest
from playwright.async_api import expect

from tests.evening import button
from tests.pages.test_playing import one_deal
from tests.visitors import Visitor, play_out
from tests.ways_in import bots_code


@pytest.fixture
def club(full_club):
    return full_club


async def _is(condition):
    return condition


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
    await play_out(code_played := guest.code, [hers], club.rng)
    await guest.page.goto(f"{club.url}you/accounts")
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
        await other.page.goto(f"{club.url}you/history")
        await expect(other.page.locator(f"a[href$='{code_played}']")).to_be_visible()
        await other.page.goto(f"{club.url}you/accounts")
        await other.press(other.page.locator(".way", has_text="здесь").get_by_role("button"))
    await look(guest, "39-you")


async def send_mailed_code(club, player):
    await player.press("page-by-email")
    await player.write("page-address", "anna@example.org")
    await player.press("page-send-code")
    await player.sees("Код отправлен")
    await player.write("page-sign-in-code", club.mail.code)
    await player.press("page-go-on")


@pytest.mark.soak
async def test_a_first_sign_in_by_email_is_not_over_until_there_is_a_name(club, visit, look):
    anna = await visit(club.url, "touch", "ru")
    await anna.press("page-sign-in")
    await send_mailed_code(club, anna)
    await anna.sees(anna.tr("page-what-name"))
    await look(anna, "41-name")
    await anna.press("page-close")
    await expect(anna.page.get_by_label(anna.tr("page-name"), exact=True)).to_be_visible()
    await anna.press("page-sign-in")
    await expect(anna.key("page-finish-signing-in")).to_be_visible()
    await look(anna, "42-finish")
    await anna.press("page-finish-signing-in")
    await anna.page.get_by_role("dialog").get_by_role("textbox").fill("Анна")
    await anna.press("page-go-on")
    await anna.sees("Готово, Анна")
    assert len(club.sql("SELECT * FROM people")) == 1


@pytest.mark.soak
async def test_odnoklassniki_has_a_button_of_its_own(club, visit):
    olga = await visit(club.url, "touch", "ru")
    await olga.press("page-sign-in")
    await olga.press("page-by-odnoklassniki")
    await olga.sees("Готово, Ольга")


@pytest.mark.soak
async def test_a_guest_is_offered_reminders_by_days_and_can_stop_them(club, visit, http, look):
    boris = await Visitor.arrive(http, club.url, "Борис")
    code = await boris.open(pace="days")
    anna = await visit(f"{club.url}t/{code}", "touch", "ru")
    await anna.join("Анна")
    await expect(anna.key("page-get-called")).to_be_visible()
    await look(anna, "40-days")
    await anna.press("page-get-called")
    await send_mailed_code(club, anna)
    await anna.sees("Готово, Анна")
    await expect(anna.key("page-get-called")).to_have_count(0)
    await anna.page.goto(club.url)
    await boris.post(f"tables/{code}/start")
    while len(club.mail.messages) < 2:
        await club.skip(30)
    await anna.page.goto(club.mail.text.split()[-1])
    await anna.press("page-stop")
    await anna.sees("Писем больше не будет")
