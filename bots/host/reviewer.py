"""Has the master go through the reviews that people wait for, one decision at a time."""

import logging
import sqlite3
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bots.host import counting
from bots.host.clients import ReviewDelayed, Reviewed, SecondTry, TriedAgain
from bots.host.looking_back import own_deal
from bots.host.requests import Refused
from bots.host.transaction import Transaction
from bots.runtime.clock import Clock
from bots.runtime.tasks import Tasks
from bots.thinking import Lane, Thinker, WorkerDown
from engine.game import Judgement, Move, Verdict
from engine.review import OwnDeal, PastDeal
from storage import practice, reviews, tables
from storage.file.database import Database, Db
from storage.practice import PastMove
from storage.reviews import Wanted

log = logging.getLogger(__name__)

Run = Callable[[Callable[[Transaction], None]], Awaitable[object]]


class Reviewer:
    def __init__(
        self, db: Database, run: Run, clock: Clock, thinker: Thinker, tasks: Tasks
    ) -> None:
        self._db, self._run, self._thinker, self._tasks = db, run, thinker, tasks
        self._clock, self._trying = clock, set[int]()
        self._is_busy = self._look_again = False
        self._deaths = Counter[int]()  # of the worker, at each move of the first review in line

    def wake(self) -> None:
        self._look_again = True
        if not self._is_busy:
            self._is_busy = True
            self._tasks.start(self._work())

    def has_work(self, db: Db) -> bool:
        return bool(self._next(db)) and (self._thinker.ready or reviews.any_untold(db))

    async def judge_again(self, tried: SecondTry) -> Judgement | None:
        """None if the master is away. A mistake that is put right is a step nearer its rest."""
        person, table, own, number, move = tried
        if move == own.cards.moves[number]:
            return own.judged[number]
        try:
            judged = await self._judge(person, Lane.ADVICE, own.cards, number, move)
        except WorkerDown:
            return None
        if judged and judged.verdict is Verdict.GOOD:
            past = PastMove(table, own.number, number)
            await self._run(lambda tx: practice.note_answered(tx.db, past, True, tx.now))
        return judged

    def answer_later(self, tried: SecondTry, origin: object) -> None:
        """For a client that cannot wait. It takes one of a person's at a time."""
        if tried.person not in self._trying:
            self._trying.add(tried.person)
            self._tasks.start(self._answer(tried, origin))

    async def _answer(self, tried: SecondTry, origin: object) -> None:
        try:
            with suppress(sqlite3.OperationalError):  # they will press again
                answer = TriedAgain(tried, await self.judge_again(tried), origin)
                await self._run(lambda tx: tx.announce(answer))
        finally:
            self._trying.discard(tried.person)

    def _next(self, db: Db) -> Wanted | None:
        return reviews.first_in_line(db, self._clock.now())

    async def _work(self) -> None:
        try:
            while self._look_again:
                self._look_again = False
                try:
                    while wanted := await self._db.read(self._next):
                        await self._review(wanted)
                except WorkerDown:
                    await self._run(_delay_all)
        except sqlite3.OperationalError:
            pass  # the next sweep asks again
        finally:
            self._is_busy = False

    async def _review(self, wanted: Wanted) -> None:
        own = await self._db.read(partial(_read, wanted))
        decide = partial(self._decision, wanted.person)
        judged = {n: await decide(own.cards, n) for n in own.unjudged} if own else {}
        await self._run(partial(_finish, wanted, judged))
        self._deaths.clear()

    async def _decision(self, person: int, deal: PastDeal, number: int) -> Judgement | None:
        """One that has killed the worker twice is left out, since live tables need the worker."""
        if not self._thinker.ready:
            raise WorkerDown
        if self._deaths[number] >= 2:
            return None
        try:
            return await self._judge(person, Lane.REVIEWS, deal, number, deal.moves[number])
        except WorkerDown:
            self._deaths[number] += 1
            raise

    def _judge(
        self, person: int, lane: Lane, deal: PastDeal, number: int, move: Move
    ) -> Awaitable[Judgement | None]:
        # Always the same seed, so that a second try meets the worlds that the review met.
        return self._thinker.judge(deal.game, deal.view_before(number), move, 0, person, lane)


def _read(wanted: Wanted, db: Db) -> OwnDeal | None:
    """None if it cannot be read, or it would stand in the way of everyone else's."""
    try:
        table = tables.load(db, wanted.table)
        return own_deal(db, table, wanted.deal, wanted.person) if table else None
    except (Refused, ValueError, tables.UnreadableTable) as error:
        log.error("Table %d cannot be reviewed (%s)", wanted.table, type(error).__name__)
        return None


def _finish(wanted: Wanted, judged: dict[int, Judgement | None], tx: Transaction) -> None:
    reviews.keep(tx.db, wanted.table, wanted.deal, judged)
    if judged:
        counting.count_review(tx, wanted.table, wanted.deal)
    tx.announce(Reviewed(wanted, reviews.is_delayed(tx.db, wanted)))
    reviews.finish(tx.db, wanted)


def _delay_all(tx: Transaction) -> None:
    for wanted in reviews.delay_all(tx.db):
        tx.announce(ReviewDelayed(wanted))
