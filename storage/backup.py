"""Backups of a running club, and what a club must do when it starts from one."""

import secrets
import sqlite3
from pathlib import Path

from storage import sent_screens
from storage.database import Db
from storage.schema import StorageError, copy_to, looking_at

_HEADER = b"SQLite format 3\0"


def back_up(path: Path, target: Path) -> None:
    endings = ("", "-wal", "-shm", ".lock", sent_screens.ENDING)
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


def take_up_restored(db: Db) -> bool:
    """Whether this is the first start from a backup."""
    if not db.execute("UPDATE club SET restored = 0 WHERE restored").rowcount:
        return False
    # The ids given out since are still in people's hands, and must not hit new rows.
    for table in ("tables", "people", "accounts", "reports"):
        given = (lost_numbers(), table)
        if not db.execute(
            "UPDATE sqlite_sequence SET seq = seq + ? WHERE name = ?", given
        ).rowcount:
            db.execute("INSERT INTO sqlite_sequence (seq, name) VALUES (?, ?)", given)
    return True


def _may_replace(target: Path) -> bool:
    with target.open("rb") as file:
        return file.read(len(_HEADER)) in (_HEADER, b"")
