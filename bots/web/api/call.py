"""One request to the API: who asks, about which table, and the ways to do their work."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from bots.config import WebConfig
from bots.host import codes, handlers, invites, membership
from bots.host.host import Host
from bots.host.requests import Caller, HostRule, Outcome, Refused, Request, See
from bots.host.transaction import Transaction
from bots.readers import Readers, facts_of
from bots.runtime.pacing import Allowance
from bots.web.errors import Failed, Problem
from bots.web.limits import Limits
from bots.web.live.circle_changes import CircleChanges
from bots.web.live.presenter import Presenter, has_yet_to_see
from bots.web.live.snapshot import Views
from bots.web.signin.ways import Ways
from bots.wording.table.data import TableData
from bots.wording.translator import Translator
from engine.circle.model import Circle
from engine.circle.refusals import CircleRule
from engine.table.model import Table
from storage import circles, people, sessions, tables
from storage.file import backup
from storage.file.database import Db
from storage.sessions import Session

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)

# Each browser also names those that it descends from, so the order matters.
_DEVICES = (
    {"YaBrowser": "Yandex", "Edg": "Edge", "OPR": "Opera", "Firefox": "Firefox"}
    | {"Chrome": "Chrome", "CriOS": "Chrome", "Safari": "Safari"},
    {name: name for name in ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")},
)


@dataclass
class ApiCall:
    host: Host
    config: WebConfig
    readers: Readers
    presenter: Presenter
    circle_changes: CircleChanges
    limits: Limits
    ways: Ways
    address: str
    user_agent: str
    tr: Translator
    token: str = ""
    body: bytes = b""
    code: str = ""  # of the table or circle that the path names
    has_saved: bool = False

    @property
    def device(self) -> str:
        """Just enough for a person to tell their sessions apart."""
        named = (next((n for m, n in k.items() if m in self.user_agent), "") for k in _DEVICES)
        return " · ".join(filter(None, named))

    def session(self, db: Db) -> Session:
        if (session := sessions.find(db, self.token, self.host.clock.now())) is None:
            raise Failed(Problem.NO_SESSION)
        return session

    async def read(self, work: Callable[[Db, int], T]) -> T:
        """As the person who is signed in."""
        return await self._truly(self.host.db.read(lambda db: work(db, self.session(db).person)))

    async def write(self, work: Callable[[Transaction, int], T]) -> T:
        writing = self.host.run(lambda tx: work(tx, self.session(tx.db).person))
        _, result = await self._truly(writing)
        self.has_saved = True
        return result

    async def write_and_show(self, work: Callable[[Transaction, int], Table]) -> bytes:
        """Answers with their view. That they have seen it is stored with the work, or neither."""
        answer: asyncio.Future[Views] = asyncio.get_running_loop().create_future()

        def whole(tx: Transaction, me: int) -> int:
            if has_yet_to_see(table := work(tx, me), me):
                ask(tx, me, See(table.id))
            # At once after the commit, so that it shares the views that the sockets get.
            tx.afterwards.append(partial(self.presenter.ask, table.id, me, answer))
            return me

        me = await self.write(whole)
        return (await self._truly(answer)).encoded[me]

    def data_for(self, db: Db, table: Table, me: int) -> TableData:
        facts = facts_of(db, table, people.get_all(db, {*table.named, me}))
        return facts.data_for(self.readers.reader(facts.people[me]))

    async def _truly(self, step: Awaitable[T]) -> T:
        """These failures are answered with "nothing has changed", which a write makes untrue."""
        try:
            return await step
        except (sqlite3.OperationalError, tables.UnreadableTable):
            if self.has_saved:
                raise Failed(Problem.NOT_SHOWN) from None
            raise

    def circle(self, db: Db, me: int | None, code: str | None = None) -> Circle:
        """For a member, or someone whom its link admits. Guesses count as they do for tables."""
        now, given = self.host.clock.steady(), self.code if code is None else code
        link = circles.by_code(db, codes.read_circle_code(given) or "")
        circle = circles.load(db, link.circle) if link else None
        if circle and circle.membership(me):
            return circle
        if not self.limits.wrong_codes.has(self.address, now):
            raise Refused(HostRule.TOO_MANY_CODES)
        if link is None or circle is None:
            self.limits.wrong_codes.spend(self.address, now)
            raise Refused(CircleRule.NO_CIRCLE)
        if rule := membership.why_shut_out(circle, link, me):
            raise Refused(rule)
        return circle

    def spend(self, allowance: Allowance, or_else: Problem) -> None:
        """One of what their address is allowed."""
        if not allowance.spend(self.address, self.host.clock.steady()):
            raise Failed(or_else)

    def parsed(self, model: type[Model]) -> Model:
        try:
            return model.model_validate_json(self.body or b"{}")
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            field = ".".join(map(str, first["loc"]))[:40] or "body"
            detail = f"{field}: {first['msg'].removeprefix('Value error, ')}"
            raise Failed(Problem.MALFORMED, detail) from None

    def table(self, db: Db, me: int | None) -> Table:
        """Whoever has guessed too often finds no table but their own."""
        code, now = codes.read_code(self.code), self.host.clock.steady()
        found = tables.by_code(db, code) if code else None
        table = None if found is None else tables.load(db, found)
        if table and me in table.people:
            return table
        if not self.limits.wrong_codes.has(self.address, now):
            raise Refused(HostRule.TOO_MANY_CODES)
        if table is None or code is None:
            self.limits.wrong_codes.spend(self.address, now)
            if code and backup.was_lately_restored(db, self.host.clock.now()):
                raise Failed(Problem.MAYBE_LOST)
            raise Refused(HostRule.UNKNOWN_CODE)
        if rule := invites.why_shut_out(table, code, me):
            raise Refused(rule)
        return table

    def invited_to(self, db: Db) -> Table:
        """Where the link leads a newcomer."""
        return invites.follow_link(db, self.table(db, None), None)


def ask(tx: Transaction, me: int, request: Request) -> Outcome:
    return handlers.handle(tx, Caller(me, on_the_page=True), request)


def ask_at_table(tx: Transaction, me: int, request: Request) -> Table:
    table = ask(tx, me, request).table
    assert table is not None
    return table
