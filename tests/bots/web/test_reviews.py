import re

import pytest

from bots.wording.translator import translator_for
from engine.cards import read_cards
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


def written(cards):
    return translator_for("en").cards(read_cards(" ".join(cards)))


async def test_a_second_try_is_answered_by_its_name_and_its_own_figure(finished):
    anna, path = finished
    decisions = (await anna.post(path + "1"))["decisions"]
    fault = next(each for each in decisions if each["retry"] and each["retry"]["moves"])
    best, played = written(fault["best"]), written(fault["cards"])
    cost = re.search(r"better by [\d.]+ points?", fault["answer"][0])[0]
    replies = {
        move["label"]: await anna.post(path + "1/try", number=fault["number"], move=move["move"])
        for move in fault["retry"]["moves"]
    }

    assert replies[best]["title"] == f"{best}: a good move"
    assert f"{cost} than {played}" in replies[best]["text"]
    assert "what you played" in replies[played]["title"] and cost in replies[played]["text"]
    for label, reply in replies.items():
        assert reply["title"].startswith(label) and re.search(r"better by \d", reply["text"])
        assert reply["is_good"] or best not in reply["text"]


async def test_a_principle_comes_with_the_verdict_and_with_a_second_try_once_it_is_good(finished):
    anna, path = finished
    decisions = (await anna.post(path + "1"))["decisions"]
    fault = next(d for d in decisions if d["retry"] and d["retry"]["moves"] and d["principle"])
    again, found = [
        await anna.post(path + "1/try", number=fault["number"], move=f"play {cards[0]}")
        for cards in (fault["cards"], fault["best"])
    ]

    assert again["principle"] == "" and fault["principle"] not in again["text"]
    assert found["principle"] == fault["principle"] and found["text"].endswith(fault["principle"])


async def test_a_second_try_is_told_the_way_of_the_pass_and_the_cards_passed(finished):
    anna, path = finished
    review = await anna.post(path + "1")
    passing, later, *_ = (each for each in review["decisions"] if each["retry"])
    _, left, _, right = review["positions"][0]["names"]

    assert passing["retry"]["passing"] == [f"The cards go left, to {left}."]
    gave, got = later["retry"]["passing"]
    assert gave == f"Passed left ({left}): {written(passing['cards'])}"
    assert got.startswith(f"From the right ({right}): ")
    hands = [set(zone["cards"]) for zone in later["retry"]["zones"] if zone["kind"] == "hand"]
    assert hands[1] and hands[1] <= set(passing["cards"]) and hands[2] == hands[3] == set()
