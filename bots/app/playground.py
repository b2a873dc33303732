"""A club on the playground: its folder, its configuration, and keeping its chats."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from pydantic import SecretStr, ValidationError

from bots.app.guide import ClubGuide
from bots.club import Club
from bots.config import (
    BackupConfig,
    Config,
    ConfigError,
    MailConfig,
    PushConfig,
    VkIdConfig,
    YandexConfig,
)
from bots.host.time_zones import zone_named
from bots.playground.keeping import Kept
from bots.playground.server import Playground
from bots.runtime.clock import Clock
from bots.runtime.tasks import Tasks
from storage.file.database import lock
from storage.file.schema import StorageError

log = logging.getLogger(__name__)

# Each language has its own people, and so its own folder in here.
HOME = Path(".playground")
KEEP_SECONDS = 0.5
# The stand-ins in the playground have no flood control.
_UNLIMITED = 1000


class Folder(NamedTuple):
    path: Path
    is_kept: bool

    @property
    def chats(self) -> Path:
        return self.path / "chats.json"

    def clear(self) -> None:
        for file in (self.chats, *self.path.glob("club.db*")):
            file.unlink(missing_ok=True)


class OpenPlayground(NamedTuple):
    config: Config  # points at the stand-ins
    url: str
    page: Playground


@contextmanager
def claim_folder(language: str) -> Iterator[Folder]:
    with ExitStack() as stack:
        folder = Folder(HOME / language, is_kept=True)
        try:
            folder.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(closing(lock(folder.path / "playground")))
            log.info("Its games and chats are kept in %s", folder.path)
        except (StorageError, OSError, sqlite3.Error):
            log.info("%s is in use or cannot be written, so nothing is kept this time", folder.path)
            folder = Folder(Path(stack.enter_context(TemporaryDirectory())), is_kept=False)
        yield folder


@asynccontextmanager
async def open_playground(
    config: Config, clock: Clock, folder: Folder, port: int
) -> AsyncIterator[OpenPlayground]:
    page = Playground(clock, config.club.language, folder.is_kept, zone_named(config.club.timezone))
    keeping = Tasks()
    _put_back(page, folder)
    try:
        url = await page.start(port)
    except OSError as error:
        await page.stop()
        raise ConfigError(
            f"playground.port: cannot use {port} ({error.strerror}); choose another"
        ) from None
    try:
        keeping.start(_keep_up(page, folder))
        yield OpenPlayground(_pointed_at(page, url, config, folder), url, page)
    finally:
        await keeping.stop()
        await page.stop()
        _keep(page, folder)


@contextmanager
def showing(page: Playground, club: Club) -> Iterator[None]:
    assert club.web is not None
    page.serve_club(club.web.handle, ClubGuide(club.host, page.people))
    try:
        yield
    finally:
        page.part_with_club()


def _pointed_at(page: Playground, url: str, config: Config, folder: Folder) -> Config:
    club = config.club.model_copy(update={"database": str(folder.path / "club.db")})
    web = config.web.model_copy(update={"public_url": f"{url}club/"})
    changes: dict[str, Any] = {"club": club, "web": web, "backup": BackupConfig(keep=0)}
    # It contacts nobody.
    changes |= {"mail": MailConfig(), "vk_id": VkIdConfig(), "yandex": YandexConfig()}
    changes["push"] = PushConfig(enabled=False)
    apps: dict[str, dict[str, Any]] = {
        page.telegram.name: {"mini_app": True},
        page.vk.name: {"app_id": page.vk.app_id, "app_secret": SecretStr(page.vk.app_secret)},
    }
    for stand_in in (page.telegram, page.vk):
        section = getattr(config, stand_in.name)
        rates = {key: _UNLIMITED for key in type(section).model_fields if "_per_" in key}
        own: dict[str, Any] = {
            "token": SecretStr(stand_in.token),
            "api_url": stand_in.url,
            "proxy": "",
        }
        own["sign_in"] = True
        changes[stand_in.name] = section.model_copy(update=rates | own | apps[stand_in.name])
    return config.model_copy(update=changes)


def _put_back(page: Playground, folder: Folder) -> None:
    try:
        page.put_back(Kept.model_validate_json(folder.chats.read_bytes()))
    except FileNotFoundError:
        folder.clear()  # games are of no use without their chats
    except ValidationError:
        log.warning("%s cannot be read, so the playground starts afresh", folder.chats)
        folder.clear()


async def _keep_up(page: Playground, folder: Folder) -> None:
    while True:
        _keep(page, folder)
        await page.changed()
        await asyncio.sleep(KEEP_SECONDS)


def _keep(page: Playground, folder: Folder) -> None:
    partial = folder.chats.with_suffix(".partial")
    partial.write_text(page.kept().model_dump_json(), encoding="utf-8")
    partial.replace(folder.chats)
