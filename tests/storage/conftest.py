import pytest

from storage.file.database import Database


@pytest.fixture
async def db(tmp_path):
    database = Database(tmp_path / "club.db")
    await database.open()
    yield database
    await database.close()
