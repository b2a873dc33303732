import pytest

from tests.judges import with_a_master
from tests.visitors import play_out


@pytest.fixture
async def finished(club, arrive):
    await with_a_master(club)
    anna = await arrive("Anna")
    code = await anna.open(options={"deals": 1}, start=True)
    assert (await anna.try_post(f"tables/{code}/reviews/1")).status == 409
    await play_out(code, [anna], club.rng)
    await anna.post(f"tables/{code}/reviews/1")
    await club.settle()
    return anna, f"tables/{code}/reviews/"


async def test_nobody_else_gets_the_cards_or_the_master(finished, arrive):
    (anna, path), boris = finished, await arrive("Boris")
    for tail in ("1", "1/try", "1/show"):
        assert (await boris.try_post(path + tail)).status == 403
    assert [(await anna.try_post(path + deal)).status for deal in ("0", "2")] == [409, 409]
    assert (await anna.try_post(path + "1/show"))["reason"] == "no-group"


async def test_a_second_try_must_be_a_legal_move_at_a_decision_of_ones_own(club, finished):
    anna, path = finished
    decisions = (await anna.post(path + "1"))["decisions"]
    fault = next(each for each in decisions if each["retry"] and each["retry"]["moves"])
    number, tries = fault["number"], path + "1/try"

    assert (await anna.try_post(tries, number=number + 1, move="play 2C")).status == 409
    assert (await anna.try_post(tries, number=number, move="play 2C")).status == 422
    assert not (await anna.post(tries, number=number, move=f"play {fault['cards'][0]}"))["is_good"]
    assert (await anna.post(tries, number=number, move=f"play {fault['best'][0]}"))["is_good"]
    club.thinker.ready = False
    assert (
        await anna.try_post(tries, number=number, move=f"play {fault['best'][0]}")
    ).status == 503
