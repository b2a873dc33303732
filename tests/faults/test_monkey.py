from collections import Counter

import pytest

from tests.faults import monkey


async def test_the_promises_hold_for_a_short_while(tmp_path):
    assert {"cards", "names"} <= (await monkey.run(tmp_path, 60, 9)).keys()


async def test_they_hold_at_a_gathering(tmp_path):
    reached = {"tables dealt", "calls", "watchers", "views"}
    assert reached <= (await monkey.run(tmp_path, 1, 4)).keys()


async def test_they_hold_while_friends_nudge(tmp_path):
    assert {"nudges", "sounds"} <= (await monkey.run(tmp_path, 30, 3, by_days=True)).keys()


async def test_they_hold_under_house_rules(tmp_path):
    assert (await monkey.run(tmp_path, 5, 3, house_rules=True))["moves under house rules"] > 20


@pytest.mark.soak
async def test_whatever_people_do_the_promises_hold(tmp_path):
    counts = Counter()
    for seed in (1, 2, 5):
        (folder := tmp_path / str(seed)).mkdir()
        counts += await monkey.run(folder, 200, seed, house_rules=seed == 5)
    checked = {
        "sounds",
        "timeouts",
        "cards",
        "names",
        "own moves",
        "slips",
        "views",
        "unhurried moves",
        "tables side by side",
        "gatherings ended",
        "evenings",
        "calls",
        "links",
        "watchers seated",
        "cards shown to watchers",
        "forgotten names",
        "moves under house rules",
    }
    assert checked <= counts.keys()
