"""Tells the admins once when something has stayed wrong, and once when it has stayed right."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bots.host.host import Host
from bots.runtime.tasks import Tasks
from bots.upkeep.alarms import Alarms
from bots.upkeep.symptoms import Symptoms
from engine.times import MINUTE
from storage import health
from storage.health import Ailment, Ill

log = logging.getLogger(__name__)

CHECK_SECONDS = 10
# How long a change must last to be news. The worker's first compilation takes minutes.
LASTS, WORKER_LASTS = MINUTE, 10 * MINUTE
RETRY_SECONDS = 5 * MINUTE

Key = tuple[Ailment, str]


class Watchdog:
    def __init__(self, host: Host, symptoms: Symptoms, alarms: Alarms) -> None:
        self.tasks, self.backups = Tasks(), symptoms.backups
        self._host, self._symptoms, self._alarms = host, symptoms, alarms
        self._ills: dict[Key, Ill] = {}
        self._stored: list[Ill] = []
        self._ended: dict[Key, Ill] = {}  # of which nobody has been told yet
        self._changed_at: dict[Key, float] = {}  # since when each has differed from `_ills`
        self._next_try = 0.0
        self._checking = asyncio.Lock()

    async def start(self) -> None:
        self._stored = await self._host.db.read(health.ills)
        self._ills = {(ill.kind, ill.subject): ill for ill in self._stored}
        if failed := self._ills.get((Ailment.BACKUP, "")):
            self.backups.problem = failed.detail  # until the next try shows otherwise
        for job in (self.check, self.backups.make_if_due):
            self.tasks.start(_again_and_again(job))

    async def check(self) -> None:
        async with self._checking:
            now = self._host.clock.steady()
            self._follow({(i.kind, i.subject): i for i in await self._symptoms.present()}, now)
            began = [ill for ill in self._ills.values() if not ill.is_told]
            if (began or self._ended) and now >= self._next_try:
                if await self._alarms.tell(began, [*self._ended.values()], not self._ills):
                    self._ills = {key: i._replace(is_told=True) for key, i in self._ills.items()}
                    self._ended.clear()
                else:
                    self._next_try = now + RETRY_SECONDS
            if (ills := [*self._ills.values()]) != self._stored:
                with suppress(sqlite3.Error):
                    await self._host.db.write(lambda db: health.set_ills(db, ills))
                    self._stored = ills

    def _follow(self, present: dict[Key, Ill], now: float) -> None:
        for key in present.keys() & self._ills.keys():
            self._ills[key] = self._ills[key]._replace(detail=present[key].detail)
        differing = present.keys() ^ self._ills.keys()
        self._changed_at = {key: self._changed_at.get(key, now) for key in differing}
        for key, since in [*self._changed_at.items()]:
            if now - since < _must_last(key[0], is_present=key in present):
                continue
            del self._changed_at[key]
            if key in present:
                # If its end was never told, the admins still believe what they were told first.
                earlier = self._ended.pop(key, present[key])
                self._ills[key] = present[key]._replace(is_told=earlier.is_told)
                log.warning("The club is unwell: %s %s", *key)
            else:
                self._ended[key], self._next_try = self._ills.pop(key), 0
                log.info("The club has recovered: %s %s", *key)


def _must_last(kind: Ailment, is_present: bool) -> float:
    if kind is Ailment.SET_ASIDE:
        return 0  # it never comes and goes by itself
    return WORKER_LASTS if kind is Ailment.WORKER and is_present else LASTS


async def _again_and_again(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        try:
            await job()
        except Exception:
            log.exception("Looking after the club failed")
