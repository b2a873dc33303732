import shutil
import sqlite3
from contextlib import closing

import pytest

from storage.file import schema
from storage.file.database import Database
from storage.file.schema import StorageError, migrate

LATEST = len(schema.migrations())


def sql(path, script):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(script).fetchall()


@pytest.fixture
def path(tmp_path):
    migrate(tmp_path / "club.db")
    sql(tmp_path / "club.db", "INSERT INTO people (name) VALUES ('Anna')")
    return tmp_path / "club.db"


@pytest.fixture
def next_migration(path, tmp_path, monkeypatch):
    folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(schema, "MIGRATIONS", folder)
    return folder / "999_next.sql"


@pytest.mark.parametrize(
    ("change", "cure"),
    [("user_version = 999", "install the newer"), ("user_version = 0", "another program's")],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(path, change, cure):
    sql(path, f"PRAGMA {change}")
    before = path.read_bytes(), path.stat().st_mtime_ns
    with pytest.raises(StorageError, match=cure):
        await Database(path).open()
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before


async def test_a_file_that_is_no_database_or_has_no_folder_is_explained(tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    for name, cure in (("notes.txt", "name the right file"), ("no/club.db", "folder that exists")):
        with pytest.raises(StorageError, match=cure):
            await Database(tmp_path / name).open()


def test_a_migration_takes_a_backup_first(path, next_migration):
    next_migration.write_text("UPDATE people SET name = upper(name);")
    migrate(path)
    backup = path.with_name(f"club.db.format-{LATEST}")
    for file, version, name in ((path, LATEST + 1, "ANNA"), (backup, LATEST, "Anna")):
        assert sql(file, "SELECT * FROM pragma_user_version, (SELECT name FROM people)") == [
            (version, name)
        ]


async def test_a_migration_that_fails_changes_nothing(path, next_migration):
    next_migration.write_text("DELETE FROM people; DROP TABLE nothing_here;")
    with pytest.raises(StorageError):
        await Database(path).open()
    assert sql(path, "PRAGMA user_version") == [(LATEST,)]
    assert sql(path, "SELECT name FROM people") == [("Anna",)]
