"""Wires the club together, and starts and stops it in the right order."""

from __future__ import annotations

import math
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bots.chat.client import ChatClient
from bots.chat.intake.double_taps import DOUBLE_TAP_SECONDS
from bots.config import Config
from bots.host import subscribing
from bots.host.host import Host
from bots.host.scheduler import Scheduler
from bots.host.settings import CHANCE, Settings, shuffled
from bots.mailer import Mailer
from bots.messengers import registry
from bots.messengers.protocol import Messenger
from bots.post.client import PostClient
from bots.readers import Readers
from bots.runtime.clock import Clock
from bots.thinking import Thinker
from bots.upkeep.alarms import Alarms
from bots.upkeep.backups import Backups
from bots.upkeep.symptoms import Symptoms
from bots.upkeep.watchdog import Watchdog
from engine.cards import Cards
from engine.quiet import NO_QUIET, Hours
from engine.table.step import Timing
from engine.times import HOUR, MINUTE
from storage import subscriptions
from storage.file.database import Database
from storage.file.schema import unusable
from storage.people import Account

if TYPE_CHECKING:
    from bots.mail.carrier import Envelope
    from bots.push.carrier import Parcel
    from bots.push.sender import PushSender
    from bots.web.client import WebClient


@dataclass
class Club:
    host: Host
    scheduler: Scheduler
    watchdog: Watchdog
    chat: ChatClient
    push: PostClient[Parcel] | None
    mail: PostClient[Envelope] | None
    web: WebClient | None


@asynccontextmanager
async def open_club(
    config: Config,
    clock: Clock,
    thinker: Thinker,
    shuffle: Callable[[Cards], Cards] = shuffled,
    in_playground: bool = False,
    chance: Callable[[], float] = CHANCE.random,
) -> AsyncIterator[Club]:
    """Raises StorageError or ConfigError if it cannot start.

    The playground serves the page itself, and its chats have no rate to time a double tap by.
    """
    async with AsyncExitStack() as stack:
        db = Database(config.club.path)
        await db.open()
        stack.push_async_callback(db.close)
        host = Host(db, _settings(config, shuffle, chance), clock, thinker)
        messengers = registry.switched_on(config)
        for messenger in messengers:
            stack.push_async_callback(messenger.close)
        readers = Readers(
            host.settings,
            clock,
            config.club.language,
            config.club.pictures,
            config.web.public_url,
            has_apps=config.web.is_secure or in_playground,
        )
        chat = ChatClient(
            host, config, readers, messengers, DOUBLE_TAP_SECONDS if in_playground else None
        )
        mailer = _mailer(config)
        mail = _mail_client(host, config, readers, mailer)
        push, sender = None, await _push_sender(db, config, clock)
        if sender:
            stack.push_async_callback(sender.close)
            push = _push_client(host, readers, sender, mail)
        web = _web_client(host, config, readers, messengers, mailer, in_playground)
        # A person is called by the first of these that can.
        host.clients += [client for client in (chat, push, mail, web) if client]
        for tasks in (post.tasks for post in (mail, push) if post):
            stack.push_async_callback(tasks.stop, grace=1)
        stack.push_async_callback(chat.stop_delivering)
        stack.push_async_callback(host.tasks.stop)
        try:
            await host.start()
            await chat.prepare()
            await host.run(lambda tx: subscribing.switch(tx, sender.public_key if sender else None))
        except sqlite3.Error as error:
            raise unusable(db.path, error) from None
        scheduler = Scheduler(host)
        stack.push_async_callback(scheduler.stop)
        stack.push_async_callback(chat.stop_listening)
        # Updates that waited while the club was down come before any timer.
        await chat.start_listening()
        if web:
            await web.start()
            stack.push_async_callback(web.stop)
            if not in_playground:
                await web.listen()
        await scheduler.start()
        backups = Backups(config, clock)
        symptoms = Symptoms(
            config,
            host,
            chat.connections,
            thinker,
            backups,
            lambda: web.site.limits.problem if web else "",
        )
        watchdog = Watchdog(host, symptoms, Alarms(host, readers, chat.connections, mailer))
        stack.push_async_callback(watchdog.tasks.stop)
        await watchdog.start()
        yield Club(host, scheduler, watchdog, chat, push, mail, web)


def _mailer(config: Config) -> Mailer | None:
    if not config.mail.host:
        return None
    from bots.mail.smtp import Smtp

    return Smtp(config.mail)


def _mail_client(
    host: Host, config: Config, readers: Readers, mailer: Mailer | None
) -> PostClient[Envelope] | None:
    """Every message to a player leads to the page, so there is none without it."""
    if not (mailer and config.web.public_url):
        return None
    from bots.mail.carrier import MailCarrier

    return PostClient(host, readers, MailCarrier(mailer))


async def _push_sender(db: Database, config: Config, clock: Clock) -> PushSender | None:
    if not config.has_push:
        return None
    from bots.push.sealing import Signer
    from bots.push.sender import PushSender

    try:
        secret = await db.write(subscriptions.club_secret)
    except sqlite3.Error as error:
        raise unusable(db.path, error) from None
    return PushSender(config.push, Signer(secret, config.web.public_url), clock)


def _push_client(
    host: Host, readers: Readers, sender: PushSender, mail: PostClient[Envelope] | None
) -> PostClient[Parcel]:
    from bots.push.carrier import PushCarrier

    return PostClient(host, readers, PushCarrier(sender), mail.carrier if mail else None)


def _web_client(
    host: Host,
    config: Config,
    readers: Readers,
    messengers: list[Messenger],
    mailer: Mailer | None,
    in_playground: bool,
) -> WebClient | None:
    if not config.web.public_url:
        return None
    from bots.web.client import WebClient
    from bots.web.signin.ways import Ways

    ways = Ways(config, host.clock, messengers, mailer)
    return WebClient(host, config.web, readers, ways, in_playground)


def _settings(
    config: Config, shuffle: Callable[[Cards], Cards], chance: Callable[[], float]
) -> Settings:
    pace, limits = config.pace, config.limits
    timing = Timing(
        pace.live_turn_seconds,
        pace.daily_turn_hours * HOUR,
        tuple(hours * HOUR for hours in pace.reminder_hours_left),
        pace.after_deal_seconds,
        pace.live_search_seconds,
        pace.daily_search_minutes * MINUTE,
        pace.live_call_seconds,
        tuple(minutes * MINUTE for minutes in pace.forced_move_minutes),
    )
    return Settings(
        timing,
        config.club.timezone,
        Hours(*pace.quiet_hours) if pace.quiet_hours else NO_QUIET,
        config.club.level,
        limits.tables_per_person,
        limits.tables_per_group,
        limits.wrong_codes_per_hour,
        frozenset(Account(*admin.split(":", 1)) for admin in config.club.admins),
        config.club.open,
        math.ceil(config.backup.keep * config.backup.every_hours / 24),
        shuffle,
        chance,
    )
