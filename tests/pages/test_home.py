"""Home and your own page: what they remember, and that they stay true."""

import pytest
from playwright.async_api import expect

from bots.host import moderation, orders
from tests.soak import soak
from tests.visitors import Visitor
from tests.ways_in import by_email

IN_SIGHT = "document.dispatchEvent(new Event('visibilitychange'))"
THAWED = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"


async def signed_in(visit, url, visitor, **how):
    once = f"sessionStorage.begun ??= localStorage['cardclub/club/token'] = '{visitor.token}'"
    return await visit(url, script=once, **how)


async def test_play_now_remembers_its_game_and_outlasts_what_the_club_no_longer_takes(
    club, arrive, visit
):
    hers = await arrive("Anna")
    anna = await signed_in(visit, club.url, hers)

    async def play_now():
        await anna.page.goto(club.url)
        await anna.key("page-play-now").click()
        await anna.page.wait_for_url("**/t/*")
        view = await hers.get(f"tables/{anna.code}")
        return view["level"], len(view["seats"]), view["options"]["chance_card"]

    for label in ("Vändtia", "Adjust", "master", "2"):
        await anna.page.get_by_role("button", name=label).last.click()
    await anna.page.get_by_text("House rules").click()
    await anna.page.get_by_role("switch", name="Chance card", checked=True).click()
    assert await play_now() == ("master", 2, False)
    await anna.page.evaluate(
        "localStorage['cardclub/club/liking vandtia'] = JSON.stringify({options: {jokers: true}})"
    )
    assert await play_now() == ("master", 4, True)
    assert len((await hers.get("tables"))["tables"]) == 2


@pytest.mark.soak
async def test_play_now_keeps_one_of_the_rules_that_oust_each_other(club, visit):
    anna = await visit(club.url)
    await anna.write("page-name", "Anna")
    for label in ("Adjust", "One deal", "To 50 points", "Done", "Play now"):
        await anna.labelled(label).click()
    await anna.page.wait_for_url("**/t/*")
    assert club.stored_table().options == {"target": 50}


async def test_an_open_page_drops_someone_who_is_forgotten_elsewhere(full_club, http, visit):
    hers = await Visitor.arrive(http, full_club.url, "Anna")
    await by_email(hers, full_club, "anna@example.org")
    await hers.open()
    home, you = [await signed_in(visit, full_club.url + at, hers) for at in ("", "you/accounts")]
    await home.sees("My tables")
    await you.sees("anna@example.org")
    await you.key("page-feedback").click()
    await hers.post("me/forget")
    for player, comes_back in ((home, IN_SIGHT), (you, THAWED)):
        await player.page.evaluate(comes_back)
        await expect(player.page.get_by_label("Name")).to_be_visible()
        assert "anna" not in (await player.page.inner_text("body")).lower()
        await expect(player.page.locator("dialog[open], .entry[href*='/t/']")).to_have_count(0)


@pytest.mark.soak
@pytest.mark.parametrize("path", ["", "you/history"])
async def test_a_page_that_is_left_alone_finds_out_by_itself(club, arrive, visit, path):
    hers = await arrive("Anna")
    anna = await signed_in(visit, club.url + path, hers)
    await expect(anna.page.locator("main")).to_be_visible()
    await hers.post("me/sessions/end", session=None)
    await expect(anna.page.get_by_label("Name")).to_be_visible(timeout=30_000)


@pytest.mark.parametrize("who", ["stranger", soak("outsider"), soak("unwanted guest")])
async def test_a_closed_clubs_home_offers_no_game(club, arrive, visit, who):
    if who == "unwanted guest":
        await club.club.host.run(lambda tx: moderation.carry_out(tx, orders.TakeGuests(False)))
    else:
        await club.reconfigure(club={"open": False})
    if who == "outsider":
        player = await signed_in(visit, club.url, await arrive("Anna"))
    else:
        player = await visit(club.url)
    await player.sees("This club is by invitation")
    await expect(player.key("page-play-now")).to_have_count(0)


@pytest.mark.soak
async def test_each_section_has_an_address_and_a_portrait_is_picked(club, arrive, visit):
    hers = await arrive("Anna")
    anna = await signed_in(visit, club.url, hers)
    await anna.page.get_by_role("link", name="Your page").click()
    await anna.key("page-pick-portrait").click()
    await anna.key("page-portrait-goose").click()
    await expect(anna.page.locator("dialog[open]")).to_have_count(0)
    assert (await hers.get("me"))["portrait"] == "goose"
    await anna.page.get_by_role("link", name="Settings").click()
    await anna.page.wait_for_url("**/you/settings")
    await anna.page.get_by_role("link", name="Back").click()
    await anna.page.wait_for_url(club.url)

    await anna.page.evaluate("localStorage.clear()")
    await anna.page.goto(f"{club.url}you/settings")
    await anna.key("page-language-ru").click()
    await anna.sees("На этом устройстве")
