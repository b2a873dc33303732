"""Carries one messenger's letters. Each chat has a task of its own, so none holds up another."""

import asyncio
import logging
import secrets
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from bots.delivery.drawing import draw_picture
from bots.delivery.letters import Letter, mark_delivered, mark_undeliverable, next_letter
from bots.house import House
from bots.messenger import Fault, Messenger, Place, Post, Pressed, Trouble
from bots.pacing import MARGIN, Allowance, Gate
from bots.screens.screen import Screen, compose
from bots.tasks import Tasks
from engine.table.step import Urgency
from storage import chats, outbox
from storage.chats import Chat
from storage.database import Database, Db

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 0.25, 30.0
# After a failed upload, a chat gets text alone for this long.
TEXT_ONLY_SECONDS = 600
# A chat held up for longer than this makes the club unwell.
HELD_UP_SECONDS = 300
# With nothing getting through for this long, the messenger counts as down.
STALLED_SECONDS = 10
# Between tries at what is not in the database, and is no use when late.
HASTY_RETRIES = (0.25, 1.0, 3.0)


class Keeper(Protocol):
    """Whoever keeps the tables must hear what delivery finds out about a chat."""

    async def chat_closed(self, chat: Chat) -> None: ...

    async def chat_relocated(self, chat: Chat, address: str) -> None: ...


class Courier:
    def __init__(self, messenger: Messenger, db: Database, house: House, keeper: Keeper) -> None:
        self.tasks = Tasks()
        self.failing_since: float | None = None  # with no message getting through since
        self._messenger, self._db, self._house, self._keeper = messenger, db, house, keeper
        self._gate = Gate(messenger.rates.overall)
        self._owed: dict[int, int] = {}  # chats to look at, and how urgently
        self._served: set[int] = set()
        self._text_only: dict[int, float] = {}
        self._held_up: dict[int, tuple[float, str]] = {}  # since when, and by what
        self._complained = Allowance(per_second=1 / 60, burst=1)
        self._stopping = False

    def wake(self, chat: int, urgency: int) -> None:
        self._owed[chat] = max(urgency, self._owed.get(chat, urgency))
        if chat not in self._served and not self._stopping:
            self._served.add(chat)
            self.tasks.start(self._serve(chat))

    def answer(self, press: Pressed, text: str = "", url: str = "") -> None:
        self.tasks.start(self._try(partial(self._messenger.answer, press, text, url)))

    def post_once(self, place: Place, screen: Screen, replacing: str | None = None) -> None:
        """For what cannot go through the database: it is failing, or the person is forgotten."""

        post = Post(screen, thread=place.thread, nonce=secrets.randbits(31))

        async def send() -> None:
            await self._gate.enter(Urgency.MOVER)
            if replacing:
                with suppress(Trouble):
                    await self._messenger.edit(place.address, replacing, post)
                    return
            await self._messenger.send(place.address, post)

        self.tasks.start(self._try(send))

    @property
    def stalled(self) -> bool:
        since = self.failing_since
        return since is not None and self._house.now() - since > STALLED_SECONDS

    def report(self) -> str:
        """What has been holding delivery up for long, if anything."""
        since, cause = min(self._held_up.values(), default=(self._house.now(), ""))
        long = self.stalled or self._house.now() - since > HELD_UP_SECONDS
        return f"delivery is held up: {cause}" if long else ""

    def forget_idle(self) -> None:
        now = self._house.now()
        self._text_only = {chat: until for chat, until in self._text_only.items() if until > now}
        self._complained.forget_idle(time.monotonic())

    async def stop(self) -> None:
        # A message cut off between its sending and its record would be sent again.
        self._stopping = True
        await self.tasks.stop(grace=1)

    async def _serve(self, chat: int) -> None:
        retry = FIRST_RETRY
        try:
            while chat in self._owed and not self._stopping:
                await self._gate.enter(self._owed[chat])
                urgency = self._owed.pop(chat)
                try:
                    rest, retry = await self._deliver_next(chat, urgency), FIRST_RETRY
                    if self._held_up.pop(chat, None) and not self._held_up:
                        self.failing_since = None
                except (Trouble, sqlite3.Error) as error:
                    self._complain(error)
                    self._held_up.setdefault(chat, (self._house.now(), str(error)))
                    self.failing_since = self.failing_since or self._house.now()
                    self.wake(chat, urgency)
                    rest = max(retry, error.wait if isinstance(error, Trouble) else 0)
                    retry = min(2 * retry, LONGEST_RETRY)
                if rest:
                    await asyncio.sleep(rest)
        finally:
            self._served.discard(chat)

    async def _deliver_next(self, chat: int, urgency: int) -> float:
        """Returns how long the chat must now be left alone."""
        pictures = self._text_only.get(chat, 0) < self._house.now()
        letter = await self._db.read(lambda db: next_letter(db, self._house, chat, pictures))
        if letter is None:
            return 0
        if letter.more:
            self.wake(chat, urgency)
        if letter.post is None:
            await self._db.write(lambda db: mark_delivered(db, letter, None))
            return 0
        rates = self._messenger.rates
        gap = MARGIN / (rates.chat if letter.chat.person else min(rates.chat, rates.group))
        try:
            message = await self._hand_over(letter, letter.post)
        except Trouble as trouble:
            await self._deal_with(trouble, letter, gap)
            self.wake(chat, urgency)
            return gap
        sent_at, self.failing_since = time.monotonic(), None
        await self._record(lambda db: mark_delivered(db, letter, message))
        if message and letter.row and letter.row.message not in (None, message):
            sent_at += await self._retire(letter, letter.row, gap)
        return max(0, sent_at + gap - time.monotonic())

    async def _hand_over(self, letter: Letter, post: Post) -> str | None:
        scene, address = post.screen.scene, letter.chat.address
        kept = self._messenger.traits.pictures_stay and letter.edit and letter.row
        if scene and not (kept and letter.row and letter.row.picture == letter.picture):
            post = post._replace(picture=await draw_picture(scene))
        if letter.edit is None:
            return await self._messenger.send(address, post)
        await self._messenger.edit(address, letter.edit, post)
        return None

    async def _deal_with(self, trouble: Trouble, letter: Letter, gap: float) -> None:
        """Raises the trouble again if the cure is to wait."""
        chat, fault = letter.chat, trouble.fault
        if fault in (Fault.PASSING, Fault.NO_UPLOAD):
            await self._record(partial(_doubt, letter))
        if fault is Fault.RELOCATED:
            await self._keeper.chat_relocated(chat, trouble.address)
        elif fault is Fault.CLOSED and chat.person:
            await self._keeper.chat_closed(chat)
        elif fault in (Fault.CANNOT_EDIT, Fault.REJECTED) and letter.edit:
            # Both messengers have unlisted ways to say that a message is gone.
            await self._db.write(lambda db: outbox.lose_message(db, chat.id, letter.edit or ""))
        elif fault is Fault.NO_UPLOAD and letter.post and letter.post.screen.file:
            await self._db.write(lambda db: outbox.send_in_parts(db, letter.notices[0]))
        elif fault is Fault.NO_UPLOAD and letter.picture:
            self._complain(trouble)
            self._text_only[chat.id] = self._house.now() + TEXT_ONLY_SECONDS
        elif fault is Fault.CLOSED:
            log.info("Group %d takes no messages; its games go on in private", chat.id)
            await self._db.write(lambda db: mark_undeliverable(db, letter))
        elif fault in (Fault.PASSING, Fault.BAD_TOKEN, Fault.SETUP):
            trouble.wait = max(trouble.wait, gap)
            raise trouble
        else:
            log.error(
                "%s rejected a message to chat %d: %s", self._messenger.name, chat.id, trouble
            )
            letter.post = None
            await self._db.write(lambda db: mark_delivered(db, letter, None))

    async def _record(self, work: Callable[[Db], None]) -> None:
        """The message is out. Giving up on the record would send it again and again."""
        while True:
            try:
                return await self._db.write(work)
            except sqlite3.OperationalError as error:
                self._complain(error)
                await asyncio.sleep(1)

    async def _retire(self, letter: Letter, old: outbox.ScreenRow, gap: float) -> float:
        """Delete the old screen, or failing that, blank it. Returns the chat's time used."""
        assert old.message is not None and letter.post is not None
        try:
            await self._messenger.delete(letter.chat.address, old.message)
        except Trouble:
            await asyncio.sleep(gap)
            await self._gate.enter(Urgency.BOARD)
            scene = letter.post.screen.scene if old.picture else None
            blank = Post(compose([[letter.retired]])._replace(scene=scene))
            await self._try(partial(self._messenger.edit, letter.chat.address, old.message, blank))
            return gap
        return 0

    async def _try(self, request: Callable[[], Awaitable[None]]) -> None:
        for pause in (*HASTY_RETRIES, None):
            try:
                await request()
                return
            except Trouble as trouble:
                hopeless = trouble.fault is not Fault.PASSING or trouble.wait > max(HASTY_RETRIES)
                if hopeless or pause is None:
                    return
                await asyncio.sleep(max(pause, trouble.wait))

    def _complain(self, error: Exception) -> None:
        if self._complained.spend(str(error), time.monotonic()):
            log.warning("Delivery to %s is held up: %s", self._messenger.name, error)


def _doubt(letter: Letter, db: Db) -> None:
    """The request failed, but may have arrived all the same."""
    if letter.edit is None:
        chats.set_bottom(db, letter.chat.id, None)
    elif letter.row:
        outbox.doubt(db, letter.row.id)
