"""The page as a client of the host."""

import logging
from collections.abc import Collection, Mapping
from functools import partial

from aiohttp import web

from bots.config import ConfigError, WebConfig
from bots.host import clients as host
from bots.host.clients import Contact, HostEvent
from bots.host.host import Host
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from bots.readers import Readers
from bots.web.api.sockets import Sockets
from bots.web.connections import Connections
from bots.web.errors import Failed, Problem
from bots.web.live.presenter import Change
from bots.web.live.snapshot import snapshot_of
from bots.web.signin.ways import Ways
from bots.web.site import Site
from engine.table.model import Table
from storage import circles, sessions, tables
from storage.people import Person

log = logging.getLogger(__name__)


class WebClient:
    only_by_days = False

    def __init__(
        self, club: Host, config: WebConfig, readers: Readers, ways: Ways, in_playground: bool
    ) -> None:
        frames = [origin for messenger in ways.apps.values() for origin in messenger.frames]
        self.sockets = Sockets(club, readers)
        self.site = Site(
            club, config, readers, self.sockets, ways, ["'self'"] if in_playground else frames
        )
        self._host, self._config, self._ways = club, config, ways
        self._is_stopped = False

    async def start(self) -> None:
        await (runner := web.AppRunner(self.site.app)).setup()
        assert runner.server is not None
        self._handler = runner.server.request_handler
        self._connections = Connections(runner.server, self.site.limits.most_connections)

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        """For the playground, which hands requests on, and outlasts the database."""
        return web.Response(status=503) if self._is_stopped else await self._handler(request)

    async def listen(self) -> None:
        config = self._config
        try:
            await self._connections.listen(*config.host_and_port)
        except OSError as error:
            raise ConfigError(
                f"web.listen: cannot use {config.listen} ({error.strerror}); choose another"
            ) from None
        log.info("The page is at %s, served on %s", config.public_url, config.listen)
        log.info("It has room for %d sockets", self.site.limits.most_sockets)

    async def stop(self) -> None:
        self._is_stopped = True
        self.site.circle_changes.all_changed()
        await self.sockets.close()
        await self._connections.stop()

    def hear(self, tx: Transaction, event: HostEvent) -> None:
        changed: list[int] = []
        wake = self.site.circle_changes.changed
        tx.afterwards += [partial(wake, circle) for circle in _circles_changed(tx, event)]
        match event:
            case host.TableChanged(before, step, sitting):
                self._pass_on(tx, step.table, _first_new_move(before, step.table), sitting)
            case host.Talked(table, _) | host.WordSaid(table, _):
                self._pass_on(tx, table, None, {})
            case host.CircleChanged(circle, _):
                changed = tables.ids_of_circle(tx.db, circle.id, afterwords_too=True)
            case host.SettingsChanged(person) | host.Renamed(person):
                changed = tables.naming(tx.db, person)
            case host.Forgetting(person):
                changed = tables.naming(tx.db, person)
                self._sign_out(tx, person, Failed(Problem.NO_SESSION))
            case host.BanChanged(person, True):
                self._sign_out(tx, person, Refused(HostRule.BANNED))
            case host.Announced():
                tx.afterwards.append(self.sockets.all_changed)
            case host.SessionsEnded(person):
                left = {session.id for session in sessions.of_person(tx.db, person, tx.now)}
                self._sign_out(tx, person, Failed(Problem.NO_SESSION), left)
            case host.AccountsJoined(_, int(dropped)):
                self._sign_out(tx, dropped, Failed(Problem.JOINED))  # the page comes straight back
            case host.InSight(table_id, person, True):
                tx.afterwards.append(partial(self.sockets.presence.acted, table_id, person))
        tx.afterwards += [partial(self.sockets.presenter.changed, table) for table in changed]

    def contacts(
        self, tx: Transaction, people: Collection[int], outages_since: Mapping[int, float]
    ) -> dict[int, Contact]:
        """A page calls nobody, and shows a table only to someone who comes to look."""
        return {}

    async def sweep(self, now: float) -> None:
        await self.sockets.sweep()

    async def heartbeat(self, last: bool) -> None:
        self.site.limits.forget_idle(self._host.clock.steady())
        self._ways.forget_idle()
        now = self._host.clock.now()
        self.sockets.sign_out(lambda session: session.expires <= now, Failed(Problem.NO_SESSION))

    def _pass_on(
        self, tx: Transaction, table: Table, since: int | None, known: Mapping[int, Person]
    ) -> None:
        """All that its views need is read here, so that nothing is read after the commit."""
        is_wanted = self.sockets.is_followed(table.id) or (tx.caller and tx.caller.on_the_page)
        change = Change(snapshot_of(tx.db, table, (), tx.now, known) if is_wanted else None, since)
        tx.afterwards.append(partial(self.sockets.presenter.changed, table.id, change))

    def _sign_out(
        self, tx: Transaction, person: int, why: Exception, but: Collection[int] = ()
    ) -> None:
        tx.afterwards.append(
            lambda: self.sockets.sign_out(lambda s: s.person == person and s.id not in but, why)
        )


def _circles_changed(tx: Transaction, event: HostEvent) -> list[int]:
    """What is missed here shows at a page's next request, seconds later."""
    match event:
        case host.CircleChanged(circle, _):
            return [circle.id]
        case host.CircleAbsorbed(absorbed, _):
            return [absorbed]
        case host.SettingsChanged(person) | host.SessionsEnded(person):
            return circles.of_person(tx.db, person)
    return []


def _first_new_move(before: Table, after: Table) -> int | None:
    """With none, the latest are sent again: the answer to a gesture may overtake the socket."""
    first = before.moves if before.deals == after.deals else 0
    return first if first < after.moves else None
