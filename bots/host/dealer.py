"""Has the master choose the next deal of the day and play each shared deal, and keeps club
players to the answers that they have given in one."""

import sqlite3
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import Any

from bots.host import sharing
from bots.host.settings import shuffled
from bots.runtime.clock import Clock
from bots.runtime.tasks import Tasks
from bots.thinking import Lane, Thinker, WorkerDown
from engine.game import Level, Move
from engine.table.set_deals import LEVEL, next_seat
from engine.ways import SharedDeal, WayPlayed
from storage import shared_deals
from storage.file.database import Database, Db

CANDIDATES = 12  # at most; each takes the worker about a second
# Points. The very best of several is mostly a moon, so the first to reach this will do.
MATTERS_FROM = 3
_RETRY_SECONDS = 60

Think = Callable[[], Awaitable[Move]]


class Dealer:
    def __init__(self, db: Database, clock: Clock, thinker: Thinker, tasks: Tasks) -> None:
        self._db, self._clock, self._thinker, self._tasks = db, clock, thinker, tasks
        self._is_busy, self._rests_until = False, 0.0

    def has_work(self, db: Db) -> bool:
        is_free = self._thinker.ready and self._clock.steady() >= self._rests_until
        return is_free and bool(shared_deals.lacking_a_master(db) or not shared_deals.ready(db))

    def wake(self) -> None:
        if not self._is_busy:
            self._is_busy = True
            self._tasks.start(self._work())

    async def answer(
        self, shared: SharedDeal, seat: int, view: Any, people: Collection[int]
    ) -> Move:
        """A club player's. A busy worker gives a hastier one, which then stands for everyone."""
        seed = shared.position(seat, view)
        think = partial(self._thinker.suggest, shared.game, view, LEVEL, seed, people)
        return await self._as_before(shared, seed, think)

    async def choose(self) -> SharedDeal:
        """A deal for some day, as yet unstored."""
        game, measured = sharing.DAILY_GAME, list[tuple[float, SharedDeal]]()
        while len(measured) < CANDIDATES and all(lost < MATTERS_FROM for lost, _ in measured):
            shared = SharedDeal(0, game, sharing.daily_setup(shuffled(game.deck)), 0)
            measured.append((await self.measure(shared), shared))
        return max(measured, key=lambda each: each[0])[1]

    async def measure(self, shared: SharedDeal) -> float:
        """How much its choices matter: what the beginners' tips lose along the master's way."""
        way, lost = await self._masters_way(shared), 0.0
        for number, move in enumerate(way.deal.moves):
            if move.seat != way.seat or not way.deal.had_a_choice(number):
                continue
            view = way.deal.view_before(number)
            if (obvious := shared.game.suggest(view, Level.NOVICE, seed=0)) != move:
                judged = await self._thinker.judge(shared.game, view, obvious, 0, 0, Lane.REVIEWS)
                lost += judged.loss if judged else 0
        return lost

    async def _work(self) -> None:
        try:
            if shared := await self._db.read(shared_deals.lacking_a_master):
                moves = (await self._masters_way(shared)).deal.moves
                await self._db.write(lambda db: shared_deals.set_master(db, shared.id, moves))
            else:
                chosen, now = await self.choose(), self._clock.now()
                await self._db.write(
                    lambda db: shared_deals.add(db, chosen.game, chosen.setup, now)
                )
        except (WorkerDown, sqlite3.OperationalError):
            self._rests_until = self._clock.steady() + _RETRY_SECONDS
        finally:
            self._is_busy = False

    async def _masters_way(self, shared: SharedDeal) -> WayPlayed:
        """As it would go at a table, where novices play out what no longer matters."""
        game, own, state, moves = shared.game, shared.setup.seat, shared.dealt, list[Move]()
        while seats := game.to_move(state):
            view = game.view(state, seat := next_seat(seats, own))
            seed, level = shared.position(seat, view), Level.MASTER if seat == own else LEVEL
            think = partial(self._thinker.think_over, game, view, level, seed)
            if not game.is_in_play(state, own):
                moves.append(game.suggest(view, Level.NOVICE, seed=0))
            elif seat == own or not shared.id:
                moves.append(await think())
            else:
                moves.append(await self._as_before(shared, seed, think))
            state = game.apply(state, moves[-1])
        return shared.way(moves)

    async def _as_before(self, shared: SharedDeal, position: int, think: Think) -> Move:
        if known := await self._db.read(lambda db: shared_deals.answer(db, shared.id, position)):
            return known
        move = await think()
        return await self._db.write(
            lambda db: shared_deals.keep_answer(db, shared.id, position, move)
        )
