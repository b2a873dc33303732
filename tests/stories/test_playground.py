"""The real club behind the playground's page, in Chromium."""

import asyncio
import re
from random import Random

import pytest
from playwright.async_api import expect

from bots.app import playground
from bots.clock import Clock
from bots.club import open_club
from bots.config import Config
from bots.house import House
from bots.thinking import Thinker
from engine.cards import DECK
from tests.bots.playground.driver import PHONE, Driver
from tests.evening import HOUR, NOON, next_label


@pytest.fixture
async def url():
    clock, dealer = Clock(), Random(3)
    clock.skip(NOON - clock.now())
    config = Config.model_validate({"club": {"language": "en"}, "playground": {"port": 0}})
    async with playground(config, clock) as (config, url):
        house = House(config, clock.now, lambda: tuple(dealer.sample(DECK, 52)))
        async with open_club(house, Thinker()):
            yield url


async def play_until(page, person, ending):
    """Press what the person's last message offers until it holds the ending."""
    await page.open(person)
    screen, chance = page.messages(person).last, Random(1)
    async with asyncio.timeout(120):
        while ending not in (text := await screen.inner_text()):
            keys = screen.get_by_role("group").get_by_role("button")
            offered = [label.strip() for label in await keys.all_inner_texts()]
            if label := next_label(offered, chance):
                await keys.nth(offered.index(label)).click()
            while await screen.inner_text() == text:
                await asyncio.sleep(0.02)


async def test_a_deal_of_hearts_from_the_groups_first_command(browser, url):
    page = await Driver.visit(browser, url)
    await page.say("Friends", "/hearts", person="Anna")
    await page.press("Friends", "Start", person="Anna")
    await page.start("Anna")
    await expect(page.messages("Anna").last).to_contain_text("Choose three cards")
    await expect(page.messages("Anna").last.get_by_role("img")).to_be_visible()
    await play_until(page, "Anna", "Deal 1 is over")
    await page.open("Friends")
    await expect(page.messages("Friends").last).to_contain_text("Deal 1 is over")
    assert page.errors == []


async def test_a_round_of_vandtia_on_vk_at_phone_width(browser, url):
    page = await Driver.visit(browser, url, PHONE)
    await page.start("Emma")
    await page.press("Emma", "Vändtia")
    await page.press("Emma", re.compile("^Start$"))
    await expect(page.buttons("Emma", "Ready")).to_be_visible()
    await play_until(page, "Emma", "Losses at this table")
    assert page.errors == []


async def test_a_reminder_arrives_after_a_skip_in_time(browser, url):
    page = await Driver.visit(browser, url)
    await page.start("Boris")
    await page.say("Boris", "/hearts days")
    await page.press("Boris", re.compile("^Start$"))
    await expect(page.messages("Boris").last).to_contain_text("Choose three cards")
    await page.open("Anna")
    await page.skip(18 * HOUR)
    await page.open("Boris")
    await expect(page.messages("Boris").last).to_contain_text("A reminder")
    await expect(page.buttons("Boris", "⋯").last).to_be_in_viewport()
    assert page.errors == []
