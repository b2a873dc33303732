import pytest

from tests.bots.playground.driver import browser  # noqa: F401
from tests.pages.player import Player


@pytest.fixture
async def visit(browser):  # noqa: F811
    """Opens an address in a browser of its own. No page may throw, or break its own policy."""
    players = []

    async def open_one(url, *how, **options):
        players.append(await Player.visit(browser, url, *how, **options))
        return players[-1]

    yield open_one
    assert [error for player in players for error in player.errors] == []
