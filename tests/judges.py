"""A master who judges in this process, while the novice still moves for every level."""

import asyncio
import random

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


class PlayingJudge(Judge):
    """This one plays too, at a tenth of the usual effort."""

    async def _ask(self, lane, people, question):
        if isinstance(question, Judging) or not self.ready:
            return await super()._ask(lane, people, question)
        await asyncio.sleep(0)
        return GAMES[question.game].suggest(*question[1:4], effort=0.1)


class Flustered(Thinker):
    """A worker under any load at all: it may give any legal move, and never the same run."""

    def __init__(self, seed):
        super().__init__()
        self._rng = random.Random(seed)

    async def suggest(self, game, view, *_):
        await asyncio.sleep(self._rng.random() / 1000)
        return self._rng.choice(game.legal(view))


async def with_a_master(evening, kind=Judge):
    evening.thinker = kind()
    await evening.restart()
    return evening
