"""The database's format: numbered SQL files, and `user_version` to say which have run."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from storage.file import removals

MIGRATIONS = Path(__file__).parents[1] / "migrations"
OLDEST_SQLITE = (3, 35)  # for RETURNING


class StorageError(Exception):
    """The database cannot be used, for a reason that the operator can mend."""


def check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and the club needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or later: use a newer Python or system"
        )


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


@contextmanager
def looking_at(path: Path) -> Iterator[sqlite3.Connection]:
    """One snapshot, read-only: it creates no database, and holds up no running club."""
    check_sqlite()
    try:
        if not path.is_file():
            raise StorageError(
                f"there is no database at {path.resolve()}: run this in the club's folder, "
                "or name its configuration with --config. A new club makes one at its first start"
            )
        address = f"{path.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as db:
            db.execute("BEGIN")
            check_format(db, path)
            yield db
    except (sqlite3.Error, OSError) as error:
        raise unusable(path, error) from None


@contextmanager
def looking_at_current(path: Path) -> Iterator[sqlite3.Connection]:
    """For a tool that reads its rows, and so needs the latest format."""
    with looking_at(path) as db:
        if check_format(db, path) < len(migrations()):
            raise StorageError(f"{path} has an older format: start the club once to upgrade it")
        yield db


@contextmanager
def writing_beside(path: Path) -> Iterator[sqlite3.Connection]:
    """One short transaction, for a tool that leaves something for the club to find."""
    with looking_at_current(path):
        pass  # or it raises
    try:
        with closing(sqlite3.connect(path, isolation_level="IMMEDIATE")) as db, db:
            yield db
    except sqlite3.Error as error:
        raise unusable(path, error) from None


def unusable(path: Path, error: sqlite3.Error | OSError) -> StorageError:
    cause = error.strerror if isinstance(error, OSError) else str(error)
    if isinstance(error, sqlite3.OperationalError | OSError):
        cure = "it must be a file that this user may write, in a folder that exists and has room"
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            cure = "close the other program that is writing to it"
    else:
        cure = "name the right file, or restore a backup"
    return StorageError(f"cannot use {path} ({cause}): {cure}")


def create_private(path: Path) -> None:
    """SQLite gives its side files the same rights. An existing file is left alone."""
    if not path.exists():
        path.touch(mode=0o600)


def migrate(path: Path) -> None:
    """Bring the file to the latest format, and mark it if it is a backup, just restored."""
    create_private(path)
    if Path(f"{path.resolve()}-journal").exists():
        # A restored backup was killed in mid-migration, and only a writer can undo that.
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version")
    with looking_at(path) as db:
        version = check_format(db, path)
        # `copy_to` turns the write-ahead log off, and a club always turns it on.
        restored = bool(version) and db.execute("PRAGMA journal_mode").fetchone() != ("wal",)
        due = migrations()[version:]
        if version and due:
            copy_to(db, copy_before_upgrade(path, version))
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        # Or a rebuilt table would leave names in free pages, where /forget never looks.
        db.execute("PRAGMA secure_delete = ON")
        if not restored:
            db.execute("PRAGMA journal_mode = WAL")
        for number, file in enumerate(due, start=version + 1):
            script = file.read_text(encoding="utf-8")
            db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
        if restored:
            if version == 1:  # which had no key, and has just been given a new one
                with removals_file(path) as file:
                    key = removals.likeliest_key(file)
                db.execute("UPDATE club SET hash_key = coalesce(?, hash_key)", (key,))
            db.execute("UPDATE club SET restored = 1")
            db.execute("PRAGMA journal_mode = WAL")


def copy_before_upgrade(path: Path, version: int) -> Path:
    return path.with_name(f"{path.name}.format-{version}")


@contextmanager
def removals_file(path: Path) -> Iterator[Path]:
    create_private(file := removals.file_of(path))
    try:
        yield file
    except sqlite3.OperationalError as error:
        raise unusable(file, error) from None
    except sqlite3.DatabaseError:
        raise StorageError(
            f"{file} is damaged: delete it, and it is made again from the database. "
            "If you have just restored a backup, repeat the bans and erasures made since"
        ) from None


def copy_to(db: sqlite3.Connection, target: Path) -> None:
    """A consistent copy in one file, even of a running club. It appears only when whole."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        create_private(partial)
        with closing(sqlite3.connect(partial)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
