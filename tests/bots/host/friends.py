"""People who ask the host directly, and what it tells its clients about their circles."""

import sqlite3
from contextlib import closing

from bots.host import circle_requests as cr
from bots.host import members
from bots.host import requests as r
from bots.host.clients import CircleChanged
from storage import circles, sessions, tables
from storage.people import Account
from tests.evening import DAY


class Friends:
    """Numbered from 1. They have a messenger's account but no chat, unless they are guests."""

    def __init__(self, evening):
        self.evening, self.id = evening, None

    async def arrive(self, count, guests=()):
        def add(tx):
            for number in range(1, count + 1):
                if number in guests:
                    members.add_guest(tx, f"Guest {number}")
                else:
                    members.meet(tx, Account("telegram", f"9{number}"), f"Friend {number}", None)
                sessions.begin(tx.db, number, None, "", tx.now, 30 * DAY)

        await self.evening.club.host.run(add)
        return self

    async def found(self, *people):
        self.id = (await self.ask(people[0], cr.FoundCircle("Fridays"))).circle
        for person in people[1:]:
            await self.ask(person, cr.JoinCircle(self.circle.code))
        return self

    async def ask(self, person, request):
        outcome = await self.evening.club.host.ask(r.Caller(person), request)
        await self.evening.settle()
        return outcome

    async def refusal(self, person, request):
        try:
            await self.ask(person, request)
        except r.Refused as refused:
            return refused.rule
        return None

    async def gather(self, *people, game="hearts"):
        options = {"deals": 1} if game == "hearts" else {}
        await self.ask(people[0], cr.SetUsual(self.id, game, options))
        await self.ask(people[0], cr.Gather(self.id))
        for person in people:
            await self.ask(person, cr.SetHere(self.id, True))

    async def finish(self, *which):
        for table in which or self.tables:
            await self.evening.hurry(table=table.id)

    def read(self, how, *details):
        with closing(sqlite3.connect(self.evening.path)) as db:
            return how(db, *details)

    @property
    def circle(self):
        return self.read(circles.load, self.id)

    @property
    def tables(self):
        return self.read(tables.of_circle, self.id)

    @property
    def seating(self):
        return [table.people for table in self.tables]

    def listen(self):
        """The tidings from now on."""
        told, chat = [], self.evening.club.chat

        def hear(tx, event, hear=chat.hear):
            if isinstance(event, CircleChanged):
                told.extend((each.occasion, [*each.people]) for each in event.step.tidings)
            hear(tx, event)

        chat.hear = hear
        return told
