"""Back, Forward and the header's arrow, with and without a sheet."""

import pytest
from playwright.async_api import expect

from tests.pages.test_home import signed_in

LOW = {"width": 360, "height": 320}


async def rests(player, depth, is_sheet=False):
    """The history has caught up with the page."""
    entry = "() => [history.state.depth, !!history.state.isSheet]"
    await expect(player.page.locator("dialog[open]")).to_have_count(int(is_sheet))
    for _ in range(200):
        if (found := await player.page.evaluate(entry)) == [depth, is_sheet]:
            return
        await player.page.wait_for_timeout(20)
    pytest.fail(f"the history stays at {found}")


async def test_back_closes_a_sheet_and_then_returns_to_the_same_place(club, visit):
    anna = await visit(club.url, viewport=LOW)
    page, rules = anna.page, anna.page.get_by_role("link", name="Rules")
    await anna.write("page-name", "Anna")
    for close in (
        page.go_back,
        anna.key("page-close").click,
        lambda: page.keyboard.press("Escape"),
    ):
        await anna.key("page-have-code").click()
        await rests(anna, 0, is_sheet=True)
        await close()
        await rests(anna, 0)
    await page.evaluate("history.forward()")
    await rests(anna, 0)
    await expect(page.get_by_label("Name")).to_have_value("Anna")  # so it was never rebuilt

    await rules.scroll_into_view_if_needed()
    assert (scroll := await page.evaluate("scrollY")) > 0
    await rules.click()
    await page.get_by_role("link", name="Back", exact=True).click()
    await expect(rules).to_be_in_viewport()
    assert await page.evaluate("scrollY") == scroll

    await anna.key("page-have-code").click()
    await page.reload()
    await rests(anna, 0)
    await anna.key("page-have-code").click()
    await anna.write("page-code", "nothing")
    await anna.key("page-to-table").click()
    await rests(anna, 1)
    await page.go_back()
    await rests(anna, 0)
    assert page.url == club.url


async def test_a_page_that_replaces_one_under_a_sheet_leaves_neither_behind(club, arrive, visit):
    anna = await signed_in(visit, f"{club.url}you", await arrive("Anna"))
    await anna.key("page-forget").click()
    await rests(anna, 0, is_sheet=True)
    await anna.key("forget-confirm").click()
    await anna.sees("has forgotten you")
    await rests(anna, 0)
    assert anna.page.url == club.url


@pytest.mark.soak
async def test_one_sheet_in_place_of_another_takes_one_back(full_club, visit):
    anna = await visit(f"{full_club.url}rules")
    await anna.page.get_by_role("link", name="Home", exact=True).click()
    for word in ("page-sign-in", "page-by-email"):
        await anna.press(word)
    await expect(anna.key("page-send-code")).to_be_visible()
    await anna.page.go_back()
    await rests(anna, 0)
    assert anna.page.url == full_club.url


@pytest.mark.soak
async def test_a_sheet_leaves_its_table_alone_and_forward_returns_to_it(club, visit):
    anna = await visit(club.url)
    await anna.begin("Anna")
    await expect(cards := anna.page.locator("button[data-card]")).to_have_count(13)
    card = await cards.first.element_handle()
    await anna.key("page-menu").click()
    await rests(anna, 1, is_sheet=True)
    await anna.page.go_back()
    await rests(anna, 1)
    assert await card.evaluate("(card) => card.isConnected")
    await anna.key("page-menu").click()
    await anna.key("page-called-back").click()
    await rests(anna, 1)
    await anna.page.go_back()
    await anna.sees("Waiting for you")
    await anna.page.go_forward()
    await expect(cards).to_have_count(13)


async def test_a_sheet_closes_at_a_click_beside_it_but_not_at_the_end_of_a_drag(club, visit):
    anna = await visit(club.url, by="mouse")
    await anna.press("page-have-code")
    await anna.page.locator("dialog h2").hover(position={"x": 90, "y": 9})
    await anna.page.mouse.down()
    await anna.page.mouse.move(5, 5)
    await anna.page.mouse.up()
    await rests(anna, 0, is_sheet=True)
    await anna.page.locator("dialog h2").select_text()
    await anna.page.mouse.click(5, 300)
    await rests(anna, 0, is_sheet=True)
    await anna.page.mouse.click(5, 500)
    await rests(anna, 0)


@pytest.mark.soak
async def test_leaving_a_table_returns_to_the_home_that_it_was_opened_from(club, visit):
    anna = await visit(club.url)
    await anna.begin("Anna", how="page-new-table")
    await rests(anna, 1)
    await anna.press("leave")
    await expect(anna.key("page-play-now")).to_be_visible()
    await rests(anna, 0)
