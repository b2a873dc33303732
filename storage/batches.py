"""Work that piles up while one batch is being done makes the next."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], Any]
Outcome = tuple[Any, Exception | None]


class Batches:
    def __init__(self, do_all: Callable[[list[Work]], Awaitable[list[Outcome]]]) -> None:
        self.worker: asyncio.Task[None] | None = None  # while there is anything to do
        self._do_all = do_all
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []

    def add(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, future))
        if self.worker is None:
            self.worker = asyncio.create_task(self._work_off())
        return future

    async def finish(self) -> None:
        if self.worker:
            await self.worker

    async def _work_off(self) -> None:
        while batch := [(work, future) for work, future in self._waiting if not future.done()]:
            self._waiting = []
            try:
                outcomes = await self._do_all([work for work, _ in batch])
            except Exception as error:
                outcomes = [(None, error)] * len(batch)
            for (_, future), (result, failure) in zip(batch, outcomes, strict=True):
                if future.done():
                    continue
                if failure:
                    future.set_exception(failure)
                else:
                    future.set_result(result)
        self._waiting, self.worker = [], None
