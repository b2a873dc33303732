"""One's own past mistakes, offered again."""

import pytest

from tests.evening import DAY
from tests.judges import with_a_master
from tests.shared_deals import play_alone


@pytest.fixture
async def anna(club, arrive):
    """She has played three deals at random, and asked for no review."""
    await with_a_master(club)
    anna = await arrive("Anna")
    view = await anna.post("tables", game="hearts", options={"deals": 3}, start=True)
    for seed in range(3):
        view = await play_alone(club, anna, view, seed)
        await anna.try_post(f"tables/{view['code']}/next")
    assert await offered(anna) == []
    await club.skip(180)
    return anna


async def offered(who):
    return (await who.get("me/today"))["practice"]


def path_of(mistake):
    return f"tables/{mistake['code']}/reviews/{mistake['deal']}"


async def decision(who, mistake):
    decisions = (await who.post(path_of(mistake)))["decisions"]
    return next(each for each in decisions if each["number"] == mistake["number"])


async def try_again(who, mistake, which):
    found = await decision(who, mistake)
    move = " ".join([found["retry"]["verb"] or "play", *found[which]])
    return await who.post(f"{path_of(mistake)}/try", number=mistake["number"], move=move)


async def test_one_got_right_comes_back_once_and_then_rests(club, anna):
    first, *others = await offered(anna)
    assert len({first["deal"], *(other["deal"] for other in others)}) == 1 + len(others) > 1
    assert (await decision(anna, first))["mark"] == "mistake"
    assert not (await try_again(anna, first, "cards"))["is_good"]
    assert first in await offered(anna)
    for _ in range(2):  # one sitting counts once
        assert (await try_again(anna, first, "best"))["is_good"]
    await club.restart(down_for=2 * DAY)
    assert first not in await offered(anna)
    await club.skip(DAY + 60)
    assert (await offered(anna))[0] == first
    await try_again(anna, first, "best")
    await club.skip(20 * DAY)
    assert first not in await offered(anna)
    assert others[0] in await offered(anna)


async def test_one_whose_answer_is_shown_waits_and_none_is_anothers(club, anna, arrive):
    first, boris = (await offered(anna))[0], await arrive("Boris")
    assert (await boris.try_post(f"{path_of(first)}/give-up", number=first["number"])).status == 403
    assert await offered(boris) == []
    await anna.post(f"{path_of(first)}/give-up", number=first["number"])
    assert first["deal"] not in [each["deal"] for each in await offered(anna)]
    await club.skip(3 * DAY + 60)
    assert first in await offered(anna)
    await anna.post("me/forget")
    assert club.sql("SELECT count(*) FROM decisions") == [(0,)]


async def test_the_master_looks_no_further_for_someone_with_enough_to_practise(club, anna):
    assert len(await offered(anna)) == 3
    judged = club.thinker.judged
    view = await anna.post("tables", game="hearts", options={"deals": 1}, start=True)
    await play_alone(club, anna, view)
    await club.skip(180)
    assert club.thinker.judged == judged
