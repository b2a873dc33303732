"""The playground's page in Chromium, with a toy bot behind it."""

import asyncio
import re
from pathlib import Path

import aiohttp
import pytest
from playwright.async_api import expect

from tests.bots.playground.driver import PHONE, Driver
from tests.bots.playground.toy import Toy, counter


@pytest.fixture
async def toy(playground, url):
    async with aiohttp.ClientSession() as http:
        toy = Toy(playground, http)
        tasks = [asyncio.create_task(run()) for run in (toy.run_telegram, toy.run_vk)]
        yield toy
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


@pytest.fixture
async def driver(browser, url, toy):
    driver = await Driver.visit(browser, url)
    await expect(driver.messages("Friends")).to_contain_text(["Hello"])
    yield driver
    assert driver.errors == []


async def opened(playground, name):
    """A person's private chat on Telegram, after they have written and been answered."""
    telegram = playground.telegram
    [person] = [one for one in telegram.accounts.values() if one.name == name]
    chat = telegram.say(person, "hi").chat
    await telegram.until(lambda: chat.history)
    return chat


async def test_a_newcomer_presses_buttons_and_follows_links_on_both_messengers(driver):
    await driver.page.get_by_role("button", name="Send /hearts to the group").click()
    await driver.press("Friends", "Count", person="Boris")
    await expect(driver.toast("Friends")).to_have_text("Thanks, Boris")
    await expect(driver.messages("Friends").last).to_contain_text("Counted 1")
    await driver.press("Friends", "At 1")
    await expect(driver.page.get_by_role("dialog")).to_contain_text("Mind this")
    await driver.page.keyboard.press("Enter")

    await driver.press("Friends", "Join", person="Clara")
    await expect(driver.chat("Clara").get_by_role("button", name="Start")).to_be_focused()
    await driver.start("Clara")
    await expect(driver.messages("Clara").last).to_contain_text("Heard /start seat")

    await driver.press("Friends", "On VK")
    await expect(driver.toast("Emma")).to_contain_text("Send anything")
    await driver.say("Emma", "anything")
    await expect(driver.messages("Emma").last).to_contain_text("Hello, friend: seat")
    await driver.press("Neighbours", "Wave", person="Felix")
    await expect(driver.toast("Neighbours")).to_have_text("Waved")


async def test_formatting_pictures_files_and_replies(driver, toy, playground, clock, png):
    chat = await opened(playground, "Anna")
    time = {"unix_time": int(clock.now()) + 5 * 3600, "date_time_format": "r"}
    entities = [
        {"type": "bold", "offset": 3, "length": 8},
        {"type": "text_link", "offset": 12, "length": 4, "url": "https://example.org"},
        {"type": "date_time", "offset": 17, "length": 4, **time},
    ]
    text = "🙂 <i>x</i> link soon"
    await toy.telegram(
        "sendMessage", chat_id=chat.id, text=text, entities=entities, disable_notification=True
    )
    message = driver.messages("Anna").nth(2)
    await expect(message.get_by_role("strong")).to_have_text("<i>x</i>")
    await expect(message.get_by_label("Sent without sound")).to_be_visible()
    await expect(message).to_contain_text("in 5 hours")
    await driver.skip(3600)
    await expect(message).to_contain_text("in 4 hours")
    await message.get_by_role("link").click()
    await expect(driver.toast("Anna")).to_contain_text("leads out of the playground")

    await message.get_by_role("button", name="Reply").click()
    await driver.say("Anna", "this one")
    await expect(driver.messages("Anna").nth(3).get_by_role("blockquote")).to_contain_text(text)

    for method, field, data in (("sendPhoto", "photo", png), ("sendDocument", "document", b"{}")):
        form = aiohttp.FormData({"chat_id": str(chat.id)})
        form.add_field(field, data, filename="game.json")
        await toy.telegram(method, form)
    await expect(driver.chat("Anna").get_by_alt_text("Picture")).to_have_js_property(
        "naturalWidth", 600
    )
    async with driver.page.expect_download() as download:
        await driver.chat("Anna").get_by_role("link", name="game.json").click()
    assert Path(await (await download.value).path()).read_bytes() == b"{}"


async def test_a_chat_waits_when_it_has_news_or_new_buttons(driver, toy, playground):
    chat = await opened(playground, "David")
    sent = await toy.telegram("sendMessage", chat_id=chat.id, **counter(0))
    await expect(driver.row("David")).to_have_accessible_name("David, unread: 2")
    await driver.open("David")
    await driver.open("Anna")
    await expect(driver.row("David")).to_have_accessible_name("David")
    place = {"chat_id": chat.id, "message_id": sent["message_id"]}
    await toy.telegram("editMessageText", **place, **counter(1))
    await expect(driver.row("David")).to_have_accessible_name("David, new buttons")


async def test_the_keyboard_is_enough_and_focus_outlives_an_edit(driver):
    keys = driver.page.keyboard
    await keys.press("Alt+ArrowDown")
    await keys.press("Enter")
    box = driver.chat("Boris").get_by_role("textbox")
    await expect(box).to_be_focused()
    await keys.type("/hearts\n")
    await expect(driver.buttons("Boris", "Count")).to_be_visible()
    await keys.press("ArrowUp")
    for count in (1, 2):
        await keys.press("Enter")
        await expect(driver.messages("Boris").last).to_contain_text(f"Counted {count}")
    await keys.press("ArrowRight")
    await keys.press("ArrowDown")
    await expect(driver.buttons("Boris", "On VK")).to_be_focused()
    await keys.press("Escape")
    await expect(box).to_be_focused()
    await keys.press("Escape")
    await expect(driver.row("Boris")).to_be_focused()


async def test_focus_moves_on_to_the_message_that_replaces_its_own(driver, toy, playground):
    chat = await opened(playground, "Anna")
    sent = await toy.telegram("sendMessage", chat_id=chat.id, **counter(0))
    await driver.buttons("Anna", "Count").focus()
    await toy.telegram("deleteMessage", chat_id=chat.id, message_id=sent["message_id"])
    await expect(driver.chat("Anna").get_by_role("log")).to_be_focused()
    await toy.telegram("sendMessage", chat_id=chat.id, **counter(1))
    await expect(driver.buttons("Anna", "Count")).to_be_focused()


async def test_news_keeps_a_draft_and_the_readers_place(driver, toy, playground):
    chat = await opened(playground, "Anna")
    for number in range(30):
        await toy.telegram("sendMessage", chat_id=chat.id, text=f"Line {number}")
    await expect(driver.chat("Anna").get_by_text("Line 29")).to_be_in_viewport()
    box = driver.chat("Anna").get_by_role("textbox")
    await box.fill("half a tho")
    await driver.chat("Anna").get_by_role("log").hover()
    await driver.page.mouse.wheel(0, -5000)
    await expect(driver.messages("Anna").first).to_be_in_viewport()
    await toy.telegram("sendMessage", chat_id=chat.id, text="News")
    await expect(driver.messages("Anna").last).to_contain_text("News")
    await expect(driver.messages("Anna").first).to_be_in_viewport()
    await expect(box).to_be_focused()
    await expect(box).to_have_value("half a tho")


@pytest.mark.parametrize("language", ["ru"])
async def test_a_phone_shows_one_chat_at_a_time(browser, url, toy, playground):
    driver = await Driver.visit(browser, url, PHONE)
    await expect(driver.row("Друзья")).to_have_accessible_name(re.compile("непрочитанных: 1"))
    await driver.say("Друзья", "/hearts", person="Вера")
    await driver.press("Друзья", "Join")
    await expect(driver.page.get_by_role("region")).to_have_accessible_name("Вера")
    assert await driver.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    await playground.stop()
    await expect(driver.page.get_by_role("alert")).to_contain_text("Клуб не отвечает")
