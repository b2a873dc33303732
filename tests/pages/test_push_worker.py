"""What the real service worker does with a push, and with a click on its notification."""

from functools import partial

import pytest
from playwright.async_api import expect

from bots.wording.translator import translator_for
from tests.desktop import desktop  # noqa: F401
from tests.evening import button
from tests.pages.player import Player
from tests.pages.pushed import Pushed, anna, club, eventually, phone  # noqa: F401
from tests.pages.test_push import dealt_in, subscribed

# ruff: noqa: F811


AT_HOME = """() => {
  const open = clients.openWindow.bind(clients);
  clients.openWindow = () => open(registration.scope).then(() => null);
}"""


def message(title, tag="a", **more):
    return {"title": title, "body": "", "tag": tag, "silent": False, "badge": 1} | more


@pytest.fixture
def laptop(club, desktop, http):
    visit = partial(Player.visit, desktop.browser, by="mouse")
    return partial(Pushed.open, visit, club, http)


async def test_a_turn_is_shown_and_its_click_opens_the_table(club, desktop, laptop, anna):
    hers = await subscribed(laptop, anna)
    code = await dealt_in(club, anna)
    (push,) = hers.held.take()
    await hers.deliver(push.data)
    shown = {"title": push.title, "body": push.body, "tag": push.tag}
    await eventually(hers.shown, [shown | {"silent": False, "renotify": True}])
    assert await (await hers.worker()).evaluate("badges") == [1]
    await hers.page.evaluate("window.isTheSameDocument = true")

    await desktop.click_notification()
    await expect(hers.page.locator("button[data-card]")).to_have_count(13)
    assert hers.page.url == f"{club.url}t/{code}"
    assert await hers.page.evaluate("window.isTheSameDocument")
    assert (await hers.shown(), hers.page.context.pages, hers.player.errors) == (
        [],
        [hers.page],
        [],
    )


@pytest.mark.parametrize("starts_at_home", [False, True])
async def test_a_click_opens_a_window_if_there_is_none(club, desktop, laptop, anna, starts_at_home):
    """iOS may start an installed page at Home, whichever address it was asked for."""
    hers = await subscribed(laptop, anna)
    table = f"{club.url}t/{await dealt_in(club, anna)}"
    await hers.deliver(hers.held.take()[0].data)
    if starts_at_home:
        await (await hers.worker()).evaluate(AT_HOME)
    await hers.page.goto("about:blank")
    async with hers.page.context.expect_page() as opened:
        await desktop.click_notification()
    page = await opened.value
    await expect(page.locator("button[data-card]")).to_have_count(13)
    assert page.url == table


@pytest.mark.parametrize("where", ["other/t/ABCDEFGH", "club/../other"])
async def test_a_click_leads_only_into_the_club(club, desktop, laptop, anna, where):
    hers = await subscribed(laptop, anna)
    await hers.deliver(message("Ход", url=club.url.removesuffix("club/") + where))
    await desktop.click_notification()
    await expect(hers.page).to_have_url(club.url)
    assert hers.page.context.pages == [hers.page]


async def test_a_click_passes_over_a_tab_that_is_someone_elses(club, desktop, laptop, anna):
    hers = await subscribed(laptop, anna)
    await (boris := club.guest("Борис", language="ru")).say("/hearts")
    await boris.press("Карточный стол")
    lent = await hers.player.new_tab()
    await lent.page.goto(button(boris.screen, "Открыть по ссылке").url)
    await lent.press("page-link-open")
    await expect(lent.key("start")).to_be_visible()
    his, table = lent.page.url, f"{club.url}t/{await dealt_in(club, anna)}"
    await hers.deliver(message("Ход", url=table))
    await desktop.click_notification()
    await expect(hers.page).to_have_url(table)
    assert lent.page.url == his


async def test_a_newer_notice_takes_the_place_of_one_with_its_tag(phone, anna):
    hers = await subscribed(phone, anna)
    for title, tag, titles in (("1", "a", ["1"]), ("2", "b", ["1", "2"]), ("3", "a", ["2", "3"])):
        await hers.deliver(message(title, tag, silent=tag == "b", badge=int(title)))
        await eventually(hers.titles, titles)
    sounds = {each["title"]: (each["silent"], each["renotify"]) for each in await hers.shown()}
    assert sounds == {"2": (True, False), "3": (False, True)}
    assert await (await hers.worker()).evaluate("badges") == [1, 2, 3]


@pytest.mark.parametrize("data", ["", "{", "null", '{"title": 1}'])
async def test_an_unreadable_push_is_shown_too(phone, anna, data):
    hers = await subscribed(phone, anna)
    await hers.deliver(data)
    language = await (await hers.worker()).evaluate("navigator.language.slice(0, 2)")
    await eventually(hers.titles, [translator_for(language)("page-title")])
    assert await (await hers.worker()).evaluate("badges") == []


async def test_a_table_clears_its_own_notice_and_a_move_lowers_the_badge(club, phone, anna):
    hers = await subscribed(phone, anna)
    codes = [await dealt_in(club, anna) for _ in range(2)]
    for code in codes:
        await hers.deliver(message(code, code, url=f"{club.url}t/{code}"))
    await eventually(hers.titles, sorted(codes))
    await hers.go(f"t/{codes[0]}")
    await eventually(hers.titles, codes[1:])
    await eventually(hers.badge, 2)
    await hers.player.until_asked()
    assert await hers.player.move()
    await eventually(hers.badge, 1)


@pytest.mark.parametrize("is_on", [True, False])
async def test_the_worker_passes_on_a_subscription_that_the_browser_replaced(
    club, phone, anna, is_on
):
    """Only a push service can cause the event, so it is made by hand."""
    hers = await subscribed(phone, anna)
    worker, new = await hers.worker(), club.pushes.browser(hers.held.club_key)
    if not is_on:
        await anna.post("me/push/off")
    await worker.evaluate(
        """(subscription) => new Promise((waitUntil) => {
          PushManager.prototype.getSubscription = async () => null;
          PushManager.prototype.subscribe = async () => subscription;
          dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), {waitUntil}));
        })""",
        new.subscription,
    )
    assert (await anna.get("me/push"))["endpoint"] == (new.endpoint if is_on else None)
