"""The API's routes about what there is to do alone: a lesson, today's deals, and practice."""

from functools import partial

from bots import shared as told
from bots.host import looking_back, sharing
from bots.host.requests import TakeLesson
from bots.host.tips import lessons_offered
from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall, ask_at_table
from bots.web.views import ways
from bots.web.views.review import to_practise
from bots.web.wire import own as wire
from storage import people, shared_deals
from storage.file.database import Db


class _Lesson(Body):
    game: str


async def own(call: ApiCall) -> wire.Today:
    def work(db: Db, me: int) -> wire.Today:
        reader = call.readers.reader(people.get(db, me))
        day = sharing.today(call.host.settings, reader.now)
        progress = told.progress_of(db, shared_deals.of_day(db, day), me)
        handed = told.still_to_try(db, reader, day, partial(people.get_all, db))
        return {
            "new_to": lessons_offered(reader.learned),
            "deals": [ways.of_today(reader.tr, day, progress), *map(ways.listed, handed)],
            "practice": [
                to_practise(call.data_for(db, table, me), own, number)
                for table, own, number in looking_back.to_practise(db, me, reader.now)
            ],
        }

    return await call.read(work)


async def take_lesson(call: ApiCall) -> bytes:
    return await call.write_and_show(
        lambda tx, me: ask_at_table(tx, me, TakeLesson(call.parsed(_Lesson).game.strip().lower()))
    )
