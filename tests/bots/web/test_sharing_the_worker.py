"""The worker is told whom each question is for."""

from itertools import groupby

import pytest

from bots.thinking import Lane, Thinker, WorkerDown
from tests.visitors import play_out


class Listening(Thinker):
    def __init__(self):
        super().__init__()
        self.ready, self.asked = True, []

    async def _ask(self, lane, people, question):
        self.asked += [(lane, *people)] if people else []  # choosing a deal is for nobody
        if lane is not Lane.REVIEWS:
            raise WorkerDown


@pytest.fixture
async def asked(club):
    club.thinker = Listening()
    await club.restart()
    return club.thinker.asked


async def test_a_move_is_for_the_tables_people_and_a_hint_for_its_asker(club, asked, arrive):
    anna, boris, clara = [await arrive(name) for name in ("Anna", "Boris", "Clara")]
    await anna.post(f"tables/{await anna.open('hearts', boris, level='master')}/start")
    await club.settle()
    assert set(asked) == {(Lane.MOVES, 1, 2)}
    view = await clara.post("tables", game="hearts", start=True)
    await clara.post(f"tables/{view['code']}/hint", decision=view["decision"])
    await club.settle()
    assert set(asked) == {(Lane.MOVES, 1, 2), (Lane.ADVICE, 3)}


async def test_a_review_waits_for_one_of_anothers_and_not_for_all(club, asked, arrive):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    club.thinker.ready = False
    for visitor in (anna, anna, anna, boris):
        code = await visitor.open(options={"deals": 1}, start=True)
        await play_out(code, [visitor], club.rng)
        await visitor.post(f"tables/{code}/reviews/1")
    await club.settle()
    club.thinker.ready = True
    await club.skip(0)
    assert [key for key, _ in groupby(asked)] == [(Lane.REVIEWS, n) for n in (1, 2, 1)]
