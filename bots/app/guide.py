"""The playground's guide, which follows the circle of its Telegram group."""

import asyncio
from contextlib import suppress

from bots.host import handlers
from bots.host import requests as r
from bots.host.circle_requests import SetHere
from bots.host.host import Host
from bots.host.transaction import Transaction
from bots.playground.guide import Progress, Stage
from engine.circle import offers
from engine.circle.evenings import ASK_BEFORE
from engine.circle.model import Circle
from engine.game import Level
from engine.table.model import Phase, Table
from storage import accounts, chronicle, circles, tables
from storage.file.database import Db, undoable

LONGEST_PLAY_OUT = 120
PAUSE_SECONDS = 0.05


class ClubGuide:
    def __init__(self, host: Host, people: int) -> None:
        self._host, self._people = host, people

    async def progress(self) -> Progress:
        return await self._host.db.read(self._progress)

    async def bring_everyone(self) -> None:
        await self._host.run(_bring_everyone)

    async def play_out(self) -> None:
        """In rounds, since club players think between transactions."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_PLAY_OUT):
                while (await self._host.run(_play_on))[1]:
                    await asyncio.sleep(PAUSE_SECONDS)

    def _progress(self, db: Db) -> Progress:
        plans = [circle.evening for circle in circles.readable(db, circles.every(db))]
        soonest = min((plan.at for plan in plans if plan and not plan.is_resting), default=None)
        if (circle := _followed(db)) is None:
            return Progress(evening_at=soonest)
        question_at = circle.evening.at - ASK_BEFORE if circle.evening else None
        ways = accounts.of_person(db, circle.keeper) if circle.keeper else []
        keeper = next((way.subject for way in ways), "")
        return Progress(self._stage(db, circle), circle.code, keeper, question_at, soonest)

    def _stage(self, db: Db, circle: Circle) -> Stage:
        if gathering := circle.gathering:
            if _playing(db, circle):
                return Stage.PLAY
            if gathering.page and chronicle.page_of_gathering(db, gathering.page):
                return Stage.END
            return Stage.HERE if len(gathering.here) < len(circle.members) else Stage.DEAL
        if any(page.gathering for page in chronicle.pages_of(db, circle.id)):
            return Stage.CHRONICLE
        if circle.evening is None or circle.evening.is_resting:
            return Stage.PLAN
        ways = (way for person in circle.people for way in accounts.of_person(db, person))
        if all(way.provider != "vk" for way in ways):
            return Stage.LINK
        if len(circle.members) + len(circle.removed) < self._people:
            return Stage.OTHERS
        if len(circles.groups(db, circle.id)) < 2:
            return Stage.AGREE if circle.proposal else Stage.GROUP
        return Stage.HOUR if circle.evening.is_asked else Stage.QUESTION


def _followed(db: Db) -> Circle | None:
    own = (each for each in circles.every(db) if "telegram" in circles.groups(db, each).values())
    return circles.load(db, next(own, None))


def _playing(db: Db, circle: Circle | None) -> list[Table]:
    if circle is None or circle.gathering is None:
        return []
    return offers.playing(circle.gathering, tables.of_circle(db, circle.id))


def _bring_everyone(tx: Transaction) -> None:
    if circle := _followed(tx.db):
        for person in circle.people:
            _ask(tx, person, SetHere(circle.id, on=True))


def _play_on(tx: Transaction) -> bool:
    """Until a deal ends, or no person is waited for. False once no game is left."""
    for table in (playing := _playing(tx.db, _followed(tx.db))):
        for person in table.people if table.phase is Phase.INTERVAL else ():
            _ask(tx, person, r.NextDeal(table.id, table.deals - 1))
        while (table := tx.table(table.id)).phase is Phase.PLAYING and table.awaited:
            seat = table.seats[number := table.awaited[0]]
            move = table.game.suggest(table.view(number), Level.NOVICE, table.version)
            if not (
                seat.person and _ask(tx, seat.person, r.Play(table.id, seat.turn.number, move))
            ):
                break
    return bool(playing)


def _ask(tx: Transaction, person: int, request: r.Request) -> bool:
    with suppress(r.Refused), undoable(tx.db):
        handlers.handle(tx, r.Caller(person), request)
        return True
    return False
