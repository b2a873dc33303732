"""A circle that plans an evening, gathers and plays, whether or not the club is running."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from storage import chronicle, circles, tables
from tests.evening import sent
from tests.faults.circle_promises import check_look_ups
from tests.faults.parties import PagePlayer, Player, check_moves

PLANNED, GATHERING, ENDED = "An evening is planned", "We are gathering", "A new page"


class CircleParty:
    """Five in the chats and one on the page sit at two tables, and another watches.

    Each step waits for what the one before has promised, so whatever is lost stalls it for good.
    """

    def __init__(self, stand_ins, rng, game, http, url, path):
        homes = [*rng.sample(stand_ins, 2), *rng.choices(stand_ins, k=3)]
        self.in_chats = [Player(home, f"Member{n}", rng) for n, home in enumerate(homes)]
        self.planner, self.watcher = PagePlayer(http, url, rng), PagePlayer(http, url, rng)
        self.players = [*self.in_chats, self.planner]
        self.screens = len(self.in_chats)
        self._game, self._path = game, path

    async def run(self):
        keeper, *others = self.in_chats
        group = keeper.stand_in.group("Friends", [keeper.account])
        keeper.say("/start")
        keeper.say("/circle", group)
        await keeper.sees("Plan an evening", group)
        self.code = self._code_of(group)
        for player in others:
            player.say(f"/join {self.code}")
            await player.sees("Plan an evening")
        for guest in (self.planner, self.watcher):
            await guest.arrive()
            await self._post(guest, "join")
        await self._plan()
        await keeper.press("Gather now", group)
        for player in others:
            await _told(player, GATHERING)
            await player.press("I'm here")
        await self._post(self.planner, "here", on=True)
        circle = await self._until(lambda circle: len(circle["gathering"]["here"]) == 6)
        assert [each["coming"] for each in circle["evening"]["answers"]] == ["yes"] * 6
        await self._deal(keeper, group)
        await asyncio.gather(self.watcher.watch(), *(player.play() for player in self.players))
        await self._until(lambda circle: len(circle["chronicle"]) == 2)
        await self.planner.insist(f"circles/{self.code}/end")  # refused if it is the second try
        await _told(keeper, ENDED, group)
        await keeper.sees("Gather now", group)
        for player in self.in_chats:
            if not player.stand_in.name == keeper.stand_in.name == "vk":  # that spares VK's calls
                await _told(player, ENDED)

    def check(self, path):
        """One Deal was made, whole. Returns how many moves were answered."""
        with closing(sqlite3.connect(path)) as db:
            check_look_ups(db, circle := circles.load(db, circles.by_code(db, self.code).circle))
            (page,) = (chronicle.page(db, number) for number in chronicle.pages_of(db, circle.id))
            dealt = tables.of_circle(db, circle.id, afterwords_too=True)
            sql = "SELECT person_id FROM accounts WHERE subject = ?"
            ids = [db.execute(sql, (str(p.account.id),)).fetchone()[0] for p in self.in_chats]
            who = dict(zip([*ids, self.planner_id], self.players, strict=True))
            assert circle.gathering is None and len(circle.members) == 7
            assert [len(table.people) for table in dealt] == [3, 3] and len(page.entries) == 2
            assert {p for table in dealt for p in table.people} == set(who) <= set(page.came)
            seated = [(table, {table.seat_of(p): who[p] for p in table.people}) for table in dealt]
            return sum(check_moves(db, table, seats) for table, seats in seated)

    async def _plan(self):
        # Or the day's second call would be kept for the reminder, and none left for the gathering.
        at = (datetime.now(UTC) + timedelta(days=2)).isoformat()
        options = {"deals": 1} if self._game == "hearts" else {}
        plan = {"at": at, "weekly": True, "game": self._game, "options": options}
        self.planner_id = (await self._post(self.planner, "evening", **plan))["you"]
        for player in self.in_chats:
            await _told(player, PLANNED)
            await player.press("Coming")
        await self._until(lambda circle: len(circle["evening"]["answers"]) == 6)

    async def _deal(self, keeper, group):
        """Two ask at once. Nobody plays until both are answered, or the later would deal again."""
        press = await keeper.press("Deal", group)
        circle = await self._post(self.planner, "deal")
        while not (press.answered or keeper.stand_in.unread() == 0):
            await asyncio.sleep(0.02)
        self.planner.code, self.watcher.code = circle["table"], circle["tables"][0]["code"]
        assert (await self.watcher.insist(f"tables/{self.watcher.code}/watch")).status == 200

    async def _post(self, guest, action, **body):
        answer = await guest.insist(f"circles/{self.code}/{action}", **body)
        assert answer.status == 200, (action, answer)
        return answer

    async def _until(self, condition):
        while not condition(circle := await self._post(self.planner, "join")):
            await asyncio.sleep(0.05)
        return circle

    def _code_of(self, group):
        sql = """SELECT code FROM circle_codes JOIN circle_groups USING (circle_id)
                 JOIN chats ON id = group_id WHERE address = ?"""
        with closing(sqlite3.connect(self._path)) as db:
            return db.execute(sql, (str(group.id),)).fetchone()[0]


async def _told(player, words, chat=None):
    def has_come():
        return any(words in message.text for message in sent(chat or player.chat))

    await player.stand_in.until(has_come, timeout=None)
