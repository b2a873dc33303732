"""The running program: its log, its signals, and the club or the playground."""

import asyncio
import gc
import logging
import os
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from yarl import URL

from bots.chat.delivery.drawing import draw_the_deck
from bots.club import Club, open_club
from bots.config import Config
from bots.messengers import registry
from bots.runtime.clock import Clock
from bots.runtime.log import start_log
from bots.runtime.open_files import raise_file_limit
from bots.thinking import Thinker
from bots.wording.translator import translator_for

log = logging.getLogger(__name__)

STOP_SECONDS = 4


def serve(config: Config) -> None:
    start_log()
    raise_file_limit()
    # Before the loop exists, so that a signal need not wait for these slow imports.
    registry.load_libraries(config)
    # The libraries' models never become garbage, and walking them stalls the loop and the exit.
    gc.freeze()
    # A move makes thousands of objects that die by themselves, and every socket keeps hundreds.
    gc.set_threshold(20_000)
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
    if registry.names(config) or config.web.public_url:
        async with _running(config, Clock()):
            log.info("The club is ready")
            await asyncio.Event().wait()
    else:
        await run_playground(config)


async def run_playground(config: Config) -> None:
    from bots.app.playground import claim_folder, open_playground, showing

    log.info("No token is set, so this is the playground: no real messenger is contacted")
    port = config.playground.port
    with claim_folder(config.club.language) as folder:
        while True:
            async with (
                open_playground(config, clock := Clock(), folder, port) as trial,
                _running(trial.config, clock, in_playground=True) as club,
            ):
                with showing(trial.page, club):
                    log.info("The card table is at %s", trial.config.web.public_url)
                    log.info("The club is ready: open %s", trial.url)
                    await trial.page.wanted_afresh.wait()
            port = URL(trial.url).port or port
            folder.clear()


@asynccontextmanager
async def _running(
    config: Config, clock: Clock, in_playground: bool = False
) -> AsyncIterator[Club]:
    thinker = Thinker()
    async with AsyncExitStack() as stack:
        stack.push_async_callback(thinker.stop)
        opening = open_club(config, clock, thinker, in_playground=in_playground)
        club = await stack.enter_async_context(opening)
        await thinker.start()
        if config.club.pictures and registry.names(config):
            await draw_the_deck(translator_for(config.club.language).ranks)
        yield club
