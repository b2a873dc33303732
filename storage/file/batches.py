"""Work that piles up while one batch is being done makes the next."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], Any]
Outcome = tuple[Any, Exception | None]
_Batch = list[tuple[Work, asyncio.Future[Any]]]


class Batches:
    def __init__(self, do_all: Callable[[list[Work]], Awaitable[list[Outcome]]]) -> None:
        self.worker: asyncio.Task[None] | None = None  # while there is anything to do
        self._do_all = do_all
        self._waiting: _Batch = []
        self._urgent: _Batch = []

    def add(
        self, work: Callable[[sqlite3.Connection], T], is_urgent: bool = False
    ) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        (self._urgent if is_urgent else self._waiting).append((work, future))
        if self.worker is None:
            self.worker = asyncio.create_task(self._work_off())
        return future

    async def finish(self) -> None:
        if self.worker:
            await self.worker

    async def _work_off(self) -> None:
        while self._urgent or self._waiting:
            # By turns, so that neither kind keeps the other waiting for good.
            await self._do(self._urgent)
            await self._do(self._waiting)
        self.worker = None

    async def _do(self, queue: _Batch) -> None:
        batch = [(work, future) for work, future in queue if not future.done()]
        queue.clear()
        try:
            outcomes = await self._do_all([work for work, _ in batch]) if batch else []
        except Exception as error:
            outcomes = [(None, error)] * len(batch)
        for (_, future), (result, failure) in zip(batch, outcomes, strict=True):
            if future.done():
                continue
            if failure:
                future.set_exception(failure)
            else:
                future.set_result(result)
