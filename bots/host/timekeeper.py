"""Notices when the club stood still, and when the host's clock was set back."""

from typing import NamedTuple

from bots.runtime.clock import Clock
from storage import outages
from storage.file.database import Db

# The clock is read several times a second, so a longer gap is a paused machine, or a clock that
# was set forward. Either way nobody had that time.
LONGEST_GAP = 3.0
SMALLEST_SET_BACK = 1.0


class ClockReading(NamedTuple):
    now: float
    set_back: float
    stoppages: tuple[tuple[float, float], ...]
    has_news: bool  # there is something to store

    def store(self, db: Db) -> bool:
        """Before anything else in a transaction. Returns whether the clock was set back."""
        was_set_back = outages.note_set_back(db, self.set_back)
        for began, ended in self.stoppages:
            outages.note_stoppage(db, began - self.set_back, ended - self.set_back)
        return was_set_back


class Timekeeper:
    """Its own times have the set-back added, so that they never run backwards."""

    def __init__(self, clock: Clock, seen_at: float | None, set_back: float) -> None:
        self._clock, self._skipped = clock, clock.skipped
        self._set_back = self._stored_set_back = set_back
        self._last = (clock.now() if seen_at is None else seen_at) + set_back
        self.stopped_for = clock.now() + set_back - self._last  # before this run
        self._stoppages: list[tuple[float, float]] = []  # not yet stored
        self._failing_since: float | None = None  # while the database takes no writes

    def read(self) -> ClockReading:
        now, skipped = self._clock.now(), self._clock.skipped
        gap = now + self._set_back - self._last - (skipped - self._skipped)
        if gap < -SMALLEST_SET_BACK:
            self._set_back -= gap
        self._last, self._skipped = now + self._set_back, skipped
        if gap > LONGEST_GAP:
            self._stoppages.append((self._last - gap, self._last))
        failing = [] if self._failing_since is None else [(self._failing_since, self._last)]
        stoppages = (*self._stoppages, *failing)
        has_news = bool(stoppages) or self._set_back != self._stored_set_back
        return ClockReading(now, self._set_back, stoppages, has_news)

    def stored(self, reading: ClockReading) -> None:
        self._stoppages = [span for span in self._stoppages if span not in reading.stoppages]
        self._stored_set_back = reading.set_back
        # Work queued before the failure may have had nothing to write, and so proves nothing.
        if any(began == self._failing_since for began, _ in reading.stoppages):
            self._failing_since = None

    def not_stored(self, reading: ClockReading) -> None:
        """Nobody may run out of time whose move we could not save."""
        self._failing_since = self._failing_since or reading.now + reading.set_back
