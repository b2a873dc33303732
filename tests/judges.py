"""A master who judges in this process, while the novice still moves for every level."""

import asyncio

from bots.thinking import Thinker, WorkerDown, prepare_cache
from bots.thinking.wire import Judging
from engine.games import GAMES

prepare_cache()


class Judge(Thinker):
    def __init__(self):
        super().__init__(patience=600)
        self.ready, self.judged = True, 0

    async def _ask(self, lane, people, question):
        if not (self.ready and isinstance(question, Judging)):
            raise WorkerDown
        self.judged += 1
        await asyncio.sleep(0)
        return GAMES[question.game].review.judge(*question[1:])


async def with_a_master(evening):
    evening.thinker = Judge()
    await evening.restart()
    return evening
