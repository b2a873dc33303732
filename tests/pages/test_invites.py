"""An invite: as it comes out of a sentence, and as it meets a stranger."""

import re

from playwright.async_api import expect

from tests.evening import code_in
from tests.visitors import Visitor


async def test_the_address_and_the_field_read_an_invite_as_the_chat_does(full_club, visit):
    anna = full_club.guest("Anna")
    await anna.say("/hearts")
    code, url = code_in(anna.screen), full_club.url
    boris = await visit(f"{url}t/{code})")
    await boris.sees("Anna")
    in_telegram = boris.page.get_by_role("link", name="Telegram")
    await expect(in_telegram).to_have_attribute("href", re.compile(f"start={code}$"))
    for text in (f"here is the code {code},", f"заходи ({url}t/{code}), 100% весело", anna.text):
        await boris.page.goto(url)
        await boris.press("page-have-code")
        await boris.write("page-code", text)
        await boris.press("page-to-table")
        await boris.sees("Anna")


async def test_a_seated_persons_name_is_asked_about_before_a_guest_is_made(full_club, http, visit):
    boris = await Visitor.arrive(http, full_club.url, "Boris")
    code = await boris.open()
    other = await visit(f"{full_club.url}t/{code}")
    await other.write("page-name", "алена ")
    await (await Visitor.arrive(http, full_club.url, "Алёна")).post(f"tables/{code}/join")
    await other.key("join").click()
    await expect(other.key("page-namesake-me")).to_be_visible()
    assert full_club.sql("SELECT count(*) FROM people") == [(2,)]
    await other.key("page-namesake-other").click()
    await expect(other.page.get_by_label("Name", exact=True)).to_have_count(0)
    assert len((await boris.get(f"tables/{code}"))["seats"]) == 3


async def test_an_old_toast_does_not_stay_over_the_next_page(club, visit):
    anna = await visit(club.url)
    await anna.write("page-name", "♠")
    await anna.key("page-play-now").click()
    await expect(anna.page.locator("#toast")).not_to_be_empty()
    await anna.page.get_by_role("link", name="Rules").click()
    assert await anna.page.inner_text("#toast") == ""
