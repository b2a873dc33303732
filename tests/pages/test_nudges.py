"""Nudging on the page, and where the message that is passed on leads."""

import re

import pytest
from playwright.async_api import expect

from tests.pages.sitting import EVERYWHERE, ON_A_PHONE, Sitting
from tests.pages.test_sharing import BARE

SHARES = "navigator.share = async (what) => { window.shared = what; };"


@pytest.mark.parametrize(("language", "scheme", "everywhere"), [*ON_A_PHONE, *EVERYWHERE])
async def test_a_guest_is_nudged_by_a_message_that_leads_to_her_seat(
    club, http, visit, look, language, scheme, everywhere
):
    it = Sitting(club, http, visit, look, language, scheme, everywhere)
    anna = await it.open("vandtia", pace="days")
    vera = await it.visit(f"{club.url}t/{it.code}")
    await vera.join(it.names[1])
    await it.ask(it.hers, "start")
    await anna.until_asked()
    await expect(anna.key("nudge")).to_have_count(0)
    await it.hers.move(it.code, club.rng)
    await anna.page.evaluate(BARE)
    await expect(anna.key("nudge")).to_be_visible()
    await it.look("nudge-waiting")
    await anna.press("nudge")
    await it.look("nudge-sheet")
    await anna.press("nudge-whom", names=it.names[1])
    await vera.sees(vera.tr("nudge-for-you", name=it.names[0]))
    await it.look("nudged", vera)
    await expect(anna.key("page-share")).to_have_count(0)
    await anna.press("page-nudge-copy")
    message = await anna.page.evaluate("window.copied")
    assert message.startswith(anna.tr("nudge-message", names=it.names[1]))

    await anna.page.reload()
    await anna.page.evaluate(SHARES)
    await anna.press("nudge")
    await it.look("nudge-message")
    await anna.press("page-share")
    shared, link = await anna.page.evaluate("window.shared"), re.search(r"http\S+", message)[0]
    assert shared["url"] == link and it.names[1] in shared["text"]

    elsewhere = await it.visit(link)
    await elsewhere.sees(elsewhere.tr("page-back-to-seat-about"))
    await it.look("nudge-other-browser", elsewhere)
    await vera.page.goto(club.url)
    await vera.page.goto(link)
    await vera.until_asked()
    await vera.move()
    await anna.sees(anna.tr("page-nudge-moved-on"))


@pytest.mark.parametrize(("language", "scheme", "everywhere"), [*ON_A_PHONE, *EVERYWHERE])
async def test_it_fits_beside_choosing_ahead_and_is_behind_the_seat_too(
    club, http, visit, look, language, scheme, everywhere
):
    it = Sitting(club, http, visit, look, language, scheme, everywhere)
    anna = await it.open("vandtia", friends=4, pace="days")
    await club.hurry(lambda table: table.moves > 6 and table.awaited == [1])
    await anna.page.reload()
    await expect(anna.key("vandtia-queue")).to_be_visible()
    await expect(anna.key("nudge")).to_be_visible()
    await it.look("nudge-beside-queue")
    await anna.press(anna.seat(it.names[1]))
    await anna.press("nudge")
    await anna.press("nudge-whom", names=it.names[1])
    await anna.sees(anna.tr("nudge-cannot-call", names=it.names[1]))
