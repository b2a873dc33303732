"""Checked copies of the database, of which the latest few are kept."""

import asyncio
import logging
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bots.config import Config
from bots.runtime.clock import Clock
from engine.times import DAY, HOUR, MINUTE
from storage import health
from storage.file.backup import BackupError, back_up
from storage.file.schema import StorageError, copy_before_upgrade, looking_at, migrations

log = logging.getLogger(__name__)

LOW_DISK_BYTES = 100 * 2**20
# After a start, which is busy enough, and after a failure.
PAUSE = 10 * MINUTE
UPGRADE_COPY_LIFE = 7 * DAY  # where no backups are scheduled
_STAMP = "%Y%m%d-%H%M%S"


def kept(config: Config) -> dict[Path, float]:
    """With when each was made, the oldest first. Only files that the club has named count."""
    stem, found = f"{config.club.path.stem}-", {}
    for file in sorted(config.backups.glob("*.db")):
        with suppress(ValueError):
            made = datetime.strptime(file.stem.removeprefix(stem), _STAMP).replace(tzinfo=UTC)
            if file.stem == f"{stem}{made:{_STAMP}}":
                found[file] = made.timestamp()
    return found


class Backups:
    def __init__(self, config: Config, clock: Clock) -> None:
        self.problem = ""
        self._config, self._clock = config, clock
        self._every = config.backup.every_hours * HOUR
        self._not_before = clock.steady() + min(PAUSE, self._every)

    async def make_if_due(self) -> None:
        if self._clock.steady() < self._not_before:
            return
        try:
            await asyncio.to_thread(self._make_if_due, self._clock.now())
            self.problem = ""
        except (StorageError, OSError) as error:
            problem = str(error)
            if problem != self.problem:
                log.error("The scheduled backup failed: %s", problem)
            self.problem, self._not_before = problem, self._clock.steady() + min(PAUSE, self._every)

    def _make_if_due(self, now: float) -> None:
        config, folder, database = self._config, self._config.backups, self._config.club.path
        self._expire_upgrade_copies(now)
        if not config.backup.keep or any(
            0 <= now - made < self._every for made in kept(config).values()
        ):
            return
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for left in folder.glob(f"{database.stem}-*.unchecked*"):
            left.unlink()
        if shutil.disk_usage(folder).free < database.stat().st_size + LOW_DISK_BYTES:
            raise BackupError(f"{folder} has too little room for another copy")
        target = folder / f"{database.stem}-{datetime.fromtimestamp(now, UTC):{_STAMP}}.db"
        _back_up_and_check(database, target)
        log.info("Backed up to %s", target)
        # One dated ahead by a wrong clock goes first, or it would be kept for good.
        older = sorted(kept(config).items(), key=lambda each: (each[1] <= now, each[1]))
        for file, _ in older[: -config.backup.keep]:
            file.unlink()

    def _expire_upgrade_copies(self, now: float) -> None:
        """They hold people who have been forgotten since, as any backup does."""
        life = self._config.backup.keep * self._every or UPGRADE_COPY_LIFE
        for version in range(1, len(migrations())):
            copy = copy_before_upgrade(self._config.club.path, version)
            if copy.exists() and copy.stat().st_mtime + life < now:
                copy.unlink()
                log.info("Deleted %s, which was made before an upgrade", copy)


def _back_up_and_check(database: Path, target: Path) -> None:
    """The copy takes its name only once it has passed SQLite's own checks."""
    unchecked = target.with_suffix(".unchecked")
    try:
        back_up(database, unchecked)
        with looking_at(unchecked) as copy:
            if damage := health.damage(copy):
                raise BackupError(f"the copy of {database} is damaged ({damage})")
        unchecked.replace(target)
    finally:
        unchecked.unlink(missing_ok=True)
