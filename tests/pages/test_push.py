"""Asking for notifications on the page, and keeping the browser and the club in step."""

import pytest
from playwright.async_api import expect

from tests.circle_of import CircleOf, in_days
from tests.evening import button
from tests.pages.pushed import IPHONE, anna, club, eventually, phone  # noqa: F401
from tests.pages.test_ways_in import bots_code
from tests.stories.test_mail import waiting_for
from tests.visitors import Visitor

# ruff: noqa: F811

NOTICE = {"title": "Ваш ход", "tag": "a", "badge": 1}
# The page's twenty seconds of patience pass at once.
IMPATIENT = """{
  const later = setTimeout;
  window.setTimeout = (work, wait) => later(work, wait === 20000 && window.isHurried ? 300 : wait);
}"""


async def is_called(visitor):
    return (await visitor.get("me/calls"))["can_be_called"]


async def in_a_lobby(phone, anna, **how):
    hers = await phone(anna, f"t/{await anna.open(pace='days')}", **how)
    await hers.player.sees(hers.player.tr("page-push-uncalled"))
    await hers.player.press("page-get-called")
    return hers, hers.player


async def subscribed(phone, visitor, **how):
    hers = await phone(visitor, **how)
    await hers.switch_on()
    return hers


async def dealt_in(club, visitor):
    """A friend starts a game by days, and the club has had time to say so."""
    code = await waiting_for(club, visitor.http, visitor)
    await club.skip(61)
    return code


async def lapse(club, hers):
    """Her push service has dropped the subscription, and the club finds out with her next turn."""
    hers.held.answer = 410
    await hers.go("sw.js")
    code = await dealt_in(club, visitor := await hers.visitor())
    assert (await visitor.get("me/push"))["lapsed"]
    return code


async def test_a_lobby_by_days_asks_only_after_a_press(phone, anna):
    hers, player = await in_a_lobby(phone, anna)
    assert hers.questions == []
    await player.press("page-push-enable")
    await player.sees(player.tr("page-push-is-on"))
    assert hers.questions == ["at a press"]
    assert await hers.is_in_step()
    await expect(player.key("page-get-called")).to_have_count(0)
    await expect(hers.page.locator("main")).not_to_contain_text("Игра идёт по дням")


async def test_an_invite_by_days_says_that_reminders_can_be_had(phone, anna):
    hers = await phone(path=f"t/{await anna.open(pace='days')}")
    await hers.player.sees("можно включить напоминания")


async def test_a_page_that_opened_while_the_club_was_down_still_offers_it(club, phone, anna):
    code, hers = await anna.open(pace="days"), await phone(anna)
    await hers.worker()
    await club.stop()
    try:
        await hers.go(f"t/{code}")
        await hers.player.sees(hers.player.tr("page-offline"))
    finally:
        await club.start()
    await expect(hers.player.key("start")).to_be_visible()
    assert hers.player.tr("page-cannot-call") not in await hers.page.inner_text("main")
    await hers.player.sees(hers.player.tr("page-push-uncalled"))


async def test_the_other_ways_lie_behind_push(phone, anna):
    hers, player = await in_a_lobby(phone, anna)
    await player.press("page-push-other-ways")
    await expect(player.key("page-by-email")).to_be_visible()
    assert hers.questions == []


async def test_a_game_in_play_offers_it_once(phone, anna):
    await anna.post(f"tables/{(code := await anna.open(pace='days', level='novice'))}/start")
    hers = await phone(anna, f"t/{code}")
    await hers.player.press("page-push-not-now")
    await hers.page.reload()
    await hers.player.press("page-menu")
    await hers.player.press("page-get-called")
    await hers.player.press("page-push-enable")
    await eventually(lambda: is_called(anna))


async def test_saying_yes_to_an_evening_offers_a_reminder(club, http, phone):
    circle = await CircleOf.found(club, http, "Борис", "Анна")
    await circle.ask("evening", at=in_days(club, 2).isoformat())
    hers = await phone(circle.people[1], f"c/{circle.code}")
    await hers.player.sees(note := hers.player.tr("page-push-circle-uncalled"))
    await hers.player.press("coming-yes")
    await hers.player.press("page-push-enable")
    await expect(hers.page.locator("main")).not_to_contain_text(note)
    assert await hers.is_in_step()


async def test_a_refusal_says_how_to_allow_them(phone, anna):
    hers, player = await in_a_lobby(phone, anna)
    hers.answer = "default"
    await player.press("page-push-enable")
    await player.sees(player.tr("page-push-unanswered"))
    hers.answer = "denied"
    await player.press("page-push-enable")
    await player.sees(player.tr("page-push-denied", where="browser"))
    await player.press("page-push-allowed")
    await player.sees(player.tr("page-push-still-denied"))
    await hers.permit("granted")
    await player.press("page-push-allowed")
    await player.sees(player.tr("page-push-is-on"))


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ("fails", "page-push-unreachable"),
        ("hangs", "page-push-unreachable"),
        ("foreign", "page-error-unknown-push-service"),
    ],
)
async def test_a_subscription_that_fails_says_why_and_may_be_tried_again(
    phone, anna, trouble, words
):
    hers, player = await in_a_lobby(phone, anna, script=IMPATIENT)
    hers.trouble = trouble
    await hers.page.evaluate("(is) => (isHurried = is)", trouble == "hangs")
    await player.press("page-push-enable")
    await player.sees(player.tr(words))
    assert (hers.held, await is_called(anna)) == (None, False)
    hers.trouble = ""
    await hers.page.evaluate("isHurried = false")
    await player.press("page-push-enable")
    await eventually(hers.is_in_step)


async def test_an_iphone_is_led_to_the_home_screen_first(phone, anna):
    hers, player = await in_a_lobby(phone, anna, user_agent=IPHONE)
    await player.sees(player.tr("page-push-install"))
    await expect(player.key("page-push-enable")).to_have_count(0)
    await player.press("page-push-how")
    await hers.page.wait_for_url("**/install")


async def test_a_webview_is_offered_only_the_other_ways(phone, anna):
    code = await anna.open(pace="days")
    hers = await phone(anna, script="delete window.PushManager; delete window.Notification;")
    async with hers.page.expect_response("**/me/push"):
        await hers.go(f"t/{code}")
    await hers.player.press("page-get-called")
    await expect(hers.player.key("page-by-email")).to_be_visible()
    await hers.player.sees(hers.player.tr("page-cannot-call"))


async def test_the_switch_and_a_guests_quiet_hours(phone, anna):
    hers = await subscribed(phone, anna)
    await hers.player.sees(hers.player.tr("page-push-carries"))
    await expect(hers.page.get_by_role("group", name=hers.player.tr("quiet"))).to_be_visible()
    await hers.player.press(hers.switch)
    await eventually(hers.is_subscribed, False)
    async with hers.page.expect_response("**/me/push"):
        await hers.page.reload()
    await expect(hers.switch).not_to_be_checked()
    assert not await is_called(anna)


async def test_joining_a_chat_keeps_it_and_the_switch_says_who_calls_first(club, phone, anna):
    hers = await subscribed(phone, anna)
    await sign_in_as(hers, club.guest("Анна", language="ru"), "join-confirm")
    await hers.go("you/settings")
    await hers.player.sees(hers.player.tr("page-push-after-chat"))
    await expect(hers.switch).to_be_checked()
    assert await hers.is_in_step()


async def sign_in_as(hers, chat, answer, **values):
    await chat.say("/hearts")
    await hers.go("you/accounts")
    await hers.player.press("page-keep-games")
    await hers.player.press("page-by-bot", way=hers.player.tr("way-telegram"))
    await hers.player.write("page-sign-in-code", await bots_code(chat))
    await hers.player.press("page-go-on")
    await hers.player.press(answer, **values)
    await hers.player.sees("Готово")


async def test_signing_in_as_another_takes_a_new_subscription(club, phone, anna):
    hers = await subscribed(phone, anna)
    first = hers.held
    await hers.deliver(NOTICE)
    await eventually(hers.titles, ["Ваш ход"])
    await sign_in_as(hers, club.guest("Борис", language="ru"), "page-instead", guest=True)
    await eventually(hers.is_in_step)
    assert (hers.held is not first, first.answer, await hers.titles()) == (True, 410, [])


@pytest.mark.parametrize("change", ["gone", "replaced", "another key"])
async def test_a_visit_mends_the_subscription_unasked(club, phone, anna, change):
    hers = await subscribed(phone, anna)
    key = (first := hers.held).club_key
    if change == "another key":
        first.club_key = first.subscription["keys"]["p256dh"]
    else:
        hers.held = club.pushes.browser(key) if change == "replaced" else None
    await hers.come_back()

    async def is_mended():
        return hers.held is not first and await hers.is_in_step()

    await eventually(is_mended)
    assert (hers.held.club_key, hers.questions) == (key, ["at a press"])
    await expect(hers.page.locator("dialog")).to_be_hidden()


@pytest.mark.parametrize("state", ["denied", "default"])
async def test_the_club_hears_that_permission_was_withdrawn(phone, anna, state):
    hers = await subscribed(phone, anna)
    await hers.permit(state)
    await hers.go("")
    await hers.player.sees(hers.player.tr("page-push-lapsed"))
    assert (await is_called(anna), hers.questions) == (False, ["at a press"])
    await hers.permit("granted")
    await hers.come_back()
    await eventually(hers.is_in_step)
    await expect(hers.page.locator("dialog")).to_be_hidden()


@pytest.mark.parametrize("page", ["rules/hearts", "t/{code}"])
async def test_a_lapse_is_told_wherever_they_land_and_one_press_renews(club, phone, anna, page):
    hers = await subscribed(phone, anna)
    await hers.go(page.format(code=await lapse(club, hers)))
    await hers.player.sees(hers.player.tr("page-push-lapsed-about", where="here"))
    await hers.player.press("page-push-enable")
    await eventually(hers.is_in_step)
    assert (hers.held.answer, (await anna.get("me/push"))["lapsed"]) == (None, False)
    await expect(hers.page.locator("dialog")).to_be_hidden()


@pytest.mark.parametrize("closing", ["history.back()", "document.querySelector('dialog').close()"])
async def test_a_lapse_that_is_closed_waits_for_the_next_visit(club, phone, anna, closing):
    """Android's Back closes a dialog with no click, key or step in the history."""
    hers = await subscribed(phone, anna)
    await lapse(club, hers)
    await hers.go("")
    await hers.player.sees(hers.player.tr("page-push-lapsed"))
    await hers.page.evaluate(closing)
    await expect(hers.page.locator("dialog")).to_be_hidden()
    await hers.player.press(hers.page.get_by_role("link", name=hers.player.tr("rules")))
    await expect(hers.page.locator("main .face").first).to_be_visible()
    await expect(hers.page.locator("dialog")).to_be_hidden()
    await hers.page.reload()
    await hers.player.press("page-never-mind")
    await eventually(hers.is_subscribed, False)
    assert (await anna.get("me/push"))["lapsed"] is False


async def test_dismissing_another_devices_lapse_keeps_this_ones(club, http, phone, anna):
    hers = await subscribed(phone, anna)
    code = (await anna.post("me/handover"))["code"]
    elsewhere = Visitor(http, club.url)
    elsewhere.token = (await elsewhere.post("sessions/handover", code=code))["token"]
    (await club.pushes.subscribe(elsewhere)).answer = 410
    await dealt_in(club, anna)
    await hers.come_back()
    await hers.player.sees(hers.player.tr("page-push-lapsed-about", where="other"))
    async with hers.page.expect_response("**/me/push"):
        await hers.player.press("page-understood")
    assert ((await anna.get("me/push"))["lapsed"], await hers.is_in_step()) == (False, True)


async def test_forgetting_leaves_nothing_for_the_next_person(club, phone, anna):
    hers = await subscribed(phone, anna)
    await hers.deliver(NOTICE)
    await eventually(hers.titles, ["Ваш ход"])
    await hers.go("you/accounts")
    await hers.page.evaluate("badges.push(1)")
    for word in ("page-forget", "forget-confirm"):
        await hers.player.press(word)
    await eventually(hers.is_subscribed, False)
    await eventually(hers.titles, [])
    assert await hers.badge() == 0
    await hers.player.begin("Борис", how="page-new-table")
    await hers.go("you/settings")
    await expect(hers.switch).not_to_be_checked()
    assert hers.held is None


async def test_a_sign_out_from_elsewhere_ends_it_at_the_next_visit(phone, anna):
    hers = await subscribed(phone, anna)
    await anna.post("me/sessions/end", session=None)
    await hers.go("")
    await eventually(hers.is_subscribed, False)


async def test_a_tab_that_a_link_opened_leaves_the_subscription_alone(club, phone, anna):
    hers = await subscribed(phone, anna)
    first = hers.held
    await (boris := club.guest("Борис", language="ru")).say("/hearts")
    await boris.press("Карточный стол")
    await hers.page.goto(button(boris.screen, "Открыть по ссылке").url)
    await hers.player.press("page-link-open")
    await expect(hers.player.key("start")).to_be_visible()
    async with hers.page.expect_response("**/me/push"):
        await hers.go("you/settings")
    await hers.player.sees(hers.player.tr("quiet"))
    await expect(hers.switch).to_have_count(0)
    await hers.go("you/accounts")
    await hers.player.press("page-sign-out")
    await hers.player.sees("Анна")
    assert (hers.held, await hers.is_in_step()) == (first, True)
