"""The deal of the day, handed deals and practice on the page."""

import pytest
from playwright.async_api import expect

from tests.judges import PlayingJudge, with_a_master
from tests.pages.player import play_until
from tests.pages.sitting import NAMES
from tests.shared_deals import play_alone, play_daily
from tests.soak import soak
from tests.visitors import Visitor

settings = pytest.mark.parametrize("language, everywhere", [("ru", False), soak("en", True)])


async def own_visitor(club, http, player):
    token = await player.page.evaluate("localStorage['cardclub/club/token']")
    return Visitor(http, club.url, token)


@settings
async def test_the_deal_of_the_day_from_home_to_the_ways(
    club, http, arrive, visit, look, language, everywhere, monkeypatch
):
    monkeypatch.setattr("bots.host.dealer.CANDIDATES", 1)
    anna = await visit(club.url, language=language)
    await look(anna, "today-newcomer")
    await anna.press(anna.page.get_by_role("link", name=anna.tr("page-daily")))
    await look(anna, "daily-way-in", everywhere)
    await anna.press("deal-new")
    await anna.write("page-name", NAMES[language][0])
    await anna.press("page-to-table")
    await anna.until_asked()
    await expect(anna.key("page-hint")).to_have_count(0)
    hers = await own_visitor(club, http, anna)
    circle = (await hers.post("circles", name="Дача"))["code"]
    for seed, name in enumerate(NAMES[language][1:3]):
        await (friend := await arrive(name)).post(f"circles/{circle}/join")
        await play_daily(club, friend, seed)
    await play_until(anna.key("deal-played").is_visible, anna)
    await look(anna, "daily-over")
    await with_a_master(club, PlayingJudge)
    await club.skip(1)
    await anna.press("deal-played")
    await expect(anna.page.locator(".players-way")).to_have_count(4)
    await expect(anna.page.locator(".way-move.parting")).to_have_count(3)
    await look(anna, "daily-ways", everywhere)
    await anna.press("page-ways-replay")
    for _ in range(6):
        await anna.press("page-review-next")
    await look(anna, "daily-replay", everywhere)
    await anna.page.goto(club.url)
    await anna.sees(anna.tr("deal-played"))


@settings
async def test_a_mistake_is_practised_and_a_round_handed_on(
    club, http, arrive, visit, look, language, everywhere
):
    await with_a_master(club)
    anna = await visit(club.url, language=language)
    await anna.begin(NAMES[language][0])
    hers, boris = await own_visitor(club, http, anna), await arrive(NAMES[language][1])
    circle = (await hers.post("circles", name="Дача"))["code"]
    await boris.post(f"circles/{circle}/join")
    for game, options in (("vandtia", {}), ("hearts", {"deals": 1})):
        view = await hers.post("tables", game=game, options=options, start=True)
        await play_alone(club, hers, view)
        await hers.post(f"tables/{view['code']}/reviews/1")
        if game == "vandtia":
            await anna.page.goto(f"{club.url}t/{view['code']}/review/1")
            await anna.press("hand-deal")
            await look(anna, "hand-deal")
            await anna.press(anna.labelled("Дача"))
            await anna.sees(anna.tr("deal-handed"))
    await club.settle()
    await play_alone(club, boris, await boris.post("deals/1"), seed=2)
    await anna.page.goto(f"{club.url}c/{circle}")
    await anna.press(anna.page.get_by_role("link", name=anna.tr("deal-played")))
    await expect(anna.page.locator(".players-way")).to_have_count(2)
    await look(anna, "handed-ways", everywhere)

    await anna.page.goto(club.url)
    mistakes = anna.page.get_by_role("link", name=anna.tr("page-practice"))
    await expect(mistakes).to_have_count(2)  # one for each deal
    await look(anna, "today-practice", everywhere)
    first = await mistakes.first.get_attribute("href")
    await anna.press(mistakes.first)
    await anna.sees(anna.tr("page-review-ask"))
    open_cards = anna.page.locator(".open-seat:not(.readers) .held-hand .face:not(.back)")
    assert await open_cards.count() <= 3  # those that she passed
    await look(anna, "practice", everywhere)
    await anna.press("page-review-answer")
    await look(anna, "practice-answer")
    await anna.press("next")
    await anna.sees(anna.tr("page-review-ask"))
    assert not anna.page.url.endswith(first)
