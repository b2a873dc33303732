"""Whole games in Chromium, by touch, by mouse and by keyboard alone."""

import asyncio
import re
import shutil

import pytest
from playwright.async_api import expect

from bots.web import assets, site
from engine.cards import read_card
from tests.bots.chat.decks import HEARTS_DECK
from tests.pages.player import Friend, play_until
from tests.visitors import Visitor, play_out


class InChat:
    def __init__(self, guest):
        self.guest = guest

    async def move(self):
        await self.guest.evening.settle()
        return await self.guest.move()


async def one_deal(player):
    await player.arrange(player.tr("hearts-length-deals", count=1))


async def at_the_first_trick(club, visit, http, by="touch", **options):
    """Anna is to lead the two of clubs, and Boris sits after her."""
    club.decks = [HEARTS_DECK]
    anna = await visit(club.url, by, **options)
    await anna.begin("Anna", how="page-new-table")
    boris = await Visitor.arrive(http, club.url, "Boris")
    await boris.post(f"tables/{anna.code}/join")
    await anna.sees("Boris")
    await anna.press("start")
    await anna.until_asked()
    return anna, Friend(boris, anna.code, club.rng)


async def until_she_may_choose(club, anna, boris):
    async def has_a_choice():
        table = club.stored_table()
        return table.awaited == [0] and len(table.view(0).playable) > 1

    await play_until(has_a_choice, anna, boris)
    await anna.until_asked()
    return [str(card) for card in club.stored_table().view(0).playable]


@pytest.mark.parametrize(
    ("by", "game"), [("touch", "vandtia"), ("mouse", "hearts"), ("keys", "vandtia")]
)
@pytest.mark.soak
async def test_a_name_and_two_presses_begin_a_game_alone(club, visit, by, game):
    anna = await visit(club.url, by, "ru")
    await anna.begin("Анна", game)
    await anna.until_asked()
    if game == "hearts":
        await anna.press("page-menu")
        await anna.press("end-early", playing=True)
    await play_until(anna.is_over, anna)
    assert club.stored_table().finished_at


async def test_vandtia_is_begun_by_keyboard_alone(club, visit):
    anna = await visit(club.url, "keys", "ru")
    await anna.begin("Анна", "vandtia")
    pressed = "SELECT * FROM moves WHERE source = 'pressed'"
    await play_until(lambda: _is(len(club.sql(pressed)) > 2), anna)


@pytest.mark.parametrize(
    ("game", "hers", "his"), [("hearts", "touch", "keys"), ("vandtia", "mouse", "touch")]
)
@pytest.mark.soak
async def test_a_friend_by_the_link_and_one_in_each_messenger_play_to_the_end(
    club, visit, game, hers, his
):
    anna, (clara, david) = await visit(club.url, hers, "ru"), club.guests("telegram", "vk")
    await anna.begin("<i>Аня</i>", game, "page-new-table")
    if game == "hearts":
        await one_deal(anna)
    link = await anna.page.get_by_label(anna.tr("page-invite-link")).input_value()
    boris = await visit(link, his)
    await boris.join("Boris")
    for guest in (clara, david):
        await guest.say(link)
    if game == "vandtia":
        await anna.press("start")
    await boris.open_talk()
    await boris.write("page-line", "<img src=x> good luck")
    await boris.press("page-say")
    await boris.page.keyboard.press("Escape")
    await anna.open_talk()
    await anna.sees("Boris: <img src=x> good luck")
    await anna.press("phrase-clap")
    await boris.sees("<i>Аня</i>")

    async def is_over():
        return await anna.is_over() and await boris.is_over()

    await play_until(is_over, anna, boris, InChat(clara), InChat(david))
    await club.settle()
    await david.press("Thank everyone")
    await anna.sees("Спасибо за игру!")
    assert any("good luck" in version.text for version in clara.chat.history)
    assert club.timed_out() == []


async def test_a_tap_raises_a_card_and_a_drag_plays_it_without_waiting(club, visit, http):
    anna, boris = await at_the_first_trick(club, visit, http, haste=5)
    first, second, *_ = await until_she_may_choose(club, anna, boris)
    made, held_back = club.moves_made(), []
    for card in (first, second):
        await anna.press(anna.card(card))
    await expect(anna.page.locator('[aria-pressed="true"]')).to_have_attribute("data-card", second)
    assert "Your turn" in await anna.page.title()
    await anna.page.route("**/moves", lambda route: held_back.append(route))
    box = await anna.card(first).bounding_box()
    await anna.page.mouse.move(box["x"] + 10, box["y"] + 30)
    await anna.page.mouse.down()
    await anna.page.mouse.move(180, 250, steps=4)
    await anna.page.mouse.up()
    await expect(anna.page.locator(f'[data-lying="{first}"]')).to_be_visible()
    assert club.moves_made() == made
    await held_back[0].abort()
    await anna.sees("can't be reached")
    await expect(anna.card(first)).to_have_attribute("aria-disabled", "false")


async def test_the_mark_of_unread_talk_goes_once_it_is_read(club, visit, http):
    host = await Visitor.arrive(http, club.url, "Boris")
    code = await host.open(pace="days")
    anna = await visit(f"{club.url}t/{code}")
    await anna.join("Anna")
    await host.post(f"tables/{code}/start")
    await anna.until_asked()
    mark = anna.page.locator(".tool.unread")
    await host.post(f"tables/{code}/talk", line="hello")
    await expect(mark).to_have_count(1)
    await anna.press("page-talk")
    await anna.sees("Boris: hello")
    assert await mark.count() == 0
    await host.post(f"tables/{code}/talk", line="are you there?")
    await anna.sees("Boris: are you there?")
    assert await mark.count() == 0
    await anna.page.reload()
    await anna.until_asked()
    assert await mark.count() == 0


async def test_a_double_click_plays_one_card(club, visit):
    anna = await visit(club.url, "mouse", haste=1)
    await anna.begin("Anna")
    await anna.until_asked()
    await anna.move()
    await anna.until_asked()
    await anna.page.locator('[data-card][aria-disabled="false"]').first.dblclick(
        position={"x": 10, "y": 30}, delay=60
    )
    await anna.until_asked()
    assert club.sql("SELECT count(*) FROM moves WHERE source = 'pressed'") == [(2,)]


@pytest.mark.soak
async def test_by_days_a_card_is_queued_and_then_shown_as_made_for_you(club, visit, http):
    host = await Visitor.arrive(http, club.url, "Boris")
    boris = Friend(host, await host.open(pace="days"), club.rng)
    anna = await visit(f"{club.url}t/{boris.code}")
    await anna.sees("A guest gets no reminders")
    await anna.join("Anna")
    await host.post(f"tables/{boris.code}/start")

    async def may_queue():
        table = club.stored_table()
        return table.awaited == [0] and len(table.view(1).playable) > 1

    await play_until(may_queue, anna, boris)
    card = str(club.stored_table().view(1).playable[-1])
    await anna.press(anna.card(card))
    await anna.sees("when your turn comes. You can change")
    assert club.stored_table().seats[1].turn.queued == card
    await boris.move()
    await anna.sees(re.compile(f"Played for you:? {anna.tr.card(read_card(card))}"))
    await club.hurry(until=lambda table: table.deal.tricks)
    await anna.page.reload()
    await expect(anna.page.locator(".bar")).to_contain_text(re.compile("takes? the trick"))


async def test_a_reload_a_second_tab_back_and_a_cut_line_come_to_the_true_state(club, visit, http):
    anna, boris = await at_the_first_trick(club, visit, http)
    await anna.press(anna.card("JS"))
    await expect(anna.card("JS")).to_have_attribute("aria-pressed", "true")
    await play_until(lambda: _is(club.stored_table().seats[0].turn.chosen))
    await anna.page.reload()
    await expect(anna.card("JS")).to_have_attribute("aria-pressed", "true")
    await until_she_may_choose(club, anna, boris)
    twin = await anna.new_tab()

    async def shows_the_truth(player):
        view = club.stored_table().view(0)
        await expect(player.page.locator("[data-card]")).to_have_count(len(view.hand))
        await expect(player.page.locator("[data-lying]")).to_have_count(len(view.trick.cards))
        assert set(await player.hand()) == set(map(str, view.hand))

    await twin.until_asked()
    made = club.moves_made()
    await twin.move()
    await play_until(lambda: _is(club.moves_made() > made))
    await shows_the_truth(anna)
    await anna.page.context.set_offline(True)
    await anna.sees("Connection lost")
    await club.skip(95)
    await boris.move()
    await anna.page.context.set_offline(False)
    await expect(anna.page.locator(".offline")).to_be_empty()
    await shows_the_truth(anna)
    await anna.page.get_by_role("link", name="Back").tap()
    await anna.sees("Play now")
    await anna.page.go_forward()
    await shows_the_truth(anna)


async def test_a_page_that_was_open_over_an_upgrade_loads_itself_anew(
    club, visit, monkeypatch, tmp_path
):
    anna = await visit(club.url)
    await anna.begin("Anna")
    await anna.until_asked()
    hand, loads = await anna.hand(), []
    anna.page.on("load", lambda page: loads.append(page))
    async with anna.page.expect_response(club.url):
        await club.restart()
    await anna.until_asked()
    assert loads == []
    shutil.copytree(assets.STATIC, newer := tmp_path / "static")
    (newer / "new.css").write_text("/* new */")
    monkeypatch.setattr(assets, "STATIC", newer)
    monkeypatch.setattr(site, "assets_for", lambda prefix, *ways: assets.Assets(prefix, ways))
    async with anna.page.expect_event("load"):
        await club.restart()
    await anna.until_asked()
    assert (await anna.hand(), len(loads)) == (hand, 1)


async def _is(condition):
    return condition


async def double_tap(player, target, pause=0.2, across=0.15):
    """The page's clock stands still meanwhile, so that a slow machine changes nothing."""
    await target.tap(position={"x": 11, "y": 18}, trial=True)  # waits until it has stopped moving
    page, box = player.page, await target.bounding_box()
    running = await page.evaluate_handle(
        "() => { const {now} = performance, at = now(); performance.now = () => at; return now }"
    )
    for _ in range(2):
        await page.touchscreen.tap(box["x"] + across * box["width"], box["y"] + box["height"] / 2)
        await asyncio.sleep(pause)
    await running.evaluate("(now) => { performance.now = now }")


async def test_a_double_tap_starts_no_rematch_and_plays_no_card(club, visit, http):
    anna = await visit(club.url, haste=1)
    await anna.begin("Anna", how="page-new-table")
    token = await anna.page.evaluate("localStorage['cardclub/club/token']")
    hers, boris = Visitor(http, club.url, token), await Visitor.arrive(http, club.url, "Boris")
    await hers.post(f"tables/{anna.code}/arrange", options={"deals": 1})
    await boris.post(f"tables/{anna.code}/join")
    await hers.post(f"tables/{anna.code}/start")
    while club.stored_table().awaited != [0] or club.stored_table().moves < 4:
        await boris.move(anna.code, club.rng) or await hers.move(anna.code, club.rng)
    await anna.page.reload()
    await anna.until_asked()
    made = club.moves_made()
    await double_tap(anna, anna.page.locator('[data-card][aria-disabled="false"]').first, 0)
    await expect(anna.page.locator('[data-card][aria-pressed="true"]')).to_have_count(1)
    assert club.moves_made() == made
    await play_out(anna.code, [hers, boris], club.rng)
    await anna.page.reload()
    await double_tap(anna, anna.key("play-again"))
    await anna.sees("Invite friends")
    assert club.stored_table().phase == "lobby"


async def test_a_code_is_found_in_whatever_was_pasted(club, visit, http):
    code = await (await Visitor.arrive(http, club.url, "Boris")).open()
    anna = await visit(club.url)
    await anna.press("page-have-code")
    await anna.write("page-code", f"Come: {club.url}t/{code}?utm_source=vk we wait")
    await anna.press("page-to-table")
    await anna.sees("Boris")
