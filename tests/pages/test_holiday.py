"""A holiday, as its person and their friends meet it on the page."""

import pytest
from playwright.async_api import expect

from tests.pages.sitting import EVERYWHERE, ON_A_PHONE, Sitting

SETTINGS = pytest.mark.parametrize(("language", "scheme", "everywhere"), [*ON_A_PHONE, *EVERYWHERE])
FIFTH = {"ru": "5 марта", "en": "5 March"}


@SETTINGS
async def test_going_on_holiday_from_a_table_and_coming_back_early(
    club, http, visit, look, language, scheme, everywhere
):
    sitting = Sitting(club, http, visit, look, language, scheme, everywhere)
    anna, date = await sitting.open(friends=1, pace="days"), FIFTH[language]
    await sitting.start()
    await anna.press("page-menu")
    await anna.press("holiday")
    await anna.press(anna.page.locator(".calendar").get_by_text("5", exact=True))
    await look(anna, "holiday-dates", everywhere)
    await anna.press("page-holiday-begin", date=date)
    await anna.sees(anna.tr("own-holiday", date=date, stand_in=False))
    assert (await sitting.hers.get("me"))["holiday_until"] == "2027-03-05"

    await sitting.ask(sitting.friends[0], "stand-in", on=True)
    await expect(anna.key("im-back")).to_be_visible()
    await look(anna, "holiday-stood-in", everywhere)
    await anna.page.goto(club.url)
    await look(anna, "holiday-home", everywhere)
    await anna.press("page-holiday-adjust")
    await look(anna, "holiday-on", everywhere)
    await anna.press("holiday-end")
    await expect(anna.key("page-holiday-adjust")).to_have_count(0)
    assert not club.stored_table().seats[0].away

    await anna.page.goto(f"{club.url}you/settings")
    await look(anna, "holiday-settings", everywhere)
    await anna.press("page-holiday-choose")
    await expect(anna.page.locator(".calendar button")).to_have_count(21)


@SETTINGS
async def test_a_friend_is_asked_before_a_club_player_stands_in(
    club, http, visit, look, language, scheme, everywhere
):
    sitting = Sitting(club, http, visit, look, language, scheme, everywhere)
    anna = await sitting.open(friends=1, pace="days")
    await sitting.start()
    await club.hurry(lambda table: table.awaited == [1])
    await sitting.friends[0].post("me", holiday_until="2027-03-05")
    await anna.sees(FIFTH[language])
    await anna.sees(anna.tr("page-waiting-for-holiday", names=sitting.names[1]))
    await look(anna, "holiday-waiting", everywhere)
    await anna.press("stand-in")
    await look(anna, "holiday-question", everywhere)
    assert club.stored_table().awaited == [1]
    await anna.press("stand-in-confirm")
    await expect(anna.key("stand-in")).to_have_count(0)
    assert club.stored_table().seats[1].away


@SETTINGS
async def test_playing_on_fits_beside_choosing_ahead(
    club, http, visit, look, language, scheme, everywhere
):
    sitting = Sitting(club, http, visit, look, language, scheme, everywhere)
    anna = await sitting.open("vandtia", friends=4, pace="days")
    await club.hurry(lambda table: table.moves > 25 and table.needed == [1])
    await sitting.friends[0].post("me", holiday_until="2027-03-05")
    await anna.page.reload()
    await expect(anna.key("vandtia-queue")).to_be_visible()
    await expect(anna.key("stand-in")).to_be_visible()
    await look(anna, "holiday-beside-queue", everywhere)
    await anna.press("stand-in")
    await anna.sees(anna.tr("stand-in-ask"))
