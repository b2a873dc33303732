import gc
import logging

import pytest

from tests.evening import Evening, web_settings
from tests.visitors import Visitor, http_client


@pytest.fixture(autouse=True, scope="session")
def spare_the_collector():
    """As the real process does: the libraries' models are never garbage, and slow to walk."""
    gc.freeze()


@pytest.fixture
async def new_evening(tmp_path):
    """Opens a club with the settings given."""
    opened = []

    async def open_one(**settings):
        folder = tmp_path / str(len(opened))
        folder.mkdir()
        opened.append(Evening(folder, **settings))
        await opened[-1].open()
        return opened[-1]

    yield open_one
    for evening in opened:
        await evening.close()


@pytest.fixture
async def evening(new_evening, caplog):
    """An ordinary club, in which nothing may be refused by a messenger or logged as an error."""
    evening = await new_evening()
    yield evening
    assert evening.refusals == []
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture(params=["telegram", "vk"])
def messenger(request):
    return request.param


@pytest.fixture
async def http():
    async with http_client() as client:
        yield client


@pytest.fixture
async def club(new_evening, caplog):
    """An ordinary club with its page switched on, under a path."""
    evening = await new_evening(web=web_settings("club", requests_per_second=1e5))
    yield evening
    assert evening.refusals == []
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def arrive(club, http):
    return lambda name, **headers: Visitor.arrive(http, club.url, name, **headers)
