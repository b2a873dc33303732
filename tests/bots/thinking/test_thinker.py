import asyncio
import subprocess
import sys
from asyncio.subprocess import PIPE
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bots.thinking import Lane, Thinker, WorkerDown, prepare_cache
from bots.thinking import thinker as thinking
from bots.thinking.thinker import WORKER
from engine.cards import DECK
from engine.game import Level
from engine.games import GAMES
from tests.bots.thinking import fake_worker

HEARTS = GAMES["hearts"]


def first_view(game):
    return game.view(game.deal(game.options({}), 4, DECK, []), 0)


VIEW = first_view(HEARTS)
NOVICES_MOVE = HEARTS.suggest(VIEW, Level.NOVICE, 0)


@pytest.fixture
async def started():
    thinkers = []

    async def start(manner=None, **waits):
        command = WORKER if manner is None else (sys.executable, fake_worker.__file__, manner)
        thinkers.append(Thinker(command, **{"patience": 60, "first_pause": 0.01, **waits}))
        await thinkers[-1].start()
        return thinkers[-1]

    yield start
    for thinker in thinkers:
        await thinker.stop()


async def until(condition):
    async with asyncio.timeout(240):
        while not condition():
            await asyncio.sleep(0.005)


async def ready(thinker):
    await until(lambda: thinker.ready)
    return thinker


def ask(thinker, level=Level.MASTER, person=1):
    return thinker.suggest(HEARTS, VIEW, level, 0, [person])


def review(thinker, person=1):
    return thinker.judge(HEARTS, VIEW, NOVICES_MOVE, 0, person, Lane.REVIEWS)


def percent_effort(move):
    return HEARTS.legal(VIEW).index(move)


async def test_the_real_worker_plays_as_the_engine_does_whatever_the_folder_holds(
    started, tmp_path, monkeypatch
):
    for name in ("engine", "bots", "numpy"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    monkeypatch.chdir(tmp_path)
    prepare_cache()
    thinker = await ready(await started())
    for game in GAMES.values():
        view = first_view(game)
        move = await thinker.suggest(game, view, Level.MASTER, 5, [1])
        assert move == game.suggest(view, Level.MASTER, 5)
    # A search that fails costs one move and not the worker.
    assert await thinker.suggest(HEARTS, VIEW, Level.MASTER, None, [1]) == NOVICES_MOVE
    assert thinker.ready


def test_the_worker_leaves_quietly_when_its_input_closes_before_it_has_compiled(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    worker = subprocess.Popen(WORKER, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    asyncio.run(until(lambda: any(tmp_path.glob("search-*/*"))))
    assert worker.communicate() == (b"", b"")
    assert worker.returncode == 0


async def test_the_novice_moves_while_the_worker_compiles(started):
    thinker = await started("compiles-for-ever")
    assert await ask(thinker) == NOVICES_MOVE
    assert not thinker.ready


async def test_the_novice_never_waits_for_the_worker(started):
    assert await ask(await ready(await started("hangs")), Level.NOVICE) == NOVICES_MOVE


async def test_the_novice_moves_for_all_who_wait_on_a_dying_worker_and_it_comes_back(
    started, caplog
):
    thinker = await ready(await started("dies"))
    assert await asyncio.gather(ask(thinker), ask(thinker)) == [NOVICES_MOVE] * 2
    await until(lambda: "worker stopped" in caplog.text)
    await ready(thinker)


async def test_the_novice_moves_when_the_worker_overruns_and_a_hung_one_is_replaced(
    started, caplog
):
    thinker = await ready(await started("hangs", patience=0.01, hung_after=0.1))
    assert await ask(thinker) == NOVICES_MOVE
    await until(lambda: "TimeoutError" in caplog.text)
    await ready(thinker)


async def test_an_illegal_answer_never_reaches_the_table(started):
    assert await ask(await ready(await started("cheats"))) == NOVICES_MOVE


async def test_a_worker_that_cannot_start_is_tried_ever_more_seldom(tmp_path, caplog):
    thinker = Thinker([str(tmp_path / "missing")], first_pause=0.01)
    await thinker.start()
    await until(lambda: len(caplog.records) >= 3)
    await thinker.stop()
    assert [record.args[1] for record in caplog.records[:3]] == [0.01, 0.02, 0.04]
    assert await ask(thinker) == NOVICES_MOVE


async def test_effort_shrinks_as_moves_queue_up(started):
    thinker = await ready(await started("answers"))
    assert percent_effort(await ask(thinker)) == 100
    moves = await asyncio.gather(*(ask(thinker) for _ in range(4)))
    assert [percent_effort(move) for move in moves] == [25, 33, 50, 100]


async def test_stopping_answers_whoever_waits(started):
    thinker = await ready(await started("hangs"))
    waiting = asyncio.gather(ask(thinker), ask(thinker))
    await asyncio.sleep(0)
    await thinker.stop()
    assert await waiting == [NOVICES_MOVE] * 2
    assert not thinker.ready


async def test_reviews_wait_behind_live_moves_and_take_none_of_their_effort(started):
    thinker, order = await started("answers"), []
    await until(lambda: thinker.ready)

    async def note(name, asking):
        order.append((name, await asking))

    reviews = [note("review", review(thinker)) for _ in range(3)]
    await asyncio.gather(*reviews, note("move", ask(thinker)))

    assert order[0] == ("move", HEARTS.legal(VIEW)[100])


@pytest.mark.parametrize("manner", ["dies", "compiles-for-ever"])
async def test_no_novice_stands_in_for_a_review(started, manner):
    thinker = await started(manner)
    await until(lambda: thinker.ready or manner != "dies")
    with pytest.raises(WorkerDown):
        await review(thinker)


async def place_among(crowd, own):
    """How many of a crowd that asked first are answered before one's own, and its answer."""
    crowd = [asyncio.create_task(each) for each in crowd]
    answer = await asyncio.create_task(own)
    place = sum(each.done() for each in crowd)
    await asyncio.gather(*crowd)
    return place, answer


async def test_fifty_hints_of_one_person_leave_anothers_master_at_full_strength(started):
    thinker = await ready(await started("answers"))
    hints = [thinker.hint(HEARTS, VIEW, 0, person=2) for _ in range(50)]
    place, move = await place_among(hints, ask(thinker))
    assert (place, percent_effort(move)) == (0, 100)


async def test_fifty_tables_of_one_person_cost_another_one_turn_and_half_their_effort(started):
    thinker = await ready(await started("answers"))
    place, move = await place_among([ask(thinker, person=2) for _ in range(50)], ask(thinker))
    assert (place, percent_effort(move)) == (1, 50)


async def test_fifty_tables_hold_up_no_review(started):
    thinker = await ready(await started("answers"))
    place, _ = await place_among([ask(thinker, person=2) for _ in range(50)], review(thinker))
    assert place == 1


async def test_a_forced_move_takes_as_long_as_a_choice_has(monkeypatch):
    thinker, waits, clock = Thinker(), [], iter([0, 0.025, 1])
    monkeypatch.setattr(thinking, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    await ask(thinker)
    monkeypatch.setattr(asyncio, "sleep", AsyncMock(side_effect=waits.append))
    deal = HEARTS.deal(HEARTS.options({}), 4, DECK, [(0, 0, 0, 0)] * 3)
    forced = HEARTS.view(deal, *HEARTS.to_move(deal))
    assert (await thinker.suggest(HEARTS, forced, Level.MASTER, 0, [1])).action == "play 2C"
    assert waits == [0.025]
