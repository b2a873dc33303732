"""A circle's page, in two browsers."""

import re

from playwright.async_api import expect

from tests.circle_of import CircleOf, in_days
from tests.evening import web_settings


async def member(visit, club, circle, name, **how):
    player = await visit(f"{club.url}c/{circle.code}", **how)
    await player.write("page-name", name)
    await player.press("page-circle-join")
    await player.sees(player.tr("circle-members"))
    return player


def roll(player, word):
    title = player.page.get_by_role("heading", name=re.compile(f"^{player.tr(word)} \\d"))
    return player.page.locator(".stack", has=title).locator("li")


async def test_from_founding_a_circle_to_an_evening_that_each_sees_in_their_own_zone(club, visit):
    anna = await visit(club.url, timezone_id="Europe/Moscow")
    await anna.write("page-name", "Anna")
    await anna.press("page-found-circle")
    await anna.write("page-circle-name", "Fridays")
    await anna.press("page-found-it")
    link = await anna.page.get_by_label(anna.tr("page-invite-link")).input_value()
    assert link == anna.page.url

    boris = await visit(link, by="keys", timezone_id="Asia/Omsk")
    await boris.sees("1 member")
    await expect(boris.page.locator("body")).not_to_contain_text("Anna")
    await boris.write("page-name", "Boris")
    await boris.press(boris.labelled("Join"))
    await boris.sees(boris.tr("page-circle-uncalled"))
    await anna.sees("Boris")

    await anna.press("plan-evening")
    await anna.write("page-evening-date", str(in_days(club, 2).date()))
    await anna.write("page-evening-time", "19:30")
    await anna.press("vandtia")
    await anna.press("page-plan-it")
    await boris.sees("22:30")
    await boris.sees("As planned: 19:30, Moscow")
    await boris.sees("Vändtia")
    await boris.press(boris.page.get_by_role("link", name="Home"))
    await expect(boris.page.locator(".entry.waits")).to_contain_text("Will you come?")
    await boris.press(boris.page.locator(".entry.waits"))
    await boris.press("coming-maybe")
    await expect(roll(anna, "page-answered-maybe")).to_have_text(["Boris"])

    async with anna.page.expect_download() as saving:
        await anna.press("page-to-calendar")
    assert "Fridays" in (await (await saving.value).path()).read_text("utf-8")
    await anna.press("page-change-evening")
    await anna.press("page-evening-skip")
    await anna.sees("There will be no evening on")
    await expect(roll(boris, "page-answered-maybe")).to_have_count(1)
    await anna.page.wait_for_timeout(50)  # or it would be the second half of a double tap
    await anna.press("page-evening-skip")
    await expect(roll(boris, "page-answered-maybe")).to_have_count(0)


async def test_a_deal_takes_each_to_their_table_once_and_the_game_reaches_the_chronicle(
    club, http, visit
):
    circle = await CircleOf.found(club, http, "Vera", "Gleb", "Dina")
    await circle.ask("usual", options={"deals": 1})
    anna, boris = [await member(visit, club, circle, name) for name in ("Anna", "Boris")]
    await anna.press("gather-now")
    await anna.press("call-others")
    await boris.press("im-here")
    await circle.come()
    await boris.write("page-line", "<b>Tea?</b>")
    await boris.press("page-say")
    await anna.sees("Boris: <b>Tea?</b>")
    await anna.sees("Two tables: 3 + 2")
    await anna.press("page-one-table")
    await anna.press("deal-now")
    for player in (anna, boris):
        await player.page.wait_for_url("**/t/*")
    assert anna.code == boris.code and len((await circle.look())["tables"]) == 1

    await anna.page.go_back()
    await anna.sees(anna.tr("page-gathering-playing"))
    await anna.page.reload()
    await anna.sees(anna.tr("page-gathering-playing"))
    await club.hurry()
    await expect(anna.page.locator(".leaf-game li")).to_have_count(4)
    await anna.press("page-gathering-end")
    await anna.sees("It ends for everyone")
    await anna.page.wait_for_timeout(50)
    await anna.press("page-gathering-end")
    await anna.sees(anna.tr("page-when-shall-we"))


async def test_it_follows_over_a_restart_and_a_new_link_and_says_that_you_were_removed(
    club, http, visit
):
    circle = await CircleOf.found(club, http, "Vera", "Gleb")
    anna = await member(visit, club, circle, "Anna")
    await club.restart()
    _, gleb, hers = (each["id"] for each in (await circle.look())["members"])
    renewed = (await circle.ask("remove", member=gleb))["code"]
    await anna.page.wait_for_url(f"**/c/{renewed}")
    await circle.ask("remove", member=hers)
    await anna.sees(anna.tr("refused-removed-from-circle"))
    await expect(anna.page.locator("body")).not_to_contain_text("Vera")


async def test_its_link_admits_to_a_closed_club_and_its_code_may_be_typed(new_evening, http, visit):
    club = await new_evening(web=web_settings("club", requests_per_second=1e5))
    circle = await CircleOf.found(club, http, "Vera")
    await club.reconfigure(club={"open": False})
    anna = await visit(club.url)
    await anna.sees(anna.tr("page-by-invitation"))
    await anna.press("page-have-code")
    await anna.write("page-code", f"Come! {club.url}c/{circle.code.lower()}")
    await anna.press("page-to-table")
    await anna.write("page-name", "Anna")
    await anna.press("page-circle-join")
    await anna.press("page-open-table")
    await anna.press("pace-days")
    await anna.page.wait_for_url("**/t/*")
    assert [table["code"] for table in (await circle.look())["tables"]] == [anna.code]
