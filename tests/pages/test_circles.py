"""A circle's page, in two browsers."""

import re

import pytest
from playwright.async_api import expect

from bots.host import orders
from tests.bots.chat import circles as in_chat
from tests.circle_of import CircleOf, in_days
from tests.evening import buttons, last, web_settings
from tests.pages import mini_apps
from tests.pages.test_moderation import order
from tests.soak import soak
from tests.ways_in import bots_code, in_app

framed_from_loopback, launch = mini_apps.framed_from_loopback, mini_apps.launch
club = mini_apps.club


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
    await expect(boris.page).to_have_title(re.compile("^● "))
    place = await boris.key("im-here").bounding_box()
    await boris.press("im-here")
    assert (await boris.key("deal-now").bounding_box())["y"] >= place["y"] + place["height"]
    await circle.come()
    await boris.write("page-line", "<b>Tea?</b>")
    await boris.press("page-say")
    await anna.sees("Boris: <b>Tea?</b>")
    await anna.sees("Two tables: 3 + 2")
    await anna.press("page-one-table")
    await boris.write("page-line", "Half a thou")
    await anna.press("deal-now")
    for player in (anna, boris):
        await player.page.wait_for_url("**/t/*")
    await boris.open_talk()
    await expect(boris.page.locator("dialog input")).to_have_value("Half a thou")
    assert anna.code == boris.code and len((await circle.look())["tables"]) == 1

    await anna.page.go_back()
    await anna.sees(anna.tr("page-gathering-playing"))
    await anna.page.reload()
    await anna.sees(anna.tr("page-gathering-playing"))
    await club.hurry()
    await expect(anna.page.locator(".leaf-game bdi")).to_have_count(4)
    await anna.press("page-gathering-end")
    await anna.sees("It ends for everyone")
    await anna.page.wait_for_timeout(50)
    await anna.press("page-gathering-end")
    await anna.sees(anna.tr("page-when-shall-we"))


@pytest.mark.soak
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


@pytest.mark.soak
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


@pytest.mark.parametrize("messenger", [soak("telegram"), soak("vk")])
async def test_a_mini_apps_launch_leads_to_it_and_saves_its_calendar_file(
    club, http, launch, messenger
):
    circle = await CircleOf.found(club, http, "Vera")
    await circle.ask("evening", at=in_days(club, 2).isoformat())
    app = await launch(club.guest("Anna", messenger), circle.code)
    await app.press("page-circle-join")
    await app.sees(app.tr("page-will-you-come"))
    assert app.page.url == f"{club.url}c/{circle.code}"
    await app.press("page-to-calendar")
    await app.window.wait_for_function("() => /download/i.test(host.told)")


@pytest.mark.soak
async def test_a_member_from_a_chat_comes_by_its_one_use_link_or_signs_in_at_the_door(club, visit):
    anna = club.guest("Anna")
    code = await in_chat.found([anna])
    for words in ("/circle", "Menu", "Open on the page"):
        await anna.say(words)
    linked = await visit(next(b.url for b in buttons(last(anna.chat)) if b.url))
    await linked.press("page-link-open-circle")
    await linked.sees(linked.tr("page-keeper"))
    assert linked.page.url == f"{club.url}c/{code}"

    other = await visit(linked.page.url)
    await other.press("page-been-here")
    await other.press("page-by-bot", way="Telegram")
    await other.write("page-sign-in-code", await bots_code(anna))
    await other.press("page-go-on")
    await expect(other.page.locator(".fellow")).to_have_count(1)
    await expect(other.page.locator("body")).not_to_contain_text(other.tr("page-circle-uncalled"))


@pytest.mark.soak
async def test_a_keeper_agrees_to_merge_and_the_page_follows_into_the_other_circle(
    club, http, visit, launch
):
    anna, boris = club.guests("telegram", "telegram")
    await in_chat.in_a_group(club, [anna, boris])
    his = await in_app(boris, http)
    (group,) = (await his.get("circles"))["circles"]
    code = (await his.post("circles", name="Owls"))["code"]
    app = await launch(anna, group["code"])
    await app.sees(app.tr("page-keeper"))
    await his.post(f"circles/{code}/join-group", circle=group["code"])
    await app.press("page-merge")
    await app.sees(app.tr("page-merge-ask"))
    await app.page.wait_for_timeout(50)
    await app.press("page-merge")
    await app.page.wait_for_url(f"**/c/{code}")
    await app.sees("Owls")

    keeper = await launch(boris, code)
    for key in ("page-menu", "page-circle-groups", "page-part-with-group", "page-part-with-group"):
        await keeper.page.wait_for_timeout(100)
        await keeper.press(key)
    await expect(keeper.page.locator("dialog")).not_to_be_visible()
    await club.settle()
    assert (await his.get(f"circles/{code}"))["groups"] == []


@pytest.mark.soak
async def test_a_latecomer_is_taken_to_a_table_and_a_member_leaves_after_a_question(
    club, http, visit
):
    circle = await CircleOf.found(club, http, "Vera", "Gleb", "Dina", "Egor")
    await circle.come()
    table = (await circle.ask("deal"))["table"]
    anna = await member(visit, club, circle, "Anna")
    await expect(anna.key("watch")).to_be_visible()
    await anna.press("im-here")
    await anna.page.wait_for_url(f"**/t/{table}")
    await anna.page.go_back()
    await anna.sees(anna.tr("page-watch-on"))
    for key in ("page-menu", "page-leave-circle", "page-leave-circle"):
        await anna.page.wait_for_timeout(100)
        await anna.press(key)
    await anna.page.wait_for_url(club.url)
    assert (await circle.look())["size"] == 4


@pytest.mark.soak
async def test_a_tab_out_of_sight_rings_once_at_a_deal_and_waits(club, http, visit):
    circle = await CircleOf.found(club, http, "Vera")
    await circle.come()
    count = "window.rung = 0; AudioContext.prototype.resume = async () => void rung++"
    anna = await member(visit, club, circle, "Anna", script=count)
    await anna.press("im-here")
    await anna.press("page-usual-game")
    await anna.press("vandtia")
    await anna.press("page-save")
    await expect(anna.page.locator(".greeting")).to_contain_text("Vändtia")
    await anna.hide(True)
    table = (await circle.ask("deal"))["table"]
    for line in ("Anna?", "Come!"):
        await circle.ask("talk", line=line)
        await anna.hide(True)  # or it would look again only after ten seconds
        await anna.sees(line)
    await expect(anna.page).to_have_title(re.compile(anna.tr("page-dealt")))
    assert await anna.page.evaluate("rung") == 1
    await anna.hide(False)
    await anna.page.wait_for_url(f"**/t/{table}")


@pytest.mark.soak
async def test_a_namesake_is_asked_waits_for_a_seat_and_is_told_of_a_ban(club, http, visit):
    circle = await CircleOf.found(club, http, "Vera", "Gleb")
    await circle.come()
    table = (await circle.ask("deal"))["table"]
    vera = await member(visit, club, circle, "vera")
    await vera.sees(vera.tr("page-circle-namesake", name="Vera"))
    await vera.press("page-namesake-other")
    await vera.sees(vera.tr("page-circle-uncalled"))
    await vera.press("join")
    await vera.sees(vera.tr("next-at-the-deal"))
    assert vera.code == table
    await vera.page.go_back()
    await vera.sees(vera.tr("page-watch-on"))
    await vera.page.wait_for_timeout(500)  # until its request is held
    await order(club, orders.Ban((await circle.look())["members"][-1]["id"]))
    await vera.sees(vera.tr("page-refused-banned"))


@pytest.mark.soak
async def test_a_mini_app_stops_warning_once_the_bot_may_write(club, http, launch):
    circle, anna = await CircleOf.found(club, http, "Vera"), club.guest("Anna")
    app = await launch(anna, circle.code, "ios")
    await app.press("page-circle-join")
    await app.press("page-circle-get-called")
    club.telegram.private(anna.account).opened = True
    await app.does("agree()")
    await expect(app.key("page-circle-get-called")).to_have_count(0)
