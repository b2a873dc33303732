"""The club's side of the worker: ask it, keep it alive, and do without it when need be."""

import asyncio
import contextlib
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Sequence
from typing import Any

from bots.thinking.wire import LENGTH, Question, pack
from engine.game import AnyGame, Level, Move

log = logging.getLogger(__name__)

# -P keeps the working folder off the path, where some other `engine` or `bots` may lie.
WORKER = (sys.executable, "-P", "-m", "bots.thinking.worker")
LEAST_EFFORT = 0.05
LONGEST_PAUSE = 300.0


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
        self._waiting: asyncio.Queue[tuple[Question, asyncio.Future[Move | None]]] = asyncio.Queue()
        self._keeper: asyncio.Task[None] | None = None

    async def start(self) -> None:
        if self._keeper is None:
            self._keeper = asyncio.create_task(self._keep_alive())

    async def stop(self) -> None:
        keeper, self._keeper = self._keeper, None
        if keeper is not None:
            keeper.cancel()
            await asyncio.wait([keeper])

    async def suggest(self, game: AnyGame, view: Any, level: Level, seed: int) -> Move:
        """A legal move for the seat to move: the novice's, if the worker has none in time."""
        if self.ready and level != Level.NOVICE and game.forced(view) is None:
            answer: asyncio.Future[Move | None] = asyncio.get_running_loop().create_future()
            self._waiting.put_nowait((Question(game.name, view, level, seed), answer))
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._patience):
                    move = await answer
                if move is not None and move in game.legal(view):
                    return move
        return game.suggest(view, Level.NOVICE, seed)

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
            while not self._waiting.empty():
                _settle(self._waiting.get_nowait()[1], None)
            with contextlib.suppress(ProcessLookupError):
                worker.kill()
            await worker.communicate(b"")

    async def _serve(self, worker: Process) -> None:
        assert worker.stdin is not None
        while True:
            question, answer = await self._waiting.get()
            if answer.done():  # its table gave up waiting
                continue
            # Shared among all who wait, a full queue takes about as long as a few moves.
            effort = max(LEAST_EFFORT, 1 / (1 + self._waiting.qsize()))
            move = None
            try:
                worker.stdin.write(pack(question._replace(effort=effort)))
                async with asyncio.timeout(self._hung_after):
                    move = await _hear(worker)
            finally:
                _settle(answer, move)
            self._pause = self._first_pause


async def _hear(worker: Process) -> Any:
    assert worker.stdout is not None
    (length,) = LENGTH.unpack(await worker.stdout.readexactly(LENGTH.size))
    return pickle.loads(await worker.stdout.readexactly(length))


def _settle(answer: asyncio.Future[Move | None], move: Move | None) -> None:
    if not answer.done():
        answer.set_result(move)
