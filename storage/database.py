"""The database file: one connection that writes, one that reads, and one club at a time.

A piece of work is a plain function of the connection, run whole on aiosqlite's thread. So
nothing can wait on the network inside a transaction, and no two tasks ever share one.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from storage import erasure
from storage.schema import StorageError, create_private, migrate, unusable

Db = sqlite3.Connection
T = TypeVar("T")
Work = Callable[[Db], Any]

# How long a move waits for another program's lock before it is refused.
BUSY_SECONDS = 2


class _Connection(aiosqlite.Connection):
    def __init__(self, path: Path, *pragmas: str) -> None:
        def connect() -> Db:
            db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
            for pragma in pragmas:
                db.execute(f"PRAGMA {pragma}")
            return db

        super().__init__(connect, iter_chunk_size=64)

    async def run(self, work: Callable[[Db], T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.restored = False  # opened from a backup
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._opened = AsyncExitStack()

    async def open(self) -> None:
        """Raises StorageError, with the cause in the operator's words."""
        try:
            async with AsyncExitStack() as stack:
                stack.enter_context(closing(_lock(self.path)))
                self.restored = await asyncio.to_thread(migrate, self.path)
                # secure_delete is what lets /forget leave nothing behind in free pages.
                writer = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
                self._writer = _Connection(self.path, *writer)
                await stack.enter_async_context(self._writer)
                self._reader = _Connection(self.path, "query_only = ON")
                await stack.enter_async_context(self._reader)
                self._opened = stack.pop_all()
        except (sqlite3.Error, OSError) as error:
            raise unusable(self.path, error) from None

    async def close(self) -> None:
        if self._committer:
            await self._committer
        await self._opened.aclose()

    def write(self, work: Callable[[Db], T]) -> asyncio.Future[T]:
        """Do the work whole or not at all, in the order asked. Done means on disk."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, future))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_waiting())
        return future

    async def read(self, work: Callable[[Db], T]) -> T:
        """Do the work on one consistent snapshot."""

        def in_snapshot(db: Db) -> T:
            db.execute("BEGIN")
            try:
                return work(db)
            finally:
                db.rollback()

        return await self._reader.run(in_snapshot)

    async def scrub(self) -> bool:
        """Leave no trace of forgotten people. False if that must be tried again."""
        try:
            return await self._writer.run(erasure.scrub)
        except sqlite3.OperationalError:
            return False

    async def _commit_waiting(self) -> None:
        # Work that piled up during one commit shares the next, and so one sync to disk.
        while batch := [(work, future) for work, future in self._waiting if not future.done()]:
            self._waiting = []
            try:
                outcomes = await self._writer.run(lambda db: _commit(db, [w for w, _ in batch]))
            except Exception as error:
                outcomes = [(None, error)] * len(batch)
            for (_, future), (result, failure) in zip(batch, outcomes, strict=True):
                if future.done():
                    continue
                if failure:
                    future.set_exception(failure)
                else:
                    future.set_result(result)
        self._waiting, self._committer = [], None


@contextmanager
def undoable(db: Db) -> Iterator[None]:
    """Within a transaction: what is written here is undone if it ends in an exception."""
    db.execute("SAVEPOINT work")
    try:
        yield
    except Exception:
        if db.in_transaction:
            db.execute("ROLLBACK TO work")
        raise
    finally:
        if db.in_transaction:
            db.execute("RELEASE work")


def _commit(db: Db, works: list[Work]) -> list[tuple[Any, Exception | None]]:
    outcomes: list[tuple[Any, Exception | None]] = []
    db.execute("BEGIN IMMEDIATE")
    with db:
        for work in works:
            try:
                with undoable(db):
                    result = work(db)
                outcomes.append((result, None))
            except Exception as error:
                if not db.in_transaction:  # a full disk takes the whole transaction with it
                    raise
                outcomes.append((None, error))
    return outcomes


def _lock(path: Path) -> Db:
    """SQLite's own file lock works on every system, and dies with the process."""
    file = Path(f"{path.resolve()}.lock")
    create_private(file)
    lock = sqlite3.connect(file, timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StorageError(f"another club is running on {path}: stop it first") from None
    return lock
