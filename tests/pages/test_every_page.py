"""Every page around the table, with long names: it fits, and axe finds nothing serious."""

import pytest
from playwright.async_api import expect

from tests.judges import with_a_master
from tests.pages.sitting import ON_A_PHONE, Sitting, settings
from tests.visitors import play_out


@pytest.fixture
def sitting(full_club, http, visit, look, language, scheme, everywhere):
    return Sitting(full_club, http, visit, look, language, scheme, everywhere)


@settings(*ON_A_PHONE)
async def test_the_way_in(sitting):
    sitting.anna = newcomer = await sitting.visit(sitting.club.url)
    await newcomer.sees(newcomer.tr("page-welcome"))
    await sitting.look("01-welcome")
    await sitting.look_behind("page-sign-in", "02-sign-in")
    await sitting.open(friends=2)
    await newcomer.page.goto(sitting.anna.page.url)
    await expect(newcomer.key("join")).to_be_visible()
    await sitting.look("03-invite", newcomer)
    await newcomer.page.goto(f"{sitting.club.url}nowhere")
    await newcomer.sees(newcomer.tr("page-not-found"))
    await sitting.look("04-nowhere", newcomer)


@settings()
async def test_home_and_your_own_pages(sitting):
    anna = await sitting.open(friends=3, options={"deals": 1})
    await sitting.club.hurry()
    for game, pace in (("hearts", "days"), ("vandtia", "live")):
        code = await sitting.hers.open(game, pace=pace)
        for friend in sitting.friends[: 3 if game == "hearts" else 1]:
            await friend.post(f"tables/{code}/join")
    await anna.page.goto(sitting.club.url)
    await anna.sees(anna.tr("page-waiting-for-you"))
    await sitting.look("40-home")
    await sitting.look_behind("page-adjust", "41-play-now")
    for number, section in enumerate(("profile", "history", "settings", "accounts"), 42):
        await anna.page.goto(f"{sitting.club.url}you/{section}")
        await expect(anna.page.locator("main")).to_be_visible()
        await sitting.look(f"{number}-{section}")


@settings()
async def test_the_rules(sitting):
    sitting.anna = anna = await sitting.visit(sitting.club.url)
    for number, page in enumerate(("hearts", "vandtia", "club"), 46):
        await anna.page.goto(f"{sitting.club.url}rules/{page}")
        await expect(anna.page.locator("main .face, main .portrait").first).to_be_visible()
        await sitting.look(f"{number}-rules-of-{page}")


@settings()
@pytest.mark.parametrize(
    ("game", "how"), [("hearts", {"options": {"deals": 1}}), ("vandtia", {"club_players": 2})]
)
async def test_a_review(sitting, game, how):
    await with_a_master(sitting.club)
    anna = await sitting.open(game, friends=2, **how)
    await sitting.start()
    await play_out(sitting.code, [sitting.hers, *sitting.friends], sitting.club.rng)
    await anna.page.goto(f"{sitting.club.url}t/{sitting.code}/review/1")
    await expect(anna.page.locator(".told").first).to_be_visible(timeout=120_000)
    await sitting.look(f"50-review-of-{game}")
    review = await sitting.hers.post(f"tables/{sitting.code}/reviews/1")
    fault = next(d for d in review["decisions"] if d["retry"] and d["number"] in review["told"])
    await anna.press(anna.page.locator(".told", has_text=fault["faced"]).first)
    await sitting.look(f"51-trying-{game}")
    await anna.press("page-review-answer")
    await sitting.look(f"52-answer-in-{game}")
