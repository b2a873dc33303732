"""The page in Safari's engine."""

import asyncio

import pytest

from tests.bots.chat.decks import HEARTS_DECK
from tests.webkit import PATIENCE

CARDS = """return !!document.querySelector(".bar.yours")
  && [...document.querySelectorAll('button[data-card][aria-disabled="false"]')]
    .map((card) => card.dataset.card)"""
HAS_KEY = """return [...document.querySelectorAll("button")]
  .some((key) => key.textContent.trim() === arguments[0])"""
IS_RAISED = "return !!document.querySelector(`[data-card='${arguments[0]}'][aria-pressed=true]`)"
IS_GONE = "return !document.querySelector(`button[data-card='${arguments[0]}']`)"


pytestmark = pytest.mark.soak


async def three_raised(club, webkit):
    club.decks = [HEARTS_DECK]
    await webkit.visit(club.url)
    await webkit.write("[name=name]", "Anna")
    await webkit.shot("home")
    await webkit.click("button.primary")
    await webkit.until("return document.querySelectorAll('button[data-card]').length === 13")
    for card in (raised := (await webkit.until(CARDS))[1:10:4]):
        await webkit.click(f'button[data-card="{card}"]')
        await webkit.until(IS_RAISED, card)
    return raised


async def test_raised_cards_leave_nothing_behind(club, webkit):
    raised = await three_raised(club, webkit)
    assert await webkit.stale_pixels() < 50
    for card in raised:
        await webkit.click(f'button[data-card="{card}"]')
    assert await webkit.stale_pixels() < 50


async def test_a_deal_of_hearts_is_played_with_the_mouse(club, webkit):
    passed = await three_raised(club, webkit)
    await webkit.shot("pass")
    await webkit.click("button", "Pass")
    await webkit.until(IS_GONE, passed[0])
    async with asyncio.timeout(5 * PATIENCE):
        while not await webkit.run(HAS_KEY, "Next"):
            # A forced move makes itself.
            if len(cards := await webkit.run(CARDS) or []) > 1:
                await webkit.shot("turn")
                await webkit.click(f'button[data-card="{cards[0]}"]')
                await webkit.until(IS_GONE, cards[0])
            await asyncio.sleep(0.05)
    await webkit.shot("result")
    assert len(club.stored_table().results) == 1
    assert len(club.sql("SELECT * FROM moves WHERE source = 'pressed'")) > 3
    assert await webkit.errors() == []
