"""The link in a circle's letter, opened in a browser that does not know its reader."""

import re

import pytest
from playwright.async_api import expect

from bots.host import circle_requests as c
from tests.pages.test_mail import ask_for_a_code, club, on_phone, type_code  # noqa: F401
from tests.stories.test_circle_mail import FRIDAY, KEEPER, it  # noqa: F401
from tests.visitors import Visitor

# ruff: noqa: F811


@pytest.fixture
async def link(it):
    await it.ask(KEEPER, c.PlanEvening, FRIDAY, True)
    (letter,) = await it.letters()
    return re.search(r"http\S+/c/\S+", letter)[0]


@pytest.mark.parametrize("is_known", [False, pytest.param(True, marks=pytest.mark.soak)])
async def test_it_asks_a_member_to_sign_in_and_not_to_join_again(
    club, http, it, link, on_phone, look, is_known
):
    guest = await Visitor.arrive(http, club.url, "Гость") if is_known else None
    player = await on_phone(link, guest)
    await player.sees("на которую пришло письмо")
    await expect(player.key("page-circle-join")).to_have_count(0)
    await look(player, "circle-letter")
    for word in ("page-sign-in", "page-by-email"):
        await player.press(word)
    await type_code(player, await ask_for_a_code(player, club))
    if is_known:
        await player.press("join-confirm")
    await expect(player.page.locator("main.circle")).to_be_visible()
    assert player.page.url == f"{club.url}c/{it.code}"
    assert len(club.sql("SELECT * FROM circle_people WHERE is_member")) == 2


@pytest.mark.soak
async def test_someone_to_whom_it_was_forwarded_can_still_join(link, on_phone):
    player = await on_phone(link)
    await player.press("page-link-not-me")
    await expect(player.key("page-circle-join")).to_be_visible()
