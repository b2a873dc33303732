"""The running program: its log, its signals, and the club or the playground."""

import asyncio
import gc
import logging
import os
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import SecretStr

from bots import messengers
from bots.clock import Clock
from bots.club import open_club
from bots.config import Config, ConfigError
from bots.delivery.drawing import draw_first_picture
from bots.house import House
from bots.log import start_log
from bots.thinking import Thinker

log = logging.getLogger(__name__)

# The stand-ins in the playground have no flood control.
_UNLIMITED = 1000
STOP_SECONDS = 4


def serve(config: Config) -> None:
    start_log()
    # Before the loop exists, so that a signal need not wait for these slow imports.
    messengers.load_libraries(config)
    # The libraries' models never become garbage, and walking them stalls the loop and the exit.
    gc.freeze()
    with suppress(asyncio.CancelledError):
        asyncio.run(_serve(config))
    log.info("The club has closed")


async def _serve(config: Config) -> None:
    loop, main = asyncio.get_running_loop(), asyncio.current_task()
    assert main is not None

    def stop(*_: object) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        loop.call_soon_threadsafe(main.cancel)
        # A name look-up or a locked database cannot be interrupted. Every move is on disk already.
        last_resort = threading.Timer(STOP_SECONDS, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    clock, thinker, where = Clock(), Thinker(), ""
    async with AsyncExitStack() as stack:
        if not messengers.names(config):
            log.info("No token is set, so this is the playground: no real messenger is contacted")
            config, url = await stack.enter_async_context(playground(config, clock))
            where = f": open {url}"
        stack.push_async_callback(thinker.stop)
        await stack.enter_async_context(open_club(House(config, clock.now), thinker))
        await thinker.start()
        if config.club.pictures:
            await draw_first_picture()
        log.info("The club is ready%s", where)
        await asyncio.Event().wait()


@asynccontextmanager
async def playground(config: Config, clock: Clock) -> AsyncIterator[tuple[Config, str]]:
    """A configuration that points at the stand-ins, and the page's address.

    Its chats live in memory, so its database is thrown away with them.
    """
    from bots.playground.server import Playground

    page = Playground(clock.now, clock.skip, config.club.language)
    try:
        url = await page.start(config.playground.port)
    except OSError as error:
        await page.stop()
        port = config.playground.port
        raise ConfigError(
            f"playground.port: cannot use {port} ({error.strerror}); choose another"
        ) from None
    try:
        with TemporaryDirectory(prefix="cardclub-") as folder:
            changes: dict[str, Any] = {
                "club": config.club.model_copy(
                    update={"database": str(Path(folder, "playground.db"))}
                )
            }
            for stand_in in (page.telegram, page.vk):
                section = getattr(config, stand_in.name)
                rates = {key: _UNLIMITED for key in type(section).model_fields if "_per_" in key}
                own = {"token": SecretStr(stand_in.token), "api_url": stand_in.url, "proxy": ""}
                changes[stand_in.name] = section.model_copy(update=rates | own)
            yield config.model_copy(update=changes), url
    finally:
        await page.stop()
