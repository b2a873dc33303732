"""Every page around the table, with long names: it fits, and axe finds nothing serious."""

import pytest
from playwright.async_api import expect

from tests.circle_of import in_days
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


@settings(*ON_A_PHONE)
async def test_a_circle_and_its_evening(sitting):
    circle = await sitting.friends_circle(friends=7)
    sitting.anna = anna = await sitting.visit(
        f"{sitting.club.url}c/{circle.code}", timezone_id="Asia/Yekaterinburg"
    )
    await anna.write("page-name", sitting.names[0])
    await sitting.look("60-a-circles-link")
    await anna.press("page-circle-join")
    await anna.sees(anna.tr("page-circle-uncalled"))
    await sitting.look("61-circle")
    await sitting.look_behind("plan-evening", "62-planning")
    await circle.ask("evening", at=in_days(sitting.club, 2).isoformat(), weekly=True)
    for friend, coming in zip(
        circle.people[1:], ["yes", "yes", "maybe", "yes", "no"], strict=False
    ):
        await circle.ask("answer", friend, coming=coming)
    await circle.people[1].open("hearts", circle.people[2], circle=circle.code, pace="days")
    await expect(anna.key("join")).to_be_visible()
    await sitting.look("63-evening")
    await anna.page.goto(sitting.club.url)
    await anna.sees(anna.tr("page-will-you-come"))
    await sitting.look("64-home-with-a-circle")


@settings()
async def test_a_gathering_and_the_chronicle(sitting):
    await sitting.club.reconfigure(club={"pictures": True})
    circle, club = await sitting.friends_circle(friends=4), sitting.club
    anna = await sitting.enter(circle)
    await circle.ask("usual", options={"deals": 1})
    await circle.come()
    await expect(anna.key("im-here")).to_be_visible()
    await sitting.look("65-gathering")
    await anna.press("im-here")
    await circle.ask("talk", line=sitting.line)
    await anna.sees(sitting.line)
    await sitting.look("66-five-are-here")
    await circle.ask("deal")
    await anna.page.wait_for_url("**/t/*")
    await anna.page.go_back()
    await anna.sees(anna.tr("page-to-your-table"))
    await sitting.look("67-two-tables")
    newest = club.stored_table().id
    for table in (newest - 1, newest):
        await club.hurry(table=table)
    await circle.ask("usual", game="vandtia")
    await circle.ask("deal", one_table=False)
    await anna.page.wait_for_url("**/t/*")
    await club.hurry()
    await circle.ask("end")
    await anna.page.go_back()
    await expect(anna.page.locator(".circle-tally")).to_be_visible()
    await sitting.look("68-chronicle")
    await anna.press("page-chronicle-picture")
    await expect(anna.page.locator("img")).to_have_js_property("naturalWidth", 990)
    await sitting.look("69-picture")


@settings()
async def test_a_full_circle_and_its_keepers_tools(sitting):
    await sitting.club.reconfigure(web={"guests_per_hour": 100})
    circle = await sitting.friends_circle(friends=49)
    anna = await sitting.enter(circle)
    await circle.come()
    await anna.press("im-here")
    await expect(anna.key("deal-now")).to_be_visible()
    await sitting.look("70-fifty")
    for friend in circle.people:
        await circle.ask("leave", friend)
    await circle.ask("join", circle.people[1])
    await sitting.look_behind("page-menu", "71-settings")
    await sitting.look_behind(anna.page.locator(".fellow").nth(1), "72-a-member")
