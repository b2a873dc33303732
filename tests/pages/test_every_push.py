"""Each state of notifications on the page: it fits, and axe finds nothing serious."""

from functools import partial

import pytest

from tests.circle_of import CircleOf, in_days
from tests.pages.pushed import IPHONE, anna, club, phone  # noqa: F401
from tests.pages.sitting import ON_A_PHONE, settings

# ruff: noqa: F811


@pytest.fixture
def hers_at(phone, language, scheme):
    return partial(phone, language=language, color_scheme=scheme)


@pytest.fixture
def look_at(look, everywhere):
    async def at(hers, name, word, **values):
        await hers.player.sees(hers.player.tr(word, **values))
        await look(hers.player, name, everywhere)

    return at


@settings(*ON_A_PHONE)
async def test_the_offer_and_what_stands_in_its_way(hers_at, look_at, anna):
    lobby = f"t/{await anna.open(pace='days')}"
    hers = await hers_at(anna, lobby)
    await look_at(hers, "90-lobby-without-push", "page-push-uncalled")
    await hers.player.press("page-get-called")
    await look_at(hers, "91-push-offer", "page-push-for-turns")
    hers.trouble = "fails"
    await hers.player.press("page-push-enable")
    await look_at(hers, "92-push-unreachable", "page-push-unreachable")
    await hers.permit("denied")
    await hers.come_back()
    await look_at(hers, "93-push-denied", "page-push-denied", where="browser")
    iphone = await hers_at(anna, lobby, user_agent=IPHONE)
    await iphone.player.sees(iphone.player.tr("page-push-uncalled"))
    await iphone.player.press("page-get-called")
    await look_at(iphone, "94-push-on-an-iphone", "page-push-install")


@settings()
async def test_an_evening_the_switch_and_a_lapse(club, http, hers_at, look_at):
    circle = await CircleOf.found(club, http, "Борис", "Анна")
    await circle.ask("evening", at=in_days(club, 2).isoformat())
    hers = await hers_at(circle.people[1], f"c/{circle.code}")
    await look_at(hers, "95-circle-without-push", "page-push-circle-uncalled")
    await hers.player.press("coming-yes")
    await look_at(hers, "96-push-for-an-evening", "page-push-for-this-evening")
    await hers.switch_on()
    await look_at(hers, "97-push-switch", "page-push-carries")
    await hers.permit("default")
    await hers.go("")
    await look_at(hers, "98-push-lapsed", "page-push-lapsed")
