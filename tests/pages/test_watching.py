"""Watchers and a gathering, as people meet them at the page's table."""

import pytest
from playwright.async_api import expect

from bots.web.live.presence import LINGER_SECONDS
from tests.pages.sitting import CIRCLES, Sitting


@pytest.fixture
def sitting(club, http, visit, look):
    return Sitting(club, http, visit, look, "ru", "light", False)


async def test_a_watcher_talks_waits_and_gets_a_seat(club, sitting):
    anna = await sitting.open(friends=1, options={"deals": 2})
    await sitting.start()
    vera = await sitting.newcomer("Вера")
    await vera.press("phrase-clap")
    await expect(anna.page.locator(".bubble")).to_have_text("Вера: 👏")
    await vera.press("this-deal")
    await expect(vera.page.locator("dialog")).to_contain_text("2 раздачи")
    await vera.press("page-close")
    for key in ("im-next", "not-next", "im-next"):
        await vera.press(key)
    await vera.sees(vera.tr("next-at-the-deal"))
    await club.hurry(until=lambda table: table.deals == 2)
    await expect(vera.page.locator("button[data-card]")).to_have_count(13)
    await expect(vera.page.locator(".bench")).to_be_hidden()
    await expect(anna.page.locator(".tool.watchers")).to_have_count(0)


@pytest.mark.soak
async def test_someone_with_the_lobby_open_watches_once_it_starts_until_sent_away(sitting):
    anna = await sitting.open(friends=1)
    vera = await sitting.newcomer("Вера")
    await vera.press("stop-watching")
    await vera.page.wait_for_url(sitting.club.url)
    await vera.page.goto(anna.page.url)
    await expect(vera.key("watch")).to_be_visible()
    await sitting.start()
    await anna.press(anna.page.locator(".tool.watchers"))
    await anna.press("mute-talk", name="Вера")
    await expect(anna.key("unmute-talk", name="Вера")).to_be_visible()
    await anna.press("send-away")
    assert sitting.club.stored_table().watchers
    await anna.press("send-away-confirm")
    await vera.sees(vera.tr("refused-removed"))


@pytest.mark.soak
async def test_play_again_brings_a_watcher_to_a_lobby_with_talk(club, sitting):
    anna = await sitting.open(friends=1, options={"deals": 1})
    await sitting.start()
    vera = await sitting.newcomer("Вера")
    await club.hurry()
    await anna.press("play-again")
    await expect(anna.key("start")).to_be_visible()
    await vera.page.wait_for_url(anna.page.url)
    await vera.press(vera.page.locator(".last-said"))
    await vera.write("page-line", "Теперь и я")
    await vera.press("page-say")
    await expect(anna.page.locator(".last-said")).to_have_text("Вера: Теперь и я")


async def test_a_gathering_goes_from_game_to_game(club, sitting):
    circle = await sitting.gather(friends=5)
    anna, first = sitting.anna, sitting.code
    places = {friend: (await friend.get(circle))["table"] for friend in sitting.friends}
    friend, other = next((who, code) for who, code in places.items() if code != first)
    await friend.post(f"tables/{other}/talk", line="У нас жарко")
    await anna.sees(f"{friend.name}: У нас жарко")
    await sitting.finish(first)
    await anna.sees(anna.tr("gathering-others-play"))
    await anna.press("watch")
    await anna.page.wait_for_url(f"**/t/{other}")
    await sitting.finish(other)
    await expect(anna.key("play-again")).to_be_visible()
    await friend.post(f"{circle}/deal")
    await anna.page.wait_for_url(f"**/t/{(await sitting.hers.get(circle))['table']}")
    await anna.until_asked()
    await sitting.go_to(first)
    await anna.press("page-to-new-table")
    await anna.until_asked()
    await anna.press("page-menu")
    await anna.press(anna.page.get_by_role("link", name=anna.tr("to-gathering")))
    await anna.sees(CIRCLES["ru"])
    assert anna.page.url.endswith(circle.replace("circles/", "/c/"))


@pytest.mark.soak
async def test_a_company_is_kept_and_called(club, sitting):
    anna = await sitting.open(friends=1, options={"deals": 1})
    await sitting.start()
    await club.hurry()
    await anna.press("keep-company")
    await anna.page.wait_for_url("**/c/*")
    lobby = await sitting.hers.post("tables", game="hearts", circle=anna.code)
    await sitting.go_to(lobby["code"])
    await expect(anna.page.locator("header")).to_contain_text(anna.tr("circle-unnamed"))
    await anna.press("call-others")
    await anna.sees(anna.tr("page-others-called"))


@pytest.mark.soak
async def test_looking_in_at_a_game_by_days_names_you_only_meanwhile(club, sitting):
    anna = await sitting.open(friends=1, pace="days", options={"target": 100})
    await sitting.start()
    vera = await sitting.newcomer("Вера")
    await vera.press("page-menu")
    await vera.press("stop-watching")
    await vera.page.wait_for_url(club.url)
    await vera.page.goto(anna.page.url)
    faces = anna.page.locator(".tool.watchers")
    await expect(faces).to_have_count(1)
    first, last = [
        await each.bounding_box() for each in await anna.page.locator(".clauses > *").all()
    ]
    assert last["y"] >= first["y"] + first["height"]  # out of sight, and not cut short
    await vera.hide(True)
    await club.skip(LINGER_SECONDS + 1)
    await expect(faces).to_have_count(0, timeout=10_000)
    await vera.hide(False)
    await expect(faces).to_have_count(1)


@pytest.mark.soak
async def test_a_right_to_left_name_turns_no_line_of_the_afterword_round(sitting):
    sitting.names = ["Анна", "שרה", "محمد", "דוד", "ليلى"]
    await sitting.gather(friends=4)
    await sitting.finish(sitting.code)
    await sitting.anna.sees(sitting.anna.tr("gathering-others-play"))
    await expect(sitting.anna.page.locator(".leaf p:dir(rtl)")).to_have_count(0)
