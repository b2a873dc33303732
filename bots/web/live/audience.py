"""The pages that follow each table: what they are sent, and when they are turned away."""

from collections.abc import Callable

from bots.host import seating
from bots.host.host import Host
from bots.host.requests import Refused
from bots.web.live.presence import Presence
from bots.web.live.snapshot import Views
from bots.web.live.watchers import Poller, Watcher
from storage.sessions import Session

# With no request for so long, a page has gone. One that is out of sight asks every three.
LAPSE_SECONDS = 5


class Audience:
    def __init__(self, host: Host) -> None:
        self.presence = Presence(host)
        self.pollers: dict[str, Poller] = {}  # even those turned away, who have yet to hear why
        self._clock = host.clock
        self._watchers: dict[int, set[Watcher]] = {}

    def add(self, watcher: Watcher) -> None:
        self._watchers.setdefault(watcher.table, set()).add(watcher)

    def remove(self, watcher: Watcher) -> None:
        self.set_visible(watcher, False)
        watchers = self._watchers.get(watcher.table, set())
        watchers.discard(watcher)
        if not watchers:
            self._watchers.pop(watcher.table, None)

    def set_visible(self, watcher: Watcher, is_visible: bool) -> None:
        is_visible &= watcher in self._watchers.get(watcher.table, ())
        if is_visible != watcher.is_visible:
            watcher.is_visible = is_visible
            tell = self.presence.came if is_visible else self.presence.went
            tell(watcher.table, watcher.session.person)

    def is_watched(self, table: int) -> bool:
        return table in self._watchers

    def viewers(self, table: int) -> list[int]:
        return [watcher.session.person for watcher in self._watchers.get(table, ())]

    async def pass_on(self, shown: Views) -> None:
        table = shown.table
        for watcher in [*self._watchers.get(table.id, ())]:
            person = watcher.session.person
            # One who came during the read has asked for the next.
            if person not in shown.encoded or table.version < watcher.version:
                continue
            if rule := seating.why_shut_out(table, watcher.code, person):
                self._turn_away(watcher, Refused(rule))
            else:
                watcher.code, watcher.version = table.code, table.version
                await watcher.send(shown.encoded[person])

    def fail(self, table: int, error: Exception) -> None:
        for watcher in [*self._watchers.get(table, ())]:
            self._turn_away(watcher, error)

    def sign_out(self, has_ended: Callable[[Session], bool], why: Exception) -> None:
        for watcher in self._everyone():
            if has_ended(watcher.session):
                self._turn_away(watcher, why)

    async def sweep(self) -> None:
        long_ago = self._clock.steady() - LAPSE_SECONDS
        for poller in [*self.pollers.values()]:
            if not poller.is_asking and poller.answered_at <= long_ago:
                self.remove(self.pollers.pop(poller.key))
                poller.room.close()
        await self.presence.sweep()

    def _everyone(self) -> list[Watcher]:
        return [watcher for watchers in self._watchers.values() for watcher in watchers]

    def _turn_away(self, watcher: Watcher, error: Exception) -> None:
        self.remove(watcher)
        watcher.refuse(error)
