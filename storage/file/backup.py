"""Backups of a running club, and what a club must do when it starts from one."""

import secrets
import sqlite3
from pathlib import Path

from engine.times import DAY
from storage.file import partings, removals, sent_screens
from storage.file.database import Db
from storage.file.schema import StorageError, copy_to, looking_at

_NEWS_FOR = 3 * DAY
_NUMBERED = ("tables", "people", "accounts", "sessions", "reports", "circles", "gatherings")
_HEADER = b"SQLite format 3\0"


def back_up(path: Path, target: Path) -> None:
    endings = ("", "-wal", "-shm", ".lock", sent_screens.ENDING, removals.ENDING)
    own = [Path(f"{path.resolve()}{ending}") for ending in endings]
    if target.resolve() in own:
        raise BackupError(f"{target} is the club's own file: name another")
    with looking_at(path) as db:
        try:
            if target.exists() and not _may_replace(target):
                raise BackupError(f"{target} exists and is not an earlier backup: name another")
            copy_to(db, target)
        except OSError as error:
            raise BackupError(f"cannot write {target}: {error.strerror}") from None
        except sqlite3.Error as error:
            raise BackupError(f"cannot copy {path} to {target}: {error}") from None


class BackupError(StorageError):
    """The fault is not in `club.database`."""


def lost_numbers() -> int:
    """More than any club uses up between two backups, and different at each restore."""
    return 1_000_000 + secrets.randbelow(9_000_000)


def take_up_restored(db: Db, now: float) -> bool:
    """Whether this is the first start from a backup."""
    sql = "UPDATE club SET restored = 0, restored_at = ? WHERE restored"
    is_restored = bool(db.execute(sql, (now,)).rowcount)
    # The ids given out since are still in people's hands, and must not hit new rows.
    for table in _NUMBERED if is_restored else ():
        _count_from(db, table, _last_id(db, table) + lost_numbers())
    # Nor after a plain copy of the file was put back, which cannot be told from a restart.
    listed = [(kind, removals.highest(db, kind)) for kind in removals.Kind]
    for table, highest in (*listed, ("circles", partings.highest_circle(db))):
        if highest > _last_id(db, table):
            _count_from(db, table, highest)
    return is_restored


def was_lately_restored(db: Db, now: float) -> bool:
    sql = "SELECT 1 FROM club WHERE restored_at > ?"
    return bool(db.execute(sql, (now - _NEWS_FOR,)).fetchone())


def _last_id(db: Db, table: str) -> int:
    row = db.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,)).fetchone()
    return int(row[0]) if row else 0


def _count_from(db: Db, table: str, last: int) -> None:
    db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
    db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))


def _may_replace(target: Path) -> bool:
    with target.open("rb") as file:
        return file.read(len(_HEADER)) in (_HEADER, b"")
