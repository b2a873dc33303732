"""The page as `cardclub run` serves it."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from storage import tables
from tests.evening import web_settings
from tests.pages.player import play_until
from tests.process import Forked, write_config


@pytest.mark.soak
async def test_a_club_with_no_token_survives_kill_9_in_mid_trick(tmp_path, visit):
    web = web_settings()
    write_config(tmp_path, [], web=web)

    def stored():
        with closing(sqlite3.connect(tmp_path / "club.db")) as db:
            return tables.load(db, 1)

    async def in_mid_trick():
        return stored().moves > 8 and stored().deal.trick.cards

    async with Forked(tmp_path) as club:
        await club.ready()
        anna = await visit(web["public_url"])
        await anna.begin("Anna")
        await play_until(in_mid_trick, anna)
        await anna.until_asked()
        hand, before = await anna.hand(), stored()
        await club.kill()
    await anna.sees("Connection lost")
    await anna.move()
    await anna.sees("can't be reached")
    async with Forked(tmp_path) as club:
        await club.ready()
        await expect(anna.page.locator(".offline")).to_be_empty()
        assert (await anna.hand(), stored().history) == (hand, before.history)
        await anna.press("page-menu")
        await anna.press("end-early", playing=True)
        await play_until(anna.is_over, anna)
        async with Forked(tmp_path, "stats") as stats:
            assert await stats.ended() == 0, stats.log
        assert await club.stop() == 0
    assert "playground" not in club.log and "ERROR" not in club.log


async def test_with_no_configuration_the_page_is_beside_the_playground(tmp_path, visit):
    async with Forked(tmp_path, env={"CARDCLUB_PLAYGROUND__PORT": "0"}) as club:
        await club.ready()
        anna = await visit(re.search(r"card table is at (\S+)", club.log)[1], language="ru")
        await anna.begin("Анна")
        await expect(anna.page.locator("button[data-card]")).to_have_count(13)
        assert "/club/t/" in anna.page.url and await club.stop() == 0
