"""Sheets, toasts and chosen buttons, where room or colour is short."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.soak

KEYBOARD = """() => {
  Object.defineProperty(visualViewport, "height", {value: 300});
  visualViewport.dispatchEvent(new Event("resize"));
}"""


async def test_a_sheet_stays_above_the_keyboard(club, visit):
    anna = await visit(club.url, reduced_motion="reduce")
    await anna.key("page-have-code").click()
    await anna.page.evaluate(KEYBOARD)
    box = await anna.page.locator("dialog").bounding_box()
    assert box["y"] >= 0 and box["y"] + box["height"] <= 300


async def test_at_a_table_a_toast_keeps_to_the_header_until_it_is_tapped(club, visit):
    anna = await visit(club.url)
    await anna.page.evaluate("document.documentElement.classList.add('at-table')")
    long = {"error": "The club has a great deal to say about this. " * 4}
    await anna.page.route("**/guests", lambda route: route.fulfill(status=422, json=long))
    await anna.write("page-name", "Anna")
    await anna.key("page-play-now").click()
    await expect(toast := anna.page.locator("#toast")).not_to_be_empty()
    await anna.shot("toast")
    box = await toast.bounding_box()
    assert box["y"] + box["height"] <= 48
    await toast.click()
    assert await toast.evaluate("(node) => node.scrollHeight <= node.clientHeight + 2")


async def test_in_forced_colours_what_is_chosen_shows_and_large_text_fits(club, visit):
    anna = await visit(club.url, language="ru", forced_colors="active")
    await expect(games := anna.page.locator(".game")).to_have_count(2)
    edges = await games.evaluate_all("(all) => all.map((key) => getComputedStyle(key).borderStyle)")
    assert edges[0] != edges[1]
    await anna.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert await anna.page.evaluate("document.documentElement.scrollWidth") == 360
