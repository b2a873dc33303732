"""The API's routes about the deal of the day, and deals handed to a circle."""

from functools import partial

from bots import shared as told
from bots.host import sharing
from bots.host.requests import HostRule, Refused, TryDeal
from bots.host.transaction import Transaction
from bots.web.api.call import ApiCall, ask
from bots.web.errors import Failed, Problem
from bots.web.views import ways as views
from bots.web.wire import ways as wire
from bots.wording.reader import Reader
from engine.table.model import Table
from engine.ways import SharedDeal
from storage import people, shared_deals
from storage.file.database import Db


async def begin(call: ApiCall, number: int | None = None) -> bytes:
    def work(tx: Transaction, me: int) -> Table:
        if (table := ask(tx, me, TryDeal(number)).table) is None:
            raise Refused(HostRule.HAVE_SEEN_IT)
        return table

    return await call.write_and_show(work)


async def daily(call: ApiCall) -> wire.Daily:
    def work(db: Db, me: int) -> wire.Daily:
        reader = _reader(call, db, me)
        day = sharing.today(call.host.settings, reader.now)
        if shared := shared_deals.of_day(db, day):
            page = _page(db, reader, shared, me)
        else:
            page = views.unplayed(reader.tr, views.of_today(reader.tr, day, told.Progress.NEW))
        others = (way for way in page["ways"] if way["person"] and not way["is_own"])
        return {
            **page,
            "date": day.isoformat(),
            "others": [{"name": way["name"], "points": way["points"]} for way in others],
        }

    return await call.read(work)


async def look(call: ApiCall, number: int) -> wire.DealPage:
    def work(db: Db, me: int) -> wire.DealPage:
        reader, shared = _reader(call, db, me), sharing.find(db, number)
        if told.progress_of(db, shared, me) is told.Progress.NEW and (
            rule := sharing.why_not_try(db, call.host.settings, reader.now, shared, me)
        ):
            raise Refused(rule)
        return _page(db, reader, shared, me)

    return await call.read(work)


async def replay(call: ApiCall, number: int, whose: str) -> object:
    def work(db: Db, me: int) -> object:
        reader, shared = _reader(call, db, me), sharing.find(db, number)
        for way in told.comparison(db, reader, shared, partial(people.get_all, db)).ways:
            if (way.person or 0) == int(whose):
                positions = views.replay(reader.tr, shared, way, way.person == me)
                return {"seat": shared.setup.seat, "positions": positions}
        raise Failed(Problem.NOT_FOUND)

    return await call.read(work)


def of_circle(db: Db, reader: Reader, circle: int) -> list[wire.ListedDeal]:
    look_up, handed = partial(people.get_all, db), sharing.handed(db, circle, reader.now)
    return [views.listed(told.on_offer(db, reader, shared, look_up)) for shared in handed]


def _reader(call: ApiCall, db: Db, me: int) -> Reader:
    return call.readers.reader(people.get(db, me))


def _page(db: Db, reader: Reader, shared: SharedDeal, me: int) -> wire.DealPage:
    look_up = partial(people.get_all, db)
    if sharing.has_played(db, shared, me):
        return views.played(reader.tr, told.comparison(db, reader, shared, look_up), me)
    return views.unplayed(reader.tr, views.listed(told.on_offer(db, reader, shared, look_up)))
