"""The database file: one connection that writes, one that reads, and one club at a time.

A piece of work is a plain function of the connection, run whole on aiosqlite's thread. So
nothing can wait on the network inside a transaction, and no two tasks ever share one.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite

from storage.file import erasure, removals, sent_screens
from storage.file.batches import Batches, Outcome, Work
from storage.file.schema import (
    StorageError,
    check_sqlite,
    create_private,
    migrate,
    removals_file,
    unusable,
)

Db = sqlite3.Connection
T = TypeVar("T")
OnUnreadable = Callable[[int, Exception], object]  # a table, and why

# How long a move waits for another program's lock before it is refused.
BUSY_SECONDS = 2
# How long a start waits for the club's own lock, which `is_in_use` holds for an instant.
_LOCK_SECONDS = 0.5


class _ClubDb(sqlite3.Connection):
    afterwards: list[Callable[[], None]]  # of the piece of work in hand
    report: OnUnreadable


class _Connection(aiosqlite.Connection):
    def __init__(self, path: Path, report: OnUnreadable, *pragmas: str) -> None:
        def connect() -> Db:
            db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, factory=_ClubDb)
            db.report = report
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
        self.on_unreadable: OnUnreadable = lambda *_: None  # called on the event loop
        self._opened, self._scrubbing = AsyncExitStack(), asyncio.Lock()
        # A batch of writes shares one sync to disk. Reads gain too: handed over one by one,
        # they keep the threads fighting for the interpreter.
        self._writes = Batches(lambda works: self._writer.run(lambda db: _commit(db, works)))
        self._reads = Batches(lambda works: self._reader.run(lambda db: _look(db, works)))

    async def open(self) -> None:
        """Raises StorageError, with the cause in the operator's words."""
        check_sqlite()
        loop = asyncio.get_running_loop()

        def report(table: int, error: Exception) -> None:
            loop.call_soon_threadsafe(self.on_unreadable, table, error)

        try:
            async with AsyncExitStack() as stack:
                stack.enter_context(closing(lock(self.path)))
                await asyncio.to_thread(migrate, self.path)
                # secure_delete is what lets /forget leave nothing behind in free pages.
                writer = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
                self._writer = _Connection(self.path, report, *writer)
                await stack.enter_async_context(self._writer)
                await self._writer.run(lambda db: sent_screens.attach(db, self.path))
                with removals_file(self.path) as file:
                    await self._writer.run(lambda db: removals.attach(db, file))
                self._reader = _Connection(self.path, report, "query_only = ON")
                await stack.enter_async_context(self._reader)
                stack.push_async_callback(self._reads.finish)
                stack.push_async_callback(self._writes.finish)
                self._opened = stack.pop_all()
        except (sqlite3.Error, OSError) as error:
            raise unusable(self.path, error) from None

    async def close(self) -> None:
        await self._opened.aclose()

    def write(self, work: Callable[[Db], T]) -> asyncio.Future[T]:
        """Do the work whole or not at all, in the order asked. Done means on disk."""
        return self._writes.add(work)

    def write_first(self, work: Callable[[Db], T]) -> asyncio.Future[T]:
        """Ahead of the writes that wait, at the price of a sync to disk that they do not share."""
        return self._writes.add(work, is_urgent=True)

    def read(self, work: Callable[[Db], T]) -> asyncio.Future[T]:
        """Do the work on one consistent snapshot, which has all that was written before."""
        return self._reads.add(work)

    async def scrub(self) -> bool:
        """Leave no trace of forgotten people. False if that must be tried again."""
        try:
            async with self._scrubbing:
                steps = await self._writer.run(erasure.steps)
                while await self._writer.run(lambda _: next(steps, False) is None):
                    pass
                return await self._writer.run(erasure.empty_the_log)
        except sqlite3.OperationalError:
            return False


def afterwards(db: Db) -> list[Callable[[], None]]:
    """What the write in hand leaves to be done once it is on disk, by whoever asked for it."""
    return cast(_ClubDb, db).afterwards


def report_unreadable(db: Db, table: int, error: Exception) -> None:
    """To the running club, if this is its connection, whatever becomes of the work that met it."""
    if isinstance(db, _ClubDb):
        db.report(table, error)


@contextmanager
def undoable(db: Db) -> Iterator[None]:
    """Within a write: an exception undoes what is written here, and what is left for afterwards."""
    earlier = len(afterwards(db))
    db.execute("SAVEPOINT work")
    try:
        yield
    except Exception:
        del afterwards(db)[earlier:]
        if db.in_transaction:
            db.execute("ROLLBACK TO work")
        raise
    finally:
        if db.in_transaction:
            db.execute("RELEASE work")


def _commit(db: Db, works: list[Work]) -> list[Outcome]:
    outcomes: list[Outcome] = []
    db.execute("BEGIN IMMEDIATE")
    with db:
        for work in works:
            cast(_ClubDb, db).afterwards = []
            try:
                with undoable(db):
                    result = work(db)
                outcomes.append((result, None))
            except Exception as error:
                if not db.in_transaction:  # a full disk takes the whole transaction with it
                    raise
                outcomes.append((None, error))
    sent_screens.write_out(db)
    return outcomes


def _look(db: Db, works: list[Work]) -> list[Outcome]:
    outcomes: list[Outcome] = []
    db.execute("BEGIN")
    with db:
        for work in works:
            try:
                outcomes.append((work(db), None))
            except Exception as error:
                outcomes.append((None, error))
    return outcomes


def lock(path: Path) -> Db:
    """SQLite's own file lock works on every system, and dies with the process."""
    create_private(file := _lock_file(path))
    held = sqlite3.connect(file, timeout=_LOCK_SECONDS, isolation_level=None)
    try:
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        held.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StorageError(f"another club is running on {path}: stop it first") from None
    return held


def is_in_use(path: Path) -> bool:
    """Whether a club holds the lock at this moment, however the last one ended."""
    try:
        address = f"{_lock_file(path).as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, timeout=0)) as db:
            db.execute("SELECT 1 FROM sqlite_schema")
    except sqlite3.OperationalError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _lock_file(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")
