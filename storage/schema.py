"""The database's format: numbered SQL files, and `user_version` to say which have run."""

import sqlite3
from contextlib import closing
from pathlib import Path

MIGRATIONS = Path(__file__).with_name("migrations")


class StorageError(Exception):
    """The database cannot be used, for a reason that the operator can mend."""


def migrations() -> list[Path]:
    return sorted(MIGRATIONS.glob("*.sql"))


def check_format(db: sqlite3.Connection, path: Path) -> int:
    """The file's format version: 0 if it is empty. Writes nothing."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > (latest := len(migrations())):
        raise StorageError(
            f"{path} has format {version}, and this cardclub knows formats up to {latest}: "
            "install the newer cardclub again, or restore a backup"
        )
    if version == 0 and db.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise StorageError(f"{path} is another program's database: name a different file")
    return version


def migrate(path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        version = check_format(db, path)
        due = migrations()[version:]
        if version and due:
            copy_to(db, path.with_name(f"{path.name}.format-{version}"))
        db.execute("PRAGMA journal_mode = WAL")
        for number, file in enumerate(due, start=version + 1):
            script = file.read_text(encoding="utf-8")
            db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")


def copy_to(db: sqlite3.Connection, target: Path) -> None:
    """A consistent copy in one file, even of a running club. It appears only when whole."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        partial.touch(mode=0o600)  # it holds everyone's hands
        with closing(sqlite3.connect(partial)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
