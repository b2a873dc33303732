import asyncio

import pytest

from bots.chat.delivery import courier
from bots.chat.intake import listener
from bots.messengers.telegram import client as telegram
from bots.messengers.vk import client as vk
from bots.messengers.vk import errors
from storage.file import database


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    for module in (courier, listener):
        monkeypatch.setattr(module, "FIRST_RETRY", 0.005)
        monkeypatch.setattr(module, "LONGEST_RETRY", 0.05)
    monkeypatch.setattr(courier, "HASTY_RETRIES", (0.005, 0.01, 0.02))
    for module in (vk, errors):
        monkeypatch.setattr(module, "ALIKE_PAUSE", 0.02)
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)


@pytest.fixture
def short_timeouts(monkeypatch):
    for module in (telegram, vk):
        monkeypatch.setattr(module, "REQUEST_SECONDS", 1)
        monkeypatch.setattr(module, "POLL_SECONDS", 1)


@pytest.fixture
async def evening(new_evening):
    """Unlike the ordinary one, it may be refused things and log errors."""
    return await new_evening()


async def eventually(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.005)


def connection_to(evening, messenger):
    return evening.club.chat.connections[messenger]


async def at_cards(evening, *messengers, pace="live"):
    """People at a table of Hearts, each with three cards still to pass."""
    guests = evening.guests(*messengers)
    await evening.seat_by_code(guests, f"/hearts {pace}", "One deal")
    return guests
