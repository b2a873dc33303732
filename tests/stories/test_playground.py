"""The real club behind the playground's page, in Chromium."""

import asyncio
import os
import re
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from bots.app.playground import Folder, open_playground, showing
from bots.chat.intake import double_taps
from bots.club import open_club
from bots.config import Config
from bots.runtime.clock import Clock
from bots.thinking import Thinker
from tests.bots.playground.driver import LAPTOP, PHONE, Driver
from tests.evening import HOUR, NOON, next_label
from tests.process import Forked


@pytest.fixture
def fingers(monkeypatch):
    """The time by which taps are told apart, so that a slow machine changes nothing."""
    timer = SimpleNamespace(monotonic=count().__next__)
    monkeypatch.setattr(double_taps, "time", timer)
    return timer


@pytest.fixture
def language():
    return "en"


@pytest.fixture
async def url(tmp_path, fingers, language):
    clock, dealer = Clock(), Random(3)
    clock.skip(NOON - clock.now())
    config = Config.model_validate({"club": {"language": language}})

    def shuffle(deck):
        return tuple(dealer.sample(deck, len(deck)))

    async with (
        open_playground(config, clock, Folder(tmp_path, True), 0) as (config, url, page),
        open_club(config, clock, Thinker(), shuffle, in_playground=True) as club,
    ):
        with showing(page, club):
            yield url


async def play_until(page, person, ending):
    """Press what the person's last message offers until it holds the ending."""
    await page.open(person)
    screen, chance = page.messages(person).last, Random(1)
    async with asyncio.timeout(120):
        while ending not in (text := await screen.inner_text()):
            keys = screen.get_by_role("group").get_by_role("button")
            offered = [label.strip() for label in await keys.all_inner_texts()]
            if label := next_label(offered, chance):
                await keys.nth(offered.index(label)).click()
            while await screen.inner_text() == text:
                await asyncio.sleep(0.02)


@pytest.mark.soak
async def test_a_deal_of_hearts_from_the_groups_first_command(browser, url):
    page = await Driver.visit(browser, url)
    await page.say("Friends", "/hearts", person="Anna")
    await page.press("Friends", "Start", person="Anna")
    await page.start("Anna")
    await expect(page.messages("Anna").last).to_contain_text("Choose three cards")
    await expect(page.messages("Anna").last.get_by_role("img", name="Picture")).to_be_visible()
    await play_until(page, "Anna", "Deal 1 is over")
    await page.open("Friends")
    await expect(page.messages("Friends").nth(-2)).to_contain_text("Deal 1 is over")
    assert page.errors == []


@pytest.mark.parametrize(
    ("group", "author", "friend"), [("Friends", "Anna", "Boris"), ("Neighbours", "Emma", "Felix")]
)
async def test_open_table_frames_the_page_for_whoever_pressed_it(
    browser, url, group, author, friend
):
    page = await Driver.visit(browser, url)
    page.page.on("dialog", lambda dialog: dialog.accept())
    await page.say(group, "/hearts", person=author)
    await page.press(group, "Open table", person=friend)
    app = page.page.frame_locator("iframe")
    await app.get_by_role("button", name="Join").click()
    await expect(app.locator(".plate").nth(1)).to_contain_text(friend)
    await expect(app.locator("html")).to_contain_class("light")
    await expect(page.chat(friend).locator("footer .start")).to_be_hidden()
    if folder := os.environ.get("SCREENSHOTS"):
        await page.page.screenshot(path=f"{folder}/playground-{group}.png")
    assert page.errors == []


@pytest.mark.soak
async def test_a_round_of_vandtia_on_vk_at_phone_width(browser, url):
    page = await Driver.visit(browser, url, PHONE)
    await page.start("Emma")
    await page.press("Emma", "Vändtia")
    await page.press("Emma", re.compile("^Start$"))
    await expect(page.buttons("Emma", "Ready")).to_be_visible()
    await play_until(page, "Emma", "Losses at this table")
    assert page.errors == []


async def test_two_taps_at_once_count_as_one(browser, url, fingers):
    page = await Driver.visit(browser, url)
    await page.start("Emma")
    fingers.monotonic = lambda: 1000
    await page.press("Emma", "Vändtia")
    await page.press("Emma", re.compile("^Start$"))
    await expect(page.toast("Emma")).to_contain_text("double tap")


async def test_a_reminder_arrives_after_a_skip_in_time(browser, url):
    page = await Driver.visit(browser, url)
    await page.start("Boris")
    await page.say("Boris", "/hearts days")
    await page.press("Boris", re.compile("^Start$"))
    await expect(page.messages("Boris").last).to_contain_text("Choose three cards")
    await page.open("Anna")
    await page.skip(18 * HOUR)
    await page.open("Boris")
    await expect(page.messages("Boris").last).to_contain_text("A reminder")
    await expect(page.buttons("Boris", "⋯").last).to_be_in_viewport()
    assert page.errors == []


@pytest.mark.soak
async def test_games_and_chats_outlast_a_restart_until_start_afresh(browser, tmp_path):
    env = {"CARDCLUB_CLUB__LANGUAGE": "en", "CARDCLUB_PLAYGROUND__PORT": "0"}

    async def visit(club):
        await club.ready()
        return await Driver.visit(browser, re.search(r"open (\S+)", club.log)[1], PHONE)

    async with Forked(tmp_path, env=env) as club:
        page = await visit(club)
        await page.skip(18 * HOUR)
        for person in ("Anna", "Emma"):
            await page.start(person)
            await page.press(person, "Vändtia")
            await page.press(person, re.compile("^Start$"))
            await expect(page.buttons(person, "Ready")).to_be_visible()
        async with Forked(tmp_path, env=env) as second:
            other = await visit(second)
            await expect(other.page.get_by_text("Nothing here is kept")).to_be_visible()
            await expect(other.row("Anna")).to_contain_text("No messages yet")
        assert await club.stop() == 0

    async with Forked(tmp_path, env=env) as club:
        page = await visit(club)
        for person in ("Anna", "Emma"):
            await page.press(person, "Ready")
            await expect(page.messages(person).last).to_contain_text("Your hand:")
        assert "WARNING" not in club.log
        await page.page.locator(".active .back").click()
        page.page.once("dialog", lambda dialog: dialog.accept())
        await page.page.get_by_role("button", name="Start afresh").click()
        await expect(page.row("Anna")).to_contain_text("No messages yet")
        await page.start("Anna")
        await page.say("Anna", "/tables")
        await expect(page.messages("Anna").last).to_contain_text("not at any table")
    assert [file.name for file in tmp_path.iterdir()] == [".playground"]


@pytest.mark.soak
@pytest.mark.parametrize("language", ["ru"])
@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
async def test_the_hints_lead_eight_people_to_an_evening(browser, url, size):
    page = await Driver.visit(browser, url, size)
    guide, shots = page.page.get_by_role("group", name="Путь к вечеру"), count(1)

    async def hint(text, chat=None, says=""):
        await expect(guide).to_contain_text(text, timeout=60_000)
        if chat:
            await page.open(chat)
            await expect(page.messages(chat).last).to_contain_text(says)
        assert await page.page.evaluate("document.documentElement.scrollWidth") == size["width"]
        if folder := os.environ.get("SCREENSHOTS"):
            await page.page.screenshot(path=f"{folder}/hint-{size['width']}-{next(shots):02}.png")

    async def take(label):
        await expect(guide.locator("[aria-busy]")).to_have_count(0)
        await guide.get_by_role("button", name=label).click()

    await hint("уже компания")
    if size is LAPTOP:
        await expect(page.row("Захар")).to_be_in_viewport(ratio=1)
    await take("Отправить /circle")
    await hint("«Назначить вечер»", "Друзья", "Вечер пока не назначен")
    await take("Написать за меня")
    await hint("По ссылке", "Друзья", "5 марта, 19:00")
    await take("Открыть ссылку")
    await hint("в обоих мессенджерах", "Дарья", "5 марта, 19:00")
    await take("Впустить остальных")
    await hint("группу соседей")
    await take("Отправить код")
    await page.press("Соседи", "Да, объединить")
    await hint("согласие хозяина")
    await take("Перейти к хозяину")
    await expect(page.messages("Анна").filter(has_text="/circle")).to_be_visible()
    await page.press("Анна", "Ответить на предложение")
    await page.press("Анна", "Да, объединить")
    await hint("За два дня")
    await take("Промотать до вопроса")
    await hint("«Приду»", "Захар", "Скоро наш вечер")
    await page.press("Захар", "Приду")
    await hint("«Приду»", "Друзья", "Захар")
    await hint("«Приду»", "Соседи", "Пятница, 5 марта")
    await take("Промотать до вечера")
    await hint("«Я здесь»", "Борис", "Собираемся")
    await page.press("Борис", "Я здесь")
    await take("Пусть придут все")
    await hint("«Раздать»", "Друзья", "Здесь (8)")
    await page.press("Друзья", "Раздать")
    await hint("в личном чате", "Жанна", "три карты")
    await take("Доиграть за всех")
    await hint("«Закончить сбор»")
    await page.press("Друзья", "Закончить сбор")
    await page.press("Друзья", "Да, закончить")
    await hint("«Летопись»", "Вера", "Новая страница летописи")
    await take("Показать компанию")
    await hint("«Летопись»", "Друзья", "12 марта")
    await page.press("Друзья", "Летопись")
    await hint("«Летопись»", "Друзья", "Захар")

    await page.page.get_by_title("Промотать до ближайшего вечера").click()
    await hint("«Я здесь»", "Егор", "Собираемся")
    await guide.get_by_role("button", name="Скрыть подсказки").click()
    await page.page.reload()
    await page.page.get_by_role("button", name="Показать подсказки").click()
    await hint("«Я здесь»")
    assert page.errors == []
