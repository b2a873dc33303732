"""The pages that follow each table: what they are sent, and when they are turned away."""

from collections.abc import Callable

from bots.host import invites
from bots.host.host import Host
from bots.host.requests import Refused
from bots.web.live.followers import Follower, Poller
from bots.web.live.presence import Presence
from bots.web.live.snapshot import Views
from storage.sessions import Session

# With no request for so long, a page has gone. One that is out of sight asks every three.
LAPSE_SECONDS = 5


class Audience:
    def __init__(self, host: Host) -> None:
        self.presence = Presence(host)
        self.pollers: dict[str, Poller] = {}  # even those turned away, who have yet to hear why
        self._clock = host.clock
        self._followers: dict[int, set[Follower]] = {}

    def add(self, follower: Follower) -> None:
        self._followers.setdefault(follower.table, set()).add(follower)

    def remove(self, follower: Follower) -> None:
        self.set_visible(follower, False)
        followers = self._followers.get(follower.table, set())
        followers.discard(follower)
        if not followers:
            self._followers.pop(follower.table, None)

    def set_visible(self, follower: Follower, is_visible: bool) -> None:
        is_visible &= follower in self._followers.get(follower.table, ())
        if is_visible != follower.is_visible:
            follower.is_visible = is_visible
            tell = self.presence.came if is_visible else self.presence.went
            tell(follower.table, follower.session.person)

    def is_followed(self, table: int) -> bool:
        return table in self._followers

    def viewers(self, table: int) -> list[int]:
        return [follower.session.person for follower in self._followers.get(table, ())]

    async def pass_on(self, shown: Views) -> None:
        table = shown.table
        for follower in [*self._followers.get(table.id, ())]:
            person = follower.session.person
            # One who came during the read has asked for the next.
            if person not in shown.encoded or table.version < follower.version:
                continue
            if rule := invites.why_shut_out(table, follower.code, person):
                self._turn_away(follower, Refused(rule))
            else:
                follower.code, follower.version = table.code, table.version
                await follower.send(shown.encoded[person])

    def fail(self, table: int, error: Exception) -> None:
        for follower in [*self._followers.get(table, ())]:
            self._turn_away(follower, error)

    def sign_out(self, has_ended: Callable[[Session], bool], why: Exception) -> None:
        for follower in self._everyone():
            if has_ended(follower.session):
                self._turn_away(follower, why)

    async def sweep(self) -> None:
        long_ago = self._clock.steady() - LAPSE_SECONDS
        for poller in [*self.pollers.values()]:
            if not poller.is_asking and poller.answered_at <= long_ago:
                self.remove(self.pollers.pop(poller.key))
                poller.room.close()
        await self.presence.sweep()

    def _everyone(self) -> list[Follower]:
        return [follower for followers in self._followers.values() for follower in followers]

    def _turn_away(self, follower: Follower, error: Exception) -> None:
        self.remove(follower)
        follower.refuse(error)
