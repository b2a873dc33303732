"""Circles in the operator's tools."""

import json

import pytest

from bots.host.circle_requests import FoundCircle
from bots.host.requests import Caller
from tests.bots.cli.conftest import cardclub
from tests.stories.test_moderation import with_admin


@pytest.fixture
async def two_circles(running):
    await running.guest("Anna", "telegram").say("/start")
    for name in ("Fridays", "Family"):
        await running.club.host.ask(Caller(1), FoundCircle(name))
    return running


async def test_stats_and_the_admins_page_count_them(two_circles):
    assert "circles: 2\n" in (await cardclub("stats"))[1]
    assert json.loads((await cardclub("stats", "--json"))[1])["circles"] == 2
    olga = await with_admin(two_circles)
    await olga.say("/admin")
    assert "Circles: 2" in olga.text


async def test_doctor_names_one_that_cannot_be_read(two_circles):
    assert (await cardclub("doctor"))[0] == 0
    two_circles.sql("UPDATE circles SET state = '{' WHERE id = 2")
    status, output = await cardclub("doctor")
    assert status == 1 and "circles that cannot be read: 2;" in output
