"""The API's route to a lesson."""

from bots.host.requests import TakeLesson
from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall, ask_at_table


class _Lesson(Body):
    game: str


async def take(call: ApiCall) -> bytes:
    return await call.write_and_show(
        lambda tx, me: ask_at_table(tx, me, TakeLesson(call.parsed(_Lesson).game.strip().lower()))
    )
