"""The API's routes about a circle's chronicle."""

from collections.abc import Iterable

from bots.keepsake import keepsake_of
from bots.pictures.painter import paint
from bots.pictures.scene import Keepsake
from bots.readers import member_of
from bots.web.api.call import ApiCall
from bots.web.api.circle import own_circle
from bots.web.errors import Failed, Problem
from bots.web.views import chronicle as views
from bots.web.wire import circle as wire
from bots.wording.reader import Member
from engine.circle.model import MOST_MEMBERS
from engine.games import GAMES
from storage import chronicle, people
from storage.file.database import Db

PAGES_AT_ONCE = 5


async def pages(call: ApiCall, number: int = 1) -> wire.Chronicle:
    def work(db: Db, me: int) -> wire.Chronicle:
        circle, reader = own_circle(call, db, me).id, call.readers.reader(people.get(db, me))
        every, first = chronicle.pages_of(db, circle), (number - 1) * PAGES_AT_ONCE
        shown = [chronicle.page(db, each) for each in every[first : first + PAGES_AT_ONCE]]
        members = _members(db, (person for page in shown for person in page.people))
        counted = (name for name, game in GAMES.items() if game.keeps_tally)
        tallies = {game: chronicle.tallies(db, circle, game, MOST_MEMBERS) for game in counted}
        return {
            "pages": [views.page(reader, page, members, call.readers.pictures) for page in shown],
            "more": len(every) > first + PAGES_AT_ONCE,
            "tallies": {
                game: views.tally(reader, rows, _members(db, (row.person for row in rows)))
                for game, rows in tallies.items()
                if rows
            },
        }

    return await call.read(work)


async def keepsake(call: ApiCall, gathering: int) -> Keepsake:
    def work(db: Db, me: int) -> Keepsake:
        circle = own_circle(call, db, me)
        is_ours = any(each.gathering == gathering for each in chronicle.pages_of(db, circle.id))
        page = chronicle.page_of_gathering(db, gathering) if is_ours else None
        if page is None or not call.readers.pictures:
            raise Failed(Problem.NOT_FOUND)
        reader = call.readers.reader(people.get(db, me))
        return keepsake_of(reader, circle.name, page, _members(db, page.people))

    return await call.read(work)


async def picture(call: ApiCall, gathering: int) -> bytes:
    scene = await keepsake(call, gathering)
    call.spend(call.limits.pictures, Problem.TOO_FAST)
    return await paint(scene)


def _members(db: Db, named: Iterable[int]) -> dict[int, Member]:
    return {each.id: member_of(each) for each in people.get_all(db, set(named)).values()}
