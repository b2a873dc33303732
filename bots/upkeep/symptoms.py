"""What is wrong with the club at this moment, as its own process sees it."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from bots.chat.connection import WARN_AT_SHARE, Connection
from bots.config import Config
from bots.host.host import Host
from bots.messengers import registry
from bots.thinking import Thinker
from bots.upkeep.backups import LOW_DISK_BYTES, Backups
from storage import health, outages, tables
from storage.addresses import Way
from storage.file.database import Db
from storage.health import Ailment, Ill

UNWRITTEN_SECONDS = 30  # three heartbeats
# Push services stumble now and then, and mail takes over sooner than this.
PUSH_DOWN_SECONDS = 300


@dataclass
class Symptoms:
    config: Config
    host: Host
    connections: Mapping[str, Connection]
    thinker: Thinker
    backups: Backups
    page_problem: Callable[[], str]

    async def present(self) -> list[Ill]:
        found, met = list(self._in_the_process()), {*self.host.unreadable}
        try:
            return found + await self.host.db.read(lambda db: list(self._in_the_database(db, met)))
        except (sqlite3.Error, OSError) as error:
            return [*found, Ill(Ailment.DATABASE, "", f"the database cannot be read: {error}")]

    def _in_the_process(self) -> Iterator[Ill]:
        for name, connection in self.connections.items():
            if problem := connection.problem():
                yield Ill(Ailment.MESSENGER, name, problem)
        if self.thinker.is_down:
            yield Ill(Ailment.WORKER, "", "the club players' worker does not start: see the log")
        if problem := self.page_problem():
            yield Ill(Ailment.FULL, "", problem)
        if self.backups.problem:
            yield Ill(Ailment.BACKUP, "", self.backups.problem)

    def _in_the_database(self, db: Db, met_unreadable: set[int]) -> Iterator[Ill]:
        now, (written_at, _) = self.host.clock.now(), outages.read_clock(db)
        if now - (written_at or now) > UNWRITTEN_SECONDS:
            yield Ill(Ailment.DATABASE, "", "the database cannot be written: see the log")
        if (free := shutil.disk_usage(self.config.club.path).free) < LOW_DISK_BYTES:
            yield Ill(Ailment.DISK, "", f"only {free // 2**20} MB are free beside the database")
        suspects = met_unreadable.union(health.ill_tables(db))
        if faulty := {*health.set_aside(db), *tables.unreadable(db, suspects)}:
            yield health.ill_of_tables(faulty)
        if outages.mail_is_down(db):
            yield Ill(Ailment.MAIL, "", "mail cannot be sent: see the log")
        failing = outages.services_down(db, Way.PUSH) if self.config.has_push else {}
        if down := sorted(name for name, at in failing.items() if now - at > PUSH_DOWN_SECONDS):
            yield Ill(Ailment.PUSH, "", f"push cannot be sent to {', '.join(down)}: see the log")
        for name, allowed in registry.monthly_allowances(self.config).items():
            calls = health.of_messenger(db, name, now).calls
            if name in self.connections and allowed and calls >= WARN_AT_SHARE * allowed:
                yield Ill(Ailment.QUOTA, name, f"{name}.monthly_calls = {allowed}")
