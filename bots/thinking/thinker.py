"""The club's side of the worker: ask it, keep it alive, and do without it when need be."""

import asyncio
import contextlib
import logging
import pickle
import secrets
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections import defaultdict, deque
from collections.abc import Collection, Sequence
from typing import Any

from bots.thinking.line import Lane, Line
from bots.thinking.wire import LENGTH, Judging, Suggesting, pack
from engine.game import AnyGame, Judgement, Level, Move, Reason

log = logging.getLogger(__name__)

# -P keeps the working folder off the path, where some other `engine` or `bots` may lie.
WORKER = (sys.executable, "-P", "-m", "bots.thinking.worker")
LEAST_EFFORT = 0.05
LONGEST_PAUSE = 300.0


_Asked = tuple[Suggesting | Judging, asyncio.Future[Any]]
_DOWN = object()


class WorkerDown(Exception):
    """It has not started yet, or it stopped before it answered."""


class Thinker:
    def __init__(
        self,
        command: Sequence[str] = WORKER,
        *,
        patience: float = 3.0,
        hung_after: float = 30.0,
        first_pause: float = 1.0,
    ) -> None:
        """In seconds: a table's longest wait, the worker's for one move, the first to restart."""
        self.ready = False
        self._command = command
        self._patience = patience
        self._hung_after = hung_after
        self._first_pause = self._pause = first_pause
        # How long the latest real choices took, in each game at each level.
        self._lately = defaultdict[tuple[str, Level], deque[float]](lambda: deque(maxlen=8))
        self._line = Line[_Asked]()
        self._has_work = asyncio.Event()
        self._keeper: asyncio.Task[None] | None = None

    @property
    def is_down(self) -> bool:
        return self._keeper is not None and not self.ready

    async def start(self) -> None:
        if self._keeper is None:
            self._keeper = asyncio.create_task(self._keep_alive())

    async def stop(self) -> None:
        keeper, self._keeper = self._keeper, None
        if keeper is not None:
            keeper.cancel()
            await asyncio.wait([keeper])

    async def suggest(
        self,
        game: AnyGame,
        view: Any,
        level: Level,
        seed: int,
        people: Collection[int],
        lane: Lane = Lane.MOVES,
    ) -> Move:
        """A legal move for the seat to move: the novice's, if the worker has none in time.

        `people` wait for it, and it counts against the share of one of them.
        """
        lately, began = self._lately[game.name, level], time.monotonic()
        if level != Level.NOVICE and game.forced(view) is None:
            question = Suggesting(game.name, view, level, seed)
            move: Move | None = await self._ask_in_haste(lane, people, question)
            lately.append(time.monotonic() - began)
            if move is not None and move in game.legal(view):
                return move
        elif lately:  # or its speed would show that there was no choice
            await asyncio.sleep(secrets.choice(lately))
        return game.suggest(view, Level.NOVICE, seed)

    async def think_over(self, game: AnyGame, view: Any, level: Level, seed: int) -> Move:
        """For a move that nobody waits for, and no novice is to make. Raises WorkerDown."""
        question = Suggesting(game.name, view, level, seed)
        move: Move | None = game.forced(view) or await self._ask(Lane.REVIEWS, [], question)
        if move is None:
            raise WorkerDown
        return move

    async def hint(
        self, game: AnyGame, view: Any, seed: int, person: int
    ) -> tuple[Move, Reason | None]:
        """The master's move, or the one that a closer look shows to be better, and why."""
        move = await self.suggest(game, view, Level.MASTER, seed, [person], Lane.ADVICE)
        judged = await self._ask_in_haste(
            Lane.ADVICE, [person], Judging(game.name, view, move, seed)
        )
        reason = judged.reason if isinstance(judged, Judgement) else None
        return (reason.better if reason else move), reason

    async def judge(
        self, game: AnyGame, view: Any, move: Move, seed: int, person: int, lane: Lane
    ) -> Judgement | None:
        """None if the search fails on it. Raises WorkerDown: no novice can stand in for this."""
        judged: Judgement | None = await self._ask(
            lane, [person], Judging(game.name, view, move, seed)
        )
        return judged

    async def _ask_in_haste(
        self, lane: Lane, people: Collection[int], question: Suggesting | Judging
    ) -> Any:
        with contextlib.suppress(TimeoutError, WorkerDown):
            async with asyncio.timeout(self._patience):
                return await self._ask(lane, people, question)
        return None

    async def _ask(
        self, lane: Lane, people: Collection[int], question: Suggesting | Judging
    ) -> Any:
        if not self.ready:
            raise WorkerDown
        answer = asyncio.get_running_loop().create_future()
        self._line.add(lane, people, (question, answer))
        self._has_work.set()
        if (found := await answer) is _DOWN:
            raise WorkerDown
        return found

    async def _keep_alive(self) -> None:
        while True:
            try:
                await self._run_worker()
            except* Exception as errors:
                log.warning(
                    "The club players' worker stopped (%s). Novices play; next try in %g s",
                    type(errors.exceptions[0]).__name__,
                    self._pause,
                )
            await asyncio.sleep(self._pause)
            self._pause = min(2 * self._pause, LONGEST_PAUSE)

    async def _run_worker(self) -> None:
        # In a group of its own, Ctrl-C misses it even before it can set a handler.
        worker = await asyncio.create_subprocess_exec(
            *self._command, stdin=PIPE, stdout=PIPE, process_group=0
        )
        try:
            await _hear(worker)
            self.ready = True
            log.info("Club players are at full strength")
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._serve(worker))
                raise ChildProcessError(await worker.wait())
        finally:
            self.ready = False
            while self._line:
                (_, answer), _ = self._line.take()
                _settle(answer, _DOWN)
            with contextlib.suppress(ProcessLookupError):
                worker.kill()
            await worker.communicate(b"")

    async def _serve(self, worker: Process) -> None:
        assert worker.stdin is not None
        while True:
            while not self._line:
                self._has_work.clear()
                await self._has_work.wait()
            (question, answer), turn = self._line.take()
            if answer.done():  # whoever asked gave up waiting
                continue
            if isinstance(question, Suggesting):
                # Shared among all who wait, a full queue takes about as long as a few moves.
                question = question._replace(effort=max(LEAST_EFFORT, turn.share))
            found, began = _DOWN, time.monotonic()
            try:
                worker.stdin.write(pack(question))
                async with asyncio.timeout(self._hung_after):
                    found = await _hear(worker)
            finally:
                _settle(answer, found)
            self._line.charge(turn, time.monotonic() - began)
            self._pause = self._first_pause


async def _hear(worker: Process) -> Any:
    assert worker.stdout is not None
    (length,) = LENGTH.unpack(await worker.stdout.readexactly(LENGTH.size))
    return pickle.loads(await worker.stdout.readexactly(length))


def _settle(answer: asyncio.Future[Any], found: object) -> None:
    if not answer.done():
        answer.set_result(found)
