"""Backups of a running club, and what a club must do when it starts from one."""

import secrets
import sqlite3
from pathlib import Path

from storage import outbox, trail
from storage.database import Db
from storage.outbox import Notice
from storage.schema import StorageError, copy_to, looking_at

_HEADER = b"SQLite format 3\0"


def back_up(path: Path, target: Path) -> None:
    endings = ("", "-wal", "-shm", ".lock", trail.ENDING)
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


def catch_up(db: Db) -> None:
    """The chats have gone on since the backup, so nothing that it says about them is sure."""
    db.execute("DELETE FROM notices WHERE replaces IS NOT NULL")
    for chat, message in trail.follow(db):
        outbox.retire(db, chat, message)
        outbox.add_notice(db, Notice(chat, "remark", detail="restored-lost", unasked=True))
    db.execute(
        "UPDATE screens SET wanted = wanted + 1, nonce = random(), urgency = 0, fresh = 0 "
        "WHERE NOT stopped AND table_id IN (SELECT table_id FROM open_tables)"
    )
    db.execute("UPDATE chats SET bottom_screen = NULL")
    # VK would send again all that it has had since, to tables that no longer stand as they did.
    db.execute("UPDATE messengers SET cursor = NULL")
    # The buttons sent since are still out there, and must not hit new tables or people.
    db.execute(
        "UPDATE sqlite_sequence SET seq = seq + ? WHERE name IN ('tables', 'people')",
        (lost_numbers(),),
    )


def _may_replace(target: Path) -> bool:
    with target.open("rb") as file:
        return file.read(len(_HEADER)) in (_HEADER, b"")
