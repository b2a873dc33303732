"""The API's routes about tables."""

from collections.abc import Iterable

from bots.host import invites
from bots.host import requests as r
from bots.host.requests import Refused
from bots.host.transaction import Transaction
from bots.readers import facts_of, member_of
from bots.web.api.bodies import ACTIONS, Body, NewTableBody
from bots.web.api.call import ApiCall, ask_at_table
from bots.web.errors import Failed, Problem
from bots.web.views import table as views
from bots.web.views.listed import invited, listed
from bots.web.wire import own as wire
from bots.web.wire.table import Deal
from bots.wording.holiday import away_until
from bots.wording.table.status import arrangements
from engine.record import write_record
from engine.table import offers
from engine.table.holders import Source
from engine.table.model import Pace, Phase, Table
from engine.table.offers import Offer
from engine.table.refusals import TableRule
from engine.table.view import Outsider, view_table
from storage import accounts, announcements, entrance, people, tables
from storage.file import backup
from storage.file.database import Db

LATEST_AFTERWORDS = 8


class _Find(Body):
    game: str
    pace: Pace


async def open_table(call: ApiCall) -> bytes:
    def work(tx: Transaction, me: int) -> Table:
        body = call.parsed(NewTableBody)
        circle = None if body.circle is None else call.circle(tx.db, me, body.circle).id
        opening = r.OpenTable(body.game.strip().lower(), body.pace, True, circle)
        table = ask_at_table(tx, me, opening)
        return _perform(tx, me, table, body.requests(table))

    return await call.write_and_show(work)


async def find(call: ApiCall) -> bytes:
    def work(tx: Transaction, me: int) -> Table:
        body = call.parsed(_Find)
        return ask_at_table(tx, me, r.FindTable(body.game, body.pace))

    return await call.write_and_show(work)


async def act(call: ApiCall, action: str) -> bytes:
    def work(tx: Transaction, me: int) -> Table:
        table = call.table(tx.db, me)
        if action == "watch":
            table = invites.follow_link(tx.db, table, me)
        elif me not in table.company and action not in ("join", "decline"):
            raise Refused(TableRule.NOT_SEATED)
        return _perform(tx, me, table, ACTIONS[action](call, table))

    return await call.write_and_show(work)


async def look(call: ApiCall) -> bytes:
    table, me = await call.read(lambda db, me: (call.table(db, me), me))
    shown = await call.presenter.show(table.id, me)
    # The view holds the invite, which may have been renewed between the two reads.
    if rule := invites.why_shut_out(shown.table, table.code, me):
        raise Refused(rule)
    return shown.encoded[me]


async def invite(call: ApiCall) -> wire.Invitation:
    """What a newcomer sees beside the field for their name."""

    def work(db: Db) -> wire.Invitation:
        table = call.invited_to(db)
        data = facts_of(db, table).data_for(call.readers.reader(None, call.tr))
        may_watch = not offers.check(table, None, Offer.WATCH, data.reader.now)
        bots, has_push = call.readers.links.values(), call.ways.push is not None
        return invited(data, bots, entrance.takes_guests(db), may_watch, has_push)

    return await call.host.db.read(work)


async def mine(call: ApiCall) -> wire.Tables:
    def work(db: Db, me: int) -> wire.Tables:
        playing = tables.of_person(db, me)
        playing.sort(key=lambda t: (t.seat_of(me) not in t.awaited, not t.running, -t.id))
        ended = tables.readable(db, tables.afterwords(db, me, most=LATEST_AFTERWORDS))
        others = [
            t
            for t in tables.readable(db, tables.naming(db, me, finished_too=False))
            if t.phase is Phase.LOBBY
        ]
        asked = [t for t in others if view_table(t, me).outsider is Outsider.INVITED]
        standing, now = entrance.standing(db, me), call.host.clock.now()
        is_member = standing is not None and not standing.is_outsider
        settings, person = call.host.settings, people.get(db, me)
        is_admin = any(way.account in settings.admins for way in accounts.of_person(db, me))
        return {
            "tables": [listed(call.data_for(db, table, me)) for table in playing + ended],
            "watching": [listed(call.data_for(db, t, me)) for t in tables.watched_by(db, me)],
            "invitations": [listed(call.data_for(db, table, me)) for table in asked],
            "announcement": announcements.latest(db, now).text if is_member else "",
            "restored": backup.was_lately_restored(db, now),
            "holiday": away_until(call.readers.reader(person), person.holidays),
            "portrait": member_of(person).portrait,
            "may_open": settings.is_open or is_member or is_admin,
            "waiting": tables.count_waiting_for(db, me),
        }

    return await call.read(work)


async def deal(call: ApiCall, number: int) -> Deal:
    """One deal in words, as far as it has gone."""
    number -= 1

    def work(db: Db, me: int) -> Deal:
        if me not in (table := call.table(db, me)).company:
            raise Refused(TableRule.NOT_SEATED)
        if number not in range(table.deals) or table.deal is None:
            raise Failed(Problem.NOT_FOUND)
        data = call.data_for(db, tables.after_deal(db, table, number), me)
        own = data.table.own_moves.items()
        pressed = [move for move, made in own if made.source is Source.PRESSED]
        data.table = data.table._replace(seen=max(pressed, default=0))
        is_over = number < len(table.results)
        return {
            "facts": data.story.facts(data),
            "about": arrangements(data),
            "log": data.story.log(data),
            "summary": views.deal_summary(data, number) if is_over else None,
            "may_review": Offer.REVIEW in data.table.may,
        }

    return await call.read(work)


async def record(call: ApiCall) -> bytes:
    def work(db: Db, me: int) -> bytes:
        if me not in (table := call.table(db, me)).people:
            raise Refused(TableRule.NOT_SEATED)
        if table.finished_at is None:
            raise Failed(Problem.UNFINISHED)
        return f"{write_record(tables.record(db, table))}\n".encode()

    return await call.read(work)


def _perform(tx: Transaction, me: int, table: Table, requests: Iterable[r.Request]) -> Table:
    for request in requests:
        table = ask_at_table(tx, me, request)
    return table
