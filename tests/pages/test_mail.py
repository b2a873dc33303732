"""Stopping and resuming mail, and a second code, as a person meets them on the page."""

import re

import pytest
from playwright.async_api import expect

from tests.stories.test_mail import ANNA, anna, club, one_click, takes_mail  # noqa: F401
from tests.visitors import Visitor

# ruff: noqa: F811

PHONE = {"width": 390, "height": 844}


@pytest.fixture
def on_phone(visit):
    async def open_one(url, visitor=None):
        if visitor:
            await visitor.post("me", language="ru")
        script = f"localStorage['cardclub/club/token'] = '{visitor.token}'" if visitor else ""
        return await visit(url, "touch", "ru", script=script, viewport=PHONE)

    return open_one


async def ask_for_a_code(player, club):
    await player.write("page-address", ANNA)
    await player.press("page-send-code")
    await player.sees("Код отправлен")
    return club.mail.code


async def type_code(player, code):
    await player.write("page-sign-in-code", code)
    await player.press("page-go-on")


async def test_the_unsubscribe_address_asks_and_a_cut_one_says_how_to_stop(anna, on_phone, look):
    player = await on_phone(anna.stop[:-3])
    await player.press("page-stop")
    await player.sees("ничего не отключила")
    await expect(player.key("page-sign-in")).to_be_visible()
    await look(player, "stopped-nothing")
    signed_in = await on_phone(anna.stop[:-22], anna)
    await signed_in.press(signed_in.page.get_by_role("link", name="Ваша страница"))
    await expect(signed_in.page.get_by_role("switch", name="Письма о ходе")).to_be_visible()
    await player.page.goto(f"{anna.stop}).")
    await expect(player.key("page-stop")).to_be_visible()
    assert await takes_mail(anna)
    await player.press("page-stop")
    await player.sees("Писем больше не будет")
    assert not await takes_mail(anna)


async def test_remind_me_resumes_mail_at_one_press(club, http, anna, on_phone, look):
    await one_click(http, anna.stop)
    player = await on_phone(f"{club.url}t/{anna.code}", anna)
    await player.press("page-get-called")
    await expect(player.key("page-resume-mail")).to_be_visible()
    await look(player, "resume-mail")
    await player.press("page-resume-mail")
    await player.sees("Готово, Anna")
    assert await takes_mail(anna)


async def test_remind_me_resumes_mail_from_another_browser(club, http, anna, on_phone):
    await one_click(http, anna.stop)
    guest = await Visitor.arrive(http, club.url, "Анна")
    player = await on_phone(f"{club.url}t/{await guest.open(pace='days')}", guest)
    for word in ("page-get-called", "page-by-email"):
        await player.press(word)
    await type_code(player, await ask_for_a_code(player, club))
    await player.press("join-confirm")
    await player.sees("Готово, Anna")
    assert await takes_mail(anna)


async def test_the_first_code_works_after_more_are_asked_for_than_are_sent(club, on_phone, look):
    player, codes = await on_phone(club.url), []
    for word in ("page-sign-in", "page-by-email"):
        await player.press(word)
    for _ in range(4):
        codes.append(await ask_for_a_code(player, club))
        await player.press("page-send-again")
    await ask_for_a_code(player, club)
    await player.sees("уже ушло несколько кодов")
    await type_code(player, "1")
    await player.sees("в нём ошибка")
    await look(player, "wrong-code")
    await type_code(player, codes[0])
    await player.sees(player.tr("page-what-name"))


async def test_an_onlooker_is_not_told_that_they_cannot_be_reminded(
    club, http, anna, on_phone, look
):
    code = await (await Visitor.arrive(http, club.url, "Борис")).open(pace="days")
    player = await on_phone(f"{club.url}t/{code}", anna)
    await player.sees("Клуб напомнит о ходе")
    await look(player, "onlooker-by-days")
    await player.press("join")
    await expect(player.page.locator("main")).not_to_contain_text("Игра идёт по дням")


@pytest.mark.parametrize("is_known", [False, pytest.param(True, marks=pytest.mark.soak)])
async def test_a_turn_mails_link_leads_to_its_persons_own_seat(
    club, http, anna, on_phone, is_known
):
    link = re.search(r"http\S+/t/\S+", club.mail.messages[-1].get_content())[0]
    guest = await Visitor.arrive(http, club.url, "Гость") if is_known else None
    player = await on_phone(link, guest)
    await player.sees("Вернитесь за стол")
    await expect(player.key("watch")).to_have_count(0)
    for word in ("page-sign-in", "page-by-email"):
        await player.press(word)
    await type_code(player, await ask_for_a_code(player, club))
    if is_known:
        await player.press("join-confirm")
    await expect(player.page.locator("button[data-card]")).to_have_count(13)
    assert player.page.url == f"{club.url}t/{anna.code}"
