"""Judges a club from outside its process, for `doctor` and `stats`."""

import os
import shutil
from collections.abc import AsyncIterator, Iterator
from importlib import import_module
from pathlib import Path

from yarl import URL

from bots.config import Config, MailConfig, WebConfig
from bots.mailer import MailError
from bots.messengers import registry
from bots.messengers.protocol import ErrorKind, Finding, Grade, Messenger, MessengerError
from bots.push_services import PushServices
from bots.upkeep.backups import LOW_DISK_BYTES
from storage import circles, health, tables
from storage.file.schema import StorageError, check_format, check_sqlite, looking_at, migrations
from storage.health import SILENT_SECONDS, MessengerHealth

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


def problem_with(state: MessengerHealth, now: float) -> str | None:
    if state.problem:
        return state.problem
    if state.down or state.heartbeat is None or abs(now - state.heartbeat) > SILENT_SECONDS:
        return "no heartbeat: the club is not running, or cannot write to its database"
    return None


def set_aside(faulty: list[int]) -> str:
    return (
        f"tables set aside: {', '.join(map(str, faulty))}. "
        "The log says why, and each start tries them again"
    )


async def examine(config: Config, fix: bool) -> AsyncIterator[tuple[str, Finding]]:
    """Each finding with its subject, as soon as it is known."""
    yield "configuration", Finding(Grade.OK, "every key is known and every value is valid")
    if config.web.public_url:
        yield "web", _page(config.web)
    elif not registry.names(config):
        text = "no token is set, so `cardclub run` opens the playground"
        yield "configuration", Finding(Grade.WARNING, f"{text}: set telegram.token or vk.token")
    for finding in _upkeep(config):
        yield "upkeep", finding
    for finding in _ways_in(config):
        yield "sign-in", finding
    if config.mail.host:
        yield "mail", await _mail(config.mail)
    for finding in _push(config):
        yield "push", finding
    try:
        for finding in _database(config.club.path):
            yield "database", finding
    except (StorageError, OSError) as error:
        yield "database", Finding(Grade.PROBLEM, f"club.database: {error}")
    for messenger in registry.switched_on(config):
        async for finding in _messenger(messenger, fix, config.web.is_secure):
            yield messenger.name, finding


def _page(web: WebConfig) -> Finding:
    public, (host, port) = URL(web.public_url), web.host_and_port
    trusts_only_here = all(network.is_loopback for network in web.trusted_proxies)
    is_proxy_named = bool(web.trusted_proxies) if host in _LOOPBACK else not trusts_only_here
    if public.scheme == "https" and not is_proxy_named:
        cure = "name it in web.trusted_proxies, or all visitors share one address's limits"
        return Finding(Grade.WARNING, f"HTTPS comes from a proxy: {cure}")
    is_direct = public.scheme == "http" and trusts_only_here
    if is_direct and (public.port != port or (host in _LOOPBACK and public.host not in _LOOPBACK)):
        cure = f'with no proxy between them, set web.listen = "0.0.0.0:{public.port}"'
        return Finding(Grade.WARNING, f"{public} does not lead to {web.listen}: {cure}")
    return Finding(Grade.OK, f"the page is served on {web.listen}, for {public}")


def _upkeep(config: Config) -> Iterator[Finding]:
    working = [*registry.names(config), *(["email"] if config.mail.host else [])]
    admins, folder = config.club.admins, config.backups
    if deaf := sorted({admin.partition(":")[0] for admin in admins} - {*working}):
        yield Finding(Grade.WARNING, f"club.admins on {', '.join(deaf)} hear nothing: it is off")
    if not (config.club.open or admins):
        cure = "set club.admins, or run `cardclub admin invite`"
        yield Finding(Grade.WARNING, f"the club is closed, so for a first member {cure}")
    nearest = next(place for place in (folder, *folder.parents) if place.exists())
    if config.backup.keep and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        yield Finding(Grade.PROBLEM, f"backup.folder: this user cannot make files in {folder}")
    else:
        kept = f"the last {config.backup.keep} backups are kept in {folder}"
        told = f"admins to be told of trouble: {len(admins)}"
        yield Finding(Grade.OK, f"{kept if config.backup.keep else 'no backups are made'}; {told}")


def _ways_in(config: Config) -> Iterator[Finding]:
    page, on = config.web.public_url, registry.names(config)
    services = {"vk-id": config.vk_id.client_id, "yandex": config.yandex.client_id}
    ways = [way for way, client in services.items() if client]
    ways += [f"the {name} bot" for name in on if getattr(config, name).sign_in]
    ways += ["email"] if config.mail.host else []
    if not page:
        if unused := [*ways, *(["VK's Mini App"] if config.vk.app_id else [])]:
            yield Finding(Grade.WARNING, f"set web.public_url, or {', '.join(unused)} stays off")
        return
    yield Finding(Grade.OK, f"by {', '.join(ways)}" if ways else "no way is on: guests only")
    for way in (way for way in services if way in ways):
        yield Finding(Grade.OK, f"the {way} app must allow the redirect to {page}enter/{way}")
    if on and not config.web.is_secure:
        text = "Mini Apps need an https:// web.public_url, so Open table gives one-use links"
        yield Finding(Grade.WARNING, text)


async def _mail(mail: MailConfig) -> Finding:
    from bots.mail.smtp import Smtp

    try:
        await Smtp(mail).check()
    except MailError as error:
        cure = "check mail.host, mail.port, mail.security, mail.user and mail.password"
        return Finding(Grade.PROBLEM, f"{mail.host} does not let the club in ({error}): {cure}")
    return Finding(Grade.OK, f"{mail.host} lets the club in; nothing was sent")


def _push(config: Config) -> Iterator[Finding]:
    """No push service is asked: each answers only for a browser that has subscribed."""
    if not config.push.enabled:
        yield Finding(Grade.OK, "off, as push.enabled says")
    elif not config.web.public_url:
        yield Finding(Grade.OK, "off, since the page is")
    elif not config.has_push:
        yield Finding(Grade.WARNING, "off: browsers allow it only with an https:// web.public_url")
    elif config.push.stand_in:
        cure = "remove push.stand_in unless this is a test"
        yield Finding(Grade.WARNING, f"only to {config.push.stand_in}, and to no browser: {cure}")
    else:
        how = "through push.proxy" if config.push.proxy else "directly"
        services = ", ".join(PushServices().names)
        yield Finding(Grade.OK, f"on, {how} to the services of {services}; none was contacted")
        yield Finding(
            Grade.OK,
            "only a real phone can confirm that a push arrives, rings, sets the badge and opens "
            "its table: try an Android, and an iPhone with the page on its Home Screen",
        )


def _database(path: Path) -> Iterator[Finding]:
    check_sqlite()
    folder = path.resolve().parent
    if not folder.is_dir():
        raise StorageError(f"there is no folder {folder}: create it, or name another file")
    for place in (folder, path):
        if place.exists() and not os.access(place, os.W_OK):
            raise StorageError(f"this user may not write to {place}: run as the club's user")
    if (free := shutil.disk_usage(folder).free) < LOW_DISK_BYTES:
        yield Finding(Grade.WARNING, f"only {free // 2**20} MB are free in {folder}: make room")
    if not path.exists():
        yield Finding(Grade.OK, f"the first `cardclub run` will create {path.resolve()}")
        return
    if path.stat().st_mode & 0o007:
        yield Finding(Grade.WARNING, f"other users can read the hands: chmod 600 {path}*")
    with looking_at(path) as db:
        if damage := health.damage(db):
            raise StorageError(f"{path} is damaged ({damage}): restore a backup")
        if (version := check_format(db, path)) < len(migrations()):
            yield Finding(Grade.OK, f"{path} has format {version}; the next start upgrades it")
            return
        yield Finding(Grade.OK, f"{path} has format {version} and passes its integrity check")
        # Read afresh: the club knows only of those that someone has looked at.
        unreadable = tables.unreadable(db, tables.every(db))
        cure = "restore a backup, or install the cardclub that wrote them"
        for kind, faulty in (("tables", unreadable), ("circles", circles.unreadable(db))):
            if named := ", ".join(map(str, faulty)):
                yield Finding(Grade.PROBLEM, f"{kind} that cannot be read: {named}; {cure}")
        if others := sorted({*health.set_aside(db)} - {*unreadable}):
            yield Finding(Grade.PROBLEM, set_aside(others))


async def _messenger(messenger: Messenger, fix: bool, has_page: bool) -> AsyncIterator[Finding]:
    its = import_module(f"bots.messengers.{messenger.name}.checks")
    try:
        async for finding in its.check(messenger, fix, has_page):
            yield finding
    except MessengerError as error:
        away = f"out of reach ({error}): {its.OUT_OF_REACH}"
        yield Finding(Grade.PROBLEM, away if error.kind is ErrorKind.PASSING else str(error))
    finally:
        await messenger.close()
