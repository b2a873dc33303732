"""The API's routes about tables."""

from bots.chat.screens.club import personal
from bots.chat.screens.data import ScreenData
from bots.chat.screens.table import outsiders
from bots.chat.screens.table.lobby import arrangements
from bots.games.screens import SCREENS
from bots.host import requests as r
from bots.host import seating
from bots.host.requests import Refused
from bots.host.transaction import Transaction
from bots.messengers.screen import plain_lines
from bots.readers import PAGE, data_for_each
from bots.web.api.bodies import ACTIONS, Action, Body, NewTable
from bots.web.call import Call, ask_at_table
from bots.web.errors import Failed, Problem
from bots.web.views import table as views
from engine.record import write_record
from engine.table.holders import Source
from engine.table.model import Pace, Phase, Table
from engine.table.refusals import TableRule
from engine.table.view import Outsider, view_table
from storage import announcements, entrance, people, tables
from storage.file import backup
from storage.file.database import Db

LATEST_AFTERWORDS = 8


class _Find(Body):
    game: str
    pace: Pace


async def open_table(call: Call) -> bytes:
    def work(tx: Transaction, me: int) -> Table:
        body = call.parsed(NewTable)
        table = ask_at_table(tx, me, r.OpenTable(body.game.strip().lower(), body.pace, True))
        return _perform(tx, me, table, body)

    return await call.write_and_show(work)


async def find(call: Call) -> bytes:
    def work(tx: Transaction, me: int) -> Table:
        body = call.parsed(_Find)
        return ask_at_table(tx, me, r.FindTable(body.game, body.pace))

    return await call.write_and_show(work)


async def act(call: Call) -> bytes:
    def work(tx: Transaction, me: int) -> Table:
        table = call.table(tx.db, me)
        if me not in table.people and call.part not in ("join", "decline"):
            raise Refused(TableRule.NOT_SEATED)
        return _perform(tx, me, table, call.parsed(ACTIONS[call.part]))

    return await call.write_and_show(work)


async def look(call: Call) -> bytes:
    table, me = await call.read(lambda db, me: (call.table(db, me), me))
    shown = await call.showing.show(table.id, me)
    # The view holds the invite, which may have been renewed between the two reads.
    if rule := seating.why_shut_out(shown.table, table.code, me):
        raise Refused(rule)
    return shown.views[me]


async def invite(call: Call) -> object:
    """What a newcomer sees beside the field for their name."""

    def work(db: Db) -> object:
        table = call.table(db, None)
        reader = call.readers.reader(PAGE, None)._replace(tr=call.tr)
        (data,) = data_for_each(db, table, [reader], people.get_all(db, table.named))
        return {
            "title": data.title,
            "phase": table.phase,
            "pace": table.pace,
            "about": [*arrangements(data), call.tr("at-the-table", names=", ".join(data.names))],
        }

    return await call.host.db.read(work)


async def mine(call: Call) -> object:
    def work(db: Db, me: int) -> object:
        playing = tables.of_person(db, me)
        playing.sort(key=lambda t: (t.seat_of(me) not in t.awaited, not t.running, -t.id))
        ended = tables.readable(db, tables.afterwords(db, me)[:LATEST_AFTERWORDS])
        others = [t for t in tables.readable(db, tables.naming(db, me)) if t.phase is Phase.LOBBY]
        invited = [t for t in others if view_table(t, me).outsider is Outsider.INVITED]
        standing, now = entrance.standing(db, me), call.host.clock.now()
        is_member = standing is not None and not standing.is_outsider
        return {
            "tables": [entry(_data(call, db, table, me)) for table in playing + ended],
            "invitations": [entry(_data(call, db, table, me)) for table in invited],
            "announcement": announcements.latest(db, now).text if is_member else "",
            "restored": backup.was_lately_restored(db, now),
        }

    return await call.read(work)


async def deal(call: Call) -> object:
    """One deal in words, as far as it has gone."""

    def work(db: Db, me: int) -> object:
        table, number = _own_table(call, db, me), int(call.part) - 1
        if number not in range(table.deals) or table.deal is None:
            raise Failed(Problem.NOT_FOUND)
        data = _data(call, db, tables.after_deal(db, table, number), me)
        own = data.table.own_moves.items()
        pressed = [move for move, made in own if made.source is Source.PRESSED]
        data.table = data.table._replace(seen=max(pressed, default=0))
        screens = SCREENS[table.game_name]
        return {
            "facts": plain_lines(screens.facts(data)[0]),
            "about": arrangements(data),
            "log": [plain_lines(lines) for lines in screens.log(data)],
            "summary": views.deal_summary(data, number) if number < len(table.results) else None,
            "may_review": number < len(table.results) and bool(own),
        }

    return await call.read(work)


async def record(call: Call) -> bytes:
    def work(db: Db, me: int) -> bytes:
        if (table := _own_table(call, db, me)).finished_at is None:
            raise Failed(Problem.UNFINISHED)
        return f"{write_record(tables.record(db, table))}\n".encode()

    return await call.read(work)


def entry(data: ScreenData) -> dict[str, object]:
    """A table in a list."""
    table = data.table
    if table.seat is None:
        standing = [outsiders.invitation(data), *arrangements(data)]
    elif table.finished_at is None:
        standing = plain_lines([personal.standing(data)])
    else:
        headline = SCREENS[table.game.name].standings(data).headline
        standing = [f"{data.reader.date(table.finished_at)} · {headline}"]
    return {
        "code": table.code,
        "game": table.game.name,
        "phase": table.phase,
        "title": data.title,
        "your_turn": table.my_turn,
        "standing": standing,
        "company": plain_lines(personal.company_and_score(data)),
    }


def _perform(tx: Transaction, me: int, table: Table, action: Action) -> Table:
    for request in action.requests(table):
        table = ask_at_table(tx, me, request)
    return table


def _data(call: Call, db: Db, table: Table, me: int) -> ScreenData:
    return views.data_for(db, call.readers, table, [me])[0]


def _own_table(call: Call, db: Db, me: int) -> Table:
    if me not in (table := call.table(db, me)).people:
        raise Refused(TableRule.NOT_SEATED)
    return table
