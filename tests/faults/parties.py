"""People who play on whether or not the club is running, and remember what it told them."""

import asyncio
import json
import sqlite3
from contextlib import closing, suppress
from typing import NamedTuple

import aiohttp

from engine.game import read_move
from storage import tables
from tests.evening import button, code_in, from_bot, labels, next_button
from tests.visitors import Visitor, next_move


class Claim(NamedTuple):
    """A press of a move's button."""

    decision: int
    move: object
    press: object


class Player:
    def __init__(self, stand_in, name, rng):
        self.stand_in, self.rng = stand_in, rng
        self.account = stand_in.person(name, "en")
        self.chat = stand_in.private(self.account)
        self.claims = []
        self._pressed = set()

    def say(self, text, chat=None):
        self.stand_in.say(self.account, text, chat)

    async def sees(self, wanted, chat=None):
        """The newest message with a button whose label starts so."""

        def found():
            messages = from_bot(chat or self.chat)
            return [m for m in messages if any(label.startswith(wanted) for label in labels(m))]

        await self.stand_in.until(found, timeout=None)
        return found()[-1]

    async def press(self, label, chat=None):
        message = await self.sees(label, chat)
        return self.stand_in.press(self.account, message, button(message, label))

    async def join(self, code):
        self.say(f"/join {code}")
        await self.sees("Leave")

    async def play(self):
        """Looks only at the last table screen, and never presses an unchanged one again.

        So a chat that is left showing an old state stalls its game for good.
        """
        while "Play again" not in labels(screen := await self._new_screen()):
            if key := next_button(screen, self.rng):
                for _ in range(2 if self.rng.random() < 0.05 else 1):
                    self._note(key, self.stand_in.press(self.account, screen, key))
            await asyncio.sleep(self.rng.uniform(0, 0.03))

    async def _new_screen(self):
        def fresh():
            marks = {"⋯", "Pass", "Ready", "Play again"}
            screen = next((m for m in from_bot(self.chat)[::-1] if marks & set(labels(m))), None)
            return screen if screen and (screen.id, screen.edits) not in self._pressed else None

        while not (screen := fresh()):
            await asyncio.sleep(0.01)
        self._pressed.add((screen.id, screen.edits))
        return screen

    def _note(self, key, press):
        verb, *words = (json.loads(key.data)["press"] if "{" in key.data else key.data).split()
        if verb == "move":
            self.claims.append(Claim(int(words[1]), read_move(" ".join(["0", *words[2:]])), press))


class Reply(NamedTuple):
    """The API's answer, in the shape of a press's."""

    answered: bool
    text: str = ""


class PagePlayer:
    """Goes by a socket, as the page does, and sends a move again if its answer was lost."""

    def __init__(self, http, url, rng):
        self.visitor, self.rng, self.claims = Visitor(http, url), rng, []
        self.views = self.hands = 0

    async def arrive(self):
        self.visitor.token = (await self.insist("guests", name="Guest"))["token"]

    async def join(self, code):
        self.code = code
        await self.arrive()
        assert (await self.insist(f"tables/{code}/join"))["seat"] is not None

    async def play(self):
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                async with await self.visitor.watch(self.code) as socket:
                    if await self._follow(socket):
                        return
            await asyncio.sleep(0.02)

    async def watch(self):
        """To the game's end."""
        await self.play()
        assert self.views and not self.hands and not self.claims, "a watcher was shown a hand"

    async def _follow(self, socket):
        """True once the game is over."""
        done = None
        async for message in socket:
            view = json.loads(message.data)
            self.views, self.hands = self.views + 1, self.hands + bool(view["hand"])
            if view["phase"] == "afterword":
                return True
            if "next" in view["may"]:
                await self.insist(f"tables/{self.code}/next", deal=view["deal"])
            elif view["legal"] and view["decision"] != done:
                done, move = view["decision"], next_move(view, self.rng)
                answer = await self.insist(f"tables/{self.code}/moves", decision=done, move=move)
                assert answer.status in (200, 409), answer
                reply = Reply(True, answer.get("error", ""))
                self.claims.append(Claim(done, read_move(f"0 {move}"), reply))
        return False

    async def insist(self, path, **body):
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                return await self.visitor.try_post(path, **body)
            await asyncio.sleep(0.02)


class Party:
    """One table of people on both messengers and the page, with a board in its author's group."""

    def __init__(self, stand_ins, rng, game, pace, length, http, url):
        homes = [*rng.sample(stand_ins, 2), *rng.choices(stand_ins, k=rng.randrange(4) // 3)]
        self.in_chats = [Player(home, f"Player{n}", rng) for n, home in enumerate(homes)]
        # Fewer than would fill the table, and so start it.
        self.players = [*self.in_chats, *([] if homes[2:] else [PagePlayer(http, url, rng)])]
        self.screens = len(self.in_chats) + 1
        self._game, self._pace, self._length = game, pace, length

    async def run(self):
        author, *others = self.players
        self.group = group = author.stand_in.group("Friends", [author.account])
        author.say("/start")
        author.say(f"/{self._game} {self._pace}", group)
        self.code = code_in(await author.sees("Join", group))
        if self._game == "hearts":
            for label in ("Options", self._length, "Back"):
                await author.press(label, group)
        for player in others:
            await player.join(self.code)
        await author.press("Start", group)
        await asyncio.gather(*(player.play() for player in self.players))

    def check(self, path):
        with closing(sqlite3.connect(path)) as db:
            table = tables.load(db, tables.by_code(db, self.code))
            return check_moves(db, table, dict(enumerate(self.players)))


def check_moves(db, table, seats):
    """Holds the stored moves against the presses. Returns how many moves were answered."""
    sql = "SELECT move FROM moves WHERE table_id = ? AND source = 'pressed' ORDER BY deal, number"
    assert table.finished_at, f"table {table.id} did not finish"
    pressed, total = [read_move(move) for (move,) in db.execute(sql, (table.id,))], 0
    for seat, player in seats.items():
        stored = [move._replace(seat=0) for move in pressed if move.seat == seat]
        # A refusal says why; a move that was taken is answered without a word.
        taken = [c for c in player.claims if c.press.answered and not c.press.text]
        asked = dict.fromkeys((claim.decision, claim.move) for claim in player.claims)
        assert len({claim.decision for claim in taken}) == len(taken), "a move was taken twice"
        assert _within([claim.move for claim in taken], stored), "an answered move was lost"
        assert _within(stored, [move for _, move in asked]), "a move was made unasked"
        total += len(taken)
    return total


def _within(some, whole):
    rest = iter(whole)
    return all(item in rest for item in some)
