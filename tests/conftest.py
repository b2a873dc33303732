import asyncio
import gc
import logging
import os
import re
import shutil
import ssl

import certifi
import pytest

from bots.playground.vk import VkStandIn
from bots.push.sender import PushSender
from tests.evening import Evening, web_settings
from tests.push_service import PushService
from tests.services import MailServer, VkId, Yandex
from tests.visitors import Visitor, http_client

pytest_plugins = ["tests.chromium", "tests.skips", "tests.webkit"]

MEMORY = "/dev/shm"


def pytest_configure():
    gc.set_threshold(20_000)  # as in the real process
    # Every move is synced to disk, which is slow and which no test can see.
    if os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 2**30:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", MEMORY)


@pytest.fixture(autouse=True, scope="session")
def spare_the_collector():
    """As the real process does: the libraries' models are never garbage, and slow to walk."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def read_the_authorities_once():
    """aiogram reads all of certifi's for each club, though the stand-ins speak plain HTTP."""
    create, usual = ssl.create_default_context, {"cafile": certifi.where()}
    shared = create(**usual)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            ssl,
            "create_default_context",
            lambda *purpose, **how: create(*purpose, **how) if purpose or how != usual else shared,
        )
        yield


@pytest.fixture(autouse=True, scope="session")
def push_only_to_stand_ins():
    """Whatever a test subscribes with, and however the club's own check may be broken."""
    post, strays = PushSender._post, []

    async def guarded(sender, service, browser, push):
        if not re.match(r"http://127\.0\.0\.1:\d+/send/", browser.endpoint):
            strays.append(browser.endpoint)
            raise AssertionError("not the stand-in")
        return await post(sender, service, browser, push)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PushSender, "_post", guarded)
        yield
    assert strays == []


@pytest.fixture(autouse=True)
async def leave_no_task():
    """A worker's tests share one event loop, since its browser is tied to that."""
    earlier = asyncio.all_tasks()
    yield
    left = asyncio.all_tasks() - earlier - {asyncio.current_task()}
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)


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


@pytest.fixture
async def full_club(new_evening, caplog):
    """A club with every way in switched on. It has `mail` and `services`."""
    web, mail = web_settings("club", requests_per_second=1e5), MailServer()
    back = f"{web['public_url']}/enter/"
    services = {"vk-id": VkId(f"{back}vk-id"), "yandex": Yandex(f"{back}yandex")}
    for server in (mail, *services.values()):
        await server.start()
    evening = await new_evening(
        web=web,
        telegram={"sign_in": True},
        vk={"sign_in": True, "app_id": VkStandIn.app_id, "app_secret": VkStandIn.app_secret},
        vk_id=services["vk-id"].settings,
        yandex=services["yandex"].settings,
        mail=mail.settings,
    )
    evening.mail, evening.services = mail, services
    yield evening
    for server in (mail, *services.values()):
        await server.stop()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def pushing_club(full_club):
    """It also has `pushes`, a push service that may find nothing wrong with any request."""
    full_club.pushes = service = PushService(full_club.clock.now)
    await service.start()
    await full_club.reconfigure(push=service.settings)
    yield full_club
    await service.stop()
    assert service.refusals == []
