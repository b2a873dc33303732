"""Your own figures, from none to many: they fit, and axe finds nothing serious."""

import pytest
from playwright.async_api import expect

from tests.many_games import play_a_season, with_a_hasty_master
from tests.pages.sitting import ON_A_PHONE, Sitting, settings


@pytest.fixture
def sitting(full_club, http, visit, look, language, scheme, everywhere):
    return Sitting(full_club, http, visit, look, language, scheme, everywhere)


@settings(*ON_A_PHONE)
async def test_your_own_figures(sitting):
    club = await with_a_hasty_master(sitting.club)
    anna = await sitting.open(friends=3, pace="days")
    page, people = anna.page, [sitting.hers, *sitting.friends]
    await page.set_viewport_size({"width": 360, "height": 640})
    await page.goto(f"{club.url}you")
    await anna.press(page.get_by_role("link", name=anna.tr("own-figures")))
    await anna.sees(anna.tr("own-no-figures"))
    await sitting.look("80-no-figures")

    await play_a_season(club, people, games=3)
    await page.reload()
    await expect(page.locator(".gauge.early")).to_have_count(4)
    await sitting.look("81-figures-of-three-games")

    await play_a_season(club, people, games=197)
    club.sql("UPDATE decisions SET slip = 'duck' WHERE verdict = 'mistake'")
    await page.reload()
    await expect(page.locator(".gauge:not(.early)")).to_have_count(4)
    own = await sitting.hers.get("me/figures")
    dots = [each["figure"] for each in own["games"][0]["course"]["stretches"]]
    await expect(page.locator(".course").first.get_by_role("listitem")).to_have_text(dots)
    await expect(page.locator(".together b")).to_have_text(
        [str(p["games"]) for p in own["partners"]]
    )
    await anna.sees(anna.tr("hearts-slip-duck"))
    await sitting.look("82-figures-of-200-games")
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    await sitting.look("83-figures-in-large-text")
    await page.evaluate("document.documentElement.style.fontSize = ''")

    await page.emulate_media(forced_colors="active")
    inks = """(bar) => [getComputedStyle(bar, "::before"), getComputedStyle(document.body)]
      .map((style) => style.backgroundColor)"""
    filled, paper = await page.locator(".level-bar").first.evaluate(inks)
    assert filled != paper
    await anna.shot("84-figures-in-forced-colours")
    await page.emulate_media(forced_colors="none")
    await page.go_back()
    await anna.sees(anna.tr("page-figure-authority"))
    await sitting.look("85-profile-of-200-games")
